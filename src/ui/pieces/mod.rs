//! The stage: strips, heaps and grids. They know no rules, and are handed legal moves as data.

mod cell;
mod heap;
mod run;
mod sheet;
mod squares;

use std::rc::Rc;

pub(super) use cell::Cell;
pub(super) use heap::Heap;
pub(super) use run::Run;
pub(super) use sheet::sheet;
pub(super) use squares::axes;

use yew::prelude::*;

use super::{
    input,
    markup::{classes, element, list, listen, nothing, number, plain, tag, text, when},
    store::Intent,
    view::View,
    words::{self, labels},
};
use crate::{
    engine::{Convention, Outcome, Part, Shape},
    play::{Session, Task},
};

/// Heaps drawn at once. Splits can make thousands.
pub(super) const PAGE: usize = 96;

/// The most that is drawn at once, in tokens. It admits a strip of 24 squares or a chessboard.
const CROWD: u32 = 72;

/// The overlay's label for one square or heap, taken alone.
#[derive(Clone, PartialEq)]
pub(super) struct Value {
    part: Part,
    /// Unknown while a misère search runs, or past its budget.
    outcome: Option<Outcome>,
}

impl Value {
    fn of(view: &View, part: Part) -> Option<Self> {
        let oracle = &view.session.oracle;
        view.overlay.then(|| {
            let outcome = match oracle.convention() {
                Convention::Normal => Some(Outcome::p_if(part.grundy() == 0)),
                // Lone heaps are not worth a search when the position itself is beyond one.
                _ if view.verdict.is_some() => oracle.outcome(&part.alone()).ok(),
                misere => Outcome::by_rule(&part.alone(), misere),
            };
            Self { part, outcome }
        })
    }

    /// With no `tab_stop` it is not a button.
    fn html(&self, square: Option<u32>, tab_stop: Option<bool>) -> Html {
        let (grundy, name) =
            (number(self.part.grundy()), words::value_alone(&self.part, self.outcome));
        let class = classes(&["value", when(self.outcome == Some(Outcome::P), "p")]);
        let (is_button, letter) = (tab_stop.is_some(), self.outcome.map_or("?", Outcome::letter));
        tag!(
            if is_button { "button" } else { "span" },
            [
                "type" = when(is_button, "button"),
                "part" = "value",
                "class" = class,
                "data-grundy" = grundy,
                "data-square" = square.map(number).unwrap_or_default(),
                "title" = name,
                "aria-label" = when(is_button, &name),
                "aria-hidden" = when(!is_button, "true"),
                "tabindex" = when(tab_stop == Some(false), "-1")
            ],
            list(vec![text("b", "", &grundy), plain(" "), text("i", "", letter)])
        )
    }
}

/// The part whose button stands for `part`: on a strip, the top chip of its stack.
pub(super) fn handle_of(session: &Session, part: usize) -> Option<usize> {
    let parts = session.position().parts();
    let wanted = parts.get(part)?;
    match session.squares(wanted.term) {
        Some(_) => parts.iter().rposition(|other| other == wanted),
        None => Some(part),
    }
}

/// Whether there is too much on the stage to draw a move, its marks and its panels in one task.
pub(super) fn is_crowded(session: &Session) -> bool {
    let mut weight = 0;
    for parts in session.history.start().terms() {
        weight += match session.squares(parts[0].term) {
            Some(squares) => 3 * squares,
            None if parts[0].rules.shape() == Shape::Queen => {
                parts.iter().map(|queen| squares::side(queen).pow(2)).sum()
            }
            None => parts.iter().map(|part| part.heap + 4).sum(),
        };
    }
    weight > CROWD
}

pub(super) fn stage(view: &View) -> Html {
    let session = view.session;
    let position = session.position();
    let (terms, count) = (position.terms(), position.parts().len());
    let mut sections = Vec::new();
    let mut large = terms.len() > 4;
    if matches!(session.open_task(), Some(Task::LabelOutcomes | Task::LabelValues)) {
        sections.push(super::panels::labelling(view));
    } else {
        let mut first = 0;
        for parts in &terms {
            let (html, is_large) = match session.squares(parts[0].term) {
                Some(squares) => {
                    (squares::strip(view, parts, first, squares), squares > squares::SHORT_STRIP)
                }
                None if parts[0].rules.shape() == Shape::Queen => {
                    squares::grids(view, parts, first)
                }
                None => (heap::heaps(view, parts, first), parts.len() > heap::FEW_HEAPS),
            };
            let caption = if terms.len() > 1 {
                text("p", "caption", &words::title(&parts[0].rules))
            } else {
                nothing()
            };
            let class = if terms.len() == 1 || session.squares(parts[0].term).is_some() {
                "term wide"
            } else {
                "term"
            };
            sections.push(tag!(
                "div",
                ["class" = class, "data-term" = number(parts[0].term as u32)],
                list(vec![caption, html])
            ));
            (first, large) = (first + parts.len(), large || is_large);
        }
    }
    let page = view.hand.page;
    let pager = (count > PAGE).then(|| {
        let earlier = view.button("", labels::EARLIER_HEAPS, page.checked_sub(1).map(Intent::Page));
        let later = view.button(
            "",
            labels::LATER_HEAPS,
            ((page + 1) * PAGE < count).then_some(Intent::Page(page + 1)),
        );
        element("div", "buttons", vec![earlier, later])
    });

    // None is tied to the turn, as a change here restyles every piece.
    let class = classes(&[
        "stage",
        when(large, "large"),
        when(session.is_still(), "still"),
        when(view.overlay, "overlaid"),
    ]);
    let stage = tag!(
        "div",
        [
            "part" = "board",
            "class" = class,
            "role" = "group",
            "aria-label" = labels::BOARD,
            "tabindex" = "-1"
        ],
        list(vec![list(sections), pager.unwrap_or_default()])
    );
    let store = view.store.clone();
    listen(stage, input::STAGE_EVENTS, Rc::new(move |event| input::on_stage(&store, &event)))
}

/// Custom properties for the columns of a wrapping row of cells, at four widths of board. Each
/// makes the rows as even as they can be.
fn columns(count: u32) -> String {
    let [a, b, c, d] = [8, 12, 20, 26].map(|most| count.div_ceil(count.div_ceil(most).max(1)));
    format!("--narrow:{a};--small:{b};--medium:{c};--wide:{d}")
}

/// Lays cells out, under the layer that takes the arrows.
fn cells(class: &'static str, style: String, cells: Vec<Html>) -> Html {
    let path = element("path", "", Vec::new());
    let arrows = tag!("svg", ["class" = "arrows", "aria-hidden" = "true"], path);
    tag!("div", ["class" = class, "style" = style], list(vec![list(cells), arrows]))
}
