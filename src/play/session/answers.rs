//! Taking and judging the answers to an exercise, until it is solved or given up.

use super::{Event, Session};
use crate::{
    engine::{Error, Move, Request, syntax::excerpt},
    play::{
        Answer, AnswerForm, Assignment, Attribute, Exercise, ExerciseState, Feedback, InputError,
        Mark, Seat, Task, Unknown, history::History, request_in, tasks::Judgement,
    },
    text::Text,
};

impl Session {
    fn open_exercise(&mut self) -> Option<&mut Exercise> {
        self.exercise.as_mut().filter(|exercise| exercise.state == ExerciseState::Open)
    }

    /// Whether a question about the position is open. In `win` and `written`, the game is played instead.
    pub fn is_asking(&self) -> bool {
        self.open_task().is_some_and(|task| !task.is_a_game() && !task.is_an_essay())
    }

    /// Whether moves can be tried and taken back at no cost.
    pub fn is_free_to_experiment(&self) -> bool {
        self.open_task().is_none_or(Task::is_an_essay)
    }

    /// Whether the open question is answered with the pieces left where they are.
    pub fn is_still(&self) -> bool {
        self.open_form().is_some_and(AnswerForm::is_still)
    }

    /// Whether a table stands in place of the position.
    pub fn is_labelling(&self) -> bool {
        self.open_form().and_then(AnswerForm::table).is_some()
    }

    /// Whether an answer waits for the solver.
    pub fn is_checking(&self) -> bool {
        self.unjudged.is_some()
    }

    pub fn answers_by_moving(&self) -> bool {
        self.is_asking() && !self.is_still()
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
        self.setup.start_settings.task.is_some_and(Task::is_a_game)
            && self.setup.start_settings.first.is_some()
    }

