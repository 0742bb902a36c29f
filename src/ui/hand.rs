//! What the person at the board is in the middle of. None of it is history, and none is saved.

use crate::{
    engine::{Leaves, Move, Part},
    play::Attribute,
};

/// The part that is picked up, and where it is aimed.
#[derive(Clone, PartialEq)]
pub(super) struct Pick {
    pub part: usize,
    /// What would be left. In a row, tokens go from between the two, and either may be 0.
    pub aim: Option<Leaves>,
    /// Whether the pointer places a split, in place of taking tokens.
    pub cutting: bool,
    pub dragging: bool,
    /// The amount to take and the place to split, while they are being typed.
    pub typed: Option<[String; 2]>,
}

impl Pick {
    pub fn new(part: usize, aim: Option<Leaves>) -> Self {
        Self { part, aim, cutting: false, dragging: false, typed: None }
    }

    pub fn as_move(&self) -> Option<Move> {
        self.aim.map(|leaves| Move::new(self.part, leaves))
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Hand {
    /// The revision of the session that the rest is about.
    pub revision: u32,
    pub pick: Option<Pick>,
    /// Whether the last move should be seen to travel. A drop should not.
    pub glide: bool,
    /// The part to give the focus to, if whatever has it goes away.
    pub last_part: usize,
    /// The square or heap whose value is explained.
    pub inspected: Option<Part>,
    /// Whether it is pointed at now, and so has arrows.
    pub pointing: bool,
    /// Which winning move is explained.
    pub explained: usize,
    /// While the table of values is open: the game of the sum, and how many cells are filled.
    pub table: Option<(usize, usize)>,
    /// Which page of a position with very many heaps is shown.
    pub page: usize,
    /// Text in the set-up form that is not in force.
    pub draft: Option<(Attribute, String)>,
    pub name: String,
}
