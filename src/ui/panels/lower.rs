//! The panels under the controls. Each is built only when it is drawn, which on a large board is a
//! few frames after a move.

use std::rc::Rc;

use yew::prelude::*;

use super::{moves::moves, overlay, settings::settings, table::table};
use crate::{
    engine::Part,
    play::{Controls, Task},
    ui::{
        markup::{element, list, nothing, tag},
        memo::{Drawing, memo},
        store::Store,
        view::View,
    },
};

type Draw = fn(&View) -> Html;

pub(in crate::ui) struct Panel {
    store: Rc<Store>,
    draw: Draw,
    changes: u32,
    ply: usize,
    /// Only for the panel that explains it.
    inspected: Option<Part>,
}

impl PartialEq for Panel {
    fn eq(&self, other: &Self) -> bool {
        (&self.store, self.changes, &self.inspected)
            == (&other.store, other.changes, &other.inspected)
    }
}

impl Panel {
    /// Only then may it be drawn late: typing must never wait.
    pub fn follows_a_move(&self, earlier: &Self) -> bool {
        self.ply > earlier.ply
    }

    pub fn html(&self) -> Html {
        View::draw(&self.store, self.draw)
    }
}

pub(in crate::ui) fn lower(view: &View) -> Html {
    let (session, store) = (view.session, view.store);
    let panel = |key: usize, draw: Draw, inspected: Option<Part>| {
        let (changes, ply) = (store.changes.get(), session.history.ply());
        let panel = Panel { store: store.clone(), draw, changes, ply, inspected };
        memo(key, Drawing::Panel(panel), view.crowded)
    };
    let mut overlay = nothing();
    if view.overlay {
        let panels = vec![
            panel(0, overlay::sum, None),
            panel(1, overlay::why, None),
            panel(2, overlay::mex, view.hand.inspected.clone()),
            panel(3, table, None),
        ];
        overlay = tag!("div", ["part" = "overlay", "class" = "overlay"], list(panels));
    }
    let (mut desk, full) = (Vec::new(), session.setup.controls == Controls::Full);
    if full {
        desk.push(panel(0, settings, None));
    }
    if full || (session.open_task() == Some(Task::Win) && session.can_review()) {
        desk.push(panel(1, moves, None));
    }
    element("div", "panels", vec![overlay, element("div", "desk", desk)])
}
