//! Presses and drags, with a mouse, a pen or a finger.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use web_sys::{Element, HtmlElement, MouseEvent, PointerEvent};

use super::{
    aim, aim_at, cancel,
    clicks::tap,
    confirm, datum,
    hit::{cut_aim, element_at, square_aim, tokens_at},
    hold, inspect, is_dragging, part_at, picked, target,
};
use crate::{
    engine::{Leaves, Shape},
    ui::{effects, hand::Pick, pace, store::Store},
};

const DRAG_AFTER_PX: f64 = 3.0;
/// A large board scrolls while a drag is this near its edge.
const EDGE_PX: f64 = 36.0;

/// What was pressed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grab {
    /// A chip or a queen, which is dropped on a square.
    Piece,
    /// The tokens from this one up, which are dragged off their heap.
    Tokens(u32),
    /// The first pin of a sweep along a row.
    Pin(u32),
    /// The scissors, or a token while a split is being placed.
    Cut,
}

/// A pointer that is down on something that can move.
pub(in crate::ui) struct Press {
    pointer: i32,
    part: usize,
    grab: Grab,
    stage: HtmlElement,
    start: (f64, f64),
    now: (f64, f64),
    /// How far the stage was scrolled at the start, and how far it can be.
    scrolled: (i32, i32),
    scrollable: (i32, i32),
    /// How far what is held has been carried, in the stage's own pixels.
    carried: (f64, f64),
    awaits_frame: bool,
    _second_finger: EventListener,
}

