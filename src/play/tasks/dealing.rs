//! The ways in which tasks deal a position in a set. Neither the draws nor their order may ever change, or
//! work that was done on an earlier deal could not be marked.

use crate::{
    engine::{Outcome, Position},
    play::{Session, Unknown, deal::Recipe, opponent, random::Random, setup::Start},
};

/// After this many tries, the dealer assumes that every position that the settings allow is already
/// in the set.
const TRIES: usize = 24;
/// After this many, it assumes that the settings allow no fairer position than the best so far.
const FAIR_TRIES: usize = 100;
/// A deal that makes each answer equally likely chooses among this many positions.
const CANDIDATES: usize = 128;

/// Which positions a deal prefers.
#[derive(Clone, Copy)]
pub(crate) enum Preference<'a> {
    /// In a set with no key: those that pass this test, which the student has in no other problem.
    New(&'a dyn Fn(&Position) -> bool),
    /// In a set with a key: those with the fewest [`Deal::shortcuts`].
    Fair,
}

/// One problem of a set, which is being dealt to one student.
pub(crate) struct Deal<'a> {
    /// A session with the problem's settings.
    pub session: &'a Session,
    /// What to deal from. If the problem has a family of rules, this has the student's own.
    pub start: &'a Start,
    pub random: &'a mut Random,
    pub preference: Preference<'a>,
}

impl Deal<'_> {
    /// The teacher's position, or any that the settings allow.
    pub fn any(mut self) -> Position {
        match (self.start, self.preference) {
            (Start::Given(position), _) => position.clone(),
            (Start::Dealt(recipe), Preference::New(_)) => recipe.draw(self.random),
            (Start::Dealt(recipe), Preference::Fair) => {
                let fairest = self.fairest(|deal| Ok(recipe.draw(deal.random)));
                fairest.unwrap_or_else(|_| recipe.draw(self.random))
            }
        }
    }

    /// The teacher's position, or a new one that is P once in `chances` deals.
    pub fn p_once_in(self, chances: usize) -> Result<Position, Unknown> {
        let wanted = Outcome::p_if(self.random.below(chances) == 0);
        // When the settings have run out of positions with one outcome, the other will do.
        self.with_outcome(wanted, Outcome::p_if(wanted == Outcome::N))
    }

    /// The teacher's position, or a new one with the `wanted` outcome, or failing that with the `fallback`.
    pub fn with_outcome(mut self, wanted: Outcome, fallback: Outcome) -> Result<Position, Unknown> {
        let recipe = match self.start {
            // No one could be marked on a question that the solver cannot answer.
            Start::Given(position) => {
                return self.session.oracle.outcome(position).map(|_| position.clone());
            }
            Start::Dealt(recipe) => recipe,
        };
        // A fair deal keeps the wanted outcome even if it has a shortcut, or else the other would be worth a guess.
        let Preference::New(is_new) = self.preference else {
            return self.fairest(|deal| deal.deal(recipe, wanted));
        };
        for outcome in [wanted, fallback] {
            for _ in 0..TRIES {
                let position = self.deal(recipe, outcome)?;
                if is_new(&position) {
                    return Ok(position);
                }
            }
        }
        self.deal(recipe, wanted)
    }

    /// The teacher's position, or a new one. Each `answer` that turns up is as likely as any other, so that none is
    /// worth a guess.
    pub fn evenly_by(
        self,
        answer: impl Fn(&Position) -> Result<u32, Unknown>,
    ) -> Result<Position, Unknown> {
        let Start::Dealt(recipe) = self.start else {
            return Ok(self.any());
        };
        let mut one_of_each: Vec<(u32, Position)> = Vec::new();
        let mut fewest_shortcuts = usize::MAX;
        for _ in 0..CANDIDATES {
            let position = recipe.draw(self.random);
            let value = answer(&position)?;
            let is_preferred = match self.preference {
                Preference::New(is_new) => {
                    one_of_each.iter().all(|known| known.0 != value) && is_new(&position)
                }
                Preference::Fair => {
                    // A position with many parts always has some that cancel, so it matters little how many.
                    let shortcuts = self.shortcuts(&position).min(2);
                    if shortcuts < fewest_shortcuts {
                        fewest_shortcuts = shortcuts;
                        one_of_each.clear();
                    }
                    shortcuts == fewest_shortcuts
                        && one_of_each.iter().all(|known| known.0 != value)
                }
            };
            if is_preferred {
                one_of_each.push((value, position));
            }
        }
        let chosen = self.random.below(one_of_each.len());
        Ok(one_of_each.into_iter().nth(chosen).map_or_else(|| self.any(), |chosen| chosen.1))
    }

    fn deal(&mut self, recipe: &Recipe, outcome: Outcome) -> Result<Position, Unknown> {
        recipe.deal(outcome, self.random, &self.session.oracle)
    }

    fn fairest(
        &mut self,
        draw: impl Fn(&mut Self) -> Result<Position, Unknown>,
    ) -> Result<Position, Unknown> {
        let mut best = draw(self)?;
        let mut fewest = self.shortcuts(&best);
        // Large positions are slow to deal, and a shortcut saves little in them.
        for _ in 0..FAIR_TRIES / best.parts().len().div_ceil(6) {
            if fewest == 0 {
                break;
            }
            let position = draw(self)?;
            let shortcuts = self.shortcuts(&position);
            if shortcuts < fewest {
                fewest = shortcuts;
                best = position;
            }
        }
        Ok(best)
    }

    /// Counts what makes a position easier than it looks: parts with no move, parts that cancel an equal one, and a
    /// move that wins at once.
    fn shortcuts(&self, position: &Position) -> usize {
        let parts = position.parts();
        let live: Vec<usize> = (0..parts.len()).filter(|&index| parts[index].can_move()).collect();
        let states: Vec<_> = parts.iter().map(|part| part.canonical_state()).collect();
        let repeats = |&&index: &&usize| {
            (0..index).any(|other| {
                states[other] == states[index] && parts[other].rules == parts[index].rules
            })
        };
        let convention = self.session.oracle.convention();
        let wins_at_once = live.len() <= 2
            && position.moves().any(|made| opponent::finishes(parts, &live, made, convention));
        parts.len() - live.len() + live.iter().filter(repeats).count() + usize::from(wins_at_once)
    }
}
