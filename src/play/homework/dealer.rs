//! Deals a student's problems. A student must get the same ones in every release, or their work
//! could not be marked, so neither the draws nor their order may change.

use super::{Homework, Interruption, Problem, SolverNeed, Student};
use crate::{
    engine::Position,
    play::{
        Unknown,
        random::Random,
        setup::Start,
        tasks::{Deal, Preference},
    },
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

impl Homework {
    pub(super) fn starts(&self, student: &Student) -> Result<Vec<Position>, Interruption> {
        let seed = format!("{}\n{}", self.seed, student.key);
        if !self.has_a_key {
            return deal_in_order(&self.problems, &seed);
        }
        let earlier = self.original_deals(student)?;
        let deal = |(index, problem): (usize, &Problem)| {
            if let Some((_, start)) = earlier.iter().find(|dealt| dealt.0 == problem.id()) {
                return Ok(start.clone());
            }
            let mut random =
                Random::new(&format!("{seed}\n{}\n{}", problem.lasting_key, problem.description));
            deal_one(problem, &mut random, Preference::Fair).map_err(Interruption::at(index))
        };
        self.problems.iter().enumerate().map(deal).collect()
    }

    /// The id and the position of each problem of the original set.
    fn original_deals(&self, student: &Student) -> Result<Vec<(u32, Position)>, Interruption> {
        let Some(original) = &self.original else {
            return Ok(Vec::new());
        };
        match original.starts(student) {
            Ok(starts) => Ok(original.ids().into_iter().zip(starts).collect()),
            Err(Interruption::NeedsSolver(need)) => {
                Err(Interruption::NeedsSolver(SolverNeed { is_of_the_original: true, ..need }))
            }
            // It could not be dealt, so the student has done no work on it.
            Err(Interruption::Error(_)) => Ok(Vec::new()),
        }
    }
}

/// Deals a set that has no key. `seed` holds the set's name and the student's.
fn deal_in_order(problems: &[Problem], seed: &str) -> Result<Vec<Position>, Interruption> {
    let given = |problem: &Problem| match &problem.start_settings().start {
        Start::Given(position) => Some(likeness(position)),
        Start::Dealt(_) => None,
    };
    let mut taken: Vec<Likeness> = problems.iter().filter_map(given).collect();
    let mut starts = Vec::new();
    for (index, problem) in problems.iter().enumerate() {
        let mut random = Random::new(&format!("{seed}\n{index}\n{}", problem.salt));
        let is_new = |position: &Position| !taken.contains(&likeness(position));
        let start = deal_one(problem, &mut random, Preference::New(&is_new));
        let start = start.map_err(Interruption::at(index))?;
        taken.push(likeness(&start));
        starts.push(start);
    }
    Ok(starts)
}

/// Where few positions can be solved, a deal may miss them all, and is then made again.
fn deal_one(
    problem: &Problem,
    random: &mut Random,
    preference: Preference,
) -> Result<Position, Unknown> {
    let (session, task) = (&problem.checker, problem.task.in_a_set());
    let own_rules = problem.start_from_its_family(random);
    let start = own_rules.as_ref().unwrap_or(&problem.start_settings().start);
    let mut position = task.deal(Deal { session, start, random, preference })?;
    for _ in 0..REDEALS {
        if problem.can_be_solved(&position)? {
            break;
        }
        position =
            task.deal(Deal { session, start, random, preference: Preference::New(&|_| true) })?;
    }
    Ok(position)
}
