//! Wythoff's game: take from one of two heaps, or equally from both. The pair is a queen's square.

use std::cell::OnceCell;

use super::{Game, Listing, Moves, Pool, Rules, Square, Surface, USUAL_HEAP};
use crate::engine::{Choice, Error, Outcome, Remains, State, limits};

pub(super) const LISTING: Listing = Listing {
    name: "wythoff",
    second_word: "nim",
    example: None,
    picture: &[4, 6],
    save_version: 1,
    make: |_| Ok(Rules::wythoff()),
};

impl Rules {
    /// Wythoff's game. Its numbers come in pairs, one for each queen.
    pub fn wythoff() -> Self {
        Self::of(Wythoff::default())
    }
}

const SIDE: u32 = limits::WYTHOFF_HEAP + 1;

/// A square as one number: its place in the table of values, and the choice that moves there.
fn pack(x: u32, y: u32) -> u32 {
    x * SIDE + y
}

fn unpack(packed: u32) -> Square {
    (packed / SIDE, packed % SIDE)
}

fn queen_on((x, y): Square) -> State {
    State::from(&[x, y][..])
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

impl Game for Wythoff {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn read(&self, numbers: &[u32]) -> Result<Vec<State>, Error> {
        let queen = |pair: &[u32]| match *pair {
            [x, y] if x.max(y) < SIDE => Ok(queen_on((x, y))),
            _ => Err(Error::BadQueen),
        };
        numbers.chunks(2).map(queen).collect()
    }

    fn moves(&self, state: &State) -> Moves {
        let (x, y) = (state[0], state[1]);
        let mut targets = Vec::new();
        for column in 0..x {
            targets.extend(y.checked_sub(x - column).map(|row| pack(column, row)));
            targets.push(pack(column, y));
        }
        targets.extend(pack(x, 0)..pack(x, y));
        Moves::Listed(targets.into_iter().map(|target| Choice(target, 0)).collect())
    }

    fn after(&self, _: &State, choice: Choice) -> Remains {
        (queen_on(unpack(choice.0)), None)
    }

    fn can_move(&self, state: &State) -> bool {
        self.tokens(state) > 0
    }

    fn value(&self, state: &State) -> Option<u32> {
        Some(self.values.get_or_init(all_values)[pack(state[0], state[1]) as usize])
    }

    /// Misère play swaps (0, 0) and (1, 2) for (0, 1) and (2, 2) among the squares of value 0.
    fn lone_misere(&self, state: &State) -> Option<Outcome> {
        Some(Outcome::p_if(match (state[0], state[1]) {
            (0, 1) | (1, 0) | (2, 2) => true,
            (0, 0) | (1, 2) | (2, 1) => false,
            _ => self.value(state)? == 0,
        }))
    }

    fn pool(&self, counters: u32, size: Option<u32>) -> Option<Pool> {
        let side = size.unwrap_or(USUAL_HEAP).min(SIDE);
        // From the edges and the diagonal she would reach the corner at once.
        let is_open = |&(x, y): &Square| (x * y > 0 && x != y) || (side == 2 && x + y > 0);
        let squares = (0..side * side).map(|index| (index / side, index % side));
        // A queen stands for two heaps.
        Some(Pool {
            states: squares.filter(is_open).map(queen_on).collect(),
            picks: (counters / 2).max(1),
            size: side,
        })
    }

    fn deal_limits(&self) -> [u32; 2] {
        [SIDE, limits::COUNTERS]
    }

    fn surfaces(&self) -> &'static [Surface] {
        &[Surface::Grid]
    }

    fn pieces(&self, state: &State) -> Vec<Square> {
        vec![(state[0], state[1])]
    }

    fn slide(&self, _: &State, choice: Choice) -> (usize, Square) {
        (0, unpack(choice.0))
    }

    fn lone(&self, square: Square) -> Option<State> {
        Some(queen_on(square))
    }
}
