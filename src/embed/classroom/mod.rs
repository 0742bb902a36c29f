//! What sets, paper, practice and progress export, for `static/js/classroom`.
//!
//! A method that may need the solver gives `undefined` until it has had the answer. The caller sends `wanted()`
//! to the solver, hands the answer to `learn()`, and calls again.

mod homework;
mod paper;
mod practice;
mod progress;
mod puzzles;
mod set;
mod work_store;

use wasm_bindgen::JsError;

use crate::text::{Language, Text};

fn error(language: &Language, message: &Text) -> JsError {
    JsError::new(&language.say(message))
}
