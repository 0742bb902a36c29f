//! Empty and Divide: empty one of two boxes, and share the other's tokens between both.

use super::{Listing, Presentation, Rules, Square, pairs::PairRules};

pub(super) const LISTING: Listing = Listing {
    name: "divide",
    second_word: "",
    example: None,
    picture: &[5, 8],
    save_version: 3,
    presentation: Presentation::Plain,
    make: |_| Ok(Rules::empty_and_divide()),
};

impl Rules {
    /// Empty and Divide. Its numbers come in pairs, and each is at least 1.
    pub fn empty_and_divide() -> Self {
        Self::on_pairs(Divide)
    }
}

struct Divide;

impl PairRules for Divide {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn least(&self) -> u32 {
        1
    }

    fn followers(&self, (first, second): Square) -> Vec<Square> {
        let shares = |tokens: u32| (1..=tokens / 2).map(move |fewer| (fewer, tokens - fewer));
        shares(first).chain(shares(second).filter(|_| second != first)).collect()
    }

    /// The number of 1 bits at the low end of (m - 1) OR (n - 1).
    fn value(&self, (m, n): Square) -> Option<u32> {
        Some(((m - 1) | (n - 1)).trailing_ones())
    }

    fn is_unordered(&self) -> bool {
        true
    }
}
