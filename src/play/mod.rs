//! One board's game: its set-up, history, opponent, exercise and saved form.
//!
//! Nothing here touches a DOM, a clock or ambient randomness. [`Session::apply`] takes an
//! [`Action`] and gives back the [`Event`]s that the page should hear of.

mod attributes;
mod deal;
mod exercise;
mod form;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod history;
mod opponent;
mod oracle;
mod problem;
mod query;
mod random;
mod save;
mod session;
mod setup;
#[cfg(test)]
mod tests;

pub(crate) use attributes::{Attribute, Attributes};
pub(crate) use exercise::{Answer, Exercise, Feedback, Stage, cells};
pub(crate) use oracle::Unknown;
pub(crate) use problem::Problem;
pub(crate) use session::{Action, Event, Session};
pub(crate) use setup::{Controls, Opponent, Seat, Task, Word, read_number};
