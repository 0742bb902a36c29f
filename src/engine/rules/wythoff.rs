//! Wythoff's game: take from one of two heaps, or equally from both. The pair is a queen's square.

use super::{Game, Listing, Options, Recurrence, Rules, Shape};
use crate::engine::limits;

pub(super) const LISTING: Listing = Listing {
    name: "wythoff",
    title: "Wythoff’s game",
    surname: "nim",
    example: None,
    make: |_| Ok(Rules::new(Box::new(Wythoff))),
};

const SIDE: u32 = limits::WYTHOFF_HEAP + 1;

/// Packs two heaps into the one number that stands for a part. Every move lowers it.
pub(crate) const fn square(x: u32, y: u32) -> u32 {
    x * SIDE + y
}

pub(crate) const fn coordinates(square: u32) -> (u32, u32) {
    (square / SIDE, square % SIDE)
}

/// Whether a queen alone is P under misère play, which swaps (0, 0) and (1, 2) for (0, 1) and
/// (2, 2) among the squares of value 0.
pub(crate) fn is_misere_p(square: u32, value: u32) -> bool {
    match coordinates(square) {
        (0, 1) | (1, 0) | (2, 2) => true,
        (0, 0) | (1, 2) | (2, 1) => false,
        _ => value == 0,
    }
}

struct Wythoff;

impl Game for Wythoff {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn sentence(&self) -> String {
        "Move the queen any distance left, down, or diagonally towards the corner.".into()
    }

    fn shape(&self) -> Shape {
        Shape::Queen
    }

    fn options(&self, heap: u32) -> Options {
        let (x, y) = coordinates(heap);
        let mut singles = Vec::new();
        for column in 0..x {
            if let Some(row) = y.checked_sub(x - column) {
                singles.push(square(column, row));
            }
            singles.push(square(column, y));
        }
        singles.extend(square(x, 0)..heap);
        Options::singles(singles)
    }

    fn recurrence(&self) -> Option<Recurrence> {
        None
    }

    /// Keeps the values met on each row, column and diagonal as bit sets.
    fn table(&self, count: usize) -> Vec<u32> {
        // A queen has fewer than 3 * SIDE moves, which bounds her value.
        const WORDS: usize = (3 * SIDE as usize).div_ceil(64);
        let mut lines = vec![[0_u64; WORDS]; 4 * SIDE as usize];
        let mut values = Vec::with_capacity(count);
        for heap in 0..count as u32 {
            let (x, y) = coordinates(heap);
            let through = [x as usize, (SIDE + y) as usize, (3 * SIDE + x - y) as usize];
            let met = |word: usize| through.iter().fold(0, |met, &line| met | lines[line][word]);
            let open = (0..WORDS).find(|&word| met(word) != u64::MAX).unwrap_or(0);
            let value = 64 * open as u32 + met(open).trailing_ones();
            for line in through {
                lines[line][value as usize / 64] |= 1 << (value % 64);
            }
            values.push(value);
        }
        values
    }
}
