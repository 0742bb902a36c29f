//! Fibonacci Nim: take at most twice what was last taken. The first move may take any number but all.
//!
//! A state is the heap, and the most that may be taken now. A choice is a heap's [`HeapsLeft`].

use std::cell::RefCell;

use super::{
    Abilities, Dealer, Equivalence, Game, HeapsLeft, Listing, MisereAlone, Moves, Options, Pieces,
    Pool, Presentation, Rules, Shortcuts, Spelling, Square, Surface,
};
use crate::{
    engine::{Choice, Error, Outcome, Remains, State, limits, syntax},
    text::message,
};

pub(super) const LISTING: Listing = Listing {
    name: "fibonacci",
    second_word: "nim",
    example: None,
    picture: &[12],
    save_version: 2,
    presentation: Presentation::Fibonacci,
    make: |_| Ok(Rules::fibonacci()),
};

/// Heaps are dealt smaller than this when their size is not set.
const USUAL_SIZE: u32 = 31;

impl Rules {
    /// Fibonacci Nim. Its numbers are one heap and, after the first move, the most that may be taken.
    pub fn fibonacci() -> Self {
        Self::of(Fibonacci::default())
    }
}

/// The Fibonacci numbers, no two of them neighbours, that add up to `heap`, largest first.
pub(crate) fn zeckendorf(mut heap: u32) -> Vec<u32> {
    let mut terms = Vec::new();
    while heap > 0 {
        let (mut term, mut next) = (1, 2);
        while next <= heap {
            (term, next) = (next, term + next);
        }
        terms.push(term);
        heap -= term;
    }
    terms
}

#[derive(Default)]
struct Fibonacci {
    /// The value of each heap under each limit up to the heap. They stay below 16.
    values: RefCell<Vec<Vec<u8>>>,
}

fn opening(heap: u32) -> State {
    State::Two([heap, heap.saturating_sub(1)])
}

impl Spelling for Fibonacci {
    fn read(&self, text: &str) -> Result<Vec<u32>, Error> {
        let bracketed = text
            .strip_prefix('(')
            .and_then(|text| text.split_once(')'))
            .filter(|(_, heap)| !heap.is_empty());
        let (limit, heap) = bracketed.unwrap_or(("", text));
        match (&syntax::read_heaps(heap)?[..], &syntax::read_heaps(limit)?[..]) {
            (&[heap], []) => Ok(vec![heap]),
            (&[heap], &[limit]) => Ok(vec![heap, limit]),
            _ => Err(Error::bad_numbers(message!("game.fibonacci.one-heap"))),
        }
    }

    fn write(&self, numbers: &[u32]) -> String {
        match *numbers {
            [heap, limit] if limit != opening(heap)[1] => format!("({limit}) {heap}"),
            [heap, _] => heap.to_string(),
            _ => syntax::join(numbers, " "),
        }
    }
}

impl Game for Fibonacci {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn read(&self, numbers: &[u32]) -> Result<Vec<State>, Error> {
        match *numbers {
            [heap, ..] if heap > limits::SMALL_HEAP => Err(Error::bad_numbers(message!(
                "error.large-heap",
                heap = heap,
                limit = limits::SMALL_HEAP
            ))),
            [heap] => Ok(vec![opening(heap)]),
            [_, limit] if limit > limits::HEAP => Err(Error::TooLarge(limit.to_string())),
            [heap, limit] => Ok(vec![State::Two([heap, limit])]),
            _ => Err(Error::bad_numbers(message!("game.fibonacci.one-heap"))),
        }
    }

    fn moves(&self, state: &State) -> Moves {
        Moves::Heap(Options::range(state[0].saturating_sub(state[1]), state[0]))
    }

    fn after(&self, state: &State, choice: Choice) -> Remains {
        let left = HeapsLeft::from(choice).total();
        (State::Two([left, 2 * (state[0] - left)]), None)
    }

    fn can_move(&self, state: &State) -> bool {
        state[0] > 0 && state[1] > 0
    }

    fn tokens(&self, state: &State) -> u32 {
        state[0]
    }

    /// Raising the limit adds one follower, so a heap's values come from one pass.
    fn value(&self, state: &State) -> Option<u32> {
        let mut values = self.values.borrow_mut();
        for heap in values.len()..=state[0] as usize {
            let mut row = vec![0; heap + 1];
            let mut seen = 0_u32;
            for take in 1..heap + 1 {
                seen |= 1 << values[heap - take][(2 * take).min(heap - take)];
                row[take] = seen.trailing_ones() as u8;
            }
            values.push(row);
        }
        Some(values[state[0] as usize][state[1].min(state[0]) as usize].into())
    }

    fn pool(&self, _: u32, size: Option<u32>) -> Option<Pool> {
        let size = size.unwrap_or(USUAL_SIZE);
        (size > 2).then(|| Pool {
            states: ((size / 3).max(2)..size).map(opening).collect(),
            picks: 1,
            size,
        })
    }

    fn surfaces(&self) -> &'static [Surface] {
        &[Surface::Piles]
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            spelling: Some(self),
            equivalence: Some(self),
            shortcuts: Some(self),
            misere: Some(self),
            dealer: Some(self),
            pieces: Some(self),
            ..Abilities::default()
        }
    }
}

impl Equivalence for Fibonacci {
    fn canonical_state(&self, state: &State) -> State {
        State::Two([state[0], state[1].min(state[0])])
    }

    fn canonical_choice(&self, choice: Choice) -> Choice {
        HeapsLeft::from(choice).sorted().into()
    }
}

impl Shortcuts for Fibonacci {
    fn allows(&self, state: &State, choice: Choice) -> bool {
        let leaves = HeapsLeft::from(choice);
        !leaves.is_split()
            && (state[0].saturating_sub(state[1])..state[0]).contains(&leaves.total())
    }
}

impl MisereAlone for Fibonacci {
    /// Whoever takes the last token loses, so this is normal play on a heap with one token fewer.
    fn misere_alone(&self, state: &State) -> Option<Outcome> {
        Some(Outcome::p_if(
            self.can_move(state) && self.value(&State::Two([state[0] - 1, state[1]]))? == 0,
        ))
    }
}

impl Dealer for Fibonacci {
    fn deal_limits(&self) -> [u32; 2] {
        [limits::SQUARES, 0]
    }

    fn measure(&self, state: &State) -> Option<[u32; 2]> {
        Some([state[0] + 1, 1])
    }
}

impl Pieces for Fibonacci {
    fn lone(&self, (heap, _): Square) -> Option<State> {
        Some(opening(heap))
    }
}
