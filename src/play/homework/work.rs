//! A student's work on a set. One form serves local storage, SCORM, SPLICE and the hand-in.

use std::cmp::Ordering;

use super::{HomeworkError, digest};
use crate::{
    engine::{Move, syntax::join},
    play::{
        Seat, query,
        save::{read_moves, read_numbers, read_starter, write_moves, write_starter},
    },
};

const VERSION: u32 = 1;
const LONGEST: usize = 1 << 20;

#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub(crate) enum State {
    #[default]
    Open,
    Solved,
    /// Its attempts are used up.
    Failed,
    GivenUp,
}

impl State {
    const ALL: [Self; 4] = [Self::Open, Self::Solved, Self::Failed, Self::GivenUp];

    /// The sign that stands for it in a list of problems.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Open => "",
            Self::Solved => "✓",
            Self::Failed => "✗",
            Self::GivenUp => "–",
        }
    }

    pub fn word(self) -> &'static str {
        ["open", "solved", "failed", "given-up"][self as usize]
    }
}

/// How one problem stands, with the answer that solved it or is being made.
#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct Record {
    pub state: State,
    /// The answers given, a right one included.
    pub attempts: u32,
    pub starter: Option<Seat>,
    /// The winning move, the winning moves found, or the game played.
    pub moves: Vec<Move>,
    /// Each is a number, P, N or blank.
    pub entries: Vec<String>,
    /// Whether these very entries have been checked, and were wrong.
    pub was_checked: bool,
    /// How often the record has changed, while it is open. It tells which of two tabs has the later entries.
    pub edits: u32,
    /// Whether its moves and entries were dropped to fit in a platform's storage.
    pub is_abridged: bool,
}

impl Record {
    fn is_lost(&self) -> bool {
        matches!(self.state, State::Failed | State::GivenUp)
    }

    fn wrong_answers(&self) -> u32 {
        self.attempts.saturating_sub((self.state == State::Solved).into())
    }

    /// Compares two records of one problem, and the greater one counts. A record that failed or
    /// gave up may have shown the answer, so it outranks the others.
    fn weigh(&self, other: &Self) -> Ordering {
        let weight = |record: &Self| {
            let is_closed = record.state != State::Open;
            let is_begun = *record != Self::default();
            (
                record.is_lost(),
                is_closed,
                record.wrong_answers(),
                record.edits,
                is_begun,
                !record.is_abridged,
            )
        };
        weight(self).cmp(&weight(other))
    }
}

#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Work {
    /// The name that was typed, or the id that a platform gave.
    pub student: String,
    /// The name that goes with a platform's id.
    pub full_name: Option<String>,
    pub fingerprint: u32,
    pub records: Vec<Record>,
}

impl Work {
    pub fn solved(&self) -> usize {
        self.records.iter().filter(|record| record.state == State::Solved).count()
    }

    pub fn open(&self) -> usize {
        self.records.iter().filter(|record| record.state == State::Open).count()
    }

    pub fn has_answers(&self) -> bool {
        self.records.iter().any(|record| record.attempts > 0 || record.state != State::Open)
    }

    /// The student, as a teacher would look for them.
    pub fn author(&self) -> String {
        match &self.full_name {
            Some(name) => format!("{name} ({})", self.student),
            None => self.student.clone(),
        }
    }

    /// The state and the attempts of each problem, as text to compare.
    pub fn standing(&self) -> String {
        let numbers = self.records.iter().flat_map(|record| [record.state as u32, record.attempts]);
        join(&numbers.collect::<Vec<_>>(), ".")
    }

    /// From 0 to 1.
    pub fn score(&self) -> f64 {
        self.solved() as f64 / self.records.len() as f64
    }

    /// Takes each record of `other` that outranks ours. Returns the indices of those taken.
    pub fn merge(&mut self, other: Self) -> Vec<usize> {
        let mut taken = Vec::new();
        for (index, (ours, theirs)) in self.records.iter_mut().zip(other.records).enumerate() {
            if theirs.weigh(ours).is_gt() {
                *ours = theirs;
                taken.push(index);
            }
        }
        taken
    }

