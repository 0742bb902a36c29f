//! The methods that every game must define. [`Abilities`] lists the optional ones.

use super::{Abilities, Moves, Presentation, Rules, Surface};
use crate::engine::{Choice, Error, Remains, State};

/// The rules of a finite impartial game, for one part of a position.
pub(crate) trait Game {
    fn listing(&self) -> &'static Listing;

    /// The parts that the numbers after the game's name stand for. There is at least one number.
    fn read(&self, numbers: &[u32]) -> Result<Vec<State>, Error>;

    fn moves(&self, state: &State) -> Moves;

    /// What a legal move leaves.
    fn after(&self, state: &State, choice: Choice) -> Remains;

    /// The pool for a deal with these `counters` and `size` settings. Each part that is dealt must
    /// have a move, so this is `None` if the settings allow no such part.
    fn pool(&self, counters: u32, size: Option<u32>) -> Option<Pool>;

    /// What the game can be drawn on. The first is the usual one.
    fn surfaces(&self) -> &'static [Surface];

    fn can_move(&self, state: &State) -> bool {
        self.moves(state).len() > 0
    }

    /// A measure of how much play is left in a part. No move may add to it.
    fn tokens(&self, state: &State) -> u32 {
        state.iter().sum()
    }

    /// The Grundy value, if a formula or a table gives it. Otherwise the mex is worked out and remembered.
    fn value(&self, _state: &State) -> Option<u32> {
        None
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities::default()
    }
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
    pub presentation: Presentation,
    /// Makes the game from the folded text in those brackets.
    pub make: fn(Option<&str>) -> Result<Rules, Error>,
}

impl Listing {
    /// The notation of the game, with its example if it takes rules in brackets.
    pub fn example_rules(&self) -> String {
        self.example.map_or_else(|| self.name.into(), |example| format!("{}({example})", self.name))
    }
}

/// Squares on a strip whose length is not set.
pub(crate) const USUAL_SQUARES: u32 = 16;
/// Heaps are dealt smaller than this when their size is not set.
pub(crate) const USUAL_HEAP: u32 = 10;

/// What a deal picks from, and how many it picks.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Pool {
    pub states: Vec<State>,
    pub picks: u32,
    /// The size that the deal uses, after defaults and limits are applied.
    pub size: u32,
}

impl Pool {
    /// A pool with no states, for a game whose `Dealer` builds a position from these two numbers.
    pub fn of_size(size: u32, picks: u32) -> Self {
        Self { states: Vec::new(), picks, size }
    }
}
