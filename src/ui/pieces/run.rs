//! Neighbouring cells, which are compared, laid out and painted as one.

use yew::prelude::*;

use super::Cell;
use crate::ui::{
    markup::{classes, list, tag, when},
    memo::{Drawing, memo},
};

/// The squares in a run along a strip. The style sheet knows this too.
pub(super) const LENGTH: usize = 10;
/// The side of a run on a grid, where it is a tile.
pub(super) const SIDE: u32 = 8;

#[derive(PartialEq)]
pub(in crate::ui) struct Run {
    /// On a grid: the column and the row of its top left square, and the grid's side.
    pub place: Option<(u32, u32, u32)>,
    pub cells: Vec<Cell>,
}

impl Run {
    fn lasting(&self) -> Vec<&Cell> {
        self.cells.iter().filter(|cell| !cell.is_only_a_mark()).collect()
    }

    pub fn has_only_marks(&self) -> bool {
        self.cells.iter().all(Cell::is_only_a_mark)
    }

    /// Whether it would be drawn like `other` but for marks. See [`Cell::differs_only_in_marks`].
    pub fn differs_only_in_marks(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.lasting(), other.lasting());
        (self.place, ours.len()) == (other.place, theirs.len())
            && ours.iter().zip(theirs).all(|(a, b)| a.differs_only_in_marks(b))
    }

    pub fn html(&self) -> Html {
        // What has a chip or the aim may draw past its edges.
        let open = self.cells.iter().any(|cell| cell.aimed || !cell.chips.is_empty());
        let busy = self.cells.iter().any(Cell::is_busy);
        let class = classes(&["run", when(open, "open"), when(busy, "busy")]);
        let style = self.place.map(|(column, row, side)| {
            let (width, height) = (SIDE.min(side - column), SIDE.min(side - row));
            format!("left:{column}em;top:{row}em;width:{width}em;height:{height}em")
        });
        let cell = |cell: &Cell| memo(cell.heap as usize, Drawing::Cell(cell.clone()), None);
        let cells = self.cells.iter().map(cell).collect();
        tag!("div", ["class" = class, "style" = style.unwrap_or_default()], list(cells))
    }
}
