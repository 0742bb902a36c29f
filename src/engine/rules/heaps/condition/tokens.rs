//! Splits a condition into numbers, words and signs, and gives each its standard spelling.

use crate::{
    engine::{Error, limits, syntax},
    text::{Text, message},
};

#[derive(Clone, PartialEq)]
pub(super) enum Kind {
    Whole(u32),
    Set(Vec<u32>),
    /// A word or a sign.
    Sign(&'static str),
}

#[derive(Clone)]
pub(super) struct Token {
    pub kind: Kind,
    /// Where it begins in the text.
    pub at: usize,
}

impl Token {
    pub fn is_any_of(&self, signs: &[&str]) -> bool {
        matches!(self.kind, Kind::Sign(sign) if signs.contains(&sign))
    }
}

/// Each word and sign, with the other ways to write it.
const SPELLINGS: [(&str, &[&str]); 28] = [
    ("n", &[]),
    ("k", &[]),
    ("(", &[]),
    (")", &[]),
    (",", &[]),
    ("+", &[]),
    ("-", &[]),
    ("*", &["×"]),
    ("/", &["÷"]),
    ("mod", &["%"]),
    ("=", &["=="]),
    ("!=", &["≠", "<>"]),
    ("≡", &[]),
    ("≢", &["!≡", "≡\u{338}"]),
    ("<", &[]),
    ("<=", &["≤", "⩽", "=<"]),
    (">", &[]),
    (">=", &["≥", "⩾"]),
    ("divides", &["|", "∣"]),
    ("in", &["∈"]),
    ("not", &["¬"]),
    ("and", &["&", "&&", "∧"]),
    ("or", &["||", "∨"]),
    ("even", &[]),
    ("odd", &[]),
    ("square", &[]),
    ("prime", &[]),
    ("gcd", &[]),
];

/// An error that points at byte `at` of the text.
pub(super) fn error_at(text: &str, at: usize, advice: Text) -> Error {
    const SHOWN: usize = 24;
    let (before, after) = text.split_at(at);
    let before = match before.char_indices().nth_back(SHOWN) {
        Some((start, _)) => format!("…{}", &before[start..]),
        None => before.into(),
    };
    let sentence = message!(
        "condition.fault",
        before = before,
        after = syntax::excerpt(after),
        advice = advice
    );
    Error::bad_rules(sentence)
}

/// The token that `rest` begins with, and its length.
fn first(rest: &str) -> Result<(Kind, usize), Text> {
    let run = |test: fn(&u8) -> bool| &rest[..rest.bytes().take_while(test).count()];
    let digits = run(u8::is_ascii_digit);
    let word = run(u8::is_ascii_lowercase);
    if !digits.is_empty() {
        let number = digits.parse().ok().filter(|&number| number <= limits::HEAP);
        return Ok((
            Kind::Whole(number.ok_or_else(|| Error::TooLarge(syntax::excerpt(digits)).message())?),
            digits.len(),
        ));
    }
    if let Some(inside) = rest.strip_prefix('{') {
        let end = inside.find('}').ok_or_else(|| Error::OpenBracket.message())?;
        return match syntax::read_set(inside[..end].trim_ascii())
            .map_err(|error| error.message())?
        {
            set if (1..=limits::SET_MEMBERS).contains(&set.len()) => Ok((Kind::Set(set), end + 2)),
            _ => Err(message!("condition.bad-set", limit = limits::SET_MEMBERS)),
        };
    }
    let spellings = SPELLINGS.iter().flat_map(|(sign, others)| {
        [sign].into_iter().chain(*others).map(move |spelt| (*sign, *spelt))
    });
    let matches = |(_, spelt): &(&str, &str)| {
        if word.is_empty() { rest.starts_with(spelt) } else { word == *spelt }
    };
    match spellings.filter(matches).max_by_key(|(_, spelt)| spelt.len()) {
        Some((sign, spelt)) => Ok((Kind::Sign(sign), spelt.len())),
        None if rest.starts_with('.') => Err(message!("condition.point")),
        None => Err(message!("condition.unknown")),
    }
}

pub(super) fn read(text: &str) -> Result<Vec<Token>, Error> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_ascii_start();
    while !rest.is_empty() {
        let at = text.len() - rest.len();
        if tokens.len() == limits::CONDITION {
            return Err(error_at(text, at, message!("condition.long", limit = limits::CONDITION)));
        }
        let (kind, length) = first(rest).map_err(|advice| error_at(text, at, advice))?;
        tokens.push(Token { kind, at });
        rest = rest[length..].trim_ascii_start();
    }
    match tokens.is_empty() {
        true => Err(Error::bad_rules(message!("condition.blank"))),
        false => Ok(tokens),
    }
}

/// Prints tokens with spaces around comparisons and word operators, and none around arithmetic
/// signs.
pub(super) fn print(tokens: &[Token]) -> String {
    let printed = |token: &Token| match &token.kind {
        Kind::Whole(number) => number.to_string(),
        Kind::Set(set) => format!("{{{}}}", syntax::join(set, ",")),
        Kind::Sign("not") => " not ".into(),
        Kind::Sign(
            sign @ ("mod" | "=" | "!=" | "≡" | "≢" | "<" | "<=" | ">" | ">=" | "divides" | "in"
            | "and" | "or"),
        ) => format!(" {sign} "),
        Kind::Sign(sign) => (*sign).into(),
    };
    tokens
        .iter()
        .map(printed)
        .collect::<String>()
        .replace("( mod", " (mod")
        .replace("  ", " ")
        .replace("( ", "(")
        .trim_ascii()
        .into()
}
