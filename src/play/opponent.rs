//! How the computer chooses its move.

use super::{
    Opponent,
    oracle::{Oracle, Unknown},
    random::Random,
};
use crate::engine::{Convention, Move, Position, Verdict};

impl Opponent {
    /// It throws away a win once in this many chances.
    pub fn errs_one_in(self) -> Option<usize> {
        match self {
            Self::Strong => Some(8),
            Self::Casual => Some(2),
            Self::Perfect | Self::Human => None,
        }
    }

    /// Its move, or `None` if there is none or it must wait for the solver.
    pub(super) fn choose(
        self,
        position: &Position,
        oracle: &Oracle,
        random: &mut Random,
    ) -> Option<Move> {
        let verdict = match oracle.verdict(position) {
            Ok(verdict) => verdict,
            Err(Unknown::Pending) => return None,
            Err(Unknown::TooHard) => return best_guess(position, random),
        };
        let wins = &verdict.winning_moves;
        if wins.is_empty() {
            return resist(position, oracle, random);
        }
        // With three parts in play, no game ends within two moves.
        if position.parts().iter().filter(|part| part.can_move()).count() <= 2
            && let Some(&step) =
                wins.iter().find(|&&step| finishes(position, step, oracle.convention()))
        {
            return Some(step);
        }
        let errs = self.errs_one_in().is_some_and(|chances| random.below(chances) == 0);
        errs.then(|| losing_move(position, &verdict, random))
            .flatten()
            .or_else(|| random.pick(wins))
    }
}

/// Whether a winning move wins at once: under misère, by leaving only last moves.
fn finishes(position: &Position, step: Move, convention: Convention) -> bool {
    let after = position.after(step);
    match convention {
        Convention::Normal => after.is_over(),
        Convention::Misere => after.followers().all(|next| next.is_over()),
    }
}

/// A random move among those that `accept` takes.
fn any_move(
    position: &Position,
    random: &mut Random,
    accept: &dyn Fn(Move) -> bool,
) -> Option<Move> {
    let parts = position.parts();
    let first_part = random.below(parts.len());
    for index in (first_part..parts.len()).chain(0..first_part) {
        let options = parts[index].options();
        let (count, first) = (options.len(), random.below(options.len()));
        for nth in first..first + count {
            let step = Move::new(index, options.get(nth % count)?);
            if accept(step) {
                return Some(step);
            }
        }
    }
    None
}

fn losing_move(position: &Position, verdict: &Verdict, random: &mut Random) -> Option<Move> {
    any_move(position, random, &|step| !verdict.wins_by(step))
}

/// Past the solver's budget, normal play is the best guide at hand.
fn best_guess(position: &Position, random: &mut Random) -> Option<Move> {
    let verdict = Verdict::by_rule(position, Convention::Normal)?;
    random.pick(&verdict.winning_moves).or_else(|| any_move(position, random, &|_| true))
}

/// When lost: among the moves that take the fewest tokens, one with the fewest winning replies.
fn resist(position: &Position, oracle: &Oracle, random: &mut Random) -> Option<Move> {
    let (mut gentlest, mut least) = (Vec::new(), u32::MAX);
    for (index, part) in position.parts().iter().enumerate() {
        let options = part.options();
        let singles = options.singles.len();
        let last_splits = options.splits.last().map_or(0, |&total| options.ways(total) as usize);
        // The smallest takes are the last singles; for a queen, whose moves are few, try them all.
        let mut tried: Vec<usize> = (singles.saturating_sub(300)..singles).collect();
        tried
            .extend((0..last_splits.min(4)).map(|_| options.len() - 1 - random.below(last_splits)));
        for leaves in tried.into_iter().filter_map(|nth| options.get(nth)) {
            let taken = part.rules.tokens(part.heap) - part.rules.tokens(leaves.total());
            if taken < least {
                (gentlest, least) = (Vec::new(), taken);
            }
            if taken == least && !gentlest.contains(&Move::new(index, leaves)) {
                gentlest.push(Move::new(index, leaves));
            }
        }
    }
    // Each candidate costs a full analysis, so a huge position gets few.
    let candidates = if position.tokens() > 20_000 { 1 } else { 8 };
    let mut best: Option<(usize, Move)> = None;
    for _ in 0..gentlest.len().min(candidates) {
        let step = gentlest.swap_remove(random.below(gentlest.len()));
        let replies = match oracle.verdict(&position.after(step)) {
            // No winning reply means that the move ended a misère game.
            Ok(verdict) => verdict.winning_moves.len().wrapping_sub(1),
            Err(Unknown::TooHard) => 0,
            Err(Unknown::Pending) => return None,
        };
        if best.is_none_or(|(fewest, _)| replies < fewest) {
            best = Some((replies, step));
        }
    }
    best.map(|(_, step)| step)
}
