//! Homework: a set of problems, each student's deal and work, and the marking of what is handed in.
//!
//! docs/formats.md describes the three stored forms: the set, the work and the hand-in.

mod asked;
#[cfg(feature = "site")]
pub(crate) mod class_list;
mod dealer;
pub(crate) mod editing;
mod error;
mod family;
#[cfg(feature = "site")]
pub(crate) mod feedback_sheet;
mod gradebook;
mod hand_in;
mod keys;
mod mail;
#[cfg(feature = "site")]
pub(crate) mod mark_sheet;
mod marking;
#[cfg(feature = "site")]
mod marks_csv;
mod platform;
mod points;
mod problem;
mod problem_form;
pub(crate) mod ready_made;
mod record;
pub(crate) mod review;
pub(crate) mod saved_set;
mod scorm;
mod session;
mod set;
mod student;
#[cfg(all(test, feature = "site"))]
mod tests;
mod work;
mod work_text;

pub(crate) use error::HomeworkError;
pub(crate) use gradebook::{Gradebook, Joins, Row};
pub(crate) use hand_in::{Found, find_hand_ins, write_hand_in};
pub(crate) use mail::Mail;
pub(crate) use platform::{Delivery, Identity, NoPlatform, Platform};
pub(crate) use points::Points;
pub(crate) use problem::Problem;
pub(crate) use problem_form::ProblemForm;
pub(crate) use record::{Record, State};
pub(crate) use scorm::{Scorm, ScormApi};
pub(crate) use session::{SetSession, WorkStore};
pub(crate) use set::{Set, WrittenProblem, shown_title};
pub(crate) use student::{Decompose, Student};
pub(crate) use work::Work;

use super::{Assignment, Attribute, Share, Unknown, random::Random, read_number};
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
    /// Whether that is a problem of the original set.
    is_of_the_original: bool,
    pub request: Request,
}

