//! Draws a square or a heap again only when its data has changed, which keeps large boards smooth.
//!
//! One component serves both, as each component type adds some kilobytes to the download.

use yew::prelude::*;

use super::{cell::Cell, heap::Heap};

#[derive(PartialEq)]
pub(super) enum Drawing {
    Cell(Cell),
    Heap(Heap),
}

#[derive(PartialEq, Properties)]
struct Props {
    drawing: Drawing,
}

struct Memo;

impl Component for Memo {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        match &context.props().drawing {
            Drawing::Cell(cell) => cell.html(),
            Drawing::Heap(heap) => heap.html(),
        }
    }
}

pub(super) fn memo(key: usize, drawing: Drawing) -> Html {
    html! { <Memo {key} {drawing} /> }
}
