//! What the site's pages ask about the saves and links that they store.

use wasm_bindgen::prelude::*;

use super::object;
use crate::play::{Attributes, ExerciseState, summary::SaveSummary};

#[wasm_bindgen(typescript_custom_section)]
const SAVE_SUMMARY: &str = "
export interface SaveSummary {
  version?: number; question: string; start: string; name?: string;
  taskOpen: boolean; taskSolved: boolean; hasAnswer: boolean; untouched: boolean;
}";

#[wasm_bindgen(js_name = summarizeSave, unchecked_return_type = "SaveSummary")]
pub fn summarize_save(saved: &str) -> JsValue {
    let summary = SaveSummary::of(saved);
    let fields = [
        ("version", summary.version.into()),
        ("question", summary.question.into()),
        ("start", summary.start.into()),
        ("name", summary.name.into()),
        ("taskOpen", (summary.state == Some(ExerciseState::Open)).into()),
        ("taskSolved", (summary.state == Some(ExerciseState::Solved)).into()),
        ("hasAnswer", summary.has_answer.into()),
        ("untouched", summary.is_untouched.into()),
    ];
    object(&fields).into()
}

#[wasm_bindgen(js_name = isFreePlay)]
pub fn is_free_play(link: &str) -> bool {
    Attributes::from_query(link).is_free_play()
}

#[wasm_bindgen(js_name = asksName)]
pub fn asks_name(link: &str) -> bool {
    Attributes::from_query(link).asks_name()
}
