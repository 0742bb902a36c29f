//! The form's fields for `heap-size` and `counters`. Each game shows them in its own terms, such as
//! the largest heap or the number of queens.

use super::{Attribute, InputError, Session, read_number, setup::Start};
use crate::engine::{Part, Surface, limits, rules::USUAL_HEAP};

/// A deal setting as its field shows it. The attribute holds the shown number multiplied by
/// `times`, plus `plus`.
#[derive(Clone, Copy)]
pub(crate) struct DealField {
    /// This is `None` if the heaps are larger than any deal could make them.
    pub value: Option<u32>,
    pub least: u32,
    pub most: u32,
    times: u32,
    plus: u32,
}

impl DealField {
    fn new(held: Option<u32>, (least, most): (u32, u32), times: u32, plus: u32) -> Self {
        let shown = |held: u32| (held - plus).div_ceil(times);
        Self { value: held.map(shown), least: shown(least), most: shown(most), times, plus }
    }

    /// Whether this setting has any effect on the game's deals.
    pub fn affects_deal(self) -> bool {
        self.most > self.least
    }

    /// What the attribute holds when the field shows `text`.
    pub(super) fn read(self, text: &str) -> Result<String, InputError> {
        Ok((read_number(text, self.least, self.most)? * self.times + self.plus).to_string())
    }
}

impl Session {
    /// The surface that decides how the fields are labelled. It is `None` for a sum of games.
    pub fn deal_surface(&self) -> Option<Surface> {
        let [only] = self.history.start().terms()[..] else {
            return None;
        };
        // Heaps that are only shown on a strip are still dealt as heaps.
        Some(if self.surface(0) == Surface::Strip {
            only[0].rules.surface()
        } else {
            self.surface(0)
        })
    }

    /// Whether the game is Scoring alone. It keeps the original applet's settings on every surface.
    pub fn is_scoring(&self) -> bool {
        matches!(self.history.start().terms()[..], [only] if only[0].rules.game().listing().name == "scoring")
    }

    /// The `heap-size` that would deal heaps as large as those at the start.
    pub(super) fn size_of_the_start(&self) -> u32 {
        let size = |part: &Part| match part.rules.surface() {
            Surface::Own | Surface::Places => 0,
            _ => part.rules.game().dealer().measure(&part.state).map_or_else(
                || part.state.iter().fold(0, |size, number| size.max(number + 1)),
                |[size, _]| size,
            ),
        };
        let largest = || self.history.start().parts().iter().map(size).fold(USUAL_HEAP, u32::max);
        self.measure().map_or_else(largest, |[size, _]| size)
    }

    /// The current `heap-size` and `counters`, if the start is one part whose game implements
    /// `Dealer::measure`.
    pub(super) fn measure(&self) -> Option<[u32; 2]> {
        let [only] = self.history.start().parts() else {
            return None;
        };
        let [size, counters] = only.rules.game().dealer().measure(&only.state)?;
        Some(match &self.setup.start_settings.start {
            Start::Dealt(recipe) => [recipe.first_pool().size, recipe.first_pool().picks],
            Start::Given(_) => [size.max(2), counters.max(1)],
        })
    }

    /// The field for `counters`, or else for `heap-size`.
    pub fn deal_field(&self, attribute: Attribute) -> DealField {
        let surface = self.deal_surface();
        let first = self.history.start().parts()[0].rules.game();
        let [most_size, most_counters] =
            surface.map_or([limits::SQUARES, limits::COUNTERS], |_| first.dealer().deal_limits());
        if attribute == Attribute::Counters {
            // A piece on a grid counts as two heaps.
            let times = if surface == Some(Surface::Grid) { 2 } else { 1 };
            return DealField::new(Some(self.counters()), (1, most_counters), times, 0);
        }
        let set = self.squares(0).or(self.setup.heap_size).filter(|_| self.measure().is_none());
        let size = match surface {
            Some(Surface::Grid) if self.is_labelling() => self.cells().len().isqrt() as u32,
            Some(Surface::Grid) => self.grid_side(0),
            _ => set.unwrap_or(self.size_of_the_start()),
        };
        let is_heap = matches!(surface, Some(Surface::Piles | Surface::Pins)) && !self.is_scoring();
        DealField::new((size <= most_size).then_some(size), (2, most_size), 1, u32::from(is_heap))
    }
}