impl Interruption {
    /// Returns a function that turns the oracle's `Unknown` into an interruption for the problem at
    /// `index`.
    fn at(index: usize) -> impl Fn(Unknown) -> Self {
        move |unknown| match unknown {
            Unknown::Pending(request) => {
                Self::NeedsSolver(SolverNeed { problem: index, is_of_the_original: false, request })
            }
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
    /// With a student's name, this seeds their deals. It is the set's key, or else its title.
    seed: String,
    has_a_key: bool,
    /// What the set was before it had a key. The problems that it still has are dealt by that.
    original: Option<Box<Self>>,
    problems: Vec<Problem>,
    gives_partial_credit: bool,
    /// Tells sets apart. In a set with no key, it changes with whatever changes a deal or a right answer.
    pub fingerprint: u32,
    decompose: Decompose,
}

/// One student's problems, and their work on them.
pub(crate) struct DealtSet {
    pub student: Student,
    pub starts: Vec<Position>,
    pub work: Work,
}

fn read_problems(set: &Set) -> Result<Vec<Problem>, HomeworkError> {
    let attempts = match set.attempts.trim() {
        "" => USUAL_ATTEMPTS,
        text => read_number(text, 1, MOST_ATTEMPTS).map_err(HomeworkError::Attempts)?,
    };
    let shows_answers = set.shows_answers()?;
    let mut problems: Vec<Problem> = Vec::new();
    for (written, number) in set.problems.iter().zip(1..) {
        let mut problem = Problem::new(written, number, attempts, shows_answers)?;
        let is_taken = |key: &str| problems.iter().any(|earlier| earlier.lasting_key == key);
        problem.lasting_key = match written.key() {
            _ if !set.has_a_key() => number.to_string(),
            Some(key) if is_taken(key) => return Err(HomeworkError::RepeatedKey(number)),
            Some(key) => key.into(),
            // A problem with no key of its own goes by what it asks, so that it too can be moved.
            None => {
                let keys = (1..).map(|copy| format!("{}-{copy}", digest(&problem.description)));
                keys.into_iter().find(|key| !is_taken(key)).unwrap_or_default()
            }
        };
        problems.push(problem);
    }
    Ok(problems)
}

impl Homework {
    pub fn new(set: &Set, decompose: Decompose) -> Result<Self, HomeworkError> {
        match set.problems.len() {
            0 => return Err(HomeworkError::NoProblems),
            1..=MOST_PROBLEMS => {}
            _ => return Err(HomeworkError::TooManyProblems),
        }
        let problems = read_problems(set)?;
        if problems.iter().all(|problem| problem.points == Points::default()) {
            return Err(HomeworkError::NoPoints);
        }
        let original = set.original().and_then(|original| Self::new(&original, decompose).ok());
        let has_a_key = set.has_a_key();
        let seed = if has_a_key { set.key.trim().into() } else { fold(&decompose(&set.name)) };
        let fingerprint = match &original {
            Some(original) => original.fingerprint,
            None if has_a_key => digest(&seed),
            None => {
                let described: Vec<&str> =
                    problems.iter().map(|problem| &*problem.description).collect();
                digest(&format!("{seed}\n{}", described.join("\n")))
            }
        };
        Ok(Self {
            seed,
            has_a_key,
            original: original.map(Box::new),
            problems,
            gives_partial_credit: set.gives_partial_credit()?,
            fingerprint,
            decompose,
        })
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub fn has_essays(&self) -> bool {
        self.problems.iter().any(|problem| problem.task.is_an_essay())
    }

    fn ids(&self) -> Vec<u32> {
        self.problems.iter().map(Problem::id).collect()
    }

    pub fn student(&self, name: &str) -> Result<Student, HomeworkError> {
        Student::new(name, self.decompose)
    }

    /// A student's problems, with no work on them. A problem that cannot be solved is refused.
    pub fn deal(&mut self, student: Student) -> Result<DealtSet, Interruption> {
        let dealt = self.deal_for_marking(student)?;
        for (index, (problem, start)) in self.problems.iter_mut().zip(&dealt.starts).enumerate() {
            problem.pose(start);
            if let Some(error) =
                problem.task.prepare(&problem.checker).map_err(Interruption::at(index))?
            {
                return Err(HomeworkError::Setting(index + 1, Attribute::Task, error).into());
            }
            if !problem.can_be_solved(start).map_err(Interruption::at(index))? {
                return Err(HomeworkError::Unwinnable(index + 1).into());
            }
            // The solver does its part now, so that each answer's credit can be worked out at once.
            if self.gives_partial_credit {
                problem.share(start, &Record::default()).map_err(Interruption::at(index))?;
            }
        }
        Ok(dealt)
    }

    /// The same, with no problem refused, since work on the others must still be marked.
    fn deal_for_marking(&self, student: Student) -> Result<DealtSet, Interruption> {
        let starts = self.starts(&student)?;
        Ok(DealtSet { work: self.blank_work(&student.name), student, starts })
    }

    fn blank_work(&self, student: &str) -> Work {
        Work {
            student: student.into(),
            fingerprint: self.fingerprint,
            records: vec![Record::default(); self.problems.len()],
            ids: self.ids(),
            stores_ids: self.has_a_key || self.has_essays(),
            points: self.problems.iter().map(|problem| problem.points).collect(),
            ..Work::default()
        }
    }

    /// Reads stored work on any edit of this set, and puts it in the present order.
    pub fn read_work(&self, text: &str) -> Result<Work, HomeworkError> {
        let mut stored = Work::read(text)?;
        if !stored.stores_ids {
            let without_a_key = if self.has_a_key { self.original.as_deref() } else { Some(self) };
            stored.ids = without_a_key.map(Self::ids).unwrap_or_default();
        }
        if stored.fingerprint != self.fingerprint || stored.ids.len() != stored.records.len() {
            return Err(HomeworkError::Foreign);
        }
        let mut work =
            Work { full_name: stored.full_name.clone(), ..self.blank_work(&stored.student) };
        work.merge(stored);
        if !self.gives_partial_credit {
            work.records.iter_mut().for_each(|record| record.share = Share::default());
        }
        Ok(work)
    }

    /// Works out the partial credit of one problem from its answers, unless some of those have been dropped.
    pub(super) fn update_share(
        &mut self,
        dealt: &mut DealtSet,
        index: usize,
    ) -> Result<(), Unknown> {
        let record = &mut dealt.work.records[index];
        if !self.gives_partial_credit || record.state == State::Solved {
            record.share = Share::default();
        } else if !record.is_abridged {
            record.share = self.problems[index].share(&dealt.starts[index], record)?;
        }
        Ok(())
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
        if known.state.is_closed() && !self.problems[index].task.is_an_essay() {
            return seen.state.is_closed().then(|| known.clone());
        }
        (seen.attempts >= known.attempts).then_some(seen)
    }

    /// Takes the solver's answer.
    pub fn learn(&mut self, need: SolverNeed, numbers: Vec<u32>) {
        let problems = match &mut self.original {
            Some(original) if need.is_of_the_original => &mut original.problems,
            _ => &mut self.problems,
        };
        if let Some(problem) = problems.get_mut(need.problem) {
            problem.checker.oracle.learn(need.request, numbers);
        }
    }
}
