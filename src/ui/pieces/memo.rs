//! Keeps large boards smooth. A square or a heap is drawn again only when its data has changed, and
//! when hundreds change their marks at once, they do it over a few frames.
//!
//! One component serves squares and heaps, as each component type adds kilobytes to the download.

use std::{cell::RefCell, rc::Rc};

use yew::{html::Scope, prelude::*, virtual_dom::VComp};

use super::{cell::Cell, heap::Heap};
use crate::ui::{
    effects::next_frame,
    markup::{self, nothing},
};

/// What a large board redraws late in one frame, in squares.
const BUDGET: usize = 9;

#[derive(PartialEq)]
pub(super) enum Drawing {
    Cell(Cell),
    Heap(Heap),
    /// The numbers along a grid with this side.
    Axes(u32),
    Panels(Panels),
}

/// What lies under the stage. It is the same only if it was built at the same time.
#[derive(Clone)]
pub(in crate::ui) struct Panels {
    pub html: Rc<Html>,
    pub overlay: bool,
    /// Whether they may be drawn late: only a move is worth that, and typing must never wait.
    pub after_move: bool,
}

impl PartialEq for Panels {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.html, &other.html)
    }
}

impl Panels {
    pub fn draw(self, crowded: bool) -> Html {
        memo(0, Drawing::Panels(self), crowded)
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    drawing: Drawing,
    /// Whether it is one of so many that its marks may come late.
    crowded: bool,
}

thread_local! {
    /// With their costs. The last to ask are the nearest to a picked chip, and go first.
    static WAITING: RefCell<Vec<(usize, Scope<Memo>)>> = const { RefCell::new(Vec::new()) };
}

/// Draws a budget's worth of those that wait, frame after frame, until none does.
fn draw_some() {
    let mut waiting = WAITING.take();
    let mut spent = 0;
    while spent < BUDGET
        && let Some((cost, memo)) = waiting.pop()
    {
        spent += cost;
        memo.send_message(());
    }
    if !waiting.is_empty() {
        next_frame(Box::new(draw_some));
    }
    WAITING.set(waiting);
}

struct Memo {
    /// Nothing is drawn until its first turn comes.
    started: bool,
    waiting: bool,
}

impl Memo {
    /// Whether to draw now. If not, it gets a message in a later frame.
    fn take_turn(&mut self, context: &Context<Self>, urgent: bool) -> bool {
        let Props { drawing, crowded } = context.props();
        if urgent || !crowded {
            self.started = true;
            return true;
        }
        if !std::mem::replace(&mut self.waiting, true) {
            let cost = match drawing {
                Drawing::Cell(_) => 1,
                Drawing::Heap(_) => BUDGET / 3,
                _ => BUDGET,
            };
            WAITING.with_borrow_mut(|waiting| {
                if waiting.is_empty() {
                    // The first frame has the move itself to draw.
                    next_frame(Box::new(|| next_frame(Box::new(draw_some))));
                }
                waiting.push((cost, context.link().clone()));
            });
        }
        false
    }
}

impl Component for Memo {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut memo = Self { started: false, waiting: false };
        memo.take_turn(
            context,
            !matches!(&context.props().drawing, Drawing::Cell(cell) if cell.is_only_a_mark()),
        );
        memo
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        (self.waiting, self.started) = (false, true);
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let urgent = match (&context.props().drawing, &old.drawing) {
            (Drawing::Cell(new), Drawing::Cell(old)) => !new.differs_only_in_marks(old),
            (Drawing::Heap(new), Drawing::Heap(old)) => !new.differs_only_in_marks(old),
            (Drawing::Panels(new), _) => !new.after_move,
            _ => true,
        };
        self.take_turn(context, urgent)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        match &context.props().drawing {
            _ if !self.started => nothing(),
            Drawing::Cell(cell) => cell.html(),
            Drawing::Heap(heap) => heap.html(),
            Drawing::Panels(panels) => (*panels.html).clone(),
            Drawing::Axes(side) => super::squares::axes(*side),
        }
    }
}

pub(super) fn memo(key: usize, drawing: Drawing, crowded: bool) -> Html {
    VComp::new::<Memo>(Rc::new(Props { drawing, crowded }), markup::key(key)).into()
}
