//! The root component: it lays the views out and runs the effects.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    effects::Effects,
    input, panels, pieces,
    store::Store,
    view::{View, alert, element},
};
use crate::play::{Controls, Task, Word};

#[derive(Properties, PartialEq)]
pub(crate) struct BoardProps {
    /// Nothing while the app waits to be used again.
    pub store: Option<Rc<Store>>,
}

pub(crate) struct Board {
    effects: Effects,
}

impl Component for Board {
    type Message = ();
    type Properties = BoardProps;

    fn create(context: &Context<Self>) -> Self {
        if let Some(store) = &context.props().store {
            store.redraw.replace(Some(context.link().callback(|()| ())));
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
        let Some(store) = &context.props().store else {
            return Html::default();
        };
        let (session, hand) = (store.session(), store.hand.borrow());
        let overlay = session.shows_overlay() && !session.is_preparing();
        let verdict = overlay.then(|| session.oracle.verdict(session.position()).ok()).flatten();
        let view = View { store, session: &session, hand: &hand, overlay, verdict };

        let full = session.setup.controls == Controls::Full;
        let lost_task = session.open_task() == Some(Task::Win) && session.can_review();
        let faults = session
            .faults
            .iter()
            .map(|(attribute, problem)| alert(None, &problem.about(*attribute)));
        let sections = vec![
            element("div", "faults", faults.collect()),
            panels::heading(&view),
            panels::status(&view),
            if session.awaits_name() { Html::default() } else { pieces::stage(&view) },
            panels::move_bar(&view),
            panels::exercise(&view),
            panels::controls(&view),
            if overlay { panels::overlay(&view) } else { Html::default() },
            element(
                "div",
                "desk",
                vec![
                    if full { panels::settings(&view) } else { Html::default() },
                    if full || lost_task { panels::moves(&view) } else { Html::default() },
                ],
            ),
        ];
        let keys = store.clone();
        let onkeydown = move |event| input::key(&keys, &event);
        html! {
            <div ref={store.root.clone()} class="root" lang="en" data-theme={session.setup.theme.word()} {onkeydown}>
                { for sections }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _first: bool) {
        if let Some(store) = &context.props().store {
            self.effects.after(store);
            let wanted = store.session().oracle.wanted();
            store.host.drawn(wanted);
        }
    }
}
