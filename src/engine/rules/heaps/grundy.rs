//! Grundy's game: split a heap into two unequal heaps.

use super::{Code, HeapRules, Listing, Options, Presentation, Recurrence, Rules};

pub(in crate::engine) const LISTING: Listing = Listing {
    name: "grundy",
    second_word: "",
    example: None,
    picture: &[7, 4],
    save_version: 1,
    presentation: Presentation::Plain,
    make: |_| Ok(Rules::grundys_game()),
};

impl Rules {
    /// Grundy's game.
    pub fn grundys_game() -> Self {
        Self::on_heaps(Grundy(Code { unequal: true, ..Code::new(vec![Code::TWO_HEAPS], 0) }))
    }
}

struct Grundy(Code);

impl HeapRules for Grundy {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn options(&self, heap: u32) -> Options {
        self.0.options(heap)
    }

    fn can_move(&self, heap: u32) -> bool {
        self.0.can_move(heap)
    }

    fn recurrence(&self) -> Recurrence {
        Recurrence::TakeAndBreak(self.0.clone())
    }
}
