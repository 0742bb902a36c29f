//! An exercise's way from question to solution.

use super::{Event, Session};
use crate::{
    engine::{Move, Outcome},
    play::{Answer, Attribute, Exercise, Feedback, Seat, Stage, Task, Unknown, history::History},
};

impl Session {
    fn open_exercise(&mut self) -> Option<&mut Exercise> {
        self.exercise.as_mut().filter(|exercise| exercise.stage == Stage::Open)
    }

    /// Whether a question about the position is open. The task `win` asks none: it is played as a game.
    pub fn is_asking(&self) -> bool {
        self.open_task().is_some_and(|task| task != Task::Win)
    }

    /// Whether the open question is answered with the pieces left where they are.
    pub fn is_still(&self) -> bool {
        self.is_asking() && !self.answers_by_moving()
    }

    pub fn is_labelling(&self) -> bool {
        matches!(self.open_task(), Some(Task::LabelOutcomes | Task::LabelValues))
    }

    /// Whether an answer waits for the solver.
    pub fn is_checking(&self) -> bool {
        self.unjudged.is_some()
    }

    pub fn answers_by_moving(&self) -> bool {
        matches!(self.open_task(), Some(Task::WinningMove | Task::AllWinningMoves))
    }

    /// Whether the board shows the refutation of an answer, in place of the question.
    pub fn is_refuting(&self) -> bool {
        self.is_asking() && self.history.ply() > 0
    }

    /// The move that is marked on the board, to show why the last answer was wrong.
    pub fn marked_move(&self) -> Option<Move> {
        let exercise = self.exercise.as_ref().filter(|_| self.is_still())?;
        exercise.refutation.first().copied()
    }

    /// The moves that show why the last answer was wrong, as far as they have been played or marked.
    pub fn refutation(&self) -> History {
        let mut history = self.history.clone();
        for &made in self.exercise.iter().flat_map(|exercise| &exercise.refutation) {
            _ = history.play(made);
        }
        history
    }

    /// In `win` with `first` set the student has no choice to make, so the deal must be winnable.
    pub(super) fn must_win_as_set(&self) -> bool {
        self.setup.origin.task == Some(Task::Win) && self.setup.origin.first.is_some()
    }

    pub fn awaits_starter(&self) -> bool {
        self.open_task() == Some(Task::Win)
            && !self.must_win_as_set()
            && self.exercise.as_ref().is_some_and(|exercise| exercise.starter.is_none())
    }

    pub(super) fn choose_starter(&mut self, seat: Seat) {
        if self.awaits_starter()
            && !self.dealing
            && let Some(exercise) = &mut self.exercise
        {
            exercise.starter = Some(seat);
            self.note_change();
            if let Some(winner) = self.winner() {
                self.judge_game(winner);
            }
        }
    }

    pub(super) fn enter(&mut self, index: usize, text: String) {
        // A value is asked for in the first entry, even of a game that has no cells.
        if index < self.cells().len().max(1)
            && let Some(exercise) = self.open_exercise()
        {
            exercise.entries.resize(exercise.entries.len().max(index + 1), String::new());
            exercise.entries[index] = text;
        }
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        let fits = match (&answer, self.open_task()) {
            (Answer::Move(_) | Answer::NoMore, _) => self.answers_by_moving(),
            (Answer::Outcome(_), task) => task == Some(Task::Outcome),
            (Answer::Entries, task) => {
                matches!(task, Some(Task::GrundyValue | Task::LabelOutcomes | Task::LabelValues))
            }
        };
        if fits && !self.is_preparing() {
            self.history = self.history.restarted();
            self.note_change();
            if let Some(exercise) = &mut self.exercise {
                exercise.refutation.clear();
            }
            // A set reads the answer from the save.
            if let Answer::Outcome(claim) = answer {
                self.enter(0, claim.letter().into());
            }
            self.unjudged = Some(answer);
        }
    }

