//! Everything that a player reads.
//!
//! A [`Text`] names a message and holds its arguments, and is in no language yet. Whatever shows it
//! passes it to a [`Language`]. This is the lowest layer, because the engine's errors print themselves.

mod catalogue;
mod language;
#[cfg(test)]
mod tests;

use std::{fmt, sync::Arc};

pub(crate) use catalogue::exists;
pub(crate) use language::{Conjunction, Language, Span, Translation};

/// `message!("piles.piece", piece = letter, count = 3)` is that message of the catalogue, as a [`Text`].
/// The argument `count` chooses among a message's plural forms.
macro_rules! message {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Text::message(&$key, &[$(stringify!($name)),*], &[$($crate::text::Text::from($value)),*])
    };
}
pub(crate) use message;

/// The letter of a chip or a heap: A to Z, then AA, AB and so on.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Letter(pub u32);

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(lead) = (self.0 / 26).checked_sub(1) {
            Self(lead).fmt(f)?;
        }
        write!(f, "{}", char::from(b'A' + (self.0 % 26) as u8))
    }
}

/// A message for the player. It holds no markup, so users' text inside it is never treated as HTML.
// `Arc`, because the engine's public error holds a `Text`, and must be `Send` and `Sync`.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct Text(Option<Arc<Node>>);

#[derive(PartialEq, Eq, Debug)]
enum Node {
    Plain(String),
    Letter(Letter),
    Message { key: String, names: &'static [&'static str], values: Vec<Text> },
    Term { words: Text, definition: Text },
    Joined { items: Vec<Text>, separator: &'static str },
    List { items: Vec<Text>, conjunction: Conjunction },
}

impl Text {
    fn of(node: Node) -> Self {
        Self(Some(Arc::new(node)))
    }

    fn plain(words: String) -> Self {
        if words.is_empty() { Self::default() } else { Self::of(Node::Plain(words)) }
    }

    /// Use [`message!`], which calls this.
    pub(crate) fn message(key: &str, names: &'static [&'static str], values: &[Self]) -> Self {
        let text = Self::of(Node::Message { key: key.into(), names, values: values.to_vec() });
        // A missing key or argument then fails any test that makes the message, even if none reads it.
        debug_assert!(!text.in_english().is_empty());
        text
    }

    /// `words` that give their `definition` on a tap.
    pub(crate) fn term(words: Self, definition: Self) -> Self {
        Self::of(Node::Term { words, definition })
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// For a programmer to read, or for a page that is not translated.
    pub(crate) fn in_english(&self) -> String {
        Language::default().say(self)
    }

    /// The items that are not empty, with `separator` between them.
    pub(crate) fn join(items: &[Self], separator: &'static str) -> Self {
        let mut items: Vec<Self> = items.iter().filter(|item| !item.is_empty()).cloned().collect();
        match items.len() {
            0 | 1 => items.pop().unwrap_or_default(),
            _ => Self::of(Node::Joined { items, separator }),
        }
    }

    /// Joins items with commas, as in "1, 3, 4".
    pub(crate) fn commas(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::join(&items.into_iter().map(Into::into).collect::<Vec<_>>(), ", ")
    }

    /// Lists `items`, which are the first few of `total`, and says how many more there are.
    pub(crate) fn some_of(items: Vec<Self>, total: usize) -> Self {
        match total.saturating_sub(items.len()) {
            0 => Self::commas(items),
            more => message!("list.more", items = Self::commas(items), count = more),
        }
    }

    /// Joins sentences with spaces, skipping the empty ones.
    pub(crate) fn sentences(sentences: &[Self]) -> Self {
        Self::join(sentences, " ")
    }

    /// Lists alternatives, as in "1, 3 or 4".
    pub(crate) fn either(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(Self::abridged(items), Conjunction::Or)
    }

    /// Lists items, as in "1, 3 and 4".
    pub(crate) fn all(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list(Self::abridged(items), Conjunction::And)
    }

    /// Leaves out the middle of a long list.
    fn abridged(items: impl IntoIterator<Item = impl Into<Self>>) -> Vec<Self> {
        const LONGEST: usize = 17;
        let mut items = items.into_iter();
        let mut kept: Vec<Self> = items.by_ref().take(LONGEST).map(Into::into).collect();
        if let Some(last) = items.last() {
            kept.truncate(LONGEST - 2);
            kept.extend(["…".into(), last.into()]);
        }
        kept
    }

    fn list(items: Vec<Self>, conjunction: Conjunction) -> Self {
        if items.is_empty() { Self::default() } else { Self::of(Node::List { items, conjunction }) }
    }
}

/// Only tests have this, so that the product cannot show a text without choosing its language.
#[cfg(test)]
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_english())
    }
}

macro_rules! plain_text_from {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Text {
            fn from(value: $kind) -> Self {
                Self::plain(value.to_string())
            }
        }
    )*};
}
plain_text_from!(&str, &String, String, u32, usize);

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

impl From<Letter> for Text {
    fn from(letter: Letter) -> Self {
        Self::of(Node::Letter(letter))
    }
}

/// `None` becomes the empty text, which suits an optional sentence.
impl From<Option<Text>> for Text {
    fn from(text: Option<Text>) -> Self {
        text.unwrap_or_default()
    }
}
