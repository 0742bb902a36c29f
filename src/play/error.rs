//! Why a set-up, an answer or a save was refused.

use std::fmt;

use super::Attribute;
use crate::{
    engine::Error,
    text::{Text, message},
};

#[derive(Clone, PartialEq, Debug)]
pub(crate) enum InputError {
    Notation(Error),
    /// The text is not a whole number from the first bound to the second.
    Range(String, u32, u32),
    /// This text is none of these words.
    Choice(String, Vec<&'static str>),
    /// A chip stands on this square, which is beyond the end of the strip.
    ShortStrip(u32),
    NothingToDeal,
    TooManyHeaps,
    TooManyTokens,
    /// A labelling task, in a game that has no lone squares or heaps.
    NothingToLabel,
    /// A task about heaps, in a game that has none, or in a sum where it needs one game.
    NotOneHeapGame,
    NoPeriod,
    /// The teacher's question is longer than this.
    LongQuestion(usize),
    /// This text is not a number of points.
    Points(String),
    /// A script gave an answer as text, and no open task takes one.
    NoTypedAnswer,
    /// A prepared line with a random deal, or with a task.
    LineNeedsPosition,
    /// This entry of a prepared line, counted from 1, has an error.
    BadLine(usize, Error),
    NotYourMove,
    GameOver,
    DamagedSave,
    NewerSave,
}

impl From<Error> for InputError {
    fn from(error: Error) -> Self {
        Self::Notation(error)
    }
}

impl InputError {
    /// The message, prefixed with the name of the attribute that it is about.
    pub fn about(&self, attribute: Attribute) -> Text {
        message!("problem.about", attribute = attribute.name(), problem = self.message())
    }

    pub fn message(&self) -> Text {
        match self {
            Self::Notation(error) => error.message(),
            Self::Range(text, _, _) if text.is_empty() => message!("problem.blank"),
            Self::Range(text, least, most) => {
                message!("problem.range", text = text, least = *least, most = *most)
            }
            Self::Choice(text, words) => {
                message!("problem.choice", text = text, words = words.join(", "))
            }
            Self::ShortStrip(square) => {
                message!("problem.short-strip", square = *square, squares = square + 1)
            }
            Self::NothingToDeal => message!("problem.nothing-to-deal"),
            Self::TooManyHeaps => message!("problem.too-many-heaps"),
            Self::TooManyTokens => message!("problem.too-many-tokens"),
            Self::NothingToLabel => message!("problem.nothing-to-label"),
            Self::NotOneHeapGame => message!("problem.not-heaps"),
            Self::NoPeriod => message!("problem.no-period"),
            Self::LongQuestion(limit) => message!("problem.long-question", limit = *limit),
            Self::Points(text) => message!("problem.bad-points", text = text),
            Self::NoTypedAnswer => message!("problem.no-typed-answer"),
            Self::LineNeedsPosition => message!("problem.line-needs-position"),
            Self::BadLine(number, error) => {
                message!("problem.bad-line", number = *number, problem = error.message())
            }
            Self::NotYourMove => message!("problem.not-your-move"),
            Self::GameOver => message!("problem.game-over"),
            Self::DamagedSave => message!("problem.damaged-save"),
            Self::NewerSave => message!("problem.newer-save"),
        }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message().in_english())
    }
}
