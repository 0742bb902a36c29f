//! The games. Each has a file here, a line in `list.rs` and its messages in the catalogue.

mod abilities;
mod chomp;
mod coins;
mod divide;
mod euclid;
pub(crate) mod fibonacci;
mod game;
mod graph;
pub(crate) mod hackenbush;
mod handle;
mod heaps;
mod list;
mod moves;
mod pairs;
mod silver;
mod staircase;
mod surface;
#[cfg(test)]
mod tests;
mod wythoff;

use abilities::{
    Abilities, Dealer, Equivalence, MisereAlone, Parameters, Pieces, Shortcuts, Spelling, Table,
};
pub(crate) use game::{Game, Listing, Pool, USUAL_HEAP, USUAL_SQUARES};
pub use handle::Rules;
pub(crate) use heaps::{
    Code, Condition, ExceptionRule, Exceptions, Heaps, HeapsLeft, MexTable, MisereRule, Options,
    Recurrence, take::with_explicit_remainders,
};
pub(crate) use list::{GAMES, SYNONYMS};
pub(crate) use moves::Moves;
pub(crate) use surface::{Presentation, Square, Surface};
