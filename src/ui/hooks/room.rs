//! Measuring the stage, and scrolling it.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, ResizeObserver};
use yew::prelude::*;

use super::timing::next_frame;
use crate::ui::scene::stage::{Rect, Room};

/// A board that is not displayed is laid out in this many pixels, with text of this size.
const HIDDEN: ((f32, f32), f32) = ((400.0, 230.0), 15.0);
/// The width of the text probe in ems, as the style sheet sets it. It is wide because measured widths
/// are rounded to whole pixels.
const PROBED_EMS: f32 = 20.0;

/// Invisible elements whose sizes are the lengths that the style sheet and the page have chosen.
#[derive(Clone, Default, PartialEq)]
pub(in crate::ui) struct Probes {
    pub room: NodeRef,
    /// As wide as some text, and as high as `--grundy-max-height`.
    pub text: NodeRef,
    /// As wide as `--grundy-token-size`, and as high as `--grundy-square-height`.
    pub pieces: NodeRef,
}

impl Probes {
    fn measure(&self) -> Room {
        // Offsets leave out the transform that a slide deck scales its slides by.
        let size = |probe: &NodeRef| {
            probe.cast::<HtmlElement>().map_or((0.0, 0.0), |probe| {
                (probe.offset_width() as f32, probe.offset_height() as f32)
            })
        };
        let (width, height) = size(&self.room);
        let (token, square) = size(&self.pieces);
        if width < 1.0 {
            return Room::new(HIDDEN.0, HIDDEN.1);
        }
        // A little is kept back, so that rounding never brings a scroll bar.
        let room = Room::new((width, height - 2.0), (size(&self.text).0 / PROBED_EMS).max(1.0));
        let asked = |pixels: f32| (pixels > 0.0).then_some(pixels * room.px);
        Room {
            max_height: asked(size(&self.text).1),
            token_width: asked(token),
            square_height: asked(square),
            ..room
        }
    }
}

/// The room that the stage has, from the first drawing on.
#[hook]
pub(in crate::ui) fn use_room() -> (Probes, Option<Room>) {
    let probes = use_memo((), |()| Probes::default());
    let room = use_state_eq(|| None);
    let (measured, setter) = (probes.clone(), room.setter());
    use_effect_with((), move |()| {
        setter.set(Some(measured.measure()));
        let observed =
            [&measured.room, &measured.text, &measured.pieces].map(NodeRef::cast::<Element>);
        // Rendering inside the observer's callback could resize the probes again, which browsers report
        // as an error.
        let resized = Closure::<dyn Fn()>::new(move || {
            // It is measured now, as a page may be hidden for a moment by the next frame.
            let room = measured.measure();
            let setter = setter.clone();
            next_frame(move || setter.set(Some(room)));
        });
        let observer = ResizeObserver::new(resized.as_ref().unchecked_ref()).ok();
        if let Some(observer) = &observer {
            observed.iter().flatten().for_each(|probe| observer.observe(probe));
        }
        move || {
            observer.inspect(ResizeObserver::disconnect);
            drop(resized);
        }
    });
    ((*probes).clone(), *room)
}

/// Scrolls the stage, and nothing round it, to show `rect` whenever that changes.
#[hook]
pub(in crate::ui) fn use_kept_in_view(scroller: &NodeRef, rect: Option<Rect>) {
    let scroller = scroller.clone();
    use_effect_with(rect, move |&rect| {
        if let Some((stage, rect)) = scroller.cast::<Element>().zip(rect) {
            // This needs the layout, which is due in the frame anyway.
            next_frame(move || {
                let unit = stage.client_width() as f32 / Room::WIDTH;
                let (x, y) = rect.centre();
                let showing = |at: f32, scrolled: i32, size: i32| {
                    let at = (at * unit) as i32;
                    if (scrolled + 30..scrolled + size - 30).contains(&at) {
                        scrolled
                    } else {
                        at - size / 2
                    }
                };
                stage.set_scroll_left(showing(x, stage.scroll_left(), stage.client_width()));
                stage.set_scroll_top(showing(y, stage.scroll_top(), stage.client_height()));
            });
        }
    });
}

/// Returns refs for a scroller and an element inside it. The element is scrolled into view whenever
/// `place` changes, without scrolling the page.
#[hook]
pub(in crate::ui) fn use_centred<Place>(place: Place) -> (NodeRef, NodeRef)
where
    Place: PartialEq + 'static,
{
    let nodes = (use_node_ref(), use_node_ref());
    let (scroller, element) = nodes.clone();
    use_effect_with(place, move |_| {
        next_frame(move || {
            if let Some((scroller, element)) =
                scroller.cast::<Element>().zip(element.cast::<HtmlElement>())
            {
                scroller.set_scroll_left(
                    element.offset_left() + (element.offset_width() - scroller.client_width()) / 2,
                );
                scroller.set_scroll_top(element.offset_top() - scroller.client_height() / 4);
            }
        });
    });
    nodes
}
