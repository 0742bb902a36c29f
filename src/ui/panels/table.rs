//! The table of g and P/N that fills in at the student's pace.

use yew::prelude::*;

use super::{followers::followers, live, panel};
use crate::{
    engine::{Outcome, Shape, limits},
    play::cells,
    ui::{
        markup::{element, text},
        pieces::sheet,
        store::Intent,
        view::View,
        words::{self, labels},
    },
};

/// The table grows by a row of this many heaps when it is full.
const ROW: usize = 16;
const QUEEN_SIDE: u32 = 6;

pub(super) fn table(view: &View) -> Html {
    let terms = view.session.position().terms();
    let open = view.hand.table.filter(|&(term, _)| term < terms.len());
    let toggle = match open {
        Some(_) => view.button("quiet", labels::CLOSE_TABLE, Some(Intent::Table(None))),
        None => view.button("quiet", labels::OPEN_TABLE, Some(Intent::Table(Some((0, 0))))),
    };
    let body = open.map(|(term, filled)| {
        let like = &terms[term][0];
        let count = if like.rules.shape() == Shape::Queen {
            QUEEN_SIDE
        } else {
            ((filled / ROW + 1) * ROW) as u32
        };
        let parts = cells(like, count.min(limits::SQUARES));
        let filled = filled.min(parts.len());
        let to = |filled: usize| Intent::Table(Some((term, filled)));
        let mut buttons = vec![
            view.button(
                "primary",
                labels::NEXT_VALUE,
                (filled < parts.len()).then(|| to(filled + 1)),
            ),
            view.button("", labels::BACK, filled.checked_sub(1).map(to)),
            view.button("", labels::FILL, (filled < parts.len()).then(|| to(parts.len()))),
        ];
        for (other, term_parts) in terms.iter().enumerate().filter(|_| terms.len() > 1) {
            let class = if other == term { "choice chosen" } else { "choice" };
            buttons.push(view.button(
                class,
                &words::title(&term_parts[0].rules),
                Some(Intent::Table(Some((other, 0)))),
            ));
        }
        let grid = sheet(&parts, filled.checked_sub(1), false, &|index| {
            if index >= filled {
                return text("b", "blank", "");
            }
            let outcome = view.session.oracle.outcome(&parts[index].alone()).ok();
            let label =
                format!("{} {}", parts[index].grundy(), outcome.map_or("?", Outcome::letter));
            text("b", if outcome == Some(Outcome::P) { "p" } else { "" }, &label)
        });
        let step = filled.checked_sub(1).map_or_else(
            || text("p", "quiet", labels::TABLE_START),
            |last| followers(view, &parts[last]),
        );
        panel(
            "panel",
            labels::TABLE,
            vec![element("div", "buttons", buttons), grid, live("div", step)],
        )
    });
    element("div", "table", vec![toggle, body.unwrap_or_default()])
}
