//! The board, in Yew. Views draw the session and send intents to the [`Store`].

mod board;
mod effects;
mod hand;
mod input;
mod markup;
mod memo;
mod mount;
mod pace;
mod panels;
mod pieces;
mod redraw;
mod store;
mod view;
mod words;

pub(crate) use mount::Mount;
pub(crate) use store::{Host, Store};
