//! One problem of a set, and the conversions between a student's record of it and a board's save.

use super::{
    HomeworkError, Points, Record, State, WrittenProblem, asked::Asked, digest, family::Family,
};
use crate::{
    engine::Position,
    play::{
        Answer, AnswerForm, Assignment, Attempt, Attribute, Attributes, Controls, Exercise,
        ExerciseState, Label, Session, Share, Task, Unknown,
        history::History,
        random::Random,
        read_number,
        setup::{Setup, Start, StartSettings},
        tasks::LONGEST_ESSAY,
    },
};

/// A rule that is longer than this many bytes cannot be read, and is not stored.
const LONGEST_RULE: usize = 8000;

pub(crate) struct Problem {
    pub task: Task,
    /// What the set says of it, for a student who has not begun.
    pub assignment: Assignment,
    pub points: Points,
    /// The key that the teacher gave it.
    pub key: Option<String>,
    /// That key, or what stands in for it.
    pub(super) lasting_key: String,
    /// See [`Asked`] for these two.
    pub(super) description: String,
    pub(super) salt: String,
    family: Option<Family>,
    /// The attributes for its boards. A dealt position is added to them for each student.
    attributes: Attributes,
    /// Whether its own attributes allow the overlay.
    has_hints: bool,
    /// Answers are judged here. One session serves every student, so that nothing is solved twice.
    pub(super) checker: Session,
}

impl Problem {
    pub(super) fn new(
        written: &WrittenProblem,
        number: usize,
        attempts: u32,
        shows_answer: bool,
    ) -> Result<Self, HomeworkError> {
        let asked = Asked::read(&written.attributes)
            .map_err(|(attribute, error)| HomeworkError::Setting(number, attribute, error))?;
        let task = asked.setup.start_settings.task.ok_or(HomeworkError::NoTask(number))?;
        let mut attributes = asked.attributes.clone();
        attributes.set(Attribute::Seed, Some(asked.seed()));
        attributes
            .set(Attribute::Points, asked.points.map(|points| points.written('.')).as_deref());
        if asked.setup.controls == Controls::Full {
            attributes.set(Attribute::Controls, None);
        }
        // The checker has hints off, because revealing the overlay would read the set-up again and
        // lose the cached tables of values.
        let mut unrevealed = attributes.clone();
        unrevealed.set(Attribute::Hints, Some("off"));
        Ok(Self {
            task,
            assignment: Assignment {
                number: number as u32,
                attempts: task.in_a_set().attempts(attempts),
                shows_answer,
                was_checked: false,
            },
            points: asked.points.unwrap_or(Points::ONE),
            key: written.key().map(String::from),
            lasting_key: String::new(),
            description: asked.description(),
            salt: asked.salt(),
            attributes,
            has_hints: asked.setup.hints,
            family: asked.family,
            checker: Session::new(unrevealed, 0),
        })
    }

    /// Stored work names its problem by this. It changes only if what the problem asks does.
    pub fn id(&self) -> u32 {
        digest(&format!("{}\n{}", self.lasting_key, self.description))
    }

    /// The teacher's own question, in Markdown.
    pub fn question(&self) -> Option<&str> {
        self.checker.setup.question.as_deref()
    }

    pub(super) fn start_settings(&self) -> &StartSettings {
        &self.checker.setup.start_settings
    }

    /// The start under one student's own rules, if the problem has a family of them.
    pub(super) fn start_from_its_family(&self, random: &mut Random) -> Option<Start> {
        let mut attributes = self.attributes.clone();
        attributes.set(Attribute::Game, Some(&self.family.as_ref()?.draw(random)));
        Some(Setup::read(&attributes).ok()?.start_settings.start)
    }

    /// Puts the checker at a student's position.
    pub(super) fn pose(&mut self, start: &Position) {
        // The checker drops a task that it finds impossible, as it may under one student's rules.
        self.checker.setup.start_settings.task = Some(self.task);
        self.checker.pose(start.clone());
    }

    pub(super) fn can_be_solved(&self, start: &Position) -> Result<bool, Unknown> {
        self.task.in_a_set().can_be_solved(&self.checker, start)
    }

