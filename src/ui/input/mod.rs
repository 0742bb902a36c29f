//! Pointer and keys. Both only move the aim, and both end in [`confirm`].

mod aim;
mod clicks;
mod hit;
mod keys;
mod pointer;

use std::rc::Rc;

pub(super) use aim::amounts;
pub(super) use keys::key;
pub(super) use pointer::{Press, carry};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use super::{effects, hand::Pick, store::Store};
use crate::{
    engine::{Leaves, Part, Shape},
    play::{Action, read_number},
};

/// The number in a `data-` attribute of the nearest element that has it.
fn datum(element: &Element, name: &str) -> Option<u32> {
    let text = effects::closest(element, &format!("[{name}]"))?.get_attribute(name)?;
    read_number(&text, 0, u32::MAX).ok()
}

fn part_at(store: &Store, index: usize) -> Option<Part> {
    store.session().position().parts().get(index).cloned()
}

fn picked(store: &Store) -> Option<(Pick, Part)> {
    let pick = store.hand.borrow().pick.clone()?;
    let part = part_at(store, pick.part)?;
    Some((pick, part))
}

fn is_dragging(store: &Store) -> bool {
    store.hand.borrow().pick.as_ref().is_some_and(|pick| pick.dragging)
}

fn hold(store: &Store, pick: &Pick) {
    store.with_hand(&|hand| hand.pick = Some(pick.clone()));
}

fn aim_at(store: &Store, aim: Option<Leaves>) {
    if let Some((pick, _)) = picked(store) {
        hold(store, &Pick { aim, typed: None, ..pick });
    }
}

/// Explains the square or heap that an element belongs to.
fn inspect(store: &Store, element: Option<&Element>) {
    if !store.session().shows_overlay() {
        return;
    }
    let part = element.and_then(|element| {
        let (term, heap) = (datum(element, "data-term")?, datum(element, "data-heap")?);
        Some(store.session().position().terms().get(term as usize)?[0].with(heap))
    });
    store.with_hand(&|hand| {
        hand.pointing = part.is_some();
        hand.inspected = part.clone().or(hand.inspected.take());
    });
}

/// The events that [`on_stage`] handles.
pub(super) const STAGE_EVENTS: &[&str] = &[
    "click",
    "focusin",
    "focusout",
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "pointerleave",
];

pub(super) fn on_stage(store: &Rc<Store>, event: &Event) {
    match event.type_().as_str() {
        "click" => _ = clicks::click(store, event.unchecked_ref()),
        "focusin" => inspect(store, target(event).as_ref()),
        "focusout" => inspect(store, None),
        // The click that follows a tap needs the drawing.
        kind @ "pointerup" if !is_dragging(store) => {
            pointer::pointer(store, kind, event.unchecked_ref())
        }
        kind => store.unhurried(&|| pointer::pointer(store, kind, event.unchecked_ref())),
    }
}

fn target(event: &Event) -> Option<Element> {
    Some(event.target()?.unchecked_into())
}

/// Plays the aimed move, if it is legal.
pub(super) fn confirm(store: &Rc<Store>) {
    if let Some((pick, part)) = picked(store)
        && let Some(step) = pick.as_move().filter(|step| part.options().allows(step.leaves))
    {
        store.dispatch(Action::Play(step));
    }
}

pub(super) fn cancel(store: &Store) {
    store.press.take();
    store.with_hand(&|hand| hand.pick = None);
}

pub(super) fn step(store: &Store, steps: i32) {
    if let Some((pick, part)) = picked(store) {
        aim_at(store, aim::step(&part.options(), pick.aim, steps));
    }
}

pub(super) fn type_amount(store: &Store, field: usize, text: &str) {
    if let Some((pick, part)) = picked(store) {
        let mut typed = pick.typed.clone().unwrap_or_else(|| amounts(part.heap, pick.aim));
        typed[field] = text.into();
        // In a heap a move either takes or splits, so the field being typed in clears the other.
        if part.rules.shape() != Shape::Row {
            typed[1 - field].clear();
        }
        hold(store, &Pick { aim: aim::typed(part.heap, &typed), typed: Some(typed), ..pick });
    }
}
