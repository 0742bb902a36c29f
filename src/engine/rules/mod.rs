//! The games. Each has a file here, a line in [`GAMES`] and its messages in the catalogue.

mod chomp;
mod coins;
pub(crate) mod fibonacci;
mod game;
mod graph;
pub(crate) mod hackenbush;
mod heaps;
mod silver;
mod staircase;
mod wythoff;

use std::{
    cell::RefCell,
    fmt,
    hash::{Hash, Hasher},
    rc::Rc,
    str::FromStr,
};

pub(crate) use game::{Game, Moves, Pool, Square, Surface, Table, Words};
pub(crate) use heaps::{
    Code, Heaps, KaylesRows, Leaves, MexTable, Options, Recurrence, take::with_explicit_remainders,
};
use rustc_hash::FxHashMap;

use super::{
    Error, State, mex,
    notation::{Line, join},
};
use crate::text::{Text, message};

/// Every game that the notation knows, in the order of the gallery.
pub(crate) const GAMES: &[Listing] = &[
    heaps::scoring::LISTING,
    heaps::subtraction::LISTING,
    heaps::nim::LISTING,
    heaps::lasker::LISTING,
    heaps::octal::KAYLES,
    heaps::octal::DAWSON,
    heaps::grundy::LISTING,
    heaps::octal::LISTING,
    heaps::take::LISTING,
    wythoff::LISTING,
    graph::LISTING,
    silver::LISTING,
    staircase::LISTING,
    coins::TURTLES,
    coins::TWINS,
    coins::MOCK_TURTLES,
    coins::RULER,
    fibonacci::LISTING,
    chomp::LISTING,
    hackenbush::LISTING,
];

/// Other names that books use, and what they stand for.
pub(crate) const SYNONYMS: [(&str, &str); 4] = [
    ("nimble", "scoring"),
    ("dawson-chess", "octal(0.137)"),
    ("turning-turtles", "turtles"),
    ("green-hackenbush", "hackenbush"),
];

/// Squares on a strip whose length is not set.
pub(crate) const USUAL_SQUARES: u32 = 16;
/// Heaps are dealt smaller than this when their size is not set.
pub(crate) const USUAL_HEAP: u32 = 10;

/// A refusal in a game's own words.
fn refusal<T>(sentence: Text) -> Result<T, Error> {
    Err(Error::BadNumbers(sentence.to_string()))
}

/// How a game is named and made.
pub(crate) struct Listing {
    /// Its word in the notation, and in the keys of its messages. A hyphen may be typed as a space.
    pub name: &'static str,
    /// A word that may follow the name in prose, as "nim" does in "Lasker's Nim".
    pub second_word: &'static str,
    /// Typical contents for its brackets, if brackets after the name hold rules.
    pub example: Option<&'static str>,
    /// The numbers of the position that pictures it in the gallery.
    pub picture: &'static [u32],
    /// The first version of the save format that can hold it.
    pub save_version: u32,
    /// Makes the game from the folded text in those brackets.
    pub make: fn(Option<&str>) -> Result<Rules, Error>,
}

/// The rules of one game. They come from a constructor, or from notation such as `subtraction(1,3,4)`.
///
/// Clones share the Grundy values that have been worked out.
#[derive(Clone)]
pub struct Rules(Rc<Shared>);

struct Shared {
    game: Box<dyn Game>,
    notation: String,
    /// The values of a game that has no quicker way to them.
    remembered: RefCell<FxHashMap<State, u32>>,
}

impl Rules {
    fn of(game: impl Game + 'static) -> Self {
        let name = game.listing().name;
        let notation =
            game.argument().map_or(name.into(), |argument| format!("{name}({argument})"));
        Self(Rc::new(Shared { game: Box::new(game), notation, remembered: RefCell::default() }))
    }

    pub(crate) fn game(&self) -> &dyn Game {
        self.0.game.as_ref()
    }

    pub(crate) fn notation(&self) -> &str {
        &self.0.notation
    }

    /// What the notation has in brackets after the name.
    pub(crate) fn argument(&self) -> Option<&str> {
        self.notation().split_once('(')?.1.strip_suffix(')')
    }

    /// The text that stands for these numbers after the game's name, with its leading space.
    pub(crate) fn write(&self, numbers: &[u32]) -> String {
        match (self.game().words().map(|words| words.write(numbers)), numbers) {
            (Some(text), _) if text.starts_with('(') => text,
            (Some(text), _) => format!(" {text}"),
            // A position can have 50,000 of these, and `format!` is slow.
            (None, [number]) => String::from(" ") + &number.to_string(),
            (None, _) => format!(" {}", join(numbers, " ")),
        }
    }

    pub(crate) fn title(&self) -> Text {
        message!(format!("game.{}.title", self.game().listing().name))
    }

    /// Its own surface.
    pub(crate) fn surface(&self) -> Surface {
        self.game().surfaces()[0]
    }

    pub(crate) fn value(&self, state: &State) -> u32 {
        self.game().value(state).unwrap_or_else(|| self.remembered_mex(state))
    }

    /// It keeps its own stack, as a game can be longer than the call stack is deep.
    fn remembered_mex(&self, state: &State) -> u32 {
        let (game, mut known) = (self.game(), self.0.remembered.borrow_mut());
        let mut unknown = vec![state.clone()];
        while let Some(next) = unknown.pop() {
            if known.contains_key(&next) {
                continue;
            }
            let followers: Vec<Vec<State>> = (game.moves(&next).iter())
                .map(|choice| game.after(&next, choice))
                .map(|(first, second)| [first].into_iter().chain(second).collect())
                .collect();
            let value = |parts: &Vec<State>| {
                parts.iter().try_fold(0, |sum, part| Some(sum ^ known.get(part)?))
            };
            match followers.iter().map(value).collect::<Option<Vec<u32>>>() {
                Some(values) => _ = known.insert(next, mex(&values)),
                None => unknown.extend([next].into_iter().chain(followers.into_iter().flatten())),
            }
        }
        known[state]
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.notation() == other.notation()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.notation().hash(hasher);
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.notation())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match Line::read_rules(text)?.without_convention()?.terms.as_slice() {
            [term] => Ok(term.rules.clone()),
            _ => Err(Error::NotOneHeap),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_remembered_mex_agrees_with_every_games_own_values() {
        for listing in GAMES {
            let rules = (listing.make)(listing.example).unwrap();
            for state in rules.game().read(listing.picture).unwrap() {
                assert_eq!(
                    Some(rules.remembered_mex(&state)),
                    rules.game().value(&state),
                    "{rules}"
                );
            }
        }
        assert_eq!(Rules::scoring(Some(2)).unwrap().remembered_mex(&State::One(10_000)), 1);
    }
}
