//! The saved form of a session: a query string that starts with its version.
//!
//! Every version that was ever released must go on opening. docs/formats.md describes them.

use std::fmt::Write;

use super::{
    Attribute, Attributes, Event, ExerciseState, InputError, Keyword, Seat, Session, Task,
    form::set_rules, history::History, number::read_digits, query, setup::Setup,
};
use crate::engine::{
    Move, Position, limits,
    notation::Line,
    rules::with_explicit_remainders,
    syntax::{fold, join},
};

/// A save has the lowest version that can hold its games and its task, so that older releases open what they can.
fn version_for(start: &Position, attributes: &Attributes) -> u32 {
    let task = attributes.get(Attribute::Task).and_then(Task::named);
    let games = start.terms().into_iter().map(|parts| parts[0].rules.game().save_version());
    games.fold(task.map_or(1, |task| task.save_version()), u32::max)
}

/// Each move takes a token or splits a heap, and is written in under 20 characters.
const LONGEST: usize = 2 * limits::TOKENS as usize * 20 + 100 * limits::LINE;
pub(super) const STATES: [ExerciseState; 3] =
    [ExerciseState::Open, ExerciseState::Solved, ExerciseState::GivenUp];

pub(super) fn write_moves(moves: &mut dyn Iterator<Item = Move>) -> String {
    let mut text = String::new();
    for number in moves.flat_map(Move::to_numbers) {
        _ = write!(text, "{}{number}", if text.is_empty() { "" } else { "." });
    }
    text
}

/// Reads numbers that are joined by dots.
pub(super) fn read_numbers(text: &str) -> Option<Vec<u32>> {
    text.split('.')
        .filter(|digits| !digits.is_empty())
        .map(|digits| read_digits(digits.as_bytes()))
        .collect()
}

pub(super) fn read_moves(text: &str) -> Option<Vec<Move>> {
    let numbers = read_numbers(text)?;
    let (moves, rest) = numbers.as_chunks();
    rest.is_empty().then(|| moves.iter().map(Move::from_numbers).collect())
}

/// Who starts, in `win`: 0 if that is not chosen, 1 for the student and 2 for the computer.
pub(super) fn write_starter(starter: Option<Seat>) -> u32 {
    starter.map_or(0, |seat| seat as u32 + 1)
}

pub(super) fn read_starter(number: u32) -> Option<Seat> {
    Seat::VALUES[..2].get((number as usize).wrapping_sub(1)).copied()
}

struct Fields(Vec<(String, String)>);

impl Fields {
    fn text(&self, name: &str) -> Option<&str> {
        query::value(&self.0, name)
    }

    fn numbers(&self, name: &str) -> Option<Vec<u32>> {
        read_numbers(self.text(name)?)
    }

    fn moves(&self, name: &str) -> Option<Vec<Move>> {
        read_moves(self.text(name)?)
    }
}

/// Rewrites the attributes of an old save so that they give its saved start. Earlier releases
/// misread some text that is now rejected or read differently, such as `Nim_2 3 4` or a `heap-size`
/// of "1 3 5". Text in its printed form has always been read the same way, and is left alone.
fn migrate_old_attributes(mut attributes: Attributes, start: &Position) -> Attributes {
    for attribute in [Attribute::HeapSize, Attribute::Counters, Attribute::MaxStep] {
        if let Some(number) =
            attributes.get(attribute).map(|text| fold(text).replace([',', ' '], ""))
        {
            attributes.set(attribute, Some(&number));
        }
    }
    let is_worded = |attribute, print: fn(Line) -> Option<String>| {
        attributes
            .get(attribute)
            .filter(|text| !fold(text).is_empty())
            .map(|text| Line::read(text, None).ok().and_then(print).as_deref() != Some(text))
    };
    let position = is_worded(Attribute::Position, |line| Some(line.position().ok()?.to_string()));
    let game = is_worded(Attribute::Game, |line| Some(line.terms[0].rules.to_string()));
    if position == Some(true) || game == Some(true) {
        set_rules(&mut attributes, start);
    }
    if position == Some(true) {
        attributes.set(Attribute::Position, Some(&start.to_string()));
    }
    if let Some(line) = attributes.get(Attribute::Moves) {
        let entries: Vec<String> = line.split("; ").map(with_explicit_remainders).collect();
        attributes.set(Attribute::Moves, Some(&entries.join("; ")));
    }
    // A loosely typed prepared line may still not parse, and is then dropped. The moves that were
    // played are saved separately.
    if matches!(Setup::read(&attributes), Err((Attribute::Moves, _))) {
        attributes.set(Attribute::Moves, None);
    }
    attributes
}

