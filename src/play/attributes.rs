//! A set-up as text: the element's attributes, which are also a link's parameters.

use super::query;
use crate::engine::syntax::fold;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Attribute {
    Game,
    Position,
    HeapSize,
    Counters,
    MaxStep,
    Misere,
    Opponent,
    First,
    ShowGrundy,
    Controls,
    Hints,
    Task,
    Seed,
    Theme,
    View,
    Explain,
    Moves,
    Variant,
    Question,
    Key,
    Points,
}

const COUNT: usize = 21;

impl Attribute {
    pub const ALL: [(Self, &'static str); COUNT] = [
        (Self::Game, "game"),
        (Self::Position, "position"),
        (Self::HeapSize, "heap-size"),
        (Self::Counters, "counters"),
        (Self::MaxStep, "max-step"),
        (Self::Misere, "misere"),
        (Self::Opponent, "opponent"),
        (Self::First, "first"),
        (Self::ShowGrundy, "show-grundy"),
        (Self::Controls, "controls"),
        (Self::Hints, "hints"),
        (Self::Task, "task"),
        (Self::Seed, "seed"),
        (Self::Theme, "theme"),
        (Self::View, "view"),
        (Self::Explain, "explain"),
        (Self::Moves, "moves"),
        (Self::Variant, "variant"),
        (Self::Question, "question"),
        (Self::Key, "key"),
        (Self::Points, "points"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// The attribute that a name means, whatever its case, accents, spaces and hyphens.
    pub fn named(name: &str) -> Option<Self> {
        let letters = |name: &str| -> Vec<u8> {
            name.bytes().filter(|byte| !b" -_".contains(byte)).collect()
        };
        let wanted = letters(&fold(name));
        Self::ALL.iter().find(|(_, name)| letters(name) == wanted).map(|&(attribute, _)| attribute)
    }
}

#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct Attributes([Option<String>; COUNT]);

impl Attributes {
    pub fn from_query(text: &str) -> Self {
        let mut pairs: Vec<(String, String)> = Vec::new();
        for (name, value) in query::read(text) {
            let continues = value.is_empty()
                && name.trim_start().starts_with(|first: char| first.is_ascii_digit());
            match pairs.last_mut() {
                // In `position=nim 3 & 4` the `&` is part of the position, and does not start a new
                // parameter.
                Some(last)
                    if continues && Attribute::named(&last.0) == Some(Attribute::Position) =>
                {
                    last.1 = format!("{}&{name}", last.1);
                }
                _ => pairs.push((name, value)),
            }
        }
        Self::from_pairs(&pairs)
    }

    fn from_pairs(pairs: &[(String, String)]) -> Self {
        let mut attributes = Self::default();
        for (name, value) in pairs {
            if let Some(attribute) = Attribute::named(name) {
                attributes.set(attribute, Some(value));
            }
        }
        attributes
    }

    /// Reads a tag's attributes in their written order.
    ///
    /// HTML does not treat curly quotes as quotes, so `position=“nim 3 4”` arrives as three
    /// attributes, which are joined again here. The browser also drops a repeated word, which
    /// cannot be detected. The returned flag is true if that may have happened.
    pub fn from_tag(pairs: &[(String, String)]) -> (Self, bool) {
        let is_quote =
            |end: Option<char>| matches!(end, Some('\u{2018}'..='\u{201f}' | '″' | '«' | '»'));
        let closes = |text: &str| is_quote(text.chars().rfind(|end| !end.is_whitespace()));
        let mut joined = Vec::new();
        let mut doubtful = false;
        let mut rest = pairs;
        while let [(name, value), after @ ..] = rest {
            rest = after;
            let mut value = value.clone();
            if is_quote(value.chars().next())
                && (!closes(&value) || value.chars().nth(1).is_none())
                && let Some(last) = after
                    .iter()
                    .take_while(|pair| pair.1.is_empty())
                    .position(|pair| closes(&pair.0))
            {
                for (word, _) in &after[..last + 1] {
                    value = value + " " + word;
                }
                doubtful |= last > 0 && Attribute::named(name) == Some(Attribute::Position);
                rest = &after[last + 1..];
            }
            joined.push((name.clone(), value));
        }
        (Self::from_pairs(&joined), doubtful)
    }

    /// Like [`Attributes::from_tag`], for attributes that are encoded as a query string.
    pub fn from_tag_query(text: &str) -> Self {
        Self::from_tag(&query::read(text)).0
    }

    pub fn get(&self, attribute: Attribute) -> Option<&str> {
        self.0[attribute as usize].as_deref()
    }

    pub fn set(&mut self, attribute: Attribute, value: Option<&str>) {
        self.0[attribute as usize] = value.map(String::from);
    }

    pub fn to_query(&self) -> String {
        let mut text = String::new();
        for (attribute, name) in Attribute::ALL {
            if let Some(value) = self.get(attribute) {
                query::append(&mut text, name, value);
            }
        }
        text
    }
}
