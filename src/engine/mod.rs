//! The mathematics: rules, positions, their notation, who wins, and Grundy sequences.

mod error;
mod judge;
pub mod limits;
mod misere;
mod moves;
mod nimber;
pub(crate) mod notation;
mod outcome;
mod part;
mod position;
pub(crate) mod quotient;
mod request;
pub(crate) mod rules;
mod sequence;
mod solution;
mod state;
pub(crate) mod syntax;
mod tables;
mod verdict;

use std::fmt;

pub use error::Error;
pub(crate) use judge::{Judge, WinRule};
use misere::Search;
pub use moves::{Change, Move};
pub use nimber::{mex, nim_sum};
pub use outcome::{Convention, Outcome};
pub(crate) use part::Part;
pub use position::Position;
pub use quotient::{Quotient, QuotientSolver};
pub(crate) use request::{Job, Question, Request};
pub use rules::Rules;
pub(crate) use rules::{HeapsLeft, Moves, Options, Square, Surface};
pub(crate) use sequence::PeriodicValues;
pub use sequence::{Period, Sequence};
pub(crate) use solution::Solution;
pub(crate) use state::{Choice, Remains, State};
pub use verdict::Verdict;
pub(crate) use verdict::WinFinder;

/// Finds who wins a position, and every winning move.
///
/// Misère positions that no formula decides are searched as far as the heaps that a quick [`Quotient`] covers, which
/// can take seconds.
///
/// # Errors
/// [`Error::OverBudget`] if that search outgrows [`limits::SEARCH_BYTES`] or
/// [`limits::SEARCH_STEPS`], and [`Error::LongAnswer`] if more than [`limits::WINNING_MOVES`] moves win.
pub fn analyze(position: &Position, convention: Convention) -> Result<Verdict, Error> {
    if let Some(mut finder) = Judge::new(position, convention).map(WinFinder::new) {
        while !finder.advance(usize::MAX)? {}
        return Ok(finder.verdict);
    }
    let mut search = Search::new(position, limits::SEARCH_BYTES);
    search.advance(limits::SEARCH_STEPS)?;
    search.verdict().ok_or(Error::OverBudget)
}

// This is not in `error.rs`, because every game imports that file, and one message lists the games.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = match self {
            Self::UnknownGame(word) => notation::names::unknown_game(word.clone()).message(),
            error => error.message(),
        };
        f.write_str(&message.in_english())
    }
}

impl std::error::Error for Error {}
