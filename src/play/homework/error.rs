//! Why a set, a name or some work was refused.

use std::fmt;

use super::{MOST_PROBLEMS, student::LONGEST_NAME};
use crate::{
    play::{self, Attribute},
    text::{Text, message},
};

/// Problems are numbered from 1.
#[derive(Clone, PartialEq, Debug)]
pub(crate) enum HomeworkError {
    NoProblems,
    TooManyProblems,
    Attempts(play::InputError),
    Setting(usize, Attribute, play::InputError),
    NoTask(usize),
    TooHard(usize),
    Unwinnable(usize),
    Reveal(String),
    Credit(String),
    /// This problem has the key of an earlier one.
    RepeatedKey(usize),
    NoPoints,
    NoSet,
    DamagedSet,
    NewerSet,
    BlankName,
    LongName,
    NoHandIn,
    SeveralHandIns,
    LongText,
    Damaged,
    Foreign,
    Newer,
}

impl HomeworkError {
    pub fn message(&self) -> Text {
        let about =
            |number: usize, error| message!("refusal.problem", number = number, problem = error);
        match self {
            Self::NoProblems => message!("refusal.no-problems"),
            Self::TooManyProblems => message!("refusal.too-many-problems", limit = MOST_PROBLEMS),
            Self::Attempts(error) => {
                message!("problem.about", attribute = "attempts", problem = error.message())
            }
            Self::Setting(number, attribute, error) => about(*number, error.about(*attribute)),
            Self::NoTask(number) => about(*number, message!("refusal.no-task")),
            Self::TooHard(number) => about(*number, message!("refusal.too-hard")),
            Self::Unwinnable(number) => about(*number, message!("refusal.unwinnable")),
            Self::Reveal(text) => message!("refusal.reveal", text = text),
            Self::Credit(text) => message!("refusal.credit", text = text),
            Self::RepeatedKey(number) => about(*number, message!("refusal.repeated-key")),
            Self::NoPoints => message!("refusal.no-points"),
            Self::NoSet => message!("refusal.no-set"),
            Self::DamagedSet => message!("refusal.damaged-set"),
            Self::NewerSet => message!("refusal.newer-set"),
            Self::BlankName => message!("refusal.blank-name"),
            Self::LongName => message!("refusal.long-name", limit = LONGEST_NAME),
            Self::NoHandIn => message!("refusal.no-hand-in"),
            Self::SeveralHandIns => message!("refusal.several-hand-ins"),
            Self::LongText => message!("refusal.long-text"),
            Self::Damaged => message!("refusal.damaged"),
            Self::Foreign => message!("refusal.foreign"),
            Self::Newer => message!("refusal.newer"),
        }
    }
}

impl fmt::Display for HomeworkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().in_english())
    }
}
