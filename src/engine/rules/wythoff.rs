//! Wythoff's game: take from one of two heaps, or equally from both. The pair is a queen's square.

use std::cell::OnceCell;

use super::{
    Listing, Presentation, Rules, Square,
    pairs::{PairRules, SIDE, pack, unpack},
};
use crate::engine::Error;

pub(super) const LISTING: Listing = Listing {
    name: "wythoff",
    second_word: "nim",
    example: None,
    picture: &[4, 6],
    save_version: 1,
    presentation: Presentation::Queens,
    make: |_| Ok(Rules::wythoff()),
};

impl Rules {
    /// Wythoff's game. Its numbers come in pairs, one for each queen.
    pub fn wythoff() -> Self {
        Self::on_pairs(Wythoff::default())
    }
}

#[derive(Default)]
struct Wythoff {
    values: OnceCell<Vec<u32>>,
}

/// Keeps the values met on each row, column and diagonal as bit sets.
fn all_values() -> Vec<u32> {
    // A queen has fewer than 3 * SIDE moves, which bounds her value.
    const WORDS: usize = (3 * SIDE as usize).div_ceil(64);
    let mut lines = vec![[0_u64; WORDS]; 4 * SIDE as usize];
    let value_on = |(x, y): Square| {
        let through = [x as usize, (SIDE + y) as usize, (3 * SIDE + x - y) as usize];
        let met = |word: usize| through.iter().fold(0, |met, &line| met | lines[line][word]);
        let open = (0..WORDS).find(|&word| met(word) != u64::MAX).unwrap_or(0);
        let value = 64 * open as u32 + met(open).trailing_ones();
        for line in through {
            lines[line][value as usize / 64] |= 1 << (value % 64);
        }
        value
    };
    (0..SIDE * SIDE).map(unpack).map(value_on).collect()
}

impl PairRules for Wythoff {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn least(&self) -> u32 {
        0
    }

    fn followers(&self, (x, y): Square) -> Vec<Square> {
        let mut squares = Vec::new();
        for column in 0..x {
            squares.extend(y.checked_sub(x - column).map(|row| (column, row)));
            squares.push((column, y));
        }
        squares.extend((0..y).map(|row| (x, row)));
        squares
    }

    fn value(&self, square: Square) -> Option<u32> {
        Some(self.values.get_or_init(all_values)[pack(square) as usize])
    }

    /// Misère play swaps (0, 0) and (1, 2) for (0, 1) and (2, 2) among the squares of value 0.
    fn is_misere_p(&self, square: Square) -> Option<bool> {
        Some(match square {
            (0, 1) | (1, 0) | (2, 2) => true,
            (0, 0) | (1, 2) | (2, 1) => false,
            _ => self.value(square)? == 0,
        })
    }

    /// From an edge or the diagonal, the queen would reach the corner at once.
    fn is_worth_dealing(&self, (x, y): Square, side: u32) -> bool {
        (x * y > 0 && x != y) || (side == 2 && x + y > 0)
    }

    fn bad_pair(&self) -> Error {
        Error::BadQueen
    }
}
