//! The board, in Yew. Views draw the session and send intents to the [`Store`].

mod board;
mod effects;
mod hand;
mod input;
mod panels;
mod pieces;
mod store;
mod view;
mod words;

pub(crate) use board::{Board, BoardProps};
pub(crate) use store::{Host, Store};
