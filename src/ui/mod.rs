//! The board, in Yew. Each module imports only from those listed after it.
//!
//! - [`mount`] runs a board in an element.
//! - `set` and `puzzles` draw a homework set and the puzzles page, each around a board.
//! - `paper` draws a scene for print.
//! - [`components`] draw a scene, and send intents.
//! - [`hooks`] are the only code that touches the DOM.
//! - [`store`] holds the session and the interaction, and applies intents at once.
//! - [`scene`] turns the session and the interaction into what is drawn.
//! - [`gesture`] turns the interaction and an intent into a new interaction, and maybe an action.
//! - [`sentences`] chooses each sentence from the catalogue.
//! - [`views`] hold the drawing, gestures and explanations that are specific to one game.
//! - [`geometry`] has the lengths and shapes of the stage.
//! - [`interaction`] holds the state of the move or edit that the player is making.

mod components;
mod geometry;
mod gesture;
mod hooks;
mod interaction;
mod mount;
#[cfg(feature = "classroom")]
pub(crate) mod paper;
#[cfg(feature = "classroom")]
pub(crate) mod puzzles;
mod scene;
mod sentences;
#[cfg(feature = "classroom")]
pub(crate) mod set;
mod store;
mod views;

pub(crate) use mount::Mount;
pub(crate) use store::{Host, Store};
