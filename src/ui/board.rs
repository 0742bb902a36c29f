//! The root component: it lays the views out and runs the effects.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::{
    effects::Effects,
    input,
    markup::{amend, element, list, listen, nothing, tag},
    panels, pieces,
    store::Store,
    view::{View, alert},
};
use crate::play::Word;

#[derive(Properties, PartialEq)]
pub(crate) struct BoardProps {
    /// Nothing while the app waits to be used again.
    pub store: Option<Rc<Store>>,
}

pub(crate) struct Board {
    effects: Effects,
}

fn root(view: &View) -> Html {
    let (session, store) = (view.session, view.store);
    let faults =
        session.faults.iter().map(|(attribute, problem)| alert("", &problem.about(*attribute)));
    let sections = vec![
        element("div", "faults", faults.collect()),
        panels::heading(view),
        panels::status(view),
        if session.awaits_name() { nothing() } else { pieces::stage(view) },
        panels::move_bar(view),
        panels::exercise(view),
        panels::controls(view),
        panels::lower(view),
    ];
    let theme = session.setup.theme.word();
    let root = tag!("div", ["class" = "root", "lang" = "en", "data-theme" = theme], list(sections));
    let root = amend(root, &|root| root.node_ref = store.root.clone());
    let store = store.clone();
    listen(root, &["keydown"], Rc::new(move |event| input::key(&store, event.unchecked_ref())))
}

impl Component for Board {
    type Message = ();
    type Properties = BoardProps;

    fn create(context: &Context<Self>) -> Self {
        if let Some(store) = &context.props().store {
            store.redraw.root.replace(Some(context.link().callback(|()| ())));
        }
        Self { effects: Effects::default() }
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
        context.props().store.as_ref().map_or_else(nothing, |store| View::draw(store, root))
    }

    fn rendered(&mut self, context: &Context<Self>, _first: bool) {
        if let Some(store) = &context.props().store {
            store.redraw.whole.set(false);
            self.effects.after(store);
        }
    }
}
