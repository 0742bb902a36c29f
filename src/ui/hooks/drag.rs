//! Turns a pointer's events on the stage into taps and drags on the scene's targets.

use std::{cell::RefCell, rc::Rc};

use gloo::events::{EventListener, EventListenerOptions};
use web_sys::{Element, HtmlElement, PointerEvent};
use yew::prelude::*;

use super::{
    Shared,
    focus::{focus, has_focus},
    timing::next_frame,
};
use crate::ui::{
    gesture::{Intent, Stroke},
    interaction::Target,
    scene::stage::{Length, Point, Room, Stage},
};

/// A stage that scrolls does so while a chip is dragged this near its edge.
const EDGE_PX: f32 = 36.0;

#[derive(Clone, PartialEq)]
pub(in crate::ui) struct DragHandlers {
    pub scroller: NodeRef,
    /// The element whose width is the stage's 100 units.
    pub ruler: NodeRef,
    /// The element that follows a drag, through `--dx` and `--dy`.
    pub carried: NodeRef,
    pub onpointer: Callback<PointerEvent>,
}

struct Press {
    pointer: i32,
    stroke: Stroke,
    revision: u32,
    start_on_stage: Point,
    awaits_frame: bool,
    _second_finger: EventListener,
}

struct Pointers {
    shared: Shared,
    scroller: NodeRef,
    ruler: NodeRef,
    carried: NodeRef,
    stage: RefCell<Rc<Stage>>,
    press: RefCell<Option<Press>>,
}

fn place(event: &PointerEvent) -> Point {
    (event.client_x() as f32, event.client_y() as f32)
}

fn is_inside(node: &NodeRef, (x, y): Point) -> bool {
    let bounds = node.cast::<Element>().map(|element| element.get_bounding_client_rect());
    bounds.is_some_and(|bounds| {
        (bounds.left()..bounds.right()).contains(&x.into())
            && (bounds.top()..bounds.bottom()).contains(&y.into())
    })
}

impl Pointers {
    fn on_stage(&self, (x, y): Point) -> Point {
        let Some(bounds) =
            self.ruler.cast::<Element>().map(|ruler| ruler.get_bounding_client_rect())
        else {
            return (0.0, 0.0);
        };
        let scale = Room::WIDTH / (bounds.width() as f32).max(1.0);
        ((x - bounds.left() as f32) * scale, (y - bounds.top() as f32) * scale)
    }

    fn target_at(&self, point: Point) -> Target {
        if is_inside(&self.scroller, point) {
            self.stage.borrow().target_at(self.on_stage(point))
        } else if is_inside(&self.shared.root, point) {
            Target::Nothing
        } else {
            Target::Outside
        }
    }

    fn send(&self, intent: Intent) {
        self.shared.send.emit(intent);
    }

    fn hear(self: &Rc<Self>, event: &PointerEvent) {
        let revision = self.stage.borrow().revision;
        // The position has changed since the press began, so the pressed piece may be gone.
        self.press.borrow_mut().take_if(|press| press.revision != revision);
        let is_ours = self.press.borrow().as_ref().map(|press| press.pointer == event.pointer_id());
        let is_mouse = event.pointer_type() != "touch";
        match (event.type_().as_str(), is_ours) {
            ("pointerdown", _) if event.is_primary() && event.button() == 0 => self.begin(event),
            ("pointermove", Some(true)) => self.moved(event),
            ("pointermove", None) if is_mouse => {
                self.send(Intent::Point(self.target_at(place(event))))
            }
            ("pointerup", Some(true)) => self.end(event),
            ("pointercancel", Some(true)) => self.abandon(),
            ("pointerleave", None) if is_mouse => self.send(Intent::Point(Target::Outside)),
            _ => {}
        }
        // A slide deck would take the drag for a swipe.
        if is_ours.is_some() || self.press.borrow().is_some() {
            event.stop_propagation();
        }
    }

    fn begin(self: &Rc<Self>, event: &PointerEvent) {
        let start = place(event);
        let target = self.target_at(place(event));
        if matches!(target, Target::Nothing | Target::Outside) {
            return;
        }
        if let Some(ruler) = self.ruler.cast::<Element>() {
            _ = ruler.set_pointer_capture(event.pointer_id());
        }
        // The board takes the focus so that Escape reaches it during a drag.
        if !has_focus(&self.shared.root) {
            focus(&self.scroller);
        }
        // This press has already passed the window's capture phase, so the listener fires only for a
        // second pointer.
        let weak = Rc::downgrade(self);
        let early = EventListenerOptions::run_in_capture_phase();
        let interrupt = move |_: &_| _ = weak.upgrade().map(|pointers| pointers.abandon());
        self.press.replace(Some(Press {
            _second_finger: EventListener::new_with_options(
                &gloo::utils::window(),
                "pointerdown",
                early,
                interrupt,
            ),
            pointer: event.pointer_id(),
            stroke: Stroke::new(target, start, event.pointer_type() == "touch", event.time_stamp()),
            revision: self.stage.borrow().revision,
            start_on_stage: self.on_stage(start),
            awaits_frame: false,
        }));
    }

