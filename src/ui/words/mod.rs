//! Everything that players read on a board. Each number in it comes from the engine.
//!
//! A game's own title and sentence are in its file, and errors have their words beside their types.

mod exercise;
mod explain;
pub(super) mod labels;
mod names;
mod status;

pub(super) use exercise::*;
pub(super) use explain::*;
pub(super) use names::*;
pub(super) use status::*;
