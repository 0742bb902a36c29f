//! The stored form of a student's work. One form serves local storage, SCORM, SPLICE and the hand-in.

use super::{HomeworkError, Record, State, Work, digest};
use crate::{
    engine::syntax::join,
    play::{
        Attempt, Share, query,
        save::{read_moves, read_numbers, read_starter, write_moves, write_starter},
    },
};

const LATEST_VERSION: u32 = 2;
/// The longest text that is read, in bytes. It is room for a whole set of the longest written answers.
const LONGEST: usize = 8 << 20;

/// Short entries are joined by dots under the name `joined`. Any others each go under the name `single`.
fn put_entries(text: &mut String, entries: &[String], [joined, single]: [&str; 2]) {
    if !entries.iter().all(|entry| entry.bytes().all(|byte| byte.is_ascii_alphanumeric())) {
        entries.iter().for_each(|entry| query::append(text, single, entry));
    } else if !entries.is_empty() {
        query::append(text, joined, &entries.join("."));
    }
}

fn put_record(text: &mut String, record: &Record, id: Option<u32>) {
    let numbers = [record.state as u32, record.attempts, write_starter(record.starter)];
    query::append(text, "p", &join(&numbers, "."));
    let Share { earned, out_of } = record.share;
    let optional = [
        ("i", id.map(|id| id.to_string())),
        ("m", (!record.moves.is_empty()).then(|| write_moves(&mut record.moves.iter().copied()))),
    ];
    let put_each = |text: &mut String, fields: &[(&str, Option<String>)]| {
        for (name, value) in fields {
            value.iter().for_each(|value| query::append(text, name, value));
        }
    };
    put_each(text, &optional);
    put_entries(text, &record.entries, ["e", "t"]);
    let optional = [
        ("n", (record.edits > 0).then(|| record.edits.to_string())),
        ("w", record.was_checked.then(String::new)),
        ("a", record.is_abridged.then(String::new)),
        ("c", (earned > 0).then(|| format!("{earned}.{out_of}"))),
    ];
    put_each(text, &optional);
    for mistake in &record.mistakes {
        let moves = mistake.moves.iter().flat_map(|made| made.to_numbers());
        let numbers = [write_starter(mistake.starter), mistake.found].into_iter().chain(moves);
        query::append(text, "x", &join(&numbers.collect::<Vec<_>>(), "."));
        put_entries(text, &mistake.entries, ["xe", "xt"]);
    }
}

/// Reads one of the fields that follow a record's `p`.
fn read_field(record: &mut Record, name: &str, value: &str) -> Option<()> {
    let entries = || value.split('.').map(String::from).collect();
    match name {
        "m" => record.moves = read_moves(value)?,
        "e" => record.entries = entries(),
        "t" => record.entries.push(value.into()),
        "n" => record.edits = value.parse().ok()?,
        "w" => record.was_checked = true,
        "a" => record.is_abridged = true,
        "c" => {
            let [earned, out_of] = read_numbers(value)?[..] else { return None };
            record.share = Share::new(earned as usize, out_of as usize);
        }
        "x" => {
            let mut numbers = value.splitn(3, '.');
            record.mistakes.push(Attempt {
                starter: read_starter(numbers.next()?.parse().ok()?),
                found: numbers.next()?.parse().ok()?,
                moves: read_moves(numbers.next().unwrap_or(""))?,
                entries: Vec::new(),
            });
        }
        "xe" => record.mistakes.last_mut()?.entries = entries(),
        "xt" => record.mistakes.last_mut()?.entries.push(value.into()),
        _ => {}
    }
    Some(())
}

impl Work {
    pub fn write(&self) -> String {
        let mut text = String::new();
        query::append(&mut text, "grundy-work", if self.stores_ids { "2" } else { "1" });
        query::append(&mut text, "student", &self.student);
        query::append(&mut text, "set", &self.fingerprint.to_string());
        if let Some(name) = &self.full_name {
            query::append(&mut text, "full-name", name);
        }
        for (index, record) in self.records.iter().enumerate() {
            put_record(&mut text, record, self.ids.get(index).copied().filter(|_| self.stores_ids));
        }
        for (id, record) in self.retired.iter().filter(|_| self.stores_ids) {
            put_record(&mut text, record, Some(*id));
        }
        Self::with_check(&text)
    }

    pub fn with_check(body: &str) -> String {
        format!("{body}&check={}", digest(body))
    }

    /// The work for a platform that holds `limit` characters. If it does not fit, what no mark depends on is
    /// dropped first, then the answers that earned nothing, and then the longest. Every mark is kept.
    pub fn within(&self, limit: usize) -> Self {
        let mut work = Self { full_name: None, ..self.clone() };
        if work.write().len() > limit {
            work.retired.clear();
            for record in &mut work.records {
                record.is_abridged |= record.share.earned > 0;
                record.mistakes.clear();
            }
        }
        let length = |record: &Record| {
            6 * record.moves.len()
                + record.entries.iter().map(|entry| entry.len() + 1).sum::<usize>()
        };
        while work.write().len() > limit {
            let answers = work.records.iter_mut().filter(|record| length(record) > 0);
            let Some(longest) = answers.max_by_key(|record| (record.is_lost(), length(record)))
            else {
                break;
            };
            longest.moves = Vec::new();
            longest.entries = Vec::new();
            longest.was_checked = false;
            longest.is_abridged = true;
        }
        work
    }

    pub fn read(text: &str) -> Result<Self, HomeworkError> {
        let (body, check) = text.rsplit_once("&check=").unwrap_or((text, ""));
        let pairs = if text.len() <= LONGEST { query::read(body) } else { Vec::new() };
        match query::number(&pairs, "grundy-work") {
            Some(version @ 1..=LATEST_VERSION) if check == digest(body).to_string() => {
                Self::from_pairs(&pairs, version == 2).ok_or(HomeworkError::Damaged)
            }
            Some(version) if version > LATEST_VERSION => Err(HomeworkError::Newer),
            _ => Err(HomeworkError::Damaged),
        }
    }

    fn from_pairs(pairs: &[(String, String)], stores_ids: bool) -> Option<Self> {
        let mut records: Vec<Record> = Vec::new();
        let mut ids = Vec::new();
        for (name, value) in pairs {
            match (name.as_str(), records.last_mut()) {
                ("p", _) => {
                    let [state, attempts, starter] = read_numbers(value)?[..] else {
                        return None;
                    };
                    let state = *State::ALL.get(state as usize)?;
                    let starter = read_starter(starter);
                    records.push(Record { state, attempts, starter, ..Record::default() });
                }
                ("i", _) if stores_ids => ids.push(value.parse().ok()?),
                (_, Some(record)) => read_field(record, name, value)?,
                (_, None) => {}
            }
        }
        (!stores_ids || ids.len() == records.len()).then_some(Self {
            student: query::value(pairs, "student")?.into(),
            full_name: query::value(pairs, "full-name").map(String::from),
            fingerprint: query::number(pairs, "set")?,
            records,
            ids,
            stores_ids,
            ..Self::default()
        })
    }

    /// Reads the student's name from the start of some work, even if the rest is damaged.
    pub(super) fn student_in(text: &str) -> Option<String> {
        let pairs = query::read(text.split_once("&set=")?.0);
        query::value(&pairs, "student").map(String::from)
    }
}
