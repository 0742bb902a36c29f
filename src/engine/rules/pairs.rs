//! Games whose every part is two numbers. [`Pairs`] makes a [`Game`] of such rules, which is played as a piece
//! on a grid, has a table of values, and is solved under misère play.
//!
//! A choice is the pair that the move leaves, as one number.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::{
    Abilities, Dealer, Equivalence, Game, Listing, MisereAlone, Moves, Pieces, Pool, Rules, Square,
    Surface, USUAL_HEAP,
};
use crate::{
    engine::{Choice, Error, Outcome, Remains, State, limits},
    text::message,
};

/// The largest number in a pair.
const LARGEST: u32 = limits::WYTHOFF_HEAP;
pub(super) const SIDE: u32 = LARGEST + 1;

/// The rules of a game on two numbers.
pub(super) trait PairRules {
    fn listing(&self) -> &'static Listing;

    /// The least number that a pair may hold: 0 or 1.
    fn least(&self) -> u32;

    /// Each pair that one move can leave, once. Seeded replies depend on their order.
    fn followers(&self, pair: Square) -> Vec<Square>;

    /// The Grundy value, if a formula or a table gives it.
    fn value(&self, _pair: Square) -> Option<u32> {
        None
    }

    /// Whether the pair is P under misère play, if a rule says. Otherwise its followers are searched.
    fn is_misere_p(&self, _pair: Square) -> Option<bool> {
        None
    }

    /// Whether the two numbers can change places and be the same position.
    fn is_unordered(&self) -> bool {
        false
    }

    /// Whether a pair makes a game worth playing, on a board with this side.
    fn is_worth_dealing(&self, pair: Square, _side: u32) -> bool {
        !self.followers(pair).is_empty()
    }

    /// The error for numbers that do not pair up, or are out of range.
    fn bad_pair(&self) -> Error {
        Error::bad_numbers(message!("error.bad-pair", least = self.least(), limit = LARGEST))
    }
}

struct Pairs {
    rules: Box<dyn PairRules>,
    /// Whether each pair that has been searched is P under misère play.
    misere: RefCell<FxHashMap<Square, bool>>,
}

impl Rules {
    pub(super) fn on_pairs(rules: impl PairRules + 'static) -> Self {
        Self::of(Pairs { rules: Box::new(rules), misere: RefCell::default() })
    }
}

pub(super) fn pack((x, y): Square) -> u32 {
    x * SIDE + y
}

pub(super) fn unpack(packed: u32) -> Square {
    (packed / SIDE, packed % SIDE)
}

fn pair_in(state: &State) -> Square {
    (state[0], state[1])
}

impl Pairs {
    fn is_misere_p(&self, pair: Square) -> bool {
        let known =
            self.rules.is_misere_p(pair).or_else(|| self.misere.borrow().get(&pair).copied());
        known.unwrap_or_else(|| {
            let followers = self.rules.followers(pair);
            let is_p =
                !followers.is_empty() && !followers.into_iter().any(|next| self.is_misere_p(next));
            self.misere.borrow_mut().insert(pair, is_p);
            is_p
        })
    }
}

impl Game for Pairs {
    fn listing(&self) -> &'static Listing {
        self.rules.listing()
    }

    fn read(&self, numbers: &[u32]) -> Result<Vec<State>, Error> {
        let part = |pair: &[u32]| match *pair {
            [x, y] => self.lone((x, y)),
            _ => None,
        };
        numbers.chunks(2).map(part).collect::<Option<_>>().ok_or_else(|| self.rules.bad_pair())
    }

    fn moves(&self, state: &State) -> Moves {
        let followers = self.rules.followers(pair_in(state));
        Moves::Listed(followers.into_iter().map(|pair| Choice(pack(pair), 0)).collect())
    }

    fn after(&self, _: &State, choice: Choice) -> Remains {
        (State::Two(unpack(choice.0).into()), None)
    }

    fn pool(&self, counters: u32, size: Option<u32>) -> Option<Pool> {
        let least = self.rules.least();
        let side = size.unwrap_or(USUAL_HEAP).min(SIDE - least);
        let pairs = (0..side * side).map(|index| (least + index / side, least + index % side));
        let worthy = pairs.filter(|&pair| self.rules.is_worth_dealing(pair, side));
        let states: Vec<State> = worthy.map(|pair| State::Two(pair.into())).collect();
        // A pair counts as two heaps.
        (!states.is_empty()).then_some(Pool { states, picks: (counters / 2).max(1), size: side })
    }

    fn surfaces(&self) -> &'static [Surface] {
        &[Surface::Grid]
    }

    fn value(&self, state: &State) -> Option<u32> {
        self.rules.value(pair_in(state))
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            equivalence: Some(self),
            misere: Some(self),
            dealer: Some(self),
            pieces: Some(self),
            ..Abilities::default()
        }
    }
}

impl Equivalence for Pairs {
    fn canonical_state(&self, state: &State) -> State {
        let (x, y) = pair_in(state);
        State::Two(if self.rules.is_unordered() { [x.min(y), x.max(y)] } else { [x, y] })
    }
}

impl MisereAlone for Pairs {
    fn misere_alone(&self, state: &State) -> Option<Outcome> {
        Some(Outcome::p_if(self.is_misere_p(pair_in(state))))
    }
}

impl Dealer for Pairs {
    fn deal_limits(&self) -> [u32; 2] {
        [SIDE - self.rules.least(), limits::COUNTERS]
    }
}

impl Pieces for Pairs {
    fn pieces(&self, state: &State) -> Vec<Square> {
        vec![pair_in(state)]
    }

    fn lone(&self, (x, y): Square) -> Option<State> {
        (x.min(y) >= self.rules.least() && x.max(y) <= LARGEST).then_some(State::Two([x, y]))
    }

    fn first_square(&self) -> u32 {
        self.rules.least()
    }

    fn destination(&self, choice: Choice) -> Option<Square> {
        Some(unpack(choice.0))
    }
}
