//! One board's game: its set-up, history, opponent, exercise and saved form.
//!
//! Nothing here touches a DOM, a clock or ambient randomness. [`Session::apply`] takes an
//! [`Action`] and gives back the [`Event`]s that the page should hear of.

mod attributes;
mod deal;
mod deal_field;
mod error;
mod exercise;
mod form;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod history;
pub(crate) mod homework;
mod keywords;
mod line;
mod number;
mod opponent;
mod oracle;
pub(crate) mod practice;
#[cfg(feature = "classroom")]
pub(crate) mod progress;
#[cfg(feature = "classroom")]
pub(crate) mod puzzles;
mod query;
pub(crate) mod random;
mod save;
mod session;
mod setup;
pub(crate) mod summary;
mod tasks;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use attributes::{Attribute, Attributes};
pub(crate) use error::InputError;
pub(crate) use exercise::{Answer, Assignment, Attempt, Exercise, ExerciseState};
pub(crate) use history::Turn;
pub(crate) use keywords::{Controls, HeapView, Keyword, Opponent, Seat, Theme, Topic};
pub(crate) use number::read_number;
pub(crate) use oracle::{Unknown, request_in};
pub(crate) use session::{Action, Blunder, Event, Reveal, Session};
pub(crate) use tasks::{
    AnswerForm, Explainer, Feedback, Label, Mark, Phrases, Share, Task, cells, knows_only_sums,
    too_long_an_essay,
};
