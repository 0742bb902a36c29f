//! One independent component of a position.

use super::{Choice, Moves, Position, Rules, Square, State};

/// One chip, heap or queen, or a whole row of coins, bar of chocolate or bush.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Part {
    /// Which game of the sum it belongs to.
    pub term: usize,
    pub rules: Rules,
    pub state: State,
}

impl Part {
    pub fn grundy(&self) -> u32 {
        self.rules.value(&self.state)
    }

    pub fn moves(&self) -> Moves {
        self.rules.game().moves(&self.state)
    }

    pub fn allows(&self, choice: Choice) -> bool {
        self.rules.game().allows(&self.state, choice)
    }

    pub fn can_move(&self) -> bool {
        self.rules.game().can_move(&self.state)
    }

    pub fn tokens(&self) -> u32 {
        self.rules.game().tokens(&self.state)
    }

    /// Its size, in a game on heaps.
    pub fn heap(&self) -> u32 {
        self.state[0]
    }

    /// Where its pieces stand, on a strip or a grid.
    pub fn pieces(&self) -> Vec<Square> {
        self.rules.game().squares().pieces(&self.state)
    }

    /// A part of the same game in another state.
    pub fn with(&self, state: State) -> Self {
        Self { term: self.term, rules: self.rules.clone(), state }
    }

    /// The part that is one piece alone on a square, if the game has such parts.
    pub fn lone(&self, square: Square) -> Option<Self> {
        Some(self.with(self.rules.game().squares().lone(square)?))
    }

    /// Whether a single square or heap of its game can be a part by itself, and so can be labelled.
    pub fn has_lone_parts(&self) -> bool {
        let first = self.first_square();
        self.lone((first, first)).is_some()
    }

    /// The number of the first square in its game, and on a grid of the first row too.
    pub fn first_square(&self) -> u32 {
        self.rules.game().squares().first_square()
    }

    /// The one or two parts that a legal move leaves.
    pub fn after(&self, choice: Choice) -> impl Iterator<Item = Self> {
        let (first, second) = self.rules.game().after(&self.state, choice);
        [first].into_iter().chain(second).map(|state| self.with(state))
    }

    /// The value of what a legal move leaves.
    pub fn value_after(&self, choice: Choice) -> u32 {
        match self.rules.game().value_change(&self.state, choice) {
            Some(change) => self.grundy() ^ change,
            None => self.after(choice).fold(0, |sum, part| sum ^ part.grundy()),
        }
    }

    /// The part's state as the notation writes it.
    pub fn numbers(&self) -> String {
        self.rules.write(&self.state).trim_start().into()
    }

    /// The notation of this part's game with other numbers. They are not checked against the rules.
    pub fn written_with(&self, numbers: &[u32]) -> String {
        format!("{}{}", self.rules, self.rules.write(numbers))
    }

    pub fn is_empty_heap(&self) -> bool {
        self.rules.game().heaps().is_some() && self.heap() == 0
    }

    pub fn canonical_state(&self) -> State {
        self.rules.game().equivalence().canonical_state(&self.state)
    }

    /// Whether two parts are the same, even if their states are written differently.
    pub fn is_like(&self, other: &Self) -> bool {
        self == other
            || (self.term == other.term
                && self.rules == other.rules
                && self.canonical_state() == other.canonical_state())
    }

    /// The position that has this part and no other.
    pub fn alone(&self) -> Position {
        Position::of(vec![Self { term: 0, ..self.clone() }])
    }
}
