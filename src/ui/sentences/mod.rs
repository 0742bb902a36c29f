//! Chooses each sentence that a board says from the catalogue. Every number in one comes from the engine.

#[cfg(test)]
mod answer_tests;
mod exercise;
mod explain;
mod names;
mod own;
mod quotient;
mod status;
#[cfg(test)]
mod tests;

pub(super) use exercise::*;
pub(super) use explain::*;
pub(super) use names::*;
pub(super) use own::*;
pub use quotient::*;
pub(super) use status::*;
