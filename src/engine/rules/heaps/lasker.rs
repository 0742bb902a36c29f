//! Lasker's Nim: take any number from one heap, or split it. g(n) = n, except that 4k+3 and 4k+4
//! swap values.

use super::{
    HeapRules, HeapsLeft, Listing, MisereRule, Options, Presentation, Recurrence, Rules, nim::Nim,
};
use crate::engine::Period;

pub(in crate::engine) const LISTING: Listing = Listing {
    name: "lasker",
    second_word: "nim",
    example: None,
    picture: &[7, 4, 6],
    save_version: 1,
    presentation: Presentation::Plain,
    make: |_| Ok(Rules::lasker()),
};

impl Rules {
    /// Lasker's Nim.
    pub fn lasker() -> Self {
        Self::on_heaps(Lasker)
    }
}

struct Lasker;

impl HeapRules for Lasker {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn options(&self, heap: u32) -> Options {
        let mut options = Nim.options(heap);
        if heap >= 2 {
            options.splits.push(heap);
        }
        options
    }

    fn can_move(&self, heap: u32) -> bool {
        Nim.can_move(heap)
    }

    fn allows(&self, heap: u32, leaves: HeapsLeft) -> bool {
        Nim.allows(heap, leaves) || (leaves.is_split() && leaves.total() == heap)
    }

    fn recurrence(&self) -> Recurrence {
        Recurrence::Closed(vec![0, 1, 2, 4, 3], Period::new(1, 4, 4))
    }

    fn misere_rule(&self) -> MisereRule {
        MisereRule::Bouton
    }
}
