//! Under the stage: how to move, or the move being aimed with controls that need no drag.

use std::rc::Rc;

use yew::prelude::*;

use super::live;
use crate::{
    engine::Shape,
    ui::{
        hand::Pick,
        input::amounts,
        markup::{element, list, nothing, plain, tag, text},
        store::Intent,
        view::{Field, View},
        words::{self, labels},
    },
};

pub(in crate::ui) fn move_bar(view: &View) -> Html {
    let session = view.session;
    if session.is_still() || session.awaits_name() {
        return nothing();
    }
    let (class, message, controls) = match &view.hand.pick {
        Some(pick) => aiming(view, pick),
        None => match words::hint(session) {
            Some(hint) => ("bar hint", hint, Vec::new()),
            None => (
                "bar",
                String::new(),
                vec![text(
                    "p",
                    "",
                    if session.turn().is_some() { words::how_to_move(session) } else { "" },
                )],
            ),
        },
    };
    tag!(
        "div",
        ["part" = "move-bar", "class" = class],
        list(vec![live("p", plain(&message)), list(controls)])
    )
}

fn aiming(view: &View, pick: &Pick) -> (&'static str, String, Vec<Html>) {
    let part = &view.session.position().parts()[pick.part];
    let options = part.options();
    let legal = pick.as_move().filter(|step| options.allows(step.leaves));
    let message = match legal {
        Some(step) => words::preview(part, step.leaves, view.would_leave(step)),
        None => words::no_aim(part, pick.aim.is_some(), pick.typed.is_some(), pick.cutting),
    };
    if pick.dragging {
        return ("bar aiming", message, Vec::new());
    }
    let mut controls = Vec::new();
    if view.session.squares(part.term).is_none() && part.rules.shape() != Shape::Queen {
        let values = pick.typed.clone().unwrap_or_else(|| amounts(part.heap, pick.aim));
        let takes =
            !options.singles.is_empty() || options.splits.iter().any(|&total| total < part.heap);
        for (index, (label, shown)) in
            [(labels::TAKE, takes), (labels::SPLIT_AT, !options.splits.is_empty())]
                .into_iter()
                .enumerate()
        {
            let typed = Rc::new(move |text| Intent::Amount(index, text));
            let field = Field {
                label,
                value: values[index].clone(),
                numeric: true,
                error: None,
                typed,
                enter: Intent::Confirm,
            };
            controls.push(if shown { view.field("amount", field) } else { nothing() });
        }
    }
    let buttons = vec![
        view.named_button("", "‹", labels::PREVIOUS_MOVE, Some(Intent::Step(-1))),
        view.named_button("", "›", labels::NEXT_MOVE, Some(Intent::Step(1))),
        view.button("primary", labels::PLAY_MOVE, legal.map(|_| Intent::Confirm)),
        view.button("", labels::CANCEL, Some(Intent::Cancel)),
    ];
    controls.push(element("div", "buttons", buttons));
    ("bar aiming", message, controls)
}
