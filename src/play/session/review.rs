//! The review of a finished game.

use super::Session;
use crate::{engine::Outcome, play::Turn};

/// The review and the move list cover at most this many of the latest moves.
const REVIEWED_MOVES: usize = 400;
/// The most parts that a review examines in all. Each move examines every part, so fewer moves are
/// reviewed in a game with very many parts.
const REVIEWED_PARTS: usize = 200_000;

/// A move that gave a win away.
pub(crate) struct Blunder {
    /// How many moves came before it.
    pub ply: usize,
    /// A move that would have won.
    pub win: Option<Turn>,
}

impl Session {
    /// A review gives answers away, so it waits for the end.
    pub fn can_review(&self) -> bool {
        self.winner().is_some() && self.history.ply() > 0
    }

    /// How many moves come before those that are listed and reviewed.
    pub fn first_reviewed(&self) -> usize {
        let moves = REVIEWED_MOVES.min(REVIEWED_PARTS.div_ceil(self.position().parts().len()));
        self.history.ply().saturating_sub(moves)
    }

    /// The moves that gave away a win, latest first.
    pub fn blunders(&self) -> Vec<Blunder> {
        let mut blunders = Vec::new();
        if !self.can_review() {
            return blunders;
        }
        let mut history = self.history.clone();
        let mut left_a_win = self.oracle.outcome(history.position()) == Ok(Outcome::N);
        for ply in (self.first_reviewed()..self.history.ply()).rev() {
            history.seek(ply);
            let is_won = self.oracle.outcome(history.position()) == Ok(Outcome::N);
            if is_won && left_a_win {
                let win = self.oracle.simplest_winning_move(history.position()).ok().flatten();
                blunders.push(Blunder { ply, win: win.map(|win| history.turn_for(win)) });
            }
            left_a_win = is_won;
        }
        blunders
    }
}
