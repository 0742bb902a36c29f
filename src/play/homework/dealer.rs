//! Deals a student's problems. A student must get the same ones in every release, or their work
//! could not be marked, so neither the draws nor their order may change.

use super::{Interruption, Problem};
use crate::{
    engine::Position,
    play::{Unknown, random::Random, setup::Start, tasks::Deal},
};

const REDEALS: usize = 8;

/// A key for comparing positions that ignores the order of their parts.
type Likeness = Vec<(String, Vec<u32>)>;

fn likeness(position: &Position) -> Likeness {
    let parts = position.parts().iter();
    let mut parts: Likeness =
        parts.map(|part| (part.rules.notation().into(), part.canonical_state().to_vec())).collect();
    parts.sort();
    parts
}

/// `seed` holds the set's name and the student's.
pub(super) fn deal(problems: &[Problem], seed: &str) -> Result<Vec<Position>, Interruption> {
    let given = |problem: &Problem| match &problem.start_settings().start {
        Start::Given(position) => Some(likeness(position)),
        Start::Dealt(_) => None,
    };
    let mut taken: Vec<Likeness> = problems.iter().filter_map(given).collect();
    let mut starts = Vec::new();
    for (index, problem) in problems.iter().enumerate() {
        let mut random = Random::new(&format!("{seed}\n{index}\n{}", problem.salt()));
        let is_new = |position: &Position| !taken.contains(&likeness(position));
        let start = deal_one(problem, &mut random, &is_new).map_err(Interruption::at(index))?;
        taken.push(likeness(&start));
        starts.push(start);
    }
    Ok(starts)
}

/// Where few positions can be solved, a deal may miss them all, and is then made again.
fn deal_one(
    problem: &Problem,
    random: &mut Random,
    is_new: &dyn Fn(&Position) -> bool,
) -> Result<Position, Unknown> {
    let session = &problem.checker;
    let mut start = problem.task.deal(Deal { session, random, is_new })?;
    for _ in 0..REDEALS {
        if problem.can_be_solved(&start)? {
            break;
        }
        start = problem.task.deal(Deal { session, random, is_new: &|_| true })?;
    }
    Ok(start)
}
