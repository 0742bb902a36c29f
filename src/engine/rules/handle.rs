//! [`Rules`], the handle by which all other code holds a game.

use std::{
    cell::RefCell,
    fmt::{self, Write},
    hash::{Hash, Hasher},
    rc::Rc,
};

use rustc_hash::FxHashMap;

use super::{Game, Surface};
use crate::{
    engine::{State, mex, syntax::excerpt},
    text::{Text, message},
};

/// The rules of one game. They come from a constructor, or from notation such as `subtraction(1,3,4)`.
///
/// Clones share the Grundy values that have been worked out.
#[derive(Clone)]
pub struct Rules(Rc<Shared>);

struct Shared {
    game: Box<dyn Game>,
    notation: String,
    /// Cached Grundy values, for a game that has no formula or table.
    remembered: RefCell<FxHashMap<State, u32>>,
}

impl Rules {
    pub(super) fn of(game: impl Game + 'static) -> Self {
        let game: Box<dyn Game> = Box::new(game);
        let name = game.listing().name;
        let notation =
            game.argument().map_or(name.into(), |argument| format!("{name}({argument})"));
        Self(Rc::new(Shared { game, notation, remembered: RefCell::default() }))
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
        let mut text = String::new();
        self.append(numbers, &mut text);
        text
    }

    /// Adds the same to `text`. A position can have 50,000 parts, so this makes no string for a plain one.
    pub(crate) fn append(&self, numbers: &[u32], text: &mut String) {
        match self.game().abilities().spelling.map(|spelling| spelling.write(numbers)) {
            Some(words) if words.starts_with('(') => *text += &words,
            Some(words) => _ = write!(text, " {words}"),
            None => numbers.iter().for_each(|number| _ = write!(text, " {number}")),
        }
    }

    pub(crate) fn title(&self) -> Text {
        message!(format!("game.{}.title", self.game().listing().name))
    }

    /// The title, followed by the rules in brackets unless the game is played with chips. Only the
    /// code or the condition tells two such heap games apart.
    pub(crate) fn full_title(&self) -> Text {
        let code = self.argument().filter(|_| !self.surface().has_chips());
        Text::sentences(&[self.title(), excerpt(code.unwrap_or_default()).into()])
    }

    /// The surface that the game is drawn on by default.
    pub(crate) fn surface(&self) -> Surface {
        self.game().surfaces()[0]
    }

    pub(crate) fn value(&self, state: &State) -> u32 {
        self.game().value(state).unwrap_or_else(|| self.remembered_mex(state))
    }

    /// Computes a Grundy value by the mex rule, and caches it. It uses its own stack, because
    /// recursion could overflow the call stack in a long game.
    pub(super) fn remembered_mex(&self, state: &State) -> u32 {
        let game = self.game();
        let mut known = self.0.remembered.borrow_mut();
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
