//! A move in a position, and what it does.

use std::fmt;

use super::{Choice, syntax::join};

/// A move in one part of a position. [`Position::play`](super::Position::play) gives the position
/// that it leads to, and [`Position::change`](super::Position::change) says what it does.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Move {
    pub(crate) part: usize,
    pub(crate) choice: Choice,
}

impl Move {
    pub(crate) fn new(part: usize, choice: impl Into<Choice>) -> Self {
        Self { part, choice: choice.into() }
    }

    /// The form in which moves are saved and sent.
    pub(crate) fn to_numbers(self) -> [u32; 3] {
        [self.part as u32, self.choice.0, self.choice.1]
    }

    pub(crate) fn from_numbers(&[part, first, second]: &[u32; 3]) -> Self {
        Self::new(part as usize, Choice(first, second))
    }

    /// The index of the part that moves.
    pub fn part(self) -> usize {
        self.part
    }
}

/// What a move does to its part, in the numbers of the notation. It prints as `7 → 3 + 4`.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Change {
    /// The index of the part.
    pub part: usize,
    /// The part's numbers before the move.
    pub from: Vec<u32>,
    /// The numbers of each part that is left: one, or two after a split.
    pub to: Vec<Vec<u32>>,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let left: Vec<String> = self.to.iter().map(|numbers| join(numbers, " ")).collect();
        write!(f, "{} → {}", join(&self.from, " "), left.join(" + "))
    }
}
