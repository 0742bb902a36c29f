//! A set as the page's scripts hold it.

use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;

use super::object;
use crate::play::{
    Attributes,
    homework::{Set, WrittenProblem},
};

#[wasm_bindgen(typescript_custom_section)]
const DRAFT: &str = "
export interface Draft {
  name: string; attempts: string; intro: string; lang: string; problems: string[];
  key?: string; credit?: string; reveal?: string;
  /** The text above each problem, and then the text below the last. */
  prose?: string[];
}";

#[wasm_bindgen]
extern "C" {
    /// A set, with the attributes of each problem as a query.
    #[wasm_bindgen(typescript_type = "Draft")]
    pub type Draft;
    #[wasm_bindgen(method, getter)]
    fn name(draft: &Draft) -> String;
    #[wasm_bindgen(method, getter)]
    fn attempts(draft: &Draft) -> String;
    #[wasm_bindgen(method, getter)]
    fn intro(draft: &Draft) -> String;
    #[wasm_bindgen(method, getter)]
    fn lang(draft: &Draft) -> String;
    #[wasm_bindgen(method, getter)]
    fn problems(draft: &Draft) -> Vec<String>;
    #[wasm_bindgen(method, getter)]
    fn reveal(draft: &Draft) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn key(draft: &Draft) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn credit(draft: &Draft) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn prose(draft: &Draft) -> Option<Vec<String>>;
}

impl Draft {
    pub(super) fn of(set: &Set) -> Self {
        let problems =
            set.problems.iter().map(|problem| JsValue::from(problem.attributes.to_query()));
        let prose = set.problems.iter().map(|problem| &problem.prose).chain([&set.outro]);
        let fields = [
            ("name", (&set.name).into()),
            ("attempts", (&set.attempts).into()),
            ("intro", (&set.intro).into()),
            ("lang", (&set.lang).into()),
            ("key", (&set.key).into()),
            ("credit", (&set.credit).into()),
            ("reveal", (&set.reveal).into()),
            ("prose", prose.map(JsValue::from).collect::<Array>().into()),
            ("problems", problems.collect::<Array>().into()),
        ];
        object(&fields).unchecked_into()
    }

    pub(super) fn to_set(&self) -> Set {
        let mut prose = self.prose().unwrap_or_default().into_iter();
        let problem = |query: &String| WrittenProblem {
            prose: prose.next().unwrap_or_default(),
            attributes: Attributes::from_tag_query(query),
        };
        let problems = self.problems().iter().map(problem).collect();
        Set {
            reveal: self.reveal().unwrap_or_default(),
            key: self.key().unwrap_or_default(),
            credit: self.credit().unwrap_or_default(),
            outro: prose.next().unwrap_or_default(),
            name: self.name(),
            attempts: self.attempts(),
            intro: self.intro(),
            lang: self.lang(),
            problems,
        }
    }
}

/// The browser's Unicode decomposition, which students' names need.
pub(super) fn decompose(text: &str) -> String {
    JsString::from(text).normalize("NFKD").into()
}
