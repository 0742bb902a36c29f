//! What the search knows of each game's states.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{ENTRY_BYTES, LAST_MOVE, Piece};
use crate::engine::{HeapsLeft, Moves, Options, Rules, State};

/// The states of one game that the search has met, each with a number. A heap's number is its size,
/// and other states are numbered from 1 in the order in which they are met. Number 0 has no move.
pub(super) struct Family {
    pub rules: Rules,
    states: Vec<State>,
    numbers: FxHashMap<State, u32>,
    pub kinds: Vec<Option<Rc<Kind>>>,
}

impl Family {
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            states: Vec::new(),
            numbers: FxHashMap::default(),
            kinds: Vec::new(),
        }
    }

    pub fn number(&mut self, state: State) -> u32 {
        if self.rules.game().heaps().is_some() {
            return state[0];
        }
        *self.numbers.entry(state).or_insert_with_key(|state| {
            self.states.push(state.clone());
            self.states.len() as u32
        })
    }

    fn state(&self, number: u32) -> State {
        match self.rules.game().heaps() {
            Some(_) => State::One(number),
            None => self.states[number as usize - 1].clone(),
        }
    }

    /// Lists the moves of a state that is met for the first time. Also returns roughly how many
    /// bytes that uses.
    pub fn examine(&mut self, piece: Piece, number: u32) -> (Kind, usize) {
        let rules = self.rules.clone();
        let state = self.state(number);
        let known = self.states.len();
        let game = rules.game();
        let (followers, listed_bytes) = match game.moves(&state) {
            Moves::Heap(options) if game.heaps().is_some() => {
                let bytes = size_of_val(&options.singles[..]);
                (Followers::Heap(options), bytes)
            }
            moves => {
                let remains = moves.iter().map(|choice| game.after(&state, choice));
                let numbered = |(first, second): (State, Option<State>)| {
                    HeapsLeft(self.number(first), second.map_or(0, |second| self.number(second)))
                };
                (
                    Followers::Listed(remains.map(numbered).collect()),
                    moves.len() * size_of::<HeapsLeft>(),
                )
            }
        };
        let is_dead = |number: u32| number == 0 || !game.can_move(&self.state(number));
        let mut all = (0..).map_while(|index| followers.get(index));
        let lasts_one_move = all.all(|leaves| is_dead(leaves.0) && is_dead(leaves.1));
        let canonical = followers.get(0).map(|_| if lasts_one_move { LAST_MOVE } else { piece });
        let state_bytes = (self.states.len() - known) * (3 * ENTRY_BYTES + size_of_val(&state[..]));
        (
            Kind { followers, canonical },
            ENTRY_BYTES + size_of::<Kind>() + listed_bytes + state_bytes,
        )
    }
}

/// The numbers of the states that each move leaves.
pub(super) enum Followers {
    Heap(Options),
    Listed(Vec<HeapsLeft>),
}

impl Followers {
    pub fn get(&self, index: usize) -> Option<HeapsLeft> {
        match self {
            Self::Heap(options) => options.get(index),
            Self::Listed(all) => all.get(index).copied(),
        }
    }
}

pub(super) struct Kind {
    pub followers: Followers,
    /// The piece that stands for this part in a canonical position, or `None` if the part has no
    /// move.
    pub canonical: Option<Piece>,
}