    fn moved(self: &Rc<Self>, event: &PointerEvent) {
        let Some(mut press) = self.press.take() else {
            return;
        };
        if let Some(lift) = press.stroke.move_to(place(event), event.time_stamp()) {
            self.send(lift);
        }
        if press.stroke.has_lifted() && !std::mem::replace(&mut press.awaits_frame, true) {
            self.follow_in_next_frame();
        }
        self.press.replace(Some(press));
    }

    fn follow_in_next_frame(self: &Rc<Self>) {
        let pointers = self.clone();
        next_frame(move || {
            let Some(mut press) = pointers.press.take() else {
                return;
            };
            let scrolled = matches!(press.stroke.target, Target::Chip { .. })
                && pointers.scroll_at_edge(press.stroke.now);
            pointers.send(Intent::Carry(pointers.target_at(press.stroke.now)));
            press.awaits_frame = scrolled;
            if scrolled {
                pointers.follow_in_next_frame();
            }
            pointers.press.replace(Some(press));
            pointers.carry();
        });
    }

    /// Keeps what is held under the pointer.
    fn carry(&self) {
        if let (Some(press), Some(carried)) =
            (&*self.press.borrow(), self.carried.cast::<HtmlElement>())
        {
            let now = self.on_stage(press.stroke.now);
            let start = press.start_on_stage;
            for (name, length) in [("--dx", now.0 - start.0), ("--dy", now.1 - start.1)] {
                _ = carried.style().set_property(name, &format!("{}cqi", Length(length)));
            }
        }
    }

    /// Scrolls the stage if the pointer is near its edge. Returns true if it scrolled.
    fn scroll_at_edge(&self, (x, y): Point) -> bool {
        let Some(scroller) = self.scroller.cast::<Element>() else {
            return false;
        };
        let bounds = scroller.get_bounding_client_rect();
        let size = self.stage.borrow().size;
        let speed = |at: f32, low: f64, high: f64| {
            (((at - high as f32 + EDGE_PX).max(0.0) + (at - low as f32 - EDGE_PX).min(0.0)) / 3.0)
                as i32
        };
        // The dragged piece enlarges the scrollable area, so the limit is taken from the scene instead.
        let limit = |length: f32, shown: i32| {
            ((length * scroller.client_width() as f32 / Room::WIDTH) as i32 - shown).max(0)
        };
        let before = (scroller.scroll_left(), scroller.scroll_top());
        let left = (before.0 + speed(x, bounds.left(), bounds.right()))
            .clamp(0, limit(size.0, scroller.client_width()));
        let top = (before.1 + speed(y, bounds.top(), bounds.bottom()))
            .clamp(0, limit(size.1, scroller.client_height()));
        if (left, top) == before {
            return false;
        }
        scroller.set_scroll_left(left);
        scroller.set_scroll_top(top);
        before != (scroller.scroll_left(), scroller.scroll_top())
    }

    fn end(&self, event: &PointerEvent) {
        let Some(press) = self.press.take() else {
            return;
        };
        match press.stroke.release(self.target_at(place(event)), event.time_stamp()) {
            Intent::Tap(_) if self.shared.doubled.get() => {}
            intent => self.send(intent),
        }
    }

    /// The browser has taken the touch to scroll with, or a second finger has come down.
    fn abandon(&self) {
        if self.press.take().is_some_and(|press| press.stroke.has_lifted()) {
            self.send(Intent::Cancel);
        }
    }
}

#[hook]
pub(in crate::ui) fn use_drag(shared: &Shared, stage: &Rc<Stage>) -> DragHandlers {
    let pointers = use_memo((), |()| Pointers {
        shared: shared.clone(),
        scroller: NodeRef::default(),
        ruler: NodeRef::default(),
        carried: NodeRef::default(),
        stage: RefCell::default(),
        press: RefCell::default(),
    });
    pointers.stage.replace(stage.clone());
    let (heard, carrying) = (pointers.clone(), pointers.clone());
    let onpointer = use_callback((), move |event: PointerEvent, ()| heard.hear(&event));
    // A piece is rendered as lifted only after the pointer has moved, so its offset is set again after
    // each render.
    use_effect(move || carry_in_next_frame(carrying));
    DragHandlers {
        scroller: pointers.scroller.clone(),
        ruler: pointers.ruler.clone(),
        carried: pointers.carried.clone(),
        onpointer,
    }
}

fn carry_in_next_frame(pointers: Rc<Pointers>) {
    if pointers.press.borrow().as_ref().is_some_and(|press| press.stroke.has_lifted()) {
        next_frame(move || pointers.carry());
    }
}
