//! Nim: take any number from one heap. g(n) = n.

use super::{
    HeapRules, HeapsLeft, Listing, MisereRule, Options, Presentation, Recurrence, Rules, Surface,
};
use crate::engine::Period;
use crate::text::{Text, message};

pub(in crate::engine) const LISTING: Listing = Listing {
    name: "nim",
    second_word: "",
    example: None,
    picture: &[3, 5, 7],
    save_version: 1,
    presentation: Presentation::Plain,
    make: |_| Ok(Rules::nim()),
};

impl Rules {
    /// Nim.
    pub fn nim() -> Self {
        Self::on_heaps(Nim)
    }
}

pub(super) struct Nim;

impl HeapRules for Nim {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn surfaces(&self) -> &'static [Surface] {
        &[Surface::Piles, Surface::Strip]
    }

    fn rule(&self, surface: Surface) -> Text {
        match surface {
            Surface::Strip => message!("rule.slide-any"),
            _ => message!("rule.take-any"),
        }
    }

    fn options(&self, heap: u32) -> Options {
        Options::range(0, heap)
    }

    fn can_move(&self, heap: u32) -> bool {
        heap > 0
    }

    fn allows(&self, heap: u32, leaves: HeapsLeft) -> bool {
        !leaves.is_split() && leaves.total() < heap
    }

    fn recurrence(&self) -> Recurrence {
        Recurrence::Closed(vec![0], Period::new(0, 1, 1))
    }

    fn misere_rule(&self) -> MisereRule {
        MisereRule::Bouton
    }
}
