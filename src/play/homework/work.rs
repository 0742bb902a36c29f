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
}

impl Record {
    fn wrong_answers(&self) -> u32 {
        self.attempts.saturating_sub((self.state == State::Solved).into())
    }

    /// Compares two records of one problem, and the greater one counts. A record that failed or
    /// gave up has shown the answer, so it outranks the others.
    fn weigh(&self, other: &Self) -> Ordering {
        let weight = |record: &Self| {
            let has_shown = matches!(record.state, State::Failed | State::GivenUp);
            (has_shown, record.state != State::Open, record.wrong_answers())
        };
        weight(self).cmp(&weight(other))
    }
}

#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Work {
    pub student: String,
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

    /// The state and the attempts of each problem, as text to compare.
    pub fn standing(&self) -> String {
        let numbers = self.records.iter().flat_map(|record| [record.state as u32, record.attempts]);
        join(&numbers.collect::<Vec<_>>(), ".")
    }

    /// From 0 to 1.
    pub fn score(&self) -> f64 {
        self.solved() as f64 / self.records.len() as f64
    }

    /// Takes each record of `other` that outranks ours or fills a blank one. Returns the indices of
    /// those taken.
    pub fn merge(&mut self, other: Self) -> Vec<usize> {
        let mut taken = Vec::new();
        for (index, (ours, theirs)) in self.records.iter_mut().zip(other.records).enumerate() {
            let fills_a_blank = *ours == Record::default() && *ours != theirs;
            if theirs.weigh(ours).is_gt() || fills_a_blank {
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
        }
        Self::with_check(&text)
    }

    pub fn with_check(body: &str) -> String {
        format!("{body}&check={}", digest(body))
    }

    /// Writes the work in at most `limit` characters. If it does not fit, the longest answers are
    /// dropped first. States and attempts are always kept.
    pub fn write_within(&self, limit: usize) -> String {
        let length = |record: &Record| 3 * record.moves.len() + record.entries.len();
        let mut work = self.clone();
        loop {
            let text = work.write();
            let answers = work.records.iter_mut().filter(|record| length(record) > 0);
            match answers.max_by_key(|record| length(record)) {
                Some(longest) if text.len() > limit => {
                    longest.moves = Vec::new();
                    longest.entries = Vec::new();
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
                _ => {}
            }
        }
        let student = query::value(pairs, "student")?.into();
        Some(Self { student, fingerprint: query::number(pairs, "set")?, records })
    }

    /// Reads the student's name from the start of some work, even if the rest is damaged.
    pub(super) fn student_in(text: &str) -> Option<String> {
        let pairs = query::read(text.split_once("&set=")?.0);
        query::value(&pairs, "student").map(String::from)
    }
}
