//! The ways in which tasks deal a position in a set. Neither the draws nor their order may ever change, or
//! work that was done on an earlier deal could not be marked.

use crate::{
    engine::{Outcome, Position},
    play::{Session, Unknown, deal::Recipe, random::Random, setup::Start},
};

/// After this many tries, the dealer assumes that every position that the settings allow is already
/// in the set.
const TRIES: usize = 24;

/// One problem of a set, which is being dealt to one student.
pub(crate) struct Deal<'a> {
    /// A session with the problem's settings.
    pub session: &'a Session,
    pub random: &'a mut Random,
    /// Whether the student has no other problem with this position.
    pub is_new: &'a dyn Fn(&Position) -> bool,
}

impl<'a> Deal<'a> {
    pub fn start(&self) -> &'a Start {
        &self.session.setup.start_settings.start
    }

    /// The teacher's position, or any that the settings allow.
    pub fn any(self) -> Position {
        match self.start() {
            Start::Given(position) => position.clone(),
            Start::Dealt(recipe) => recipe.draw(self.random),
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
        let recipe = match self.start() {
            // No one could be marked on a question that the solver cannot answer.
            Start::Given(position) => {
                return self.session.oracle.outcome(position).map(|_| position.clone());
            }
            Start::Dealt(recipe) => recipe,
        };
        for outcome in [wanted, fallback] {
            for _ in 0..TRIES {
                let position = self.deal(recipe, outcome)?;
                if (self.is_new)(&position) {
                    return Ok(position);
                }
            }
        }
        self.deal(recipe, wanted)
    }

    fn deal(&mut self, recipe: &Recipe, outcome: Outcome) -> Result<Position, Unknown> {
        recipe.deal(outcome, self.random, &self.session.oracle)
    }
}
