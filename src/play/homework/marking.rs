//! Marks work by replaying its answers through the same reducer that a board uses.

use super::{
    DealtSet, Found, Homework, HomeworkError, Interruption, MOST_ATTEMPTS, Problem, Record, State,
    find_hand_ins,
};
use crate::{
    engine::Position,
    play::{Action, ExerciseState, Seat, Unknown},
};

/// A student's work, with each problem's state checked by the engine.
pub(crate) struct Marked {
    pub dealt: DealtSet,
    /// The numbers of the problems that were handed in as solved, and are not.
    pub disputed: Vec<u32>,
    /// The numbers of the problems that count as solved, though a platform had no room for their answers.
    pub unchecked: Vec<u32>,
}

impl Homework {
    pub fn mark(&mut self, found: &Found) -> Result<Marked, Interruption> {
        let mut work = self.read_work(found.work.as_ref().map_err(HomeworkError::clone)?)?;
        let dealt = self.deal_for_marking(self.student(&work.student)?)?;
        let mut disputed = Vec::new();
        let mut unchecked = Vec::new();
        for (index, (problem, record)) in
            self.problems.iter_mut().zip(&mut work.records).enumerate()
        {
            if record.state != State::Solved {
                continue;
            }
            // The student's page held them to the attempts that the set allowed then, which may have changed.
            let is_possible = (1..=problem.task.attempts(MOST_ATTEMPTS)).contains(&record.attempts);
            let start = &dealt.starts[index];
            if is_possible && record.is_abridged {
                unchecked.push(problem.assignment.number);
            } else if !is_possible
                || !problem.is_solved_by(start, record).map_err(Interruption::at(index))?
            {
                record.state = State::Failed;
                disputed.push(problem.assignment.number);
            }
        }
        Ok(Marked { dealt: DealtSet { work, ..dealt }, disputed, unchecked })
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
    fn is_solved_by(&mut self, start: &Position, record: &Record) -> Result<bool, Unknown> {
        self.checker.pose(start.clone());
        let starter = Action::ChooseStarter(record.starter.unwrap_or(Seat::You));
        for action in [starter].into_iter().chain(self.task.replay(&record.moves, &record.entries))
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
