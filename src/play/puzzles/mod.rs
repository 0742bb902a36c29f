//! Puzzles: fixed positions to win against the perfect opponent, in worlds that each teach one idea, and one
//! more for every day.

mod daily;
mod levels;
mod strategies;
#[cfg(test)]
mod tests;

pub(crate) use daily::{Day, streak};
pub(crate) use levels::WORLDS;

use super::{Attribute, Attributes};
use crate::text::{Text, message};

pub(crate) const MOST_STARS: u8 = 3;

#[derive(PartialEq, Debug)]
pub(crate) struct World {
    /// The start of each level's id, and the name in the keys of the world's messages.
    pub name: &'static str,
    /// The id of the lesson that explains its idea.
    pub lesson: &'static str,
    /// The name of its picture in `static/pictures.svg`.
    pub picture: &'static str,
    /// Each position, in the notation. An id counts along these, so a released one never changes or moves.
    pub levels: [&'static str; 8],
}

impl World {
    /// Its `title`, the `teaser` on its card, the `tip` over its levels, or its `idea`.
    pub fn text(&self, what: &str) -> Text {
        message!(format!("world.{}.{what}", self.name))
    }

    pub fn puzzles(&'static self) -> impl Iterator<Item = Puzzle> {
        (0..self.levels.len()).map(move |index| Puzzle::Level(self, index))
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Puzzle {
    /// A world, and the index of one of its levels.
    Level(&'static World, usize),
    Daily(Day),
}

impl Puzzle {
    pub fn levels() -> impl Iterator<Item = Self> {
        WORLDS.iter().flat_map(World::puzzles)
    }

    /// The puzzle that a link names, however its id has been typed.
    pub fn named(id: &str, today: Day) -> Option<Self> {
        let id = id
            .trim_matches(|sign: char| !sign.is_alphanumeric())
            .to_lowercase()
            .replace([' ', '_'], "-");
        Self::levels().chain([Self::Daily(today)]).find(|puzzle| puzzle.id() == id)
    }

    pub fn id(self) -> String {
        match self {
            Self::Level(world, index) => format!("{}-{}", world.name, index + 1),
            Self::Daily(_) => "daily".into(),
        }
    }

    /// The level after this one, in its world or the next.
    pub fn next(self) -> Option<Self> {
        Self::levels().skip_while(|&level| level != self).nth(1)
    }

    /// The attributes of its board.
    pub fn attributes(self) -> Attributes {
        match self {
            Self::Level(world, index) => board_at(world.levels[index]),
            Self::Daily(day) => board_at(&daily::position(day)),
        }
    }
}

const SHORTEST_STRIP: u32 = 6;

fn board_at(position: &str) -> Attributes {
    // The seed makes the computer's replies the same for everyone.
    let mut attributes =
        Attributes::from_query("opponent=perfect&first=you&controls=none&seed=puzzle");
    attributes.set(Attribute::Position, Some(position));
    // A strip or a grid that ends just past its last piece has the largest squares.
    let numbers = position.split(' ').filter_map(|word| word.parse::<u32>().ok());
    let size = numbers.max().map(|largest| (largest + 1).max(SHORTEST_STRIP).to_string());
    attributes.set(Attribute::HeapSize, size.as_deref());
    attributes
}

/// The help that a player has had since they opened a puzzle.
#[derive(Clone, Copy, Default, PartialEq, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct Help {
    pub took_a_hint: bool,
    /// Whether they started again, or went back to an earlier move.
    pub tried_again: bool,
}

impl Help {
    /// To play a puzzle again after winning it is a fresh start, with all of its stars to be won.
    pub fn after_going_back(self, had_won: bool) -> Self {
        if had_won { Self::default() } else { Self { tried_again: true, ..self } }
    }

    /// What a win now earns.
    pub fn stars(self) -> u8 {
        MOST_STARS - u8::from(self.took_a_hint) - u8::from(self.tried_again)
    }
}
