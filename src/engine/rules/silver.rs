//! The Silver Dollar game, without the dollar: slide one coin left, never onto or past another.
//!
//! A part is a whole strip: its coins' squares, in ascending order. A choice is the square that a
//! coin leaves, and the one that it goes to.

use super::{
    Abilities, Dealer, Game, Listing, Moves, Pieces, Pool, Presentation, Rules, Square, Surface,
    USUAL_SQUARES,
};
use crate::{
    engine::{Choice, Error, Remains, State, limits},
    text::message,
};

pub(super) const LISTING: Listing = Listing {
    name: "silver",
    second_word: "dollar",
    example: None,
    picture: &[1, 4, 7],
    save_version: 2,
    presentation: Presentation::SilverDollar,
    make: |_| Ok(Rules::silver_dollar()),
};

impl Rules {
    /// The Silver Dollar game. Its numbers are the coins' squares, counted from 0, and make one part.
    pub fn silver_dollar() -> Self {
        Self::of(Silver)
    }
}

struct Silver;

/// Each coin's square, with the first of the empty squares just to its left.
fn reaches(coins: &[u32]) -> impl DoubleEndedIterator<Item = (u32, u32)> {
    (0..coins.len())
        .map(|index| (coins[index], index.checked_sub(1).map_or(0, |left| coins[left] + 1)))
}

impl Game for Silver {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn read(&self, numbers: &[u32]) -> Result<Vec<State>, Error> {
        let mut coins = numbers.to_vec();
        coins.sort_unstable();
        let reason = if let Some(pair) = coins.windows(2).find(|pair| pair[0] == pair[1]) {
            message!("game.silver.shared", square = pair[0])
        } else if coins.len() > limits::COUNTERS as usize || coins.last() >= Some(&limits::SQUARES)
        {
            message!("game.silver.limit", coins = limits::COUNTERS, last = limits::SQUARES - 1)
        } else {
            return Ok(vec![State::from(&coins[..])]);
        };
        Err(Error::bad_numbers(reason))
    }

    fn moves(&self, coins: &State) -> Moves {
        let slides =
            reaches(coins).flat_map(|(coin, first)| (first..coin).map(move |to| Choice(coin, to)));
        Moves::Listed(slides.collect())
    }

    fn after(&self, coins: &State, Choice(from, to): Choice) -> Remains {
        let moved: Vec<u32> =
            coins.iter().map(|&coin| if coin == from { to } else { coin }).collect();
        (State::from(&moved[..]), None)
    }

    fn can_move(&self, coins: &State) -> bool {
        self.tokens(coins) > 0
    }

    /// The total number of squares that the coins can still move.
    fn tokens(&self, coins: &State) -> u32 {
        coins.iter().zip(0..).map(|(coin, home)| coin - home).sum()
    }

    /// Pair the coins from the right, and an odd one with the end of the strip. The gap inside each
    /// pair is a Nim heap.
    fn value(&self, coins: &State) -> Option<u32> {
        Some(reaches(coins).rev().step_by(2).fold(0, |sum, (coin, first)| sum ^ (coin - first)))
    }

    /// Square 0 is left empty, so that there is a move.
    fn pool(&self, counters: u32, size: Option<u32>) -> Option<Pool> {
        let squares = size.unwrap_or(USUAL_SQUARES.max(2 * counters));
        Some(Pool {
            states: (1..squares).map(State::One).collect(),
            picks: counters.min(squares - 1),
            size: squares,
        })
    }

    fn surfaces(&self) -> &'static [Surface] {
        &[Surface::Strip]
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities { dealer: Some(self), pieces: Some(self), ..Abilities::default() }
    }
}

impl Dealer for Silver {
    fn deal(&self, pool: &Pool, below: &mut dyn FnMut(usize) -> usize) -> Vec<State> {
        let mut free = pool.states.clone();
        let mut coins: Vec<u32> =
            (0..pool.picks).map(|_| free.swap_remove(below(free.len()))[0]).collect();
        coins.sort_unstable();
        vec![State::from(&coins[..])]
    }
}

impl Pieces for Silver {
    fn pieces(&self, coins: &State) -> Vec<Square> {
        coins.iter().map(|&coin| (coin, 0)).collect()
    }
}
