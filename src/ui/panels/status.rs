//! The rules in force, and the line that says what has happened and what comes next.

use yew::prelude::*;

use crate::{
    play::Seat,
    ui::{
        markup::{classes, element, list, nothing, plain, tag, text, when},
        view::View,
        words,
    },
};

pub(in crate::ui) fn heading(view: &View) -> Html {
    let mut lines = Vec::new();
    for (title, sentence) in words::rules(view.session) {
        lines.push(element(
            "span",
            "rule",
            vec![text("b", "", &title), plain(&format!(" {sentence} "))],
        ));
    }
    lines.push(text("em", "", words::convention(view.session.setup.origin.convention)));
    let level = words::level(view.session).map_or_else(nothing, |level| text("p", "level", &level));
    element(
        "div",
        "heading",
        vec![tag!("p", ["part" = "rules", "class" = "rules"], list(lines)), level],
    )
}

pub(in crate::ui) fn status(view: &View) -> Html {
    let session = view.session;
    let class = classes(&[
        "status",
        when(session.winner().is_some(), "over"),
        when(session.winner().is_some_and(|seat| seat != Seat::Computer), "won"),
        when(session.awaits_reply() || session.dealing, "waiting"),
    ]);
    let mut spoken = words::position(session);
    if let Some(verdict) = &view.verdict {
        spoken = spoken + " " + &words::verdict(session.position(), verdict);
    }
    let line = vec![
        text("span", "last", &words::last_move(session)),
        plain(" "),
        text("b", "", &words::prompt(session)),
    ];
    let lines = vec![
        tag!("p", ["part" = "status", "class" = class, "tabindex" = "-1"], list(line)),
        words::budget(session).map_or_else(nothing, |note| text("p", "notice", &note)),
        text("p", "spoken", &spoken),
    ];
    tag!("div", ["role" = "status"], list(lines))
}
