//! A teacher shows a class the analysis one step at a time, so that the class can guess before each.

use super::Session;
use crate::play::{Controls, Topic};

/// How far that has got. It starts again at each move.
#[derive(Clone, Copy, PartialEq, PartialOrd, Debug)]
pub(crate) enum Reveal {
    Nothing,
    Values,
    Binary,
    NimSum,
    WinningMove,
}

impl Reveal {
    const STEPS: [Self; 5] =
        [Self::Nothing, Self::Values, Self::Binary, Self::NimSum, Self::WinningMove];

    pub fn next(self) -> Option<Self> {
        Self::STEPS.get(self as usize + 1).copied()
    }

    pub fn previous(self) -> Option<Self> {
        Self::STEPS.get((self as usize).checked_sub(1)?).copied()
    }

    /// Whether the teacher has begun, and is still holding `step` back.
    pub fn withholds(self, step: Self) -> bool {
        self != Self::Nothing && self < step
    }
}

impl Session {
    pub fn can_reveal(&self) -> bool {
        self.setup.controls == Controls::Full && self.setup.hints && self.open_task().is_none()
    }

    /// Whether the overlay may use a topic now.
    pub fn explains(&self, topic: Topic) -> bool {
        let step = match topic {
            Topic::Values => Reveal::Values,
            Topic::Sum => Reveal::NimSum,
            Topic::Outcomes | Topic::Why | Topic::Mex | Topic::Table | Topic::Graph => {
                Reveal::WinningMove
            }
        };
        self.setup.explains(topic) && !self.revealed.withholds(step)
    }
}
