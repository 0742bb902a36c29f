//! What a point on the stage stands for.

use web_sys::Element;

use super::{aim, datum};
use crate::{
    engine::{Leaves, Part},
    ui::{effects, store::Store},
};

/// What is at a point of the screen, if it is on this board.
pub(super) fn element_at(store: &Store, (x, y): (f64, f64)) -> Option<Element> {
    let root: Element = store.root.cast()?;
    effects::shadow(&root)?
        .element_from_point(x as f32, y as f32)
        .filter(|element| root.contains(Some(element)))
}

/// The legal move of `part` to the square that holds `element`.
pub(super) fn square_aim(part: &Part, element: &Element) -> Option<Leaves> {
    let leaves = Leaves(datum(&*effects::closest(element, ".cell")?, "data-heap")?, 0);
    (datum(element, "data-term")? as usize == part.term && part.options().allows(leaves))
        .then_some(leaves)
}

/// The tokens that `element` stands for, if it is in the heap at `index`.
pub(super) fn tokens_at(index: usize, element: &Element) -> Option<(u32, u32)> {
    (datum(element, "data-part")? as usize == index)
        .then_some((datum(element, "data-from")?, datum(element, "data-to")?))
}

/// The split at the nearer side of the token under `x`.
pub(super) fn cut_aim(index: usize, part: &Part, element: &Element, x: f64) -> Option<Leaves> {
    let ((from, to), bounds) = (tokens_at(index, element)?, element.get_bounding_client_rect());
    aim::cut(part.heap, if x < bounds.x() + bounds.width() / 2.0 - 1.0 { from } else { to })
}
