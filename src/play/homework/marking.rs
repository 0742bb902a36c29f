//! Marks work by replaying its answers through the same reducer that a board uses.

use super::{
    DealtSet, Found, Homework, HomeworkError, Interruption, MOST_ATTEMPTS, Problem, Record, State,
    find_hand_ins,
};
use crate::{
    engine::Position,
    play::{Action, ExerciseState, Seat, Unknown},
    text::Text,
};

/// A student's work, with each problem's state checked by the engine.
pub(crate) struct Marked {
    pub dealt: DealtSet,
    /// The numbers of the problems that were handed in as solved, and are not.
    pub disputed: Vec<u32>,
    /// The numbers of the problems that keep their marks, though a platform had no room for their answers.
    pub unchecked: Vec<u32>,
    /// For each problem, the kinds of mistake that the student made in it.
    pub mistakes: Vec<Vec<Text>>,
}

impl Homework {
    pub fn mark(&mut self, found: &Found) -> Result<Marked, Interruption> {
        let work = self.read_work(found.work.as_ref().map_err(HomeworkError::clone)?)?;
        let dealt = self.deal_for_marking(self.student(&work.student)?)?;
        let mut marked = Marked {
            dealt: DealtSet { work, ..dealt },
            disputed: Vec::new(),
            unchecked: Vec::new(),
            mistakes: Vec::new(),
        };
        for index in 0..self.problems.len() {
            self.check(&mut marked, index).map_err(Interruption::at(index))?;
        }
        Ok(marked)
    }

    fn check(&mut self, marked: &mut Marked, index: usize) -> Result<(), Unknown> {
        let problem = &mut self.problems[index];
        let start = &marked.dealt.starts[index];
        let record = &mut marked.dealt.work.records[index];
        let number = problem.assignment.number;
        // The student's page held them to the attempts that the set allowed then, which may have changed.
        let most_attempts = problem.task.in_a_set().attempts(MOST_ATTEMPTS);
        let is_possible =
            (1..=most_attempts).contains(&record.attempts) && !problem.task.is_an_essay();
        // A student who hands in a written answer means it to be read, even if they never pressed Submit.
        if problem.task.is_an_essay() && !record.entries.concat().trim().is_empty() {
            record.state = State::Submitted;
        }
        let is_solved = record.state == State::Solved;
        if record.is_abridged && (is_solved && is_possible || record.share.earned > 0) {
            marked.unchecked.push(number);
        } else if is_solved && !(is_possible && problem.is_solved_by(start, record)?) {
            record.state = State::Failed;
            marked.disputed.push(number);
        }
        marked.mistakes.push(problem.kinds_of_mistake(start, record)?);
        self.update_share(&mut marked.dealt, index)
    }

    /// Marks a text that holds one hand-in, however often that is quoted.
    pub fn mark_one(&mut self, text: &str) -> Result<Marked, Interruption> {
        let found = find_hand_ins(text)?;
        if found.iter().any(|other| other.work != found[0].work) {
            return Err(HomeworkError::SeveralHandIns.into());
        }
        self.mark(&found[0])
    }
}

impl Problem {
    fn kinds_of_mistake(
        &mut self,
        start: &Position,
        record: &Record,
    ) -> Result<Vec<Text>, Unknown> {
        let mut kinds = Vec::new();
        for mistake in record.mistakes.iter().take(MOST_ATTEMPTS as usize) {
            self.pose(start);
            let kind = self.task.in_a_set().diagnose(&self.checker, mistake)?;
            if !kind.is_empty() && !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        Ok(kinds)
    }

    fn is_solved_by(&mut self, start: &Position, record: &Record) -> Result<bool, Unknown> {
        self.pose(start);
        let starter = Action::ChooseStarter(record.starter.unwrap_or(Seat::You));
        for action in
            [starter].into_iter().chain(self.task.in_a_set().replay(&record.moves, &record.entries))
        {
            self.checker.apply(action);
            if let Some(request) = &self.checker.waiting_for {
                return Err(Unknown::Pending(request.clone()));
            }
        }
        let exercise = self.checker.exercise.as_ref();
        Ok(exercise.is_some_and(|exercise| {
            exercise.state == ExerciseState::Solved && exercise.attempts == 1
        }))
    }
}
