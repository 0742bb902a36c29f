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
        view::{View, element, number},
        words,
    },
};

/// On a larger grid, only the squares that matter are elements.
const FULL_GRID: u32 = 16;

/// A cell for every heap below `count`, with `parts` on them. The first is part number `first`.
fn fill(view: &View, parts: &[Part], first: usize, count: u32) -> Vec<Cell> {
    let mut cells: Vec<Cell> = (0..count).map(|heap| Cell { heap, ..Cell::default() }).collect();
    let (session, hand) = (view.session, view.hand);
    let last = session.history.last();
    for (index, part) in (first..).zip(parts) {
        let pick = hand.pick.as_ref().filter(|pick| pick.part == index);
        let wins = view.verdict.as_ref().map_or(&[][..], |verdict| verdict.moves_in(index));
        let moved = last.filter(|step| step.made.part == index);
        for step in wins.iter().filter(|_| hand.pick.is_none() || pick.is_some()) {
            cells[step.leaves.0 as usize].wins = true;
        }
        if let Some(pick) = pick {
            for heap in part.options().singles {
                cells[heap as usize].legal = true;
                cells[heap as usize].would_leave =
                    view.would_leave(Move::new(index, Leaves(heap, 0)));
            }
            if let Some(cell) = pick.aim.and_then(|aim| cells.get_mut(aim.0 as usize)) {
                cell.aimed = true;
            }
        }
        if let Some(step) = view.hinted(3).filter(|step| step.part == index) {
            cells[step.leaves.0 as usize].hinted = true;
        }
        if let Some(step) = moved {
            cells[step.from.heap as usize].left = true;
        }
        let stack = parts.iter().filter(|other| other.heap == part.heap).count();
        let chips = &mut cells[part.heap as usize].chips;
        chips.push(Chip {
            part: index,
            name: (chips.len() + 1 == stack).then(|| words::piece(part, stack)),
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
    let inspected = hand
        .inspected
        .as_ref()
        .filter(|part| view.overlay && part.with(parts[0].heap) == parts[0] && part.heap < count);
    cells[inspected.map_or(0, |part| part.heap as usize)].tab_stop = true;
    if let Some(part) = inspected.filter(|_| hand.pointing && hand.pick.is_none()) {
        cells[part.heap as usize].inspected = true;
        for heap in part.options().singles {
            cells[heap as usize].follower = true;
        }
    }
    cells
}

fn draw(cell: Cell) -> Html {
    memo(cell.heap as usize, Drawing::Cell(cell))
}

pub(super) fn strip(view: &View, parts: &[Part], first: usize, squares: u32) -> Html {
    let mut drawn = Vec::new();
    for cell in fill(view, parts, first, squares) {
        drawn.push(draw(Cell { value: Value::of(view, &parts[0].with(cell.heap)), ..cell }));
    }
    cells(if squares > 48 { "cells strip long" } else { "cells strip" }, columns(squares), drawn)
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
    let convention = view.session.oracle.convention();
    let mut drawn = Vec::new();
    for cell in fill(view, std::slice::from_ref(queen), index, wythoff::square(side, 0)) {
        let ((x, y), here) = (wythoff::coordinates(cell.heap), queen.with(cell.heap));
        // Misère changes which squares are P only near the corner.
        let is_p = || {
            view.overlay
                && (here.grundy() == 0 || x + y <= 4)
                && Outcome::by_rule(&here.alone(), convention) == Some(Outcome::P)
        };
        let matters = cell.legal
            || cell.aimed
            || cell.left
            || cell.wins
            || cell.hinted
            || cell.follower
            || cell.inspected
            || !cell.chips.is_empty();
        if y < side && (side <= FULL_GRID || matters || is_p()) {
            drawn.push(draw(Cell {
                place: Some((x, side - 1 - y)),
                value: Value::of(view, &here),
                ..cell
            }));
        }
    }
    for line in 0..side {
        for (axis, (row, column)) in
            [(side + 1, line + 2), (side - line, 1)].into_iter().enumerate()
        {
            let (key, style) = (format!("{axis} {line}"), format!("grid-area:{row}/{column}"));
            drawn.push(html! { <span {key} class="axis" aria-hidden="true" ~style={style}>{ number(line) }</span> });
        }
    }
    cells("cells grid", format!("--side:{side}"), drawn)
}
