//! The operations on a set that need no element: reading its link, dealing it for print, and marking
//! one hand-in.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::error;
use crate::{
    embed::{
        draft::{Draft, decompose},
        language::{JsTranslation, language},
        object, request_text,
    },
    play::homework::{self, DealtSet, Interruption, Set, SolverNeed},
    text::{Language, Text},
};

#[wasm_bindgen(js_name = readSet)]
pub fn read_set(query: &str, loaded: Option<JsTranslation>) -> Result<Draft, JsError> {
    let set = Set::from_query(query).map_err(|cause| error(&language(loaded), &cause.message()))?;
    Ok(Draft::of(&set))
}

/// Gives `None` for a result that waits for the solver, and notes in `need` what it waits for.
pub(super) fn unless_waiting<T>(
    result: Result<T, Interruption>,
    need: &mut Option<SolverNeed>,
) -> Result<Option<T>, Text> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Interruption::NeedsSolver(wanted)) => {
            *need = Some(wanted);
            Ok(None)
        }
        Err(Interruption::Error(error)) => Err(error.message()),
    }
}

#[wasm_bindgen]
pub struct Homework {
    inner: homework::Homework,
    language: Language,
    need: Option<SolverNeed>,
}

#[wasm_bindgen]
impl Homework {
    #[wasm_bindgen(constructor)]
    pub fn new(draft: &Draft, loaded: Option<JsTranslation>) -> Result<Self, JsError> {
        let language = language(loaded);
        let inner = homework::Homework::new(&draft.to_set(), decompose)
            .map_err(|cause| error(&language, &cause.message()))?;
        Ok(Self { inner, language, need: None })
    }

    /// Deals this student's problems, and returns a saved board for each.
    pub fn deal(&mut self, name: &str) -> Result<Option<Vec<String>>, JsError> {
        let dealt = self
            .inner
            .student(name)
            .map_err(Interruption::from)
            .and_then(|student| self.inner.deal(student));
        let dealt = unless_waiting(dealt, &mut self.need)
            .map_err(|message| error(&self.language, &message))?;
        Ok(dealt.map(|dealt| {
            (0..dealt.starts.len()).map(|index| self.inner.board(&dealt, index).1).collect()
        }))
    }

    /// Marks the single hand-in that `text` contains, and returns its result.
    pub fn mark(&mut self, text: &str) -> Result<Option<Object>, JsError> {
        let marked = unless_waiting(self.inner.mark_one(text), &mut self.need)
            .map_err(|message| error(&self.language, &message))?;
        Ok(marked.map(|marked| result(&self.inner, &marked.dealt)))
    }

    pub fn wanted(&self) -> Option<Vec<String>> {
        self.need.as_ref().map(|need| request_text(&need.request))
    }

    pub fn learn(&mut self, numbers: Vec<u32>) {
        if let Some(need) = self.need.take() {
            self.inner.learn(need, numbers);
        }
    }
}

/// A `SetResult`, as the element's types describe it.
pub(super) fn result(
    homework: &homework::Homework,
    DealtSet { student, starts, work }: &DealtSet,
) -> Object {
    let problems = homework.problems().iter().zip(&work.records).enumerate().map(
        |(index, (problem, record))| {
            object(&[
                ("position", starts[index].to_string().into()),
                ("task", problem.task.name().into()),
                ("state", record.state.word().into()),
                ("attempts", record.attempts.into()),
                ("key", problem.key.as_deref().map_or(JsValue::NULL, JsValue::from)),
                ("points", problem.points.number().into()),
                ("earned", work.earned_on(index).number().into()),
            ])
        },
    );
    object(&[
        ("student", student.name.as_str().into()),
        ("score", work.score().into()),
        ("problems", problems.collect::<Array>().into()),
    ])
}
