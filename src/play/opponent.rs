//! How the computer chooses its move.

use super::{
    Opponent,
    oracle::{Oracle, Unknown},
    random::Random,
};
use crate::engine::{Convention, Judge, Move, Moves, Part, Position, Request, Solution};

impl Opponent {
    /// The opponent deliberately misses a winning move once in this many chances, on average.
    pub fn errs_one_in(self) -> Option<usize> {
        match self {
            Self::Strong => Some(8),
            Self::Casual => Some(2),
            Self::Perfect | Self::Human => None,
        }
    }

    /// Chooses the computer's move, if there is one. `Err` holds a request that the solver must
    /// answer first.
    pub(super) fn choose(
        self,
        position: &Position,
        oracle: &Oracle,
        random: &mut Random,
    ) -> Result<Option<Move>, Request> {
        let solution = match oracle.solution(position) {
            Ok(solution) => solution,
            Err(Unknown::Pending(request)) => return Err(request),
            Err(Unknown::TooHard) => return Ok(best_guess(position, random)),
        };
        if solution.count() == 0 {
            return best_losing_move(position, oracle, random);
        }
        let parts = position.parts();
        let live: Vec<usize> = (0..parts.len()).filter(|&index| parts[index].can_move()).collect();
        // With three parts in play, no game ends within two moves.
        if live.len() <= 2
            && let Some(made) =
                solution.find(|made| finishes(parts, &live, made, oracle.convention()))
        {
            return Ok(Some(made));
        }
        let errs = self.errs_one_in().is_some_and(|chances| random.below(chances) == 0);
        let mistake =
            errs.then(|| any_move(position, random, &|made| !solution.wins_by(position, made)));
        Ok(mistake.flatten().or_else(|| any_win(&solution, random)))
    }
}

/// Whether a move wins at once: under misère, by leaving only last moves. `live` lists the
/// parts that can move.
pub(super) fn finishes(parts: &[Part], live: &[usize], made: Move, convention: Convention) -> bool {
    let others =
        live.iter().filter(|&&index| index != made.part).map(|&index| parts[index].clone());
    let mut left = others.chain(parts[made.part].after(made.choice).filter(Part::can_move));
    match (left.next(), convention) {
        (None, _) => convention == Convention::Normal,
        (Some(_), Convention::Normal) => false,
        (Some(only), Convention::Misere) => {
            left.next().is_none() && only.alone().followers().all(|next| next.is_over())
        }
    }
}

fn any_win(solution: &Solution, random: &mut Random) -> Option<Move> {
    solution.nth(random.below(solution.count()))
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
        let options = parts[index].moves();
        let count = options.len();
        let first = random.below(options.len());
        for nth in first..first + count {
            let made = Move::new(index, options.get(nth % count)?);
            if accept(made) {
                return Some(made);
            }
        }
    }
    None
}

/// Chooses a move as if under normal play, for a misère position that is too hard for the solver.
fn best_guess(position: &Position, random: &mut Random) -> Option<Move> {
    let solution = Solution::from(Judge::new(position, Convention::Normal)?);
    any_win(&solution, random).or_else(|| any_move(position, random, &|_| true))
}

/// Chooses a move in a lost position. Among the moves that take the fewest tokens, it prefers the
/// one that leaves the fewest winning replies.
fn best_losing_move(
    position: &Position,
    oracle: &Oracle,
    random: &mut Random,
) -> Result<Option<Move>, Request> {
    let mut gentlest = Vec::<Move>::new();
    let mut least = u32::MAX;
    for (index, part) in position.parts().iter().enumerate() {
        let moves = part.moves();
        // A heap can have many moves. The last ones that do not split it take the fewest tokens,
        // and so do the last splits, so only those are tried.
        let mut tried: Vec<usize> =
            (moves.unsplit().saturating_sub(300)..moves.unsplit()).collect();
        if let Moves::Heap(options) = &moves {
            let splits = options.splits.last().map_or(0, |&total| options.ways(total) as usize);
            tried.extend((0..splits.min(4)).map(|_| options.len() - 1 - random.below(splits)));
        }
        for choice in tried.into_iter().filter_map(|nth| moves.get(nth)) {
            let taken = part.tokens() - part.after(choice).map(|left| left.tokens()).sum::<u32>();
            if taken < least {
                gentlest = Vec::new();
                least = taken;
            }
            let mut of_this_part = gentlest.iter().rev().take_while(|other| other.part == index);
            if taken == least && !of_this_part.any(|other| other.choice == choice) {
                gentlest.push(Move::new(index, choice));
            }
        }
    }
    // Comparing candidates costs a full analysis of each, so in a huge position one is picked at
    // random.
    if position.tokens() > 20_000 {
        return Ok(random.pick(&gentlest));
    }
    let mut best: Option<(usize, Move)> = None;
    for _ in 0..gentlest.len().min(8) {
        let made = gentlest.swap_remove(random.below(gentlest.len()));
        let replies = match oracle.solution(&position.after(made)) {
            // No winning reply means that the move ended a misère game.
            Ok(solution) => solution.count().wrapping_sub(1),
            Err(Unknown::TooHard) => 0,
            Err(Unknown::Pending(request)) => return Err(request),
        };
        if best.is_none_or(|(fewest, _)| replies < fewest) {
            best = Some((replies, made));
        }
    }
    Ok(best.map(|(_, made)| made))
}
