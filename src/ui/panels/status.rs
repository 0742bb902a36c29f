//! The rules in force, and the line that says what has happened and what comes next.

use yew::prelude::*;

use crate::{
    play::Seat,
    ui::{
        view::{View, classes, element, text},
        words,
    },
};

pub(in crate::ui) fn heading(view: &View) -> Html {
    let mut lines = Vec::new();
    for (title, sentence) in words::rules(view.session) {
        lines.push(element(
            "span",
            "rule",
            vec![text("b", "", &title), " ".into(), sentence.into(), " ".into()],
        ));
    }
    lines.push(text("em", "", words::convention(view.session.setup.origin.convention)));
    html! {
        <div class="heading">
            <p part="rules" class="rules">{ for lines }</p>
            { words::level(view.session).map(|level| text("p", "level", &level)) }
        </div>
    }
}

pub(in crate::ui) fn status(view: &View) -> Html {
    let session = view.session;
    let class = classes(&[
        ("status", true),
        ("over", session.winner().is_some()),
        ("won", session.winner().is_some_and(|seat| seat != Seat::Computer)),
        ("waiting", session.awaits_reply() || session.dealing),
    ]);
    let mut spoken = words::position(session);
    if let Some(verdict) = &view.verdict {
        spoken = spoken + " " + &words::verdict(session.position(), verdict);
    }
    html! {
        <div role="status">
            <p part="status" {class} tabindex="-1">
                { text("span", "last", &words::last_move(session)) }{ " " }{ text("b", "", &words::prompt(session)) }
            </p>
            { words::budget(session).map(|note| text("p", "notice", &note)) }
            { text("p", "spoken", &spoken) }
        </div>
    }
}