impl Session {
    pub fn save(&self) -> String {
        let mut attributes = self.attributes.clone();
        attributes.set(Attribute::Controls, None);
        let history = &self.history;
        let mut text = String::new();
        let mut put = |name: &str, value: &str| query::append(&mut text, name, value);
        put("grundy-save", &version_for(history.start(), &attributes).to_string());
        put("setup", &attributes.to_query());
        put("start", &history.start().print().0);
        put("moves", &write_moves(&mut history.turns().iter().map(|turn| turn.made)));
        if let Some(name) = &self.name {
            put("name", name);
        }
        if let Some(two) = self.finished_by_two {
            put("players", if two { "2" } else { "1" });
        }
        if let Some(exercise) = &self.exercise {
            let starter = write_starter(exercise.starter);
            put("task", &join(&[exercise.state as u32, exercise.attempts, starter], "."));
            put("found", &write_moves(&mut exercise.found.iter().copied()));
            for entry in &exercise.entries {
                put("entry", entry);
            }
            // Only a set has a use for this.
            if let Some((starter, moves)) =
                exercise.last_mistake.as_ref().filter(|_| self.assignment.is_some())
            {
                put("wrong-starter", &write_starter(*starter).to_string());
                put("wrong", &write_moves(&mut moves.iter().copied()));
            }
        }
        // This field is written last and ends with the flags, so that a truncated save is rejected.
        let flags = u32::from(self.dealing) + 2 * u32::from(self.reply_held);
        put("at", &join(&[history.ply() as u32, self.entropy, self.deals, flags], "."));
        text
    }

    /// Replaces this session with a saved one, which is checked whole first.
    pub fn load(&mut self, text: &str) -> Result<Vec<Event>, InputError> {
        self.replace_with(self.read_save(text)?);
        Ok(self.settle())
    }

    pub(super) fn read_save(&self, text: &str) -> Result<Self, InputError> {
        let fields = Fields(if text.len() <= LONGEST { query::read(text) } else { Vec::new() });
        let Some(&[version]) = fields.numbers("grundy-save").as_deref() else {
            return Err(InputError::DamagedSave);
        };
        let start = fields
            .text("start")
            .and_then(|start| with_explicit_remainders(start).parse::<Position>().ok());
        // No release writes a version above what its games need, unless the format itself has changed.
        let attributes = Attributes::from_query(fields.text("setup").unwrap_or(""));
        if version > start.as_ref().map_or(1, |start| version_for(start, &attributes)) {
            return Err(InputError::NewerSave);
        }
        let start = start.filter(|_| version > 0).ok_or(InputError::DamagedSave)?;
        if start.tokens() > limits::TOKENS {
            return Err(InputError::TooManyTokens);
        }
        self.restore(&fields, start).ok_or(InputError::DamagedSave)
    }

    fn could_start_at(&self, start: &Position) -> bool {
        let expected = self.history.start();
        let same_rules = expected.parts().len() == start.parts().len()
            && expected
                .parts()
                .iter()
                .zip(start.parts())
                .all(|(a, b)| (a.term, &a.rules) == (b.term, &b.rules));
        self.setting_errors.is_empty() && same_rules && (self.is_dealt() || expected == start)
    }

    fn restore(&self, fields: &Fields, start: Position) -> Option<Self> {
        let [ply, entropy, deals, flags @ 0..4] = fields.numbers("at")?[..] else {
            return None;
        };
        let mut attributes = Attributes::from_query(fields.text("setup")?);
        attributes.set(Attribute::Controls, self.attributes.get(Attribute::Controls));
        let mut session = Self::new(attributes.clone(), entropy);
        if !session.could_start_at(&start) {
            session = Self::new(migrate_old_attributes(attributes, &start), entropy);
        }
        if !session.could_start_at(&start) {
            return None;
        }
        session.dealing &= flags & 1 != 0;
        session.deals = deals;
        session.reply_held = flags & 2 != 0;
        session.finished_by_two = fields.text("players").map(|players| players == "2");
        session.name = fields.text("name").map(String::from);
        if let Some(exercise) = &mut session.exercise {
            let [state, attempts, starter] = fields.numbers("task")?[..] else {
                return None;
            };
            exercise.state = *STATES.get(state as usize)?;
            exercise.attempts = attempts;
            exercise.starter = read_starter(starter);
            exercise.found = fields
                .moves("found")
                .filter(|found| found.iter().all(|&made| start.allows(made)))?;
            exercise.entries = fields
                .0
                .iter()
                .filter(|field| field.0 == "entry")
                .map(|field| field.1.clone())
                .collect();
            let wrong_starter = query::number(&fields.0, "wrong-starter").and_then(read_starter);
            exercise.last_mistake = fields.moves("wrong").map(|moves| (wrong_starter, moves));
            // The teacher's page replays an answer by a save in which it has yet to be judged.
            if let Some(moves) =
                fields.moves("judge").filter(|_| exercise.state == ExerciseState::Open)
            {
                let made = moves.first().copied().filter(|&made| start.allows(made));
                session.unjudged = exercise.task.answer_form().answer(made, exercise.entry(0));
            }
        }
        session.history = History::new(start);
        for made in fields.moves("moves")? {
            session.history.play(made).ok()?;
        }
        session.history.seek(ply as usize);
        if session.history.ply() != ply as usize {
            return None;
        }
        // A refutation is not kept: the question shows again.
        if session.is_refuting() {
            session.history = session.history.restarted();
        }
        Some(session)
    }
}
