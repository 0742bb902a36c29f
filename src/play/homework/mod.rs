//! Homework: a set of problems, each student's deal and work, and the marking of what is handed in.
//!
//! docs/formats.md describes the three stored forms: the set, the work and the hand-in.

mod dealer;
pub(crate) mod editing;
mod error;
mod gradebook;
mod hand_in;
mod mail;
mod marking;
mod platform;
mod problem;
pub(crate) mod ready_made;
mod scorm;
mod session;
mod set;
mod student;
#[cfg(test)]
mod tests;
mod work;

pub(crate) use error::HomeworkError;
pub(crate) use gradebook::{Gradebook, Joins, Row};
pub(crate) use hand_in::{Found, find_hand_ins, write_hand_in};
pub(crate) use mail::Mail;
pub(crate) use platform::{Delivery, Identity, NoPlatform, Platform};
pub(crate) use problem::Problem;
pub(crate) use scorm::{Scorm, ScormApi};
pub(crate) use session::{SetSession, WorkStore};
pub(crate) use set::{Set, WrittenProblem};
pub(crate) use student::{Decompose, Student};
pub(crate) use work::{Record, State, Work};

use super::{Assignment, Unknown, random::Random, read_number};
use crate::engine::{Position, Request, syntax::fold};

/// The work for this many problems, without its answers, fits in what SCORM 1.2 can store.
const MOST_PROBLEMS: usize = 50;
const USUAL_ATTEMPTS: u32 = 3;
const MOST_ATTEMPTS: u32 = 99;

/// Why dealing or marking stopped: it needs the solver first, or it failed.
#[derive(Clone, PartialEq, Debug)]
pub(crate) enum Interruption {
    /// Send this to the solver, give the answer to [`Homework::learn`], and call again.
    NeedsSolver(SolverNeed),
    Error(HomeworkError),
}

#[derive(Clone, PartialEq, Debug)]
pub(crate) struct SolverNeed {
    /// The index of the problem that needs it.
    problem: usize,
    pub request: Request,
}

impl Interruption {
    /// Returns a function that turns the oracle's `Unknown` into an interruption for the problem at
    /// `index`.
    fn at(index: usize) -> impl Fn(Unknown) -> Self {
        move |unknown| match unknown {
            Unknown::Pending(request) => Self::NeedsSolver(SolverNeed { problem: index, request }),
            Unknown::TooHard => Self::Error(HomeworkError::TooHard(index + 1)),
        }
    }
}

impl From<HomeworkError> for Interruption {
    fn from(error: HomeworkError) -> Self {
        Self::Error(error)
    }
}

/// A checksum that catches accidental damage. It is no defence against forgery.
fn digest(text: &str) -> u32 {
    Random::new(text).below(u32::MAX as usize) as u32
}

/// A set that has been checked, and can be dealt and marked.
pub(crate) struct Homework {
    name: String,
    problems: Vec<Problem>,
    /// Tells sets apart. It changes with whatever changes a deal or a right answer.
    pub fingerprint: u32,
    decompose: Decompose,
}

/// One student's problems, and their work on them.
pub(crate) struct DealtSet {
    pub student: Student,
    pub starts: Vec<Position>,
    pub work: Work,
}

impl Homework {
    pub fn new(set: &Set, decompose: Decompose) -> Result<Self, HomeworkError> {
        if !(1..=MOST_PROBLEMS).contains(&set.problems.len()) {
            return Err(if set.problems.is_empty() {
                HomeworkError::NoProblems
            } else {
                HomeworkError::TooManyProblems
            });
        }
        let attempts = match set.attempts.trim() {
            "" => USUAL_ATTEMPTS,
            text => read_number(text, 1, MOST_ATTEMPTS).map_err(HomeworkError::Attempts)?,
        };
        let shows_answers = set.shows_answers()?;
        let problems = (set.problems.iter().zip(1..))
            .map(|(written, number)| {
                Problem::new(&written.attributes, number, attempts, shows_answers)
            })
            .collect::<Result<Vec<_>, _>>()?;
        let name = fold(&decompose(&set.name));
        let described: Vec<String> = problems.iter().map(Problem::description).collect();
        let fingerprint = digest(&format!("{name}\n{}", described.join("\n")));
        Ok(Self { name, problems, fingerprint, decompose })
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub fn student(&self, name: &str) -> Result<Student, HomeworkError> {
        Student::new(name, self.decompose)
    }

    /// A student's problems, with no work on them. A problem that cannot be solved is refused.
    pub fn deal(&self, student: Student) -> Result<DealtSet, Interruption> {
        let dealt = self.deal_for_marking(student)?;
        for (index, (problem, start)) in self.problems.iter().zip(&dealt.starts).enumerate() {
            if !problem.can_be_solved(start).map_err(Interruption::at(index))? {
                return Err(HomeworkError::Unwinnable(index + 1).into());
            }
        }
        Ok(dealt)
    }

    /// The same, with no problem refused, since work on the others must still be marked.
    fn deal_for_marking(&self, student: Student) -> Result<DealtSet, Interruption> {
        let starts = dealer::deal(&self.problems, &format!("{}\n{}", self.name, student.key))?;
        let work = Work {
            student: student.name.clone(),
            full_name: None,
            fingerprint: self.fingerprint,
            records: vec![Record::default(); starts.len()],
        };
        Ok(DealtSet { student, starts, work })
    }

    /// Reads stored work, and checks that it is for this set.
    pub fn read_work(&self, text: &str) -> Result<Work, HomeworkError> {
        let work = Work::read(text)?;
        let fits =
            work.fingerprint == self.fingerprint && work.records.len() == self.problems.len();
        fits.then_some(work).ok_or(HomeworkError::Foreign)
    }

    /// The attributes of the board that poses a student's problem, and the save to open on it.
    pub fn board(&self, dealt: &DealtSet, index: usize) -> (String, String) {
        let problem = &self.problems[index];
        problem.board(
            &dealt.starts[index],
            &dealt.work.records[index],
            problem.assignment.shows_answer,
        )
    }

    /// A problem's record as a board's save leaves it. It is `None` if the board no longer shows its problem, or has
    /// lost part of the record, and so must be set up again.
    pub(super) fn record_after(
        &self,
        dealt: &DealtSet,
        index: usize,
        saved: &str,
    ) -> Option<Record> {
        let known = &dealt.work.records[index];
        let seen = self.problems[index].record(&dealt.starts[index], known, saved)?;
        // A student may play freely on the board of a closed problem, so its record is not updated.
        if known.state != State::Open {
            return (seen.state != State::Open).then(|| known.clone());
        }
        (seen.attempts >= known.attempts).then_some(seen)
    }

    /// Takes the solver's answer.
    pub fn learn(&mut self, need: SolverNeed, numbers: Vec<u32>) {
        if let Some(problem) = self.problems.get_mut(need.problem) {
            problem.checker.oracle.learn(need.request, numbers);
        }
    }
}
