//! The binding to the work stores that are written in JavaScript, in `static/js/classroom/stores`.

use wasm_bindgen::prelude::*;

use crate::{
    embed::object,
    play::homework::{Identity, SavedWork, WorkStore},
};

#[wasm_bindgen(typescript_custom_section)]
const STORE: &str = "
export interface SavedWork { key: string; text: string; score?: number; isFinished: boolean; standing: string; }
export interface WorkStore {
  readonly studentId?: string;
  readonly studentName?: string;
  readonly lastStudent?: string;
  readonly capacity: number;
  readonly isReporting: boolean;
  readonly warning?: string;
  load(key: string): string | undefined;
  save(work: SavedWork): void;
  write(key: string, text: string): void;
}";

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "WorkStore")]
    pub type ScriptStore;
    #[wasm_bindgen(method, getter, js_name = studentId)]
    fn student_id(store: &ScriptStore) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = studentName)]
    fn student_name(store: &ScriptStore) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = lastStudent)]
    fn its_last_student(store: &ScriptStore) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = capacity)]
    fn its_capacity(store: &ScriptStore) -> f64;
    /// Whether scores reach a platform, so that nothing need be handed in.
    #[wasm_bindgen(method, getter, js_name = isReporting)]
    pub(super) fn is_reporting(store: &ScriptStore) -> bool;
    /// The key of a message about what is going wrong.
    #[wasm_bindgen(method, getter)]
    pub(super) fn warning(store: &ScriptStore) -> Option<String>;
    #[wasm_bindgen(method, js_name = load)]
    fn call_load(store: &ScriptStore, key: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = save)]
    fn call_save(store: &ScriptStore, work: &js_sys::Object);
    #[wasm_bindgen(method)]
    fn write(store: &ScriptStore, key: &str, text: &str);
}

impl WorkStore for ScriptStore {
    fn identity(&self) -> Option<Identity> {
        let id = self.student_id()?;
        Some(Identity { name: self.student_name().unwrap_or_else(|| id.clone()), id })
    }

    fn last_student(&self) -> Option<String> {
        self.its_last_student()
    }

    fn capacity(&self) -> usize {
        self.its_capacity() as usize
    }

    fn load(&self, key: &str) -> Option<String> {
        self.call_load(key)
    }

    fn save(&self, work: SavedWork) {
        self.call_save(&object(&[
            ("key", work.key.into()),
            ("text", work.text.into()),
            ("score", work.score.into()),
            ("isFinished", work.is_finished.into()),
            ("standing", work.standing.into()),
        ]));
    }

    fn set_aside(&self, key: &str, text: &str) {
        self.write(&format!("{key}#unread"), text);
    }
}
