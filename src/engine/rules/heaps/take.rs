//! Rules that a teacher writes: take k from a heap of n, if the two meet a condition.

use std::{cell::RefCell, rc::Rc};

use rustc_hash::FxHashMap;

use super::{
    HeapRules, HeapsLeft, Listing, Options, Presentation, Recurrence, Rules, Surface,
    condition::Condition, nim::Nim, recurrence::LISTING_STEPS,
};
use crate::{
    engine::{Error, limits, syntax},
    text::{Text, message},
};

pub(in crate::engine) const LISTING: Listing = Listing {
    name: "take",
    second_word: "",
    example: Some("k <= n/2"),
    picture: &[8, 5],
    save_version: 2,
    presentation: Presentation::Plain,
    make: |condition| make(condition.unwrap_or("")),
};

impl Rules {
    /// The game in which k tokens may be taken from a heap of n if they meet `condition`, such as
    /// `k <= n/2` or `k divides n`.
    ///
    /// # Errors
    /// [`Error::BadRules`], which points at the place, if that is no condition.
    pub fn take(condition: &str) -> Result<Self, Error> {
        make(condition).map_err(Error::into_public)
    }
}

fn make(condition: &str) -> Result<Rules, Error> {
    let condition = Rc::new(Condition::read(&syntax::fold(condition))?);
    Ok(Rules::on_heaps(Take { condition, listed: RefCell::default() }))
}

/// Rewrites each condition in the printed position of a saved game, so that it has the meaning that it had
/// when it was saved. See [`Condition::with_explicit_remainders`].
pub(crate) fn with_explicit_remainders(printed: &str) -> String {
    let rewrite = |term: &str| {
        let (condition, heaps) = term.strip_prefix("take(")?.rsplit_once(')')?;
        Some(format!("take({}){heaps}", Condition::with_explicit_remainders(condition)?))
    };
    // A printed condition has no spaces round its own plus signs.
    let terms = printed.split(" + ").map(|term| rewrite(term).unwrap_or_else(|| term.into()));
    terms.collect::<Vec<_>>().join(" + ")
}

struct Take {
    condition: Rc<Condition>,
    /// A cache of each heap's options, because listing them tests the condition on every amount.
    listed: RefCell<FxHashMap<u32, Options>>,
}

fn options(condition: &Condition, heap: u32) -> Options {
    Options::singles((0..heap).filter(|left| condition.holds(heap, heap - left)).collect())
}

impl HeapRules for Take {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn argument(&self) -> Option<String> {
        Some(self.condition.text.clone())
    }

    fn largest_heap(&self) -> u32 {
        limits::SMALL_HEAP
    }

    fn surfaces(&self) -> &'static [Surface] {
        &[Surface::Piles, Surface::Strip]
    }

    fn rule(&self, surface: Surface) -> Text {
        match surface {
            Surface::Strip => message!("rule.slide-if", condition = self.condition.in_words()),
            _ => message!("rule.take-if", condition = self.condition.in_words()),
        }
    }

    fn options(&self, heap: u32) -> Options {
        self.listed
            .borrow_mut()
            .entry(heap)
            .or_insert_with(|| options(&self.condition, heap))
            .clone()
    }

    fn can_move(&self, heap: u32) -> bool {
        !self.options(heap).singles.is_empty()
    }

    fn allows(&self, heap: u32, leaves: HeapsLeft) -> bool {
        Nim.allows(heap, leaves) && self.condition.holds(heap, heap - leaves.total())
    }

    fn recurrence(&self) -> Recurrence {
        let condition = self.condition.clone();
        let steps = LISTING_STEPS + self.condition.steps();
        Recurrence::Plain { options: Rc::new(move |heap| options(&condition, heap)), steps }
    }
}