    pub(super) fn share(&mut self, start: &Position, record: &Record) -> Result<Share, Unknown> {
        self.pose(start);
        self.task.in_a_set().partial_credit(&self.checker, &record.moves, &record.mistakes)
    }

    fn attributes_at(&self, start: &Position) -> Attributes {
        let mut attributes = self.attributes.clone();
        if self.family.is_some() {
            attributes.set(Attribute::Game, Some(start.parts()[0].rules.notation()));
        }
        if self.checker.is_dealt() || self.family.is_some() {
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
        } else if record.state.is_closed() && self.has_hints {
            attributes.set(Attribute::ShowGrundy, Some(""));
        }
        let mut session = Session::new(attributes, 0);
        let state = match record.state {
            State::Open | State::Submitted => ExerciseState::Open,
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
        if self.task.is_an_essay() {
            return Some(essay_record(exercise, known));
        }
        let state = match exercise.state {
            ExerciseState::Open => State::Open,
            ExerciseState::Solved => State::Solved,
            ExerciseState::GivenUp if exercise.attempts >= self.assignment_for(known).attempts => {
                State::Failed
            }
            ExerciseState::GivenUp => State::GivenUp,
        };
        let entries = self.entries_to_store(exercise);
        let is_a_new_mistake = exercise.attempts > known.attempts && state != State::Solved;
        let was_checked = state == State::Open
            && self.task.answer_form().takes(&Answer::Entries)
            && (is_a_new_mistake
                || known.was_checked && self.judged(&entries) == self.judged(&known.entries));
        let mistake =
            exercise.last_mistake.clone().filter(|_| is_a_new_mistake).map(|(starter, moves)| {
                Attempt {
                    starter,
                    found: exercise.found.len() as u32,
                    moves,
                    entries: self.judged(&entries).to_vec(),
                }
            });
        let moves: Vec<_> =
            session.history.played().chain(exercise.found.iter().copied()).collect();
        Some(Record {
            state,
            attempts: exercise.attempts,
            starter: exercise.starter,
            is_abridged: known.is_abridged
                && state == State::Open
                && moves == known.moves
                && entries == known.entries,
            moves,
            entries,
            mistakes: known.mistakes.iter().cloned().chain(mistake).collect(),
            was_checked,
            ..known.clone()
        })
    }

    /// The entries that are the answer, without any notes in the table.
    pub(super) fn judged<'a>(&self, entries: &'a [String]) -> &'a [String] {
        if self.task.answer_form().is_typed() { &entries[..entries.len().min(1)] } else { entries }
    }

    /// A rule is stored as it was typed. Any other entry that is not P, N or a number becomes blank.
    fn entries_to_store(&self, exercise: &Exercise) -> Vec<String> {
        let takes_a_rule = self.task.answer_form() == AnswerForm::Pattern(Label::Outcome);
        let stored = |(index, entry): (usize, &String)| match entry.as_str() {
            _ if takes_a_rule && index == 0 && entry.len() <= LONGEST_RULE => entry.clone(),
            "P" | "N" => entry.clone(),
            _ => read_number(entry, 0, u32::MAX).map_or(String::new(), |number| number.to_string()),
        };
        exercise.entries.iter().enumerate().map(stored).collect()
    }
}

/// The moves that a student tries are no part of a written answer, and are not kept.
fn essay_record(exercise: &Exercise, known: &Record) -> Record {
    let text = exercise.entry(0);
    // The board says that a text which is too long is not kept.
    let entries =
        if text.chars().count() > LONGEST_ESSAY { &known.entries } else { &exercise.entries };
    let is_abridged = known.is_abridged && entries.is_empty();
    let has_an_answer = is_abridged || entries.iter().any(|entry| !entry.trim().is_empty());
    Record {
        state: if exercise.attempts > 0 && has_an_answer { State::Submitted } else { State::Open },
        attempts: exercise.attempts,
        entries: entries.clone(),
        is_abridged,
        ..known.clone()
    }
}