    pub fn awaits_starter(&self) -> bool {
        self.open_form() == Some(AnswerForm::Game)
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
                self.judge_game(Answer::GameWonBy(winner));
            }
        }
    }

    pub(super) fn enter(&mut self, index: usize, text: String) {
        // A typed answer has an entry of its own, before those of any cells.
        if index <= self.cells().len()
            && let Some(exercise) = self.open_exercise()
        {
            exercise.entries.resize(exercise.entries.len().max(index + 1), String::new());
            exercise.entries[index] = text;
        }
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        if self.open_form().is_some_and(|form| form.takes(&answer)) && !self.is_preparing() {
            if self.is_asking() {
                self.history = self.history.restarted();
            }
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

    /// Submits an answer as if it had been typed. It is judged at once, unless that needs the solver.
    pub fn answer_in_words(&mut self, text: &str) -> Result<Vec<Event>, InputError> {
        let form = self.open_form().filter(|&form| form.is_typed() || form == AnswerForm::Outcome);
        let form = form.filter(|_| !self.is_preparing()).ok_or(InputError::NoTypedAnswer)?;
        let answer = form.answer(None, text);
        let answer = answer.ok_or_else(|| InputError::Choice(excerpt(text), vec!["P", "N"]))?;
        self.enter(0, text.into());
        self.answer(answer);
        Ok(self.settle())
    }

    /// Has the task work out what it needs. If it then proves impossible, the board offers free play instead.
    pub(super) fn prepare_task(&mut self) -> Option<Request> {
        let prepared = self.exercise.as_ref()?.task.prepare(self);
        if let Ok(Some(error)) = &prepared {
            self.exercise = None;
            self.setup.start_settings.task = None;
            self.attributes.set(Attribute::Task, None);
            self.events.push(Event::Error(error.about(Attribute::Task)));
            self.setting_errors.push((Attribute::Task, error.clone()));
        }
        request_in(prepared)
    }

    /// Makes the exercise a problem of a set. Entries that were wrong at an earlier visit get their feedback again.
    pub(super) fn assign(&mut self, assignment: Assignment) {
        self.assignment = Some(assignment);
        if let Some(exercise) = self.open_exercise().filter(|_| assignment.was_checked) {
            exercise.refuted.push(exercise.in_full(Answer::Entries));
            self.answer(Answer::Entries);
        }
    }

    /// Judges the answer that is waiting. `Err` holds a request that the solver must answer first.
    pub(super) fn judge(&mut self) -> Result<(), Request> {
        let (Some(answer), Some(exercise)) = (self.unjudged.clone(), &self.exercise) else {
            return Ok(());
        };
        let given = exercise.in_full(answer.clone());
        // Where attempts are limited, a second press of Check must not cost one.
        let is_repeated = self.assignment.is_some() && exercise.refuted.contains(&given);
        let Judgement { feedback, line, found } = match exercise.task.judge(self, exercise, &answer)
        {
            Ok(judgement) if is_repeated && answer == Answer::Entries => {
                Judgement { feedback: judgement.feedback.repeated(), ..judgement }
            }
            _ if is_repeated => Feedback::wrong(|_| Text::default()).repeated().into(),
            Ok(judgement) => judgement,
            Err(Unknown::TooHard) => Feedback::not_counted(Error::OverBudget.message()).into(),
            Err(Unknown::Pending(request)) => return Err(request),
        };
        self.unjudged = None;
        let is_still = self.is_still();
        if let Some(&made) = line.first().filter(|_| !is_still) {
            self.make(made, if answer == Answer::Move(made) { Seat::You } else { Seat::Computer });
            self.scripted = line.get(1).copied();
        }
        if let Some(exercise) = &mut self.exercise {
            // A question that is not answered by moving keeps its position on the board, and marks the move on it.
            if is_still {
                exercise.refutation = line;
            }
            exercise.found.extend(found);
            if feedback.mark == Mark::Wrong {
                let made = if let Answer::Move(made) = answer { vec![made] } else { Vec::new() };
                exercise.last_mistake = Some((None, made));
                exercise.refuted.push(given);
            }
        }
        self.conclude(feedback);
        Ok(())
    }

    /// Tells the task how the student's game has ended.
    pub(super) fn judge_game(&mut self, ending: Answer) {
        let exercise =
            self.exercise.as_ref().filter(|_| self.open_form() == Some(AnswerForm::Game));
        if let Some(Ok(judgement)) =
            exercise.map(|exercise| exercise.task.judge(self, exercise, &ending))
        {
            let played = self.history.played().collect();
            if let Some(exercise) = &mut self.exercise {
                exercise.last_mistake = Some((exercise.starter, played));
            }
            self.conclude(judgement.feedback);
        }
    }

    /// In `win`, a game that the student leaves is an attempt, once they have moved in it or have seen
    /// what their choice of starter leads to.
    pub(super) fn abandon_game(&mut self) {
        let has_moved = (0..self.history.ply().min(2)).any(|ply| self.mover(ply) == Seat::You);
        let has_chosen = self.history.ply() > 0 && !self.must_win_as_set();
        if (has_moved || has_chosen) && self.winner().is_none() {
            self.judge_game(Answer::GameLeft);
        }
    }

    fn conclude(&mut self, feedback: Feedback) {
        let Some(exercise) = self.open_exercise() else {
            return;
        };
        let (mark, correct) = (feedback.mark, feedback.correct());
        exercise.feedback = Some(feedback);
        exercise.attempts = match mark {
            Mark::Right | Mark::Wrong => exercise.attempts.saturating_add(1),
            // A written answer can be improved as often as the student likes.
            Mark::Submitted => 1,
            Mark::Repeated | Mark::NotCounted => return,
        };
        let (task, attempts) = (exercise.task, exercise.attempts);
        if mark == Mark::Right {
            self.close(ExerciseState::Solved);
        } else if mark == Mark::Wrong && self.attempts_left() == Some(0) {
            self.reveal_the_answer();
        }
        let position = self.history.start().to_string();
        self.events.push(Event::Answer { task, correct, attempts, position });
    }

    /// Whether the exercise has closed, and the student has not yet played on.
    pub fn has_just_closed(&self) -> bool {
        self.reply_held && self.exercise.is_some() && self.open_task().is_none()
    }

    pub fn shows_answer(&self) -> bool {
        self.assignment.is_none_or(|assignment| assignment.shows_answer)
    }

    /// The attempts that remain. It is `None` outside a set, where there is no limit.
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
        self.close(ExerciseState::GivenUp);
    }

    pub fn can_reopen(&self) -> bool {
        self.assignment.is_none()
            && self
                .exercise
                .as_ref()
                .is_some_and(|exercise| exercise.state == ExerciseState::GivenUp)
    }

    /// Reopens an exercise that was given up. That counts as an attempt, so an answer that was
    /// shown is never recorded as right first time.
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
    fn close(&mut self, state: ExerciseState) {
        if let Some(exercise) = &mut self.exercise {
            exercise.state = state;
        }
        self.reply_held = true;
        if self.setup.hints {
            self.edit(Attribute::ShowGrundy, Some(""));
        }
    }
}
