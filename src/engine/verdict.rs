//! Who wins, and how.

use std::ops::ControlFlow;

use super::{Error, Judge, Move, Outcome, limits};

/// Who wins a position, and how.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// Who wins with best play.
    pub outcome: Outcome,
    /// Every move to a P-position, part by part, with each split once, smaller heap first.
    pub winning_moves: Vec<Move>,
}

/// Lists every winning move of a position that needs no search. It can pause between parts.
pub(crate) struct WinFinder {
    judge: Judge,
    next_part: usize,
    pub verdict: Verdict,
}

impl WinFinder {
    pub fn new(judge: Judge) -> Self {
        let verdict = Verdict { outcome: judge.outcome(), winning_moves: Vec::new() };
        Self { judge, next_part: 0, verdict }
    }

    /// Tries about `moves` more moves. True once the list is complete.
    pub fn advance(&mut self, mut moves: usize) -> Result<bool, Error> {
        let parts = self.judge.position().parts();
        let wins = &mut self.verdict.winning_moves;
        while self.verdict.outcome == Outcome::N && self.next_part < parts.len() {
            if moves == 0 {
                return Ok(false);
            }
            _ = self.judge.each_win(self.next_part, &mut |step| {
                wins.push(step);
                ControlFlow::Continue(())
            });
            if wins.len() > limits::WINNING_MOVES {
                return Err(Error::LongAnswer);
            }
            moves = moves.saturating_sub(1 + parts[self.next_part].moves().len());
            self.next_part += 1;
        }
        Ok(true)
    }
}
