//! The moves of one part.

use super::Options;
use crate::engine::Choice;

/// Every move of one part, in an order that seeded replies depend on.
pub(crate) enum Moves {
    /// The moves of a heap, in a compact form because there can be too many to list.
    Heap(Options),
    Listed(Vec<Choice>),
}

impl Moves {
    pub fn len(&self) -> usize {
        match self {
            Self::Heap(options) => options.len(),
            Self::Listed(choices) => choices.len(),
        }
    }

    pub fn get(&self, index: usize) -> Option<Choice> {
        match self {
            Self::Heap(options) => options.get(index).map(Choice::from),
            Self::Listed(choices) => choices.get(index).copied(),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Choice> {
        (0..).map_while(|index| self.get(index))
    }

    /// How many of the moves do not split a heap. They come first.
    pub fn unsplit(&self) -> usize {
        match self {
            Self::Heap(options) => options.singles.len(),
            Self::Listed(choices) => choices.len(),
        }
    }
}
