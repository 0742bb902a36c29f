//! How one student stands with one problem.

use std::cmp::Ordering;

use crate::{
    engine::Move,
    play::{Attempt, Seat, Share},
};

#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub(crate) enum State {
    #[default]
    Open,
    Solved,
    /// Its attempts are used up.
    Failed,
    GivenUp,
    /// It has a written answer, which the student may still change.
    Submitted,
}

impl State {
    pub(super) const ALL: [Self; 5] =
        [Self::Open, Self::Solved, Self::Failed, Self::GivenUp, Self::Submitted];

    /// The sign that stands for it in a list of problems.
    pub fn sign(self) -> &'static str {
        ["", "✓", "✗", "–", "✎"][self as usize]
    }

    pub fn word(self) -> &'static str {
        ["open", "solved", "failed", "given-up", "submitted"][self as usize]
    }

    /// Whether its answer can no longer change.
    pub fn is_closed(self) -> bool {
        match self {
            Self::Solved | Self::Failed | Self::GivenUp => true,
            Self::Open | Self::Submitted => false,
        }
    }
}

/// How one problem stands, with the answer that solved it or is being made.
#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct Record {
    pub state: State,
    /// The answers given, a right one included.
    pub attempts: u32,
    pub starter: Option<Seat>,
    /// The winning move, the winning moves found, or the game played.
    pub moves: Vec<Move>,
    /// Each is a number, P, N or blank, except for a rule or a written answer.
    pub entries: Vec<String>,
    /// The wrong answers, in order.
    pub mistakes: Vec<Attempt>,
    /// Its partial credit. Marking works this out again.
    pub share: Share,
    /// Whether these very entries have been checked, and were wrong.
    pub was_checked: bool,
    /// How often the record has changed, while it is open. It tells which of two tabs has the later entries.
    pub edits: u32,
    /// Whether answers that its mark depends on were dropped to fit in a platform's storage.
    pub is_abridged: bool,
}

impl Record {
    pub(super) fn is_lost(&self) -> bool {
        matches!(self.state, State::Failed | State::GivenUp)
    }

    /// The fraction of the problem's points that it has earned.
    pub fn fraction(&self) -> f64 {
        if self.state == State::Solved { 1.0 } else { self.share.fraction() }
    }

    /// Compares two records of one problem, and the greater one counts. A record that failed or
    /// gave up may have shown the answer, so it outranks the others.
    pub(super) fn weigh(&self, other: &Self) -> Ordering {
        let weight = |record: &Self| {
            let wrong_answers =
                record.attempts.saturating_sub((record.state == State::Solved).into());
            (
                record.is_lost(),
                record.state.is_closed(),
                wrong_answers,
                record.edits,
                *record != Self::default(),
                !record.is_abridged,
                record.mistakes.len(),
            )
        };
        weight(self).cmp(&weight(other))
    }
}
