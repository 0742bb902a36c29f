//! The few facts about a save or a link that the site uses to decide what to store. The text is not
//! fully validated, so this is quick, and works even if the save cannot be opened.

use super::{
    Attribute, Attributes, ExerciseState, query,
    save::{STATES, read_numbers},
};
use crate::engine::syntax::fold;

#[derive(PartialEq, Debug)]
pub(crate) struct SaveSummary {
    pub version: Option<u32>,
    /// Its attributes, as a query, without the overlay that ending an exercise turns on.
    pub question: String,
    pub start: String,
    /// The student's name, with `seed="ask"`.
    pub name: Option<String>,
    /// The state of its exercise, if it has one.
    pub state: Option<ExerciseState>,
    /// Whether it holds a label, a typed value or a winning move that was found.
    pub has_answer: bool,
    /// Whether nothing at all has been done in it.
    pub is_untouched: bool,
}

impl SaveSummary {
    pub fn of(saved: &str) -> Self {
        let pairs = query::read(saved);
        let text = |name| query::value(&pairs, name).unwrap_or("");
        let task = read_numbers(text("task")).unwrap_or_default();
        let mut question = Attributes::from_query(text("setup"));
        question.set(Attribute::ShowGrundy, None);
        let entries: Vec<&String> =
            pairs.iter().filter(|pair| pair.0 == "entry").map(|pair| &pair.1).collect();
        let has_found = !text("found").is_empty();
        Self {
            version: query::number(&pairs, "grundy-save"),
            question: question.to_query(),
            start: text("start").into(),
            name: query::value(&pairs, "name").map(String::from),
            state: task.first().and_then(|&state| STATES.get(state as usize).copied()),
            has_answer: has_found || entries.iter().any(|entry| !entry.is_empty()),
            is_untouched: text("moves").is_empty()
                && entries.is_empty()
                && !has_found
                && task.iter().all(|&number| number == 0),
        }
    }
}

impl Attributes {
    /// Whether the attributes are free of the settings that only a link can set, which the set-up
    /// form cannot remove.
    pub fn is_free_play(&self) -> bool {
        use Attribute::{Explain, Hints, Question, Seed, Task, Theme, Variant};
        [Task, Seed, Variant, Hints, Theme, Explain, Question]
            .iter()
            .all(|&attribute| self.get(attribute).is_none_or(|text| fold(text).is_empty()))
    }

    pub fn asks_name(&self) -> bool {
        self.get(Attribute::Seed).is_some_and(|seed| fold(seed) == "ask")
    }
}
