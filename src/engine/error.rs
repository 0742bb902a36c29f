//! The errors for input that the engine rejects.

use super::limits;
use crate::text::{Text, message};

/// Why some input was refused. Its `Display` is a sentence for players.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Error {
    /// The text holds no game.
    NoGame,
    /// The text should hold rules alone, and holds none.
    NoRules,
    /// A word that names no game.
    UnknownGame(String),
    /// Text with no meaning in its place.
    Unexpected(String),
    /// A sign that could change the meaning of the numbers beside it.
    Sign(String),
    /// An ellipsis whose gap cannot be filled.
    Ellipsis,
    /// Heaps in brackets beside heaps that are not.
    MixedBrackets,
    /// Text such as `4,7`, which could be an octal code or two heaps.
    CodeOrHeaps(String),
    /// The word "misère" in something that does not record a convention, such as a
    /// [`Position`](super::Position).
    Misere,
    /// The word "misère" in the middle of a sum.
    PartlyMisere,
    /// A bracket that is never closed.
    OpenBracket,
    /// A game with no heaps after it.
    NoHeaps(String),
    /// Heaps where only rules belong.
    HeapsInRules,
    /// A number below zero.
    Negative(String),
    /// A number that is not whole.
    Fraction(String),
    /// A number such as `1,000`, which could be one number or two.
    AmbiguousComma(String),
    /// A number such as `011`, which could be binary or decimal.
    Binary(String),
    /// Text such as `nim2`, whose digit could be a heap or a part of the game's name.
    JoinedNumber(String),
    /// A range outside a subtraction set, or one that runs backwards.
    BadRange(String),
    /// A number past [`limits::HEAP`].
    TooLarge(String),
    /// A subtraction game with no set.
    EmptySet,
    /// A set past [`limits::SET_MEMBERS`].
    LargeSet,
    /// A move of 0.
    ZeroStep,
    /// Scoring with something other than one longest step in its brackets.
    BadStep,
    /// A malformed octal code.
    BadCode(String),
    /// A code past [`limits::OCTAL_DIGITS`].
    LongCode,
    /// Wythoff heaps that do not pair up, or pass [`limits::WYTHOFF_HEAP`].
    BadQueen,
    /// Numbers that a game does not accept, with the game's explanation.
    BadNumbers(String),
    /// Rules that a game does not accept, with the game's explanation.
    BadRules(String),
    /// The sequence asked for is too long. The number is the limit for its rules.
    LongSequence(usize),
    /// A sum past [`limits::GAMES`].
    LongSum,
    /// A line past [`limits::LINE`].
    LongLine,
    /// A move that the rules do not allow.
    IllegalMove,
    /// A sequence was asked of rules that are not about one heap.
    NotOneHeap,
    /// A sequence with no values, or more than [`limits::SEQUENCE`].
    BadCount,
    /// More winning moves than [`limits::WINNING_MOVES`].
    LongAnswer,
    /// A misère search ran out of time or memory.
    OverBudget,
    /// Wraps another of these errors with a message that can be translated. It is used only inside
    /// the crate: public functions return the wrapped error.
    #[doc(hidden)]
    Explained(Box<Error>, Text),
}

/// Shortens users' text to a length that a message can quote.
pub(crate) fn excerpt(text: &str) -> String {
    let mut short: String = text.chars().take(24).collect();
    if short.len() < text.len() {
        short.push('…');
    }
    short
}

impl Error {
    pub(crate) fn bad_rules(sentence: Text) -> Self {
        Self::Explained(Self::BadRules(sentence.in_english()).into(), sentence)
    }

    pub(crate) fn bad_numbers(sentence: Text) -> Self {
        Self::Explained(Self::BadNumbers(sentence.in_english()).into(), sentence)
    }

    /// The error as a public function returns it.
    pub(crate) fn into_public(self) -> Self {
        if let Self::Explained(error, _) = self { *error } else { self }
    }

    pub(crate) fn message(&self) -> Text {
        match self {
            Self::NoGame => message!("error.no-game"),
            Self::NoRules => message!("error.no-rules"),
            Self::Explained(_, sentence) => sentence.clone(),
            Self::UnknownGame(text) => message!("error.unknown-game", text = text),
            Self::Unexpected(text) => message!("error.unexpected", text = text),
            Self::Sign(text) => message!("error.sign", text = text),
            Self::CodeOrHeaps(text) => message!("error.code-or-heaps", text = text),
            Self::NoHeaps(text) => message!("error.no-heaps", text = text),
            Self::Negative(text) => message!("error.negative", text = text),
            Self::Fraction(text) => message!("error.fraction", text = text),
            Self::AmbiguousComma(text) => message!("error.ambiguous-comma", text = text),
            Self::Binary(text) => message!("error.binary", text = text),
            Self::JoinedNumber(text) => message!("error.joined-number", text = text),
            Self::BadRange(text) => message!("error.bad-range", text = text),
            Self::TooLarge(text) => message!("error.too-large", text = text),
            Self::BadCode(text) => message!("error.bad-code", text = text),
            Self::Ellipsis => message!("error.ellipsis"),
            Self::MixedBrackets => message!("error.mixed-brackets"),
            Self::Misere => message!("error.misere"),
            Self::PartlyMisere => message!("error.partly-misere"),
            Self::OpenBracket => message!("error.open-bracket"),
            Self::HeapsInRules => message!("error.heaps-in-rules"),
            Self::EmptySet => message!("error.empty-set"),
            Self::LargeSet => message!("error.large-set"),
            Self::ZeroStep => message!("error.zero-step"),
            Self::BadStep => message!("error.bad-step"),
            Self::LongLine => message!("error.long-line"),
            Self::IllegalMove => message!("error.illegal-move"),
            Self::NotOneHeap => message!("error.not-one-heap"),
            Self::BadCount => message!("error.bad-count"),
            Self::LongAnswer => message!("error.long-answer"),
            Self::OverBudget => message!("error.over-budget"),
            Self::LongCode => message!("error.long-code", limit = limits::OCTAL_DIGITS),
            Self::BadQueen => message!("error.bad-queen", limit = limits::WYTHOFF_HEAP),
            Self::LongSum => message!("error.long-sum", limit = limits::GAMES),
            Self::LongSequence(limit) => message!("error.long-sequence", limit = *limit),
            Self::BadNumbers(sentence) | Self::BadRules(sentence) => sentence.into(),
        }
    }
}
