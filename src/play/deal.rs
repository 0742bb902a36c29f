//! Random starting positions.

use super::{
    oracle::{Oracle, Unknown},
    random::Random,
};
use crate::engine::{Move, Outcome, Part, Position, Rules, rules::Pool};

/// How many positions a deal draws before it concludes that the settings allow none with the wanted
/// outcome.
const DRAWS: usize = 64;

/// For each game of a sum: its rules, and what its parts are picked from.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Recipe(Vec<(Rules, Pool)>);

impl Recipe {
    /// `None` if some game could only be dealt with no move in it.
    pub fn new(games: Vec<Rules>, counters: u32, heap_size: Option<u32>) -> Option<Self> {
        let count = games.len() as u32;
        let term = |(rules, index): (Rules, u32)| {
            let share = (counters + count - 1 - index) / count;
            let pool = rules.game().pool(share.max(1), heap_size)?;
            Some((rules, pool))
        };
        games.into_iter().zip(0..).map(term).collect::<Option<_>>().map(Self)
    }

    pub fn first_game(&self) -> &Rules {
        &self.0[0].0
    }

    pub fn games(&self) -> Vec<&Rules> {
        self.0.iter().map(|term| &term.0).collect()
    }

    pub fn first_pool(&self) -> &Pool {
        &self.0[0].1
    }

    /// Any position, every part of which has a move.
    pub fn draw(&self, random: &mut Random) -> Position {
        let mut parts = Vec::new();
        for (term, (rules, pool)) in self.0.iter().enumerate() {
            let states = rules.game().dealer().deal(pool, &mut |bound| random.below(bound));
            parts.extend(states.into_iter().map(|state| Part {
                term,
                rules: rules.clone(),
                state,
            }));
        }
        Position::of(parts)
    }

    /// A position with the `wanted` outcome, if the settings allow one and it can be solved.
    pub fn deal(
        &self,
        wanted: Outcome,
        random: &mut Random,
        oracle: &Oracle,
    ) -> Result<Position, Unknown> {
        for _ in 0..DRAWS {
            let position = self.draw(random);
            if oracle.outcome(&position)? == wanted {
                return Ok(position);
            }
            // P-positions can be rare, but every N-position is one move from some.
            let leaves_one_live_part = |win: Move| {
                let mut left = position.parts()[win.part].after(win.choice);
                left.next().is_some_and(|part| part.can_move()) && left.next().is_none()
            };
            if let Some(win) = oracle.solution(&position)?.find(leaves_one_live_part) {
                return Ok(position.after(win));
            }
        }
        Ok(self.draw(random))
    }
}
