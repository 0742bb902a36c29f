//! The level and the streak of practice.

use wasm_bindgen::prelude::*;

use crate::{
    embed::language::{JsTranslation, language},
    play::practice::{self, STREAK},
    text::message,
};

#[wasm_bindgen]
pub struct Practice(practice::Practice);

#[wasm_bindgen]
impl Practice {
    #[wasm_bindgen(constructor)]
    pub fn new(level: u32) -> Self {
        Self(practice::Practice::at(level))
    }

    pub fn level(&self) -> u32 {
        self.0.level
    }

    pub fn shift(&mut self, levels: i32) {
        self.0 = self.0.shifted(levels);
    }

    pub fn answer(&mut self, correct: bool, attempts: u32) {
        self.0 = self.0.answered(correct, attempts);
    }

    #[wasm_bindgen(js_name = giveUp)]
    pub fn give_up(&mut self) {
        self.0 = self.0.given_up();
    }

    /// The attributes of a board at this level, as a query. A level with several gives one at random.
    pub fn setup(&self) -> String {
        let entropy = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        self.0.attributes(entropy).to_query()
    }

    pub fn title(&self, loaded: Option<JsTranslation>) -> String {
        language(loaded).say(&self.0.title())
    }

    /// The level and the streak, in a sentence.
    pub fn standing(&self, loaded: Option<JsTranslation>) -> String {
        let number = self.0.level.saturating_add(1);
        let title = self.0.title();
        language(loaded).say(&message!(
            "practice.standing",
            number = number,
            title = title,
            count = self.0.streak,
            needed = STREAK
        ))
    }
}