    pub(super) fn judge(&mut self) {
        let (Some(answer), Some(exercise)) = (self.unjudged.clone(), &self.exercise) else {
            return;
        };
        let given = (answer.clone(), exercise.entries.clone(), exercise.found.len());
        // Where attempts are limited, a second press of Check must not cost one.
        if self.assignment.is_some() && exercise.refuted.contains(&given) {
            self.unjudged = None;
            return self.conclude(Feedback::TriedAlready);
        }
        let (feedback, line) =
            match exercise.judge(&answer, self.history.start(), &self.cells(), &self.oracle) {
                Ok(judgement) => judgement,
                Err(Unknown::TooHard) => (Feedback::Unsolvable, Vec::new()),
                Err(Unknown::Pending) => return,
            };
        self.unjudged = None;
        // To show the move that was missed would answer a problem that is marked.
        let line = if self.assignment.is_some() && feedback == Feedback::WinExists {
            Vec::new()
        } else {
            line
        };
        // A question that is not answered by moving keeps its position on the board, and marks the move on it.
        if self.is_still() {
            if let Some(exercise) = &mut self.exercise {
                exercise.refutation = line;
            }
        } else if let Some(&made) = line.first() {
            self.make(made, if answer == Answer::Move(made) { Seat::You } else { Seat::Computer });
            self.scripted = line.get(1).copied();
        }
        if let (Feedback::Found, Answer::Move(made), Some(exercise)) =
            (&feedback, answer, &mut self.exercise)
        {
            exercise.found.push(made);
        }
        if let (Some(false), Some(exercise)) = (feedback.correct(), &mut self.exercise) {
            exercise.refuted.push(given);
        }
        self.conclude(feedback);
    }

    pub(super) fn judge_game(&mut self, winner: Seat) {
        let starter = self.exercise.as_ref().and_then(|exercise| exercise.starter);
        let lost_from_the_start = |starter| {
            self.oracle.outcome(self.history.start()) == Ok(Outcome::p_if(starter == Seat::You))
        };
        self.conclude(match winner {
            Seat::You => Feedback::Right,
            _ if starter.is_some_and(lost_from_the_start) => Feedback::WrongStarter,
            _ => Feedback::Lost,
        });
    }

    /// In `win`, a game that the student leaves is an attempt, once they have moved in it or have seen
    /// what their choice of starter leads to.
    pub(super) fn abandon_game(&mut self) {
        let has_moved = (0..self.history.ply().min(2)).any(|ply| self.mover(ply) == Seat::You);
        let has_chosen = self.history.ply() > 0 && !self.must_win_as_set();
        if self.open_task() == Some(Task::Win)
            && (has_moved || has_chosen)
            && self.winner().is_none()
        {
            self.conclude(Feedback::Lost);
        }
    }

    fn conclude(&mut self, feedback: Feedback) {
        let Some(exercise) = self.open_exercise() else {
            return;
        };
        let correct = feedback.correct();
        exercise.feedback = Some(feedback);
        let Some(correct) = correct else {
            return;
        };
        exercise.attempts = exercise.attempts.saturating_add(1);
        let (task, attempts) = (exercise.task, exercise.attempts);
        if correct {
            self.close(Stage::Solved);
        } else if self.attempts_left() == Some(0) {
            self.reveal_the_answer();
        }
        let position = self.history.start().to_string();
        self.events.push(Event::Answer { task, correct, attempts, position });
    }

    /// Only a set's problem has a limit.
    pub fn attempts_left(&self) -> Option<u32> {
        Some(self.assignment?.attempts.saturating_sub(self.exercise.as_ref()?.attempts))
    }

    pub(super) fn give_up(&mut self) {
        if !self.dealing
            && !self.awaits_name()
            && let Some(&mut Exercise { task, attempts, .. }) = self.open_exercise()
        {
            self.reveal_the_answer();
            self.events.push(Event::GiveUp {
                task,
                attempts,
                position: self.history.start().to_string(),
            });
        }
    }

    fn reveal_the_answer(&mut self) {
        self.restart();
        self.close(Stage::GivenUp);
    }

    pub fn can_reopen(&self) -> bool {
        self.assignment.is_none()
            && self.exercise.as_ref().is_some_and(|exercise| exercise.stage == Stage::GivenUp)
    }

    /// Giving up then counts as an attempt, so that no answer that was shown is right at the first.
    pub(super) fn reopen(&mut self) {
        if self.can_reopen()
            && let Some(old) = self.exercise.take()
        {
            self.exercise = Some(Exercise {
                attempts: old.attempts.saturating_add(1),
                ..Exercise::new(old.task)
            });
            self.restart();
        }
    }

    /// Ends the exercise and reveals the overlay.
    fn close(&mut self, stage: Stage) {
        if let Some(exercise) = &mut self.exercise {
            exercise.stage = stage;
        }
        self.reply_held = true;
        if self.setup.hints {
            self.edit(Attribute::ShowGrundy, Some(""));
        }
    }
}