fn place(event: &MouseEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

/// Handles every pointer event on the stage.
pub(super) fn pointer(store: &Rc<Store>, kind: &str, event: &PointerEvent) {
    let pressed = store.press.borrow().as_ref().map(|press| press.pointer == event.pointer_id());
    match (kind, pressed) {
        ("pointercancel", Some(true)) => cancel(store),
        ("pointerdown", None) if event.is_primary() && event.button() == 0 => {
            _ = press(store, event)
        }
        ("pointermove", Some(true)) => drag(store, event),
        ("pointermove", None) if event.pointer_type() != "touch" => _ = hover(store, event),
        ("pointerup", Some(true)) => _ = release(store, event),
        ("pointerleave", None) if event.pointer_type() != "touch" => inspect(store, None),
        _ => {}
    }
    // A slide deck would take the drag for a swipe.
    if pressed.is_some() || store.press.borrow().is_some() {
        event.stop_propagation();
    }
}

fn press(store: &Rc<Store>, event: &PointerEvent) -> Option<()> {
    let target = target(event)?;
    inspect(store, Some(&target));
    let piece = effects::closest(&target, ".chip, .token, .scissors")
        .filter(|_| store.session().can_move())?;
    let index = datum(&piece, "data-part")? as usize;
    let part = part_at(store, index)?;
    let cutting = picked(store).is_some_and(|(pick, _)| pick.part == index && pick.cutting);
    let grab = match datum(&piece, "data-from") {
        _ if piece.matches(".chip").ok()? => Grab::Piece,
        Some(from) if !cutting && part.rules.shape() == Shape::Row => Grab::Pin(from),
        Some(from) if !cutting && !part.options().singles.is_empty() => Grab::Tokens(from),
        _ => Grab::Cut,
    };
    let stage = effects::closest(&piece, ".stage")?;
    _ = stage.set_pointer_capture(event.pointer_id());
    // So that Escape reaches the board during the drag.
    effects::focus(&stage);
    // The window's capture phase is past for this press, so only another one is heard.
    let (weak, early) = (Rc::downgrade(store), EventListenerOptions::run_in_capture_phase());
    let interrupt = move |_: &_| weak.upgrade().iter().for_each(|store| cancel(store));
    store.press.replace(Some(Press {
        _second_finger: EventListener::new_with_options(
            &gloo::utils::window(),
            "pointerdown",
            early,
            interrupt,
        ),
        pointer: event.pointer_id(),
        part: index,
        grab,
        start: place(event),
        now: place(event),
        scrolled: (stage.scroll_left(), stage.scroll_top()),
        scrollable: (
            stage.scroll_width() - stage.client_width(),
            stage.scroll_height() - stage.client_height(),
        ),
        stage,
        carried: (0.0, 0.0),
        awaits_frame: false,
    }));
    Some(())
}

fn drag(store: &Rc<Store>, event: &PointerEvent) {
    let Some(mut press) = store.press.take() else {
        return;
    };
    press.now = place(event);
    let (dx, dy) = (press.now.0 - press.start.0, press.now.1 - press.start.1);
    if !is_dragging(store) && dx * dx + dy * dy >= DRAG_AFTER_PX * DRAG_AFTER_PX {
        if !part_at(store, press.part).is_some_and(|part| part.can_move()) {
            return;
        }
        let aim = aim_of(store, &press, press.start);
        hold(
            store,
            &Pick {
                cutting: press.grab == Grab::Cut,
                dragging: true,
                ..Pick::new(press.part, aim)
            },
        );
    }
    if is_dragging(store) && !std::mem::replace(&mut press.awaits_frame, true) {
        follow_in_next_frame(store);
    }
    store.press.replace(Some(press));
}

fn follow_in_next_frame(store: &Rc<Store>) {
    let store = store.clone();
    pace::next_frame(Box::new(move || {
        if is_dragging(&store)
            && let Some(mut press) = store.press.take()
        {
            press.awaits_frame = scroll_at_edge(&press);
            if press.awaits_frame {
                follow_in_next_frame(&store);
            }
            store.unhurried(&|| aim_at(&store, aim_of(&store, &press, press.now)));
            press.carried = travel(&press);
            store.press.replace(Some(press));
            carry(&store);
        }
    }));
}

/// Keeps what is held under the pointer.
pub(in crate::ui) fn carry(store: &Store) {
    if let Some(Press { stage, carried, .. }) = &*store.press.borrow() {
        effects::find_all(stage, ".held").iter().for_each(|held| effects::offset(held, *carried));
    }
}

fn travel(press: &Press) -> (f64, f64) {
    let (stage, scale) = (&press.stage, effects::scale(&press.stage));
    let x =
        (press.now.0 - press.start.0) / scale + f64::from(stage.scroll_left() - press.scrolled.0);
    let y =
        (press.now.1 - press.start.1) / scale + f64::from(stage.scroll_top() - press.scrolled.1);
    (x, y)
}

/// True if it scrolled.
fn scroll_at_edge(press: &Press) -> bool {
    let (stage, bounds) = (&press.stage, press.stage.get_bounding_client_rect());
    if !matches!(press.grab, Grab::Piece) || !stage.matches(".large").unwrap_or(false) {
        return false;
    }
    let speed = |at: f64, low: f64, high: f64| {
        (((at - high + EDGE_PX).max(0.0) + (at - low - EDGE_PX).min(0.0)) / 3.0) as i32
    };
    let before = (stage.scroll_left(), stage.scroll_top());
    // What is held stretches the scrollable area, so the limit is the one from before the drag.
    stage.set_scroll_left(
        (before.0 + speed(press.now.0, bounds.left(), bounds.right())).min(press.scrollable.0),
    );
    stage.set_scroll_top(
        (before.1 + speed(press.now.1, bounds.top(), bounds.bottom())).min(press.scrollable.1),
    );
    before != (stage.scroll_left(), stage.scroll_top())
}

fn aim_of(store: &Store, press: &Press, at: (f64, f64)) -> Option<Leaves> {
    let (part, element) = (part_at(store, press.part)?, element_at(store, at));
    let held = picked(store).filter(|(pick, _)| pick.dragging).and_then(|(pick, _)| pick.aim);
    match press.grab {
        Grab::Piece => square_aim(&part, &element?),
        Grab::Tokens(from) => Some(Leaves(from, 0)),
        // Between two tokens the split stays where it was.
        Grab::Cut if element.as_ref()?.matches(".picked .tokens").ok()? => held,
        Grab::Cut => cut_aim(press.part, &part, &element?, at.0),
        Grab::Pin(first) => {
            let swept = element.and_then(|element| tokens_at(press.part, &element));
            swept
                .and_then(|(pin, _)| {
                    aim::run(&part.options(), part.heap, first.min(pin), first.max(pin) + 1)
                })
                .or(held)
        }
    }
}

fn hover(store: &Store, event: &PointerEvent) -> Option<()> {
    let target = target(event)?;
    inspect(store, Some(&target));
    let (pick, part) = picked(store)?;
    let aim = if pick.cutting {
        cut_aim(pick.part, &part, &target, place(event).0)
    } else {
        square_aim(&part, &target)
    };
    aim_at(store, Some(aim?));
    Some(())
}

fn release(store: &Rc<Store>, event: &PointerEvent) -> Option<()> {
    let press = store.press.take()?;
    let (element, aim) = (element_at(store, place(event)), aim_of(store, &press, place(event)));

    if !is_dragging(store) {
        // So that keys can finish what a click began.
        effects::handle(store, press.part).iter().for_each(effects::focus);
        return tap(store, press.part, press.grab, &element?, aim);
    }
    let put_back = |element: &Element| {
        matches!(press.grab, Grab::Tokens(_))
            && effects::closest(element, ".picked .tokens").is_some()
    };
    if element.is_some_and(|element| !put_back(&element)) {
        aim_at(store, aim);
        confirm(store);
    }
    cancel(store);
    Some(())
}
