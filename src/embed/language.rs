//! A language that the page has loaded, in `static/js/language/translation.js`.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::text::{Conjunction, Language, Translation};

#[wasm_bindgen(typescript_custom_section)]
const TRANSLATION: &str = "
export interface Translation {
    readonly tag: string;
    template(key: string): string | undefined;
    plural(count: number): string;
    separators(isChoice: boolean, items: string[]): string[];
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Translation")]
    pub type JsTranslation;
    #[wasm_bindgen(method, getter, js_name = tag)]
    fn its_tag(loaded: &JsTranslation) -> String;
    #[wasm_bindgen(method, js_name = template)]
    fn its_template(loaded: &JsTranslation, key: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = plural)]
    fn its_plural(loaded: &JsTranslation, count: u32) -> String;
    #[wasm_bindgen(method, js_name = separators)]
    fn its_separators(loaded: &JsTranslation, is_choice: bool, items: Vec<String>) -> Vec<String>;
}

impl Translation for JsTranslation {
    fn tag(&self) -> String {
        self.its_tag()
    }

    fn template(&self, key: &str) -> Option<String> {
        self.its_template(key)
    }

    fn plural(&self, count: u32) -> String {
        self.its_plural(count)
    }

    fn separators(&self, conjunction: Conjunction, items: Vec<String>) -> Vec<String> {
        self.its_separators(conjunction == Conjunction::Or, items)
    }
}

/// English, if nothing is loaded.
pub(super) fn language(loaded: Option<JsTranslation>) -> Language {
    Language(loaded.map(|loaded| Rc::new(loaded) as Rc<dyn Translation>))
}
