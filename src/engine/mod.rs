//! The mathematics: rules, positions, their notation, who wins, and Grundy sequences.

mod error;
pub mod limits;
mod misere;
mod nimber;
pub(crate) mod notation;
mod position;
pub(crate) mod rules;
mod sequence;
mod verdict;

pub use error::Error;
pub(crate) use misere::Search;
pub use nimber::{mex, nim_sum};
pub(crate) use position::Part;
pub use position::{Move, Position};
pub use rules::Rules;
pub(crate) use rules::{Leaves, Options, Shape};
pub use sequence::{Period, Sequence};
pub(crate) use verdict::Rule;
pub use verdict::{Convention, Outcome, Verdict};

/// Finds who wins a position, and every winning move.
///
/// Misère positions with no closed rule are searched, which can take seconds.
///
/// # Errors
/// [`Error::OverBudget`] if that search outgrows [`limits::SEARCH_BYTES`] or
/// [`limits::SEARCH_STEPS`].
pub fn analyze(position: &Position, convention: Convention) -> Result<Verdict, Error> {
    match Verdict::by_rule(position, convention) {
        Some(verdict) => Ok(verdict),
        None => Search::new(position).advance(limits::SEARCH_STEPS)?.ok_or(Error::OverBudget),
    }
}
