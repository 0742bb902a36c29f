//! The row of buttons.

use yew::prelude::*;

use crate::{
    play::{Action, Attribute, Controls, Task},
    ui::{
        markup::{list, nothing, tag},
        store::Intent,
        view::View,
        words::{self, labels},
    },
};

pub(in crate::ui) fn controls(view: &View) -> Html {
    let session = view.session;
    let (setup, task) = (&session.setup, session.open_task());
    if setup.controls == Controls::None || session.awaits_name() {
        return nothing();
    }
    let (full, free) = (setup.controls == Controls::Full, task.is_none());
    let action = |shown: bool, label: &str, action: Action, on: bool| {
        if shown { view.action("", label, action, on) } else { nothing() }
    };
    let controls = vec![
        action(free, labels::UNDO, Action::Undo, session.undo_target().is_some()),
        action(free && full, labels::REDO, Action::Redo, session.redo_target().is_some()),
        action(free || task == Some(Task::Win), labels::RESTART, Action::Restart, true),
        action(full, labels::NEW_DEAL, Action::NewDeal, true),
        action(
            free && full && setup.hints,
            words::hint_button(session.hint),
            Action::Hint,
            session.can_hint() && session.hint < 3,
        ),
        if full {
            view.button("full-screen", labels::FULL_SCREEN, Some(Intent::FullScreen))
        } else {
            nothing()
        },
        if free && setup.hints {
            view.switch(labels::SHOW_GRUNDY, Attribute::ShowGrundy, setup.show_grundy)
        } else {
            nothing()
        },
    ];
    tag!("div", ["part" = "controls", "class" = "controls buttons"], list(controls))
}
