//! The root component: it lays the views out and runs the effects.

use std::{cell::RefCell, rc::Rc};

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{
    effects::Effects,
    input,
    markup::{amend, element, list, listen, nothing, tag},
    panels,
    pieces::{self, Panels},
    store::Store,
    view::{View, alert},
};
use crate::play::{Controls, Task, Word};

#[derive(Properties, PartialEq)]
pub(crate) struct BoardProps {
    /// Nothing while the app waits to be used again.
    pub store: Option<Rc<Store>>,
}

pub(crate) struct Board {
    effects: Effects,
    /// The panels as last built, and how many moves had been made then.
    panels: RefCell<Option<(usize, Panels)>>,
}

impl Board {
    fn panels(&self, view: &View) -> Panels {
        let (session, hand) = (view.session, view.hand);
        let last = self.panels.take();
        let panels = match last {
            // Nothing in them changes during a drag.
            Some((_, panels))
                if hand.pick.as_ref().is_some_and(|pick| pick.dragging)
                    && panels.overlay == view.overlay =>
            {
                panels
            }
            _ => {
                let full = session.setup.controls == Controls::Full;
                let lost_task = session.open_task() == Some(Task::Win) && session.can_review();
                let shown = |on: bool, panel: fn(&View) -> Html| {
                    if on { panel(view) } else { nothing() }
                };
                let (settings, moves) =
                    (shown(full, panels::settings), shown(full || lost_task, panels::moves));
                let overlay = shown(view.overlay, panels::overlay);
                let html =
                    Rc::new(list(vec![overlay, element("div", "desk", vec![settings, moves])]));
                let after_move = last.is_some_and(|last| last.0 < session.history.ply());
                Panels { html, overlay: view.overlay, after_move }
            }
        };
        self.panels.replace(Some((session.history.ply(), panels.clone())));
        panels
    }
}

impl Component for Board {
    type Message = ();
    type Properties = BoardProps;

    fn create(context: &Context<Self>) -> Self {
        if let Some(store) = &context.props().store {
            store.redraw.replace(Some(context.link().callback(|()| ())));
        }
        Self { effects: Effects::default(), panels: RefCell::default() }
    }

    fn changed(&mut self, context: &Context<Self>, _old: &BoardProps) -> bool {
        *self = <Self as Component>::create(context);
        true
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        context.props().store.iter().for_each(|store| self.effects.before(store));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Some(store) = &context.props().store else {
            return nothing();
        };
        let (session, hand) = (store.session(), store.hand.borrow());
        let overlay = session.shows_overlay() && !session.is_preparing();
        let verdict = overlay.then(|| session.oracle.verdict(session.position()).ok()).flatten();
        let view = View {
            store,
            session: &session,
            hand: &hand,
            overlay,
            nim_sum: session.position().grundy(),
            verdict,
        };

        let faults =
            session.faults.iter().map(|(attribute, problem)| alert("", &problem.about(*attribute)));
        let (stage, large) =
            if session.awaits_name() { Default::default() } else { pieces::stage(&view) };
        let sections = vec![
            element("div", "faults", faults.collect()),
            panels::heading(&view),
            panels::status(&view),
            stage,
            panels::move_bar(&view),
            panels::exercise(&view),
            panels::controls(&view),
            element("div", "panels", vec![self.panels(&view).draw(large)]),
        ];
        let keys = store.clone();
        let root = tag!(
            "div",
            ["class" = "root", "lang" = "en", "data-theme" = session.setup.theme.word()],
            list(sections)
        );
        let root = amend(root, &|root| root.node_ref = store.root.clone());
        listen(root, &["keydown"], Rc::new(move |event| input::key(&keys, event.unchecked_ref())))
    }

    fn rendered(&mut self, context: &Context<Self>, _first: bool) {
        if let Some(store) = &context.props().store {
            self.effects.after(store);
            let wanted = store.session().oracle.wanted();
            store.host.drawn(wanted);
        }
    }
}
