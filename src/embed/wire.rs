//! Verdicts as plain numbers, for the way from the solver's wasm file to the board's.

use crate::engine::{Move, Outcome, Position, Verdict};

/// 1 for P or 0 for N, then three numbers for each winning move.
pub(super) fn encode(verdict: &Verdict) -> Vec<u32> {
    let mut numbers = vec![u32::from(verdict.outcome == Outcome::P)];
    for step in &verdict.winning_moves {
        numbers.extend(step.to_numbers());
    }
    numbers
}

/// `None` if there are no numbers, which is how the solver gives up, or they do not fit.
pub(super) fn decode(position: &Position, numbers: &[u32]) -> Option<Verdict> {
    let (is_p, moves) = numbers.split_first()?;
    let mut winning_moves = Vec::new();
    for step in moves.as_chunks().0.iter().map(Move::from_numbers) {
        position.play(step).ok()?;
        winning_moves.push(step);
    }
    Some(Verdict { outcome: Outcome::p_if(*is_p == 1), winning_moves })
}
