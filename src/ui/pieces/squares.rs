//! Strips of squares, and Wythoff's grid.

use yew::prelude::*;

use super::{
    PAGE, Value,
    cell::{Cell, Chip},
    cells, columns,
    memo::{Drawing, memo},
};
use crate::{
    engine::{Leaves, Move, Outcome, Part, rules::wythoff},
    ui::{
        markup::{element, list, number, tag, text},
        view::View,
    },
};

/// A longer strip has small squares, and scrolls.
pub(super) const SHORT_STRIP: u32 = 48;
/// On a larger grid, only the squares that matter are elements.
const FULL_GRID: u32 = 16;
/// More arrows than this are a blur.
const ARROWS: usize = 24;

/// The cells that have something on them, in order.
#[derive(Default)]
struct Marked(Vec<Cell>);

impl Marked {
    fn at(&mut self, heap: u32) -> &mut Cell {
        let index = self.0.partition_point(|cell| cell.heap < heap);
        if self.0.get(index).is_none_or(|cell| cell.heap != heap) {
            self.0.insert(index, Cell { heap, ..Cell::default() });
        }
        &mut self.0[index]
    }

    /// Puts down `parts`, the first of which is part number `first`, and the marks of their moves.
    fn add_chips(&mut self, view: &View, parts: &[Part], first: usize) {
        let (session, hand) = (view.session, view.hand);
        for (index, part) in (first..).zip(parts) {
            let pick = hand.pick.as_ref().filter(|pick| pick.part == index);
            let wins = view.verdict.as_ref().map_or(&[][..], |verdict| verdict.moves_in(index));
            let moved = session.history.last().filter(|step| step.made.part == index);
            if let Some(pick) = pick {
                for heap in part.options().singles {
                    let cell = self.at(heap);
                    (cell.legal, cell.would_leave) =
                        (true, view.would_leave(Move::new(index, Leaves(heap, 0))));
                }
                pick.aim.into_iter().for_each(|aim| self.at(aim.0).aimed = true);
            }
            for step in wins.iter().filter(|_| hand.pick.is_none() || pick.is_some()) {
                self.at(step.leaves.0).wins = true;
            }
            if let Some(step) = view.hinted(3).filter(|step| step.part == index) {
                self.at(step.leaves.0).hinted = true;
            }
            moved.into_iter().for_each(|step| self.at(step.from.heap).left = true);
            let cell = self.at(part.heap);
            cell.occupant = Some(part.clone());
            cell.chips.push(Chip {
                part: index,
                movable: part.can_move(),
                picked: pick.is_some(),
                held: pick.is_some_and(|pick| pick.dragging),
                moved: moved.is_some(),
                glides: moved.is_some() && hand.glide && hand.pick.is_none(),
                wins: !wins.is_empty(),
                hinted: view
                    .hinted(2)
                    .is_some_and(|step| session.position().parts()[step.part] == *part),
            });
        }
    }

    /// Marks the square that is being explained, if it is in the same game as `like`.
    fn add_inspected(&mut self, view: &View, like: &Part) {
        let hand = view.hand;
        let inspected =
            hand.inspected.as_ref().filter(|part| view.overlay && part.with(like.heap) == *like);
        self.at(inspected.map_or(0, |part| part.heap)).tab_stop = true;
        if let Some(part) = inspected.filter(|_| hand.pointing && hand.pick.is_none()) {
            self.at(part.heap).inspected = true;
            let followers = part.options().singles;
            for &heap in followers.iter().rev().step_by(followers.len() / ARROWS + 1) {
                self.at(heap).follower = true;
            }
        }
    }
}

pub(super) fn strip(view: &View, parts: &[Part], first: usize, squares: u32) -> Html {
    let mut marked = Marked((0..squares).map(|heap| Cell { heap, ..Cell::default() }).collect());
    marked.add_chips(view, parts, first);
    marked.add_inspected(view, &parts[0]);
    let (mut drawn, long) = (Vec::new(), squares > SHORT_STRIP);
    for cell in marked.0.into_iter().take(squares as usize) {
        let value = Value::of(view, parts[0].with(cell.heap));
        drawn.push(memo(cell.heap as usize, Drawing::Cell(Cell { value, ..cell }), long));
    }
    cells(if long { "cells strip long" } else { "cells strip" }, columns(squares), drawn)
}

pub(super) fn axes(side: u32) -> Html {
    let numbers = |class| {
        element("div", class, (0..side).map(|line| text("span", "", &number(line))).collect())
    };
    tag!(
        "div",
        ["aria-hidden" = "true", "class" = "axes"],
        list(vec![numbers("ranks"), numbers("files")])
    )
}

/// A grid for each queen, and whether they are large.
pub(super) fn grids(view: &View, queens: &[Part], first: usize) -> (Html, bool) {
    let start = view.session.history.start().terms()[queens[0].term];
    let (mut grids, mut large) = (Vec::new(), queens.len() > 2);
    for (index, queen) in (first..).zip(queens).filter(|(index, _)| index / PAGE == view.hand.page)
    {
        let (x, y) = wythoff::coordinates(start[index - first].heap);
        let side = (x.max(y) + 1).max(8);
        large |= side > 10;
        grids.push(grid(view, queen, index, side));
    }
    (element("div", "grids", grids), large)
}

fn grid(view: &View, queen: &Part, index: usize, side: u32) -> Html {
    let mut marked = Marked::default();
    marked.add_chips(view, std::slice::from_ref(queen), index);
    marked.add_inspected(view, queen);
    let values = queen.rules.values(wythoff::square(side - 1, side - 1));
    for x in 0..side {
        let first = wythoff::square(x, 0);
        if side <= FULL_GRID {
            (first..first + side).for_each(|heap| _ = marked.at(heap));
        } else if view.overlay {
            // A column has one P-position, which misère moves only next to the corner.
            let is_p = |&heap: &u32| match x {
                0..3 => {
                    Outcome::by_rule(&queen.with(heap).alone(), view.session.oracle.convention())
                        == Some(Outcome::P)
                }
                _ => values[heap as usize] == 0,
            };
            (first..first + side).find(is_p).into_iter().for_each(|heap| _ = marked.at(heap));
        }
    }
    // Squares that come and go with a pick are listed last, so that the others keep their places.
    let (mut drawn, mut passing) = (vec![memo(usize::MAX, Drawing::Axes(side), false)], Vec::new());
    for cell in marked.0 {
        let (x, y) = wythoff::coordinates(cell.heap);
        if x.max(y) < side {
            let stays = side <= FULL_GRID
                || !cell.chips.is_empty()
                || (view.overlay && values[cell.heap as usize] == 0);
            let (place, value) = (Some((x, side - 1 - y)), Value::of(view, queen.with(cell.heap)));
            let html = memo(
                cell.heap as usize,
                Drawing::Cell(Cell { place, value, ..cell }),
                side > FULL_GRID,
            );
            if stays { drawn.push(html) } else { passing.push(html) }
        }
    }
    drawn.append(&mut passing);
    cells("cells grid", format!("--side:{side}"), drawn)
}
