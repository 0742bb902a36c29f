//! One board's game: its set-up, history, opponent, exercise and saved form.
//!
//! Nothing here touches a DOM, a clock or ambient randomness. [`Session::apply`] takes an
//! [`Action`] and gives back the [`Event`]s that the page should hear of.

mod attributes;
mod deal;
mod dial;
mod exercise;
mod form;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod history;
pub(crate) mod homework;
mod line;
mod number;
mod opponent;
mod oracle;
pub(crate) mod practice;
mod problem;
mod query;
pub(crate) mod random;
mod save;
mod session;
mod setup;
#[cfg(test)]
pub(crate) mod tests;
mod words;

pub(crate) use attributes::{Attribute, Attributes};
pub(crate) use exercise::{Answer, Assignment, Exercise, Feedback, Stage, are_twins, cells};
pub(crate) use history::Turn;
pub(crate) use number::read_number;
pub(crate) use oracle::Unknown;
pub(crate) use problem::Problem;
pub(crate) use session::{Action, Blunder, Event, Session};
pub(crate) use words::{Controls, Opponent, Seat, Task, Theme, Topic, View, Word};
