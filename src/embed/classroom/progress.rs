//! A student's progress, as `static/js/site/progress.js` stores it.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::{
    embed::language::{JsTranslation, language},
    play::{
        Task,
        progress::{self, ProgressError},
    },
};

#[wasm_bindgen]
#[derive(Default)]
pub struct Progress(pub(super) progress::Progress);

#[wasm_bindgen]
impl Progress {
    /// Creates an empty progress record.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// It throws a `VersionError` for the progress of a newer release, and a `DataError` for anything else.
    pub fn read(text: &str) -> Result<Self, js_sys::Error> {
        progress::Progress::read(text).map(Self).map_err(|cause| {
            let error = js_sys::Error::new("The progress cannot be read.");
            error.set_name(match cause {
                ProgressError::Newer => "VersionError",
                ProgressError::Damaged => "DataError",
            });
            error
        })
    }

    pub fn write(&self) -> String {
        self.0.write()
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    #[wasm_bindgen(js_name = hasTheWorkOf)]
    pub fn has_the_work_of(&self, other: &Self) -> bool {
        self.0.has_the_work_of(&other.0)
    }

    #[wasm_bindgen(getter)]
    pub fn level(&self) -> u32 {
        self.0.level.try_into().unwrap_or(u32::MAX)
    }

    #[wasm_bindgen(setter)]
    pub fn set_level(&mut self, level: u32) {
        self.0.level = level.into();
    }

    #[wasm_bindgen(getter)]
    pub fn student(&self) -> String {
        self.0.student.clone()
    }

    #[wasm_bindgen(setter)]
    pub fn set_student(&mut self, name: String) {
        self.0.student = name;
    }

    pub fn board(&self, id: &str) -> Option<String> {
        self.0.board(id).map(String::from)
    }

    #[wasm_bindgen(js_name = keepBoard)]
    pub fn keep_board(&mut self, id: &str, saved: Option<String>) {
        self.0.keep_board(id, saved.as_deref());
    }

    /// How many of the exercises with these ids are solved.
    pub fn solved(&self, ids: Vec<String>) -> u32 {
        self.0.tally(&ids).solved
    }

    pub fn mark(&self, id: &str, loaded: Option<JsTranslation>) -> String {
        language(loaded).say(&self.0.mark(id))
    }

    /// Each of the `lessons` is its title, followed by the ids of its exercises.
    pub fn summary(&self, lessons: Vec<Array>, loaded: Option<JsTranslation>) -> String {
        let lesson = |lesson: &Array| {
            let mut texts = lesson.iter().filter_map(|text| text.as_string());
            (texts.next().unwrap_or_default(), texts.collect())
        };
        language(loaded).say(&self.0.summary(&lessons.iter().map(lesson).collect::<Vec<_>>()))
    }
}

/// Records the events of the course's boards. Each method takes the progress to change, and the id of
/// the board.
#[wasm_bindgen]
#[derive(Default)]
pub struct Recorder(progress::Recorder);

#[wasm_bindgen]
impl Recorder {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn moved(&mut self, progress: &mut Progress, id: &str, task: &str, by: &str, from: &str) {
        match (Task::named(task), by) {
            (Some(_), "computer") => self.0.computer_moved(id, from),
            (Some(task), _) => self.0.student_moved(&mut progress.0, id, task),
            (None, _) => {}
        }
    }

    pub fn answered(
        &mut self,
        progress: &mut Progress,
        id: &str,
        task: &str,
        is_right: bool,
        position: &str,
    ) {
        if let Some(task) = Task::named(task) {
            self.0.answered(&mut progress.0, id, task, is_right, position);
        }
    }

    #[wasm_bindgen(js_name = gaveUp)]
    pub fn gave_up(&mut self, progress: &mut Progress, id: &str) {
        self.0.gave_up(&mut progress.0, id);
    }
}
