//! The move list, which becomes the review when the game is over.

use yew::prelude::*;

use super::panel;
use crate::{
    play::{Action, Seat},
    ui::{
        store::Intent,
        view::{View, classes, element, number, text},
        words::{self, labels},
    },
};

/// A very long game lists only its last moves.
const LISTED: usize = 400;

pub(in crate::ui) fn moves(view: &View) -> Html {
    let session = view.session;
    let steps = if session.is_refuting() { &[] } else { session.history.steps() };
    let first = session.history.ply().saturating_sub(LISTED);
    let blunders = session.blunders(first);
    let mut items = Vec::new();
    for (ply, step) in steps.iter().enumerate().skip(first).take(LISTED + 2) {
        let mover = session.mover(ply);
        let blunder = blunders.iter().find(|blunder| blunder.0 == ply);
        let review = blunder.map(|(_, position)| {
            let kept =
                session.oracle.verdict(position).map(|verdict| words::blunder(position, &verdict));
            let retry = (mover != Seat::Computer).then(|| {
                view.named_button(
                    "",
                    labels::RETRY,
                    Some(words::retry(ply)),
                    Some(Intent::Act(Action::Retry(ply))),
                )
            });
            element(
                "div",
                "review",
                vec![text("span", "", &kept.unwrap_or_default()), retry.unwrap_or_default()],
            )
        });
        items.push(html! {
            <li class={classes(&[("undone", ply >= session.history.ply()), ("blunder", blunder.is_some())])}>
                { text("span", "who", words::seat(mover)) }{ " " }{ words::short_move(&step.from, step.made.leaves) }{ review }
            </li>
        });
    }
    let list = if items.is_empty() {
        text("p", "quiet", labels::NO_MOVES)
    } else {
        html! { <div class="list" tabindex="0" role="group" aria-label={labels::MOVE_LIST}><ol start={number(first as u32 + 1)}>{ for items }</ol></div> }
    };
    let summary =
        session.can_review().then(|| text("p", "", &words::review(session, blunders.len())));
    panel(
        "panel moves",
        if session.can_review() { labels::REVIEW } else { labels::MOVES },
        vec![summary.unwrap_or_default(), list],
    )
}