    pub fn write(&self) -> String {
        let mut text = String::new();
        let mut put = |name: &str, value: &str| query::append(&mut text, name, value);
        put("grundy-work", &VERSION.to_string());
        put("student", &self.student);
        put("set", &self.fingerprint.to_string());
        if let Some(name) = &self.full_name {
            put("full-name", name);
        }
        for record in &self.records {
            put(
                "p",
                &join(&[record.state as u32, record.attempts, write_starter(record.starter)], "."),
            );
            if !record.moves.is_empty() {
                put("m", &write_moves(&mut record.moves.iter().copied()));
            }
            if !record.entries.is_empty() {
                put("e", &record.entries.join("."));
            }
            if record.edits > 0 {
                put("n", &record.edits.to_string());
            }
            for (name, is_set) in [("w", record.was_checked), ("a", record.is_abridged)] {
                if is_set {
                    put(name, "");
                }
            }
        }
        Self::with_check(&text)
    }

    pub fn with_check(body: &str) -> String {
        format!("{body}&check={}", digest(body))
    }

    /// Writes the work for a platform, in at most `limit` characters. If it does not fit, answers are dropped:
    /// first those that earned nothing, and then the longest. States and attempts are always kept.
    pub fn write_within(&self, limit: usize) -> String {
        let length = |record: &Record| 3 * record.moves.len() + record.entries.len();
        let mut work = Self { full_name: None, ..self.clone() };
        loop {
            let text = work.write();
            let answers = work.records.iter_mut().filter(|record| length(record) > 0);
            match answers.max_by_key(|record| (record.is_lost(), length(record))) {
                Some(longest) if text.len() > limit => {
                    longest.moves = Vec::new();
                    longest.entries = Vec::new();
                    longest.was_checked = false;
                    longest.is_abridged = true;
                }
                _ => return text,
            }
        }
    }

    pub fn read(text: &str) -> Result<Self, HomeworkError> {
        let (body, check) = text.rsplit_once("&check=").unwrap_or((text, ""));
        let pairs = if text.len() <= LONGEST { query::read(body) } else { Vec::new() };
        match query::number(&pairs, "grundy-work") {
            Some(VERSION) if check == digest(body).to_string() => {
                Self::from_pairs(&pairs).ok_or(HomeworkError::Damaged)
            }
            Some(version) if version > VERSION => Err(HomeworkError::Newer),
            _ => Err(HomeworkError::Damaged),
        }
    }

    fn from_pairs(pairs: &[(String, String)]) -> Option<Self> {
        let mut records: Vec<Record> = Vec::new();
        for (name, value) in pairs {
            match name.as_str() {
                "p" => {
                    let [state, attempts, starter] = read_numbers(value)?[..] else {
                        return None;
                    };
                    let state = *State::ALL.get(state as usize)?;
                    records.push(Record {
                        state,
                        attempts,
                        starter: read_starter(starter),
                        ..Record::default()
                    });
                }
                "m" => records.last_mut()?.moves = read_moves(value)?,
                "e" => records.last_mut()?.entries = value.split('.').map(String::from).collect(),
                "n" => records.last_mut()?.edits = value.parse().ok()?,
                "w" => records.last_mut()?.was_checked = true,
                "a" => records.last_mut()?.is_abridged = true,
                _ => {}
            }
        }
        let student = query::value(pairs, "student")?.into();
        let full_name = query::value(pairs, "full-name").map(String::from);
        Some(Self { student, full_name, fingerprint: query::number(pairs, "set")?, records })
    }

    /// Reads the student's name from the start of some work, even if the rest is damaged.
    pub(super) fn student_in(text: &str) -> Option<String> {
        let pairs = query::read(text.split_once("&set=")?.0);
        query::value(&pairs, "student").map(String::from)
    }
}
