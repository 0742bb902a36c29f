//! The review of a finished game.

use super::Session;
use crate::engine::{Outcome, Position};

impl Session {
    /// A review gives answers away, so it waits for the end.
    pub fn can_review(&self) -> bool {
        self.winner().is_some()
    }

    /// For each move from number `first` on that gave a win away: how many moves came before it,
    /// and the position that it was made from.
    pub fn blunders(&self, first: usize) -> Vec<(usize, Position)> {
        let mut blunders = Vec::new();
        if !self.can_review() {
            return blunders;
        }
        let mut history = self.history.clone();
        let mut left_a_win = false;
        for ply in (first..self.history.ply() + 1).rev() {
            history.seek(ply);
            let is_won = self.oracle.outcome(history.position()) == Ok(Outcome::N);
            if is_won && left_a_win {
                blunders.push((ply, history.position().clone()));
            }
            left_a_win = is_won;
        }
        blunders
    }
}
