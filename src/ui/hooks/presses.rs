//! A double click or double tap counts as one press, unless both presses are on a button that is meant
//! to be pressed repeatedly.

use std::{cell::RefCell, rc::Rc};

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, MouseEvent, PointerEvent};
use yew::prelude::*;

use super::focus::shadow_root;

/// A touch this soon after a tap, and this near to it, is the second half of a double tap.
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_PX: i32 = 20;

#[derive(Default)]
struct Presses {
    is_doubled: bool,
    /// When and where the last tap ended, unless that was itself a second half.
    last_tap: Option<(f64, i32, i32)>,
    last_clicked: Option<EventTarget>,
}

/// Whether the current press is the second half of a double click or double tap.
#[derive(Clone, Default)]
pub(in crate::ui) struct Doubled(Rc<RefCell<Presses>>);

impl PartialEq for Doubled {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Doubled {
    pub fn get(&self) -> bool {
        self.0.borrow().is_doubled
    }

    fn hear(&self, event: &Event) {
        let mut presses = self.0.borrow_mut();
        let mouse = event.unchecked_ref::<MouseEvent>();
        let now = event.time_stamp();
        let x = mouse.screen_x();
        let y = mouse.screen_y();
        let is_touch = || event.unchecked_ref::<PointerEvent>().pointer_type() == "touch";
        match event.type_().as_str() {
            // Not every browser counts taps as it counts clicks.
            "pointerdown" => {
                let is_near = |tap: (f64, i32, i32)| {
                    now - tap.0 < DOUBLE_TAP_MS
                        && (x - tap.1).abs().max((y - tap.2).abs()) < DOUBLE_TAP_PX
                };
                presses.is_doubled = presses.last_tap.take().is_some_and(is_near) && is_touch();
            }
            "pointerup" => {
                presses.last_tap = (is_touch() && !presses.is_doubled).then_some((now, x, y))
            }
            "mousedown" if presses.last_tap.is_none() => presses.is_doubled |= mouse.detail() == 2,
            // A click with no detail comes from a key.
            "click" if mouse.detail() > 0 => {
                let target = event.target();
                let repeats = target.as_ref().is_some_and(|target| {
                    target.unchecked_ref::<Element>().has_attribute("data-repeats")
                });
                if presses.is_doubled && !(repeats && target == presses.last_clicked) {
                    event.stop_propagation();
                    event.prevent_default();
                }
                presses.last_clicked = target;
            }
            _ => {}
        }
    }
}

/// Swallows the second click of a doubled press anywhere in the board.
#[hook]
pub(in crate::ui) fn use_doubled_presses(root: &NodeRef) -> Doubled {
    let doubled = use_memo((), |()| Doubled::default());
    let (root, heard) = (root.clone(), doubled.clone());
    use_effect_with((), move |()| {
        // The shadow root hears an event before Yew does.
        let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listeners = shadow_root(&root).map(|shadow| {
            ["pointerdown", "pointerup", "mousedown", "click"].map(|kind| {
                let heard = heard.clone();
                EventListener::new_with_options(&shadow, kind, first, move |event| {
                    heard.hear(event)
                })
            })
        });
        move || drop(listeners)
    });
    (*doubled).clone()
}
