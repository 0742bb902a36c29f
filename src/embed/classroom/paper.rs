//! A position or a problem, for print.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::error;
use crate::{
    embed::{
        language::{JsTranslation, language},
        object, request_text,
    },
    engine::{Error, Request},
    play::{Action, Attributes, Session, Unknown},
    text::{Language, Text},
    ui::paper::{picture, printed, request_for_picture, too_many_parts},
};

#[wasm_bindgen]
pub struct Paper {
    session: Session,
    language: Language,
    wanted: Option<Request>,
}

#[wasm_bindgen]
impl Paper {
    /// Loads the position or problem from a board's save.
    #[wasm_bindgen(constructor)]
    pub fn new(saved: &str, loaded: Option<JsTranslation>) -> Result<Self, JsError> {
        let mut session = Session::new(Attributes::default(), 0);
        let language = language(loaded);
        session.load(saved).map_err(|cause| error(&language, &cause.message()))?;
        Ok(Self { session, language, wanted: None })
    }

    pub fn svg(&mut self) -> Result<Option<String>, JsError> {
        if let Some(reason) = too_many_parts(&self.session) {
            return Err(error(&self.language, &reason));
        }
        self.wanted = request_for_picture(&self.session).filter(|_| self.session.setup.show_grundy);
        Ok(self.wanted.is_none().then(|| picture(&self.session, &self.language)))
    }

    /// An open exercise, with the fields of [`crate::ui::paper::Printed`].
    pub fn problem(&mut self) -> Result<Option<Object>, JsError> {
        let task = self
            .session
            .open_task()
            .ok_or_else(|| JsError::new("There is no open exercise to print."))?;
        let printed = match printed(&self.session, task, &self.language) {
            Ok(printed) => printed,
            Err(Unknown::Pending(request)) => {
                self.wanted = Some(request);
                return Ok(None);
            }
            Err(Unknown::TooHard) => {
                return Err(error(&self.language, &Error::OverBudget.message()));
            }
        };
        let say = |text: &Text| JsValue::from(self.language.say(text));
        let cell = |cell: &[Text; 2]| cell.iter().map(say).collect::<Array>();
        let table = printed.table.iter().map(|row| row.iter().map(cell).collect::<Array>());
        Ok(Some(object(&[
            ("title", say(&printed.title)),
            ("position", printed.position.into()),
            ("points", say(&printed.points)),
            ("rules", say(&printed.rules)),
            ("question", say(&printed.question)),
            ("ownQuestion", printed.own_question.into()),
            ("isAnEssay", printed.is_an_essay.into()),
            ("picture", printed.picture.into()),
            ("definition", say(&printed.definition)),
            ("table", table.collect::<Array>().into()),
            ("answer", say(&printed.answer)),
        ])))
    }

    pub fn wanted(&self) -> Option<Vec<String>> {
        self.wanted.as_ref().map(request_text)
    }

    pub fn learn(&mut self, numbers: Vec<u32>) {
        if let Some(request) = self.wanted.take() {
            self.session.apply(Action::Solved(request, numbers));
        }
    }
}
