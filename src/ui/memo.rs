//! Draws a part of the board again only when its data has changed. On a large board, changes that
//! can wait take their turn in the queue of [`pace`](super::pace).
//!
//! One component serves them all, as each component type adds kilobytes to the download.

use std::rc::Rc;

use yew::{prelude::*, virtual_dom::VComp};

use super::{
    effects,
    markup::{self, nothing},
    pace::UNIT,
    panels::Panel,
    pieces::{Cell, Heap, Run, axes},
    store::Store,
};

#[derive(PartialEq)]
pub(super) enum Drawing {
    Cell(Cell),
    Run(Run),
    Heap(Heap),
    /// The numbers along a grid with this side.
    Axes(u32),
    Panel(Panel),
}

#[derive(PartialEq, Properties)]
struct Props {
    drawing: Drawing,
    /// Its board, if that is so large that it may be drawn late.
    crowded: Option<Rc<Store>>,
}

#[derive(Default)]
struct Memo {
    /// Nothing is drawn until its first turn comes.
    started: bool,
    waiting: bool,
    /// While it is being drawn late: whether its board had the focus before.
    had_focus: Option<bool>,
}

impl Memo {
    /// Whether to draw now. If not, it gets a message when its turn comes.
    fn take_turn(&mut self, context: &Context<Self>, can_wait: bool) -> bool {
        let Props { drawing, crowded } = context.props();
        let Some(store) = crowded.as_ref().filter(|store| can_wait && !store.redraw.whole.get())
        else {
            self.started = true;
            return true;
        };
        if !std::mem::replace(&mut self.waiting, true) {
            let cost = if matches!(drawing, Drawing::Heap(_)) { UNIT / 2 } else { UNIT };
            let memo = context.link().clone();
            store.draw_late(cost, Box::new(move || memo.send_message(())));
        }
        false
    }
}

impl Component for Memo {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut memo = Self::default();
        let drawing = &context.props().drawing;
        memo.take_turn(context, matches!(drawing, Drawing::Run(run) if run.has_only_marks()));
        memo
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        let had_focus = context.props().crowded.as_deref().map(effects::has_focus);
        *self = Self { started: true, waiting: false, had_focus };
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let can_wait = match (&context.props().drawing, &old.drawing) {
            (Drawing::Run(new), Drawing::Run(old)) => new.differs_only_in_marks(old),
            (Drawing::Heap(new), Drawing::Heap(old)) => new.differs_only_in_marks(old),
            (Drawing::Panel(new), Drawing::Panel(old)) => new.follows_a_move(old),
            _ => false,
        };
        self.take_turn(context, can_wait)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        match &context.props().drawing {
            _ if !self.started => nothing(),
            Drawing::Cell(cell) => cell.html(),
            Drawing::Run(run) => run.html(),
            Drawing::Heap(heap) => heap.html(),
            Drawing::Panel(panel) => panel.html(),
            Drawing::Axes(side) => axes(*side),
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _first: bool) {
        if let (Some(had_focus), Some(store)) = (self.had_focus.take(), &context.props().crowded) {
            effects::tidy(store, had_focus);
        }
    }
}

/// `crowded` is the board, if changes that can wait should.
pub(super) fn memo(key: usize, drawing: Drawing, crowded: Option<&Rc<Store>>) -> Html {
    let props = Props { drawing, crowded: crowded.cloned() };
    VComp::new::<Memo>(Rc::new(props), markup::key(key)).into()
}
