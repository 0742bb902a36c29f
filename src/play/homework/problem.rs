//! One problem of a set, and the conversions between a student's record of it and a board's save.

use super::{HomeworkError, Record, State};
use crate::{
    engine::{Position, syntax::join},
    play::{
        Answer, AnswerForm, Assignment, Attribute, Attributes, Controls, Exercise, ExerciseState,
        Keyword, Session, Task, Unknown,
        history::History,
        random::Random,
        read_number,
        setup::{Setup, Start, StartSettings},
    },
};

pub(crate) struct Problem {
    pub task: Task,
    /// What the set says of it, for a student who has not begun.
    pub assignment: Assignment,
    /// The attributes for its boards. A dealt position is added to them for each student.
    attributes: Attributes,
    /// Whether its own attributes allow the overlay.
    has_hints: bool,
    /// Answers are judged here. One session serves every student, so that nothing is solved twice.
    pub(super) checker: Session,
}

impl Problem {
    pub(super) fn new(
        written: &Attributes,
        number: usize,
        attempts: u32,
        shows_answer: bool,
    ) -> Result<Self, HomeworkError> {
        let setup = Setup::read(written)
            .map_err(|(attribute, error)| HomeworkError::Setting(number, attribute, error))?;
        let task = setup.start_settings.task.ok_or(HomeworkError::NoTask(number))?;
        let mut attributes = written.clone();
        // With a seed the computer's replies repeat, and so a game can be checked.
        if matches!(setup.start_settings.seed.as_deref(), None | Some("ask")) {
            attributes.set(Attribute::Seed, Some("set"));
        }
        if setup.controls == Controls::Full {
            attributes.set(Attribute::Controls, None);
        }
        // The checker has hints off, because revealing the overlay would read the set-up again and
        // lose the cached tables of values.
        let mut unrevealed = attributes.clone();
        unrevealed.set(Attribute::Hints, Some("off"));
        let attempts = task.attempts(attempts);
        Ok(Self {
            task,
            assignment: Assignment {
                number: number as u32,
                attempts,
                shows_answer,
                was_checked: false,
            },
            attributes,
            has_hints: setup.hints,
            checker: Session::new(unrevealed, 0),
        })
    }

    pub(super) fn start_settings(&self) -> &StartSettings {
        &self.checker.setup.start_settings
    }

    pub(super) fn can_be_solved(&self, start: &Position) -> Result<bool, Unknown> {
        self.task.can_be_solved(&self.checker, start)
    }

    /// What the teacher has added to the seed of its deals.
    pub(super) fn salt(&self) -> String {
        let StartSettings { seed, variant, .. } = self.start_settings();
        format!("{}\n{}", seed.as_deref().unwrap_or(""), variant.as_deref().unwrap_or(""))
    }

    /// A normalised description of every setting that affects the problem's deals or right answers.
    pub(super) fn description(&self) -> String {
        let start_settings = self.start_settings();
        let setup = &self.checker.setup;
        let start = match &start_settings.start {
            Start::Given(position) => position.to_string(),
            Start::Dealt(recipe) => format!("like {}", recipe.draw(&mut Random::new(""))),
        };
        let settings =
            [start_settings.convention as u32, setup.heap_size.unwrap_or(0), setup.opponent as u32];
        let first = start_settings.first.map_or("", Keyword::word);
        let settings = join(&settings, " ");
        format!("{} {start} {settings} {first} {}", self.task.name(), self.salt())
    }

    fn attributes_at(&self, start: &Position) -> Attributes {
        let mut attributes = self.attributes.clone();
        if self.checker.is_dealt() {
            attributes.set(Attribute::Position, Some(&start.to_string()));
        }
        attributes
    }

    /// The teacher may have changed the attempts since the record was made. That neither closes an open problem,
    /// which keeps at least one, nor reopens a closed one.
    pub(super) fn assignment_for(&self, record: &Record) -> Assignment {
        let attempts = match record.state {
            State::Failed => record.attempts,
            _ => self.assignment.attempts.max(record.attempts.saturating_add(1)),
        };
        Assignment { attempts, was_checked: record.was_checked, ..self.assignment }
    }

    /// The attributes of a board at `start`, as a query, and a save that holds the record.
    pub(super) fn board(
        &self,
        start: &Position,
        record: &Record,
        shows_answer: bool,
    ) -> (String, String) {
        let mut attributes = self.attributes_at(start);
        if !shows_answer {
            attributes.set(Attribute::Hints, Some("off"));
            attributes.set(Attribute::ShowGrundy, None);
        } else if record.state != State::Open && self.has_hints {
            attributes.set(Attribute::ShowGrundy, Some(""));
        }
        let mut session = Session::new(attributes, 0);
        let state = match record.state {
            State::Open => ExerciseState::Open,
            State::Solved => ExerciseState::Solved,
            State::Failed | State::GivenUp => ExerciseState::GivenUp,
        };
        let mut exercise = Exercise {
            state,
            attempts: record.attempts,
            starter: record.starter,
            entries: record.entries.clone(),
            ..Exercise::new(self.task)
        };
        let mut history = History::new(start.clone());
        if self.task.answer_form() == AnswerForm::SeveralMoves {
            exercise.found.extend(record.moves.iter().filter(|&&made| start.allows(made)));
        } else {
            _ = record.moves.iter().try_for_each(|&made| history.play(made));
        }
        session.exercise = Some(exercise);
        session.history = history;
        session.reply_held = state != ExerciseState::Open;
        (session.attributes.to_query(), session.save())
    }

    /// What a board's save makes of the `known` record, unless the board has left this problem.
    pub(super) fn record(&self, start: &Position, known: &Record, saved: &str) -> Option<Record> {
        let session = self.checker.read_save(saved).ok()?;
        let (ours, theirs) = (self.start_settings(), &session.setup.start_settings);
        let is_ours = *theirs
            == StartSettings { start: Start::Given(start.clone()), ..ours.clone() }
            && session.setup.opponent == self.checker.setup.opponent;
        let exercise = session.exercise.as_ref().filter(|_| is_ours)?;
        let state = match exercise.state {
            ExerciseState::Open => State::Open,
            ExerciseState::Solved => State::Solved,
            ExerciseState::GivenUp if exercise.attempts >= self.assignment_for(known).attempts => {
                State::Failed
            }
            ExerciseState::GivenUp => State::GivenUp,
        };
        let played = session.history.turns()[..session.history.ply()].iter().map(|turn| turn.made);
        let entries: Vec<String> =
            exercise.entries.iter().map(|entry| plain_entry(entry)).collect();
        let was_checked = state == State::Open
            && self.task.answer_form().takes(&Answer::Entries)
            && (exercise.attempts > known.attempts
                || known.was_checked && entries == known.entries);
        let moves: Vec<_> = played.chain(exercise.found.iter().copied()).collect();
        Some(Record {
            state,
            attempts: exercise.attempts,
            starter: exercise.starter,
            is_abridged: known.is_abridged
                && state == State::Open
                && moves.is_empty()
                && entries.is_empty(),
            moves,
            entries,
            was_checked,
            edits: known.edits,
        })
    }
}

/// An entry in the standard form that is stored. Text that is not P, N or a number becomes blank.
fn plain_entry(entry: &str) -> String {
    match entry {
        "P" | "N" => entry.into(),
        _ => read_number(entry, 0, u32::MAX).map_or(String::new(), |number| number.to_string()),
    }
}
