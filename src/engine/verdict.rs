//! Who wins, wherever a closed rule says so.

use super::{Leaves, Move, Position, Shape, nim_sum, rules::wythoff};

/// What the last move does.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Convention {
    /// The last to move wins.
    Normal,
    /// The last to move loses.
    Misere,
}

/// Who wins a position with best play.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Outcome {
    /// The previous player: whoever is to move loses.
    P,
    /// The next player: whoever is to move wins.
    N,
}

impl Outcome {
    pub(crate) fn p_if(is_p: bool) -> Self {
        if is_p { Self::P } else { Self::N }
    }

    pub(crate) fn letter(self) -> &'static str {
        match self {
            Self::P => "P",
            Self::N => "N",
        }
    }

    /// The outcome, or `None` for a misère position that needs a search.
    pub(crate) fn by_rule(position: &Position, convention: Convention) -> Option<Self> {
        let values = position.values();
        let sum = nim_sum(&values);
        Some(Self::p_if(match Rule::of(position, convention)? {
            Rule::NimSum => sum == 0,
            Rule::Bouton => sum == u32::from(values.iter().all(|&value| value <= 1)),
            Rule::LoneQueen(index) => wythoff::is_misere_p(position.parts()[index].heap, sum),
        }))
    }
}

/// Who wins a position, and how.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// Who wins with best play.
    pub outcome: Outcome,
    /// Every move to a P-position, part by part, with each split once, smaller heap first.
    pub winning_moves: Vec<Move>,
}

/// The closed rules that tell P from N.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rule {
    /// P when the nim-sum is 0.
    NimSum,
    /// The same, except that when no value is above 1, P is a nim-sum of 1.
    Bouton,
    /// Misère Wythoff, where nothing but the queen at this index can move.
    LoneQueen(usize),
}

impl Rule {
    pub fn of(position: &Position, convention: Convention) -> Option<Self> {
        if convention == Convention::Normal {
            return Some(Self::NimSum);
        }
        let parts = position.parts();
        let live: Vec<usize> = (0..parts.len()).filter(|&index| parts[index].can_move()).collect();
        match live[..] {
            [only] if parts[only].rules.shape() == Shape::Queen => Some(Self::LoneQueen(only)),
            _ => (live.iter().all(|&index| parts[index].rules.game().is_tame()))
                .then_some(Self::Bouton),
        }
    }
}

impl Verdict {
    /// The verdict, or `None` for a misère position that needs a search.
    pub(crate) fn by_rule(position: &Position, convention: Convention) -> Option<Self> {
        let rule = Rule::of(position, convention)?;
        let outcome = Outcome::by_rule(position, convention)?;
        let mut winning_moves = Vec::new();
        if outcome == Outcome::P {
            return Some(Self { outcome, winning_moves });
        }
        let values = position.values();
        let sum = nim_sum(&values);
        let large = values.iter().filter(|&&value| value > 1).count();
        for (index, part) in position.parts().iter().enumerate() {
            let (options, table) = (part.options(), part.rules.values(part.heap));
            let table = table.as_slice();
            let rest = sum ^ values[index];
            let endgame = rule == Rule::Bouton && large == usize::from(values[index] > 1);
            let mut consider = |first: u32, second: u32| {
                let (a, b) = (table[first as usize], table[second as usize]);
                let wins = match rule {
                    Rule::LoneQueen(_) => wythoff::is_misere_p(first, a),
                    _ => rest ^ a ^ b == u32::from(endgame && a | b <= 1),
                };
                if wins {
                    winning_moves.push(Move::new(index, Leaves(first, second)));
                }
            };
            // Under every rule a P-position has a nim-sum of 0 or 1, which sifts out most moves.
            for &single in options.singles.as_slice() {
                if rest ^ table[single as usize] <= 1 {
                    consider(single, 0);
                }
            }
            for &total in &options.splits {
                let (mut small, ways) = (1, options.ways(total));
                while small <= ways {
                    if rest ^ table[small as usize] ^ table[(total - small) as usize] <= 1 {
                        consider(small, total - small);
                    }
                    small += 1;
                }
            }
        }
        Some(Self { outcome, winning_moves })
    }

    /// The winning moves of one part.
    pub(crate) fn moves_in(&self, part: usize) -> &[Move] {
        let start = self.winning_moves.partition_point(|step| step.part < part);
        let end = self.winning_moves.partition_point(|step| step.part <= part);
        &self.winning_moves[start..end]
    }

    /// Whether a move wins, whichever way round it gives a split.
    pub(crate) fn wins_by(&self, step: Move) -> bool {
        let leaves = step.leaves.sorted();
        self.moves_in(step.part).iter().any(|win| win.leaves == leaves)
    }
}
