//! What a task does as homework: how it is dealt, printed and marked.

use super::{Deal, Explainer};
use crate::{
    engine::{Move, Position},
    play::{Action, Attempt, Session, Unknown},
    text::Text,
};

/// The text of a task on a printed worksheet and its answer key.
#[derive(Default)]
pub(crate) struct OnPaper {
    pub question: Text,
    /// The definition of a word in the question, which a board would show when the word is tapped.
    pub definition: Text,
    /// It is empty if the table is the answer.
    pub answer: Text,
    /// The right label of each cell, if there is a table.
    pub labels: Vec<Text>,
}

/// The part of a problem's points that an unsolved problem has earned.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub(crate) struct Share {
    pub earned: u32,
    pub out_of: u32,
}

impl Share {
    /// It is never the whole, which only a right answer earns.
    pub fn new(earned: usize, out_of: usize) -> Self {
        match earned.min(out_of.saturating_sub(1)) {
            0 => Self::default(),
            earned => Self { earned: earned as u32, out_of: out_of as u32 },
        }
    }

    pub fn fraction(self) -> f64 {
        f64::from(self.earned) / f64::from(self.out_of.max(1))
    }
}

/// This is apart from [`TaskRules`](super::TaskRules) so that a plain board does not download it. Each `session`
/// has the problem's settings, and is at the student's position.
pub(crate) trait InASet {
    /// The attempts that a student gets, in a set that allows this many.
    fn attempts(&self, allowed: u32) -> u32 {
        allowed
    }

    /// One student's position. Work is marked by dealing again, so a released deal must never change.
    fn deal(&self, deal: Deal) -> Result<Position, Unknown> {
        Ok(deal.any())
    }

    /// Whether a student who makes no mistake gets this position right.
    fn can_be_solved(&self, _session: &Session, _start: &Position) -> Result<bool, Unknown> {
        Ok(true)
    }

    fn on_paper(&self, explainer: &Explainer) -> Result<OnPaper, Unknown>;

    /// The actions that give the answer stored as these moves and entries. Marking replays them.
    fn replay(&self, _moves: &[Move], entries: &[String]) -> Vec<Action> {
        super::labels::typed_and_checked(entries)
    }

    /// What these winning moves and wrong answers earn, in a set that gives partial credit.
    fn partial_credit(
        &self,
        _session: &Session,
        _found: &[Move],
        _mistakes: &[Attempt],
    ) -> Result<Share, Unknown> {
        Ok(Share::default())
    }

    /// What kind of mistake a wrong answer is, in words that fit any student who made it.
    fn diagnose(&self, session: &Session, mistake: &Attempt) -> Result<Text, Unknown>;
}
