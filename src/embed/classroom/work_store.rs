//! The bindings to the browser's storage and to the platforms, which are in `static/js/classroom/stores`.

use wasm_bindgen::prelude::*;

use crate::play::homework::{Delivery, NoPlatform, Platform, Scorm, ScormApi, Work, WorkStore};

#[wasm_bindgen(typescript_custom_section)]
const STORE: &str = "
export interface WorkStore {
  readonly isFailing: boolean;
  readonly scorm?: ScormSession;
  readonly book?: Book;
  recallStudent(): string | undefined;
  read(key: string): string | undefined;
  write(key: string, text: string): void;
}
export interface ScormSession {
  readonly isOpen: boolean;
  get(field: string): string;
  set(field: string, value: string): boolean;
  commit(): boolean;
}
export interface Book { readonly work?: string; readonly score: number; report(score: number, work: string): void; }";

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "WorkStore")]
    pub type ScriptStore;
    /// Whether the browser has refused to store something.
    #[wasm_bindgen(method, getter, js_name = isFailing)]
    pub(super) fn is_failing(store: &ScriptStore) -> bool;
    #[wasm_bindgen(method, getter)]
    fn scorm(store: &ScriptStore) -> Option<ScormSession>;
    #[wasm_bindgen(method, getter)]
    fn book(store: &ScriptStore) -> Option<Book>;
    #[wasm_bindgen(method, js_name = recallStudent)]
    fn recall_student(store: &ScriptStore) -> Option<String>;
    #[wasm_bindgen(method, js_name = read)]
    fn call_read(store: &ScriptStore, key: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = write)]
    fn call_write(store: &ScriptStore, key: &str, text: &str);

    type ScormSession;
    #[wasm_bindgen(method, getter, js_name = isOpen)]
    fn has_opened(session: &ScormSession) -> bool;
    #[wasm_bindgen(method, js_name = get)]
    fn call_get(session: &ScormSession, field: &str) -> String;
    #[wasm_bindgen(method, js_name = set)]
    fn call_set(session: &ScormSession, field: &str, value: &str) -> bool;
    #[wasm_bindgen(method, js_name = commit)]
    fn call_commit(session: &ScormSession) -> bool;

    /// The page round a frame, which may be an online book that speaks SPLICE.
    type Book;
    #[wasm_bindgen(method, getter, js_name = work)]
    fn work_at_launch(book: &Book) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = score)]
    fn best_score(book: &Book) -> f64;
    #[wasm_bindgen(method, js_name = report)]
    fn call_report(book: &Book, score: f64, work: &str);
}

impl ScriptStore {
    /// `report` is the set's attribute.
    pub(super) fn platform(&self, report: &str) -> Box<dyn Platform> {
        match (self.scorm(), self.book()) {
            (Some(session), _) => Box::new(Scorm::launch(session)),
            (_, Some(book)) => Box::new(book),
            _ if report == "scorm" => Box::new(NoPlatform(Delivery::NotFound)),
            _ => Box::new(NoPlatform(Delivery::ByHand)),
        }
    }
}

impl WorkStore for ScriptStore {
    fn last_student(&self) -> Option<String> {
        self.recall_student()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.call_read(key)
    }

    fn write(&self, key: &str, text: &str) {
        self.call_write(key, text);
    }
}

impl ScormApi for ScormSession {
    fn is_open(&self) -> bool {
        self.has_opened()
    }

    fn get(&self, field: &str) -> String {
        self.call_get(field)
    }

    fn set(&self, field: &str, value: &str) -> bool {
        self.call_set(field, value)
    }

    fn commit(&self) -> bool {
        self.call_commit()
    }
}

impl Platform for Book {
    /// Every PreTeXt book answers, even one that has no server. Only work that comes back shows that any is kept.
    fn delivery(&self) -> Delivery {
        match self.work_at_launch().as_deref() {
            None => Delivery::ByHand,
            Some("") => Delivery::Offered,
            Some(_) => Delivery::Passed,
        }
    }

    fn work(&self) -> Option<String> {
        self.work_at_launch()
    }

    fn score(&self) -> f64 {
        // A state from an earlier release has no score, and its problems are all worth the same.
        let work = self.work_at_launch().and_then(|text| Work::read(&text).ok());
        let work = work.filter(|work| !work.stores_ids && self.best_score() == 0.0);
        work.map_or(0.0, |work| work.score()).max(self.best_score())
    }

    fn keep(&self, work: &Work) {
        if work.has_answers() {
            self.report(work, work.score().max(self.score()));
        }
    }

    fn report(&self, work: &Work, score: f64) -> bool {
        self.call_report(score, &work.write());
        true
    }
}
