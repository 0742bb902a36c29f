//! What each game of the sum is played on, and how large that is.

use super::Session;
use crate::{
    engine::{
        HeapsLeft, Part, Surface, limits,
        rules::{USUAL_HEAP, USUAL_SQUARES},
    },
    play::{
        HeapView, cells,
        setup::{furthest_chip, furthest_on_own_strip, furthest_square},
    },
};

/// The most pins that are drawn one by one.
const PINS: u32 = 120;
/// The least side of a grid whose size is not set.
const CHESSBOARD: u32 = 8;

/// Whether rows can be drawn as pins that keep their places. A split that takes none would leave no gap.
fn fits_as_pins(parts: &[Part]) -> bool {
    let splits_with_no_gap =
        parts[0].lone((2, 0)).is_some_and(|two| two.allows(HeapsLeft(1, 1).into()));
    parts.iter().map(|part| part.heap().max(1)).sum::<u32>() <= PINS && !splits_with_no_gap
}

impl Session {
    /// The squares on the strip of this game of the sum, or `None` if it has no strip of its own.
    pub fn squares(&self, term: usize) -> Option<u32> {
        let start = self.history.start();
        furthest_on_own_strip(start.terms().get(term)?)?;
        Some((furthest_chip(start)? + 1).max(self.setup.heap_size.unwrap_or(USUAL_SQUARES)))
    }

    /// What this game of the sum is drawn on. What is too large for a strip or for pins is drawn as piles.
    pub fn surface(&self, term: usize) -> Surface {
        let parts = self.history.start().terms()[term];
        let surfaces = parts[0].rules.game().surfaces();
        let wanted = self
            .setup
            .view
            .map(|view| if view == HeapView::Strip { Surface::Strip } else { Surface::Piles });
        match wanted.filter(|wanted| surfaces.contains(wanted)).unwrap_or(surfaces[0]) {
            Surface::Strip if furthest_square(parts).is_none() => Surface::Piles,
            Surface::Pins if !fits_as_pins(parts) => Surface::Piles,
            surface => surface,
        }
    }

    /// The cells that a labelling task asks about.
    pub fn cells(&self) -> Vec<Part> {
        let first = &self.history.start().parts()[0];
        let count = match first.rules.surface() {
            Surface::Grid => self.setup.heap_size.unwrap_or(5).min(10),
            _ => self.squares(0).or(self.setup.heap_size).unwrap_or(13).min(limits::SQUARES),
        };
        cells(first, count)
    }

    /// How many squares are drawn for a game shown on a strip, or how many named places it has.
    pub fn strip_length(&self, term: usize) -> u32 {
        let parts = self.history.start().terms()[term];
        if parts[0].rules.surface() == Surface::Places {
            return parts[0].rules.game().squares().places().len() as u32;
        }
        let needed = || furthest_square(parts).unwrap_or(0) + 1;
        self.squares(term)
            .unwrap_or_else(|| needed().max(self.setup.heap_size.unwrap_or(USUAL_SQUARES)))
    }

    /// The side of each board in a game on grids.
    pub fn grid_side(&self, term: usize) -> u32 {
        let parts = self.history.start().terms()[term];
        let first = parts[0].first_square();
        let needed = parts
            .iter()
            .flat_map(Part::pieces)
            .map(|(x, y)| x.max(y) + 1 - first)
            .max()
            .unwrap_or(0);
        let usual = if self.is_dealt() { USUAL_HEAP } else { CHESSBOARD };
        needed.max(self.setup.heap_size.unwrap_or(usual).min(limits::WYTHOFF_HEAP + 1 - first))
    }
}
