//! Euclid: take a multiple of the smaller of two numbers from the larger, and leave at least 1.

use super::{Listing, Presentation, Rules, Square, pairs::PairRules};

pub(super) const LISTING: Listing = Listing {
    name: "euclid",
    second_word: "",
    example: None,
    picture: &[8, 3],
    save_version: 3,
    presentation: Presentation::Plain,
    make: |_| Ok(Rules::euclid()),
};

impl Rules {
    /// Euclid. Its numbers come in pairs, and each is at least 1.
    pub fn euclid() -> Self {
        Self::on_pairs(Euclid)
    }
}

struct Euclid;

impl PairRules for Euclid {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn least(&self) -> u32 {
        1
    }

    fn followers(&self, (x, y): Square) -> Vec<Square> {
        let lowered = |larger: u32, smaller: u32| {
            (1..=(larger - 1) / smaller).map(move |times| larger - times * smaller)
        };
        lowered(x, y).map(|left| (left, y)).chain(lowered(y, x).map(|left| (x, left))).collect()
    }

    /// The whole part of |x/y - y/x|, as Nivasch proved.
    fn value(&self, (x, y): Square) -> Option<u32> {
        Some((x * x).abs_diff(y * y) / (x * y))
    }

    /// If one number divides the other, a single move wins. Only a very small board has too few other pairs.
    fn is_worth_dealing(&self, (x, y): Square, side: u32) -> bool {
        if side > 4 { x.max(y) % x.min(y) != 0 } else { x != y }
    }
}
