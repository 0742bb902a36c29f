//! Keyboard play. Enter and Space reach a piece as a click, so only the other keys are here.

use std::rc::Rc;

use web_sys::{Element, KeyboardEvent};

use super::{aim_at, cancel, datum, picked, step, target};
use crate::{
    engine::{Leaves, Part, Shape, rules::wythoff},
    ui::{effects, store::Store},
};

pub(in crate::ui) fn key(store: &Rc<Store>, event: &KeyboardEvent) {
    let Some(target) = target(event) else {
        return;
    };
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    let key = event.key();
    let is = |selector: &str| target.matches(selector).unwrap_or(false);
    let handled = act(store, &target, &key).is_some();
    if handled {
        event.prevent_default();
    }
    // A slide deck cannot see into a shadow root, and would take these keys as its own.
    let presses = matches!(key.as_str(), " " | "Enter") && is("button, input");
    if handled
        || presses
        || (is("input[type=text], select") && !matches!(key.as_str(), "Tab" | "Escape"))
    {
        event.stop_propagation();
    }
}

fn act(store: &Rc<Store>, target: &Element, key: &str) -> Option<()> {
    if key == "Escape" {
        return (picked(store).is_some() || store.press.borrow().is_some()).then(|| cancel(store));
    }
    let (across, up) = match key {
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowDown" => (0, -1),
        "ArrowUp" => (0, 1),
        "PageDown" => (-10, 0),
        "PageUp" => (10, 0),
        "Home" => (-1_000_000, 0),
        "End" => (1_000_000, 0),
        _ => return None,
    };
    let on_piece = target.matches(".handle, .scissors").ok()?;
    match picked(store)
        .filter(|(pick, _)| on_piece && datum(target, "data-part") == Some(pick.part as u32))
    {
        Some((pick, part)) if part.rules.shape() == Shape::Queen => {
            walk(store, &part, pick.aim, across, up)
        }
        Some(_) => step(store, across + up),
        // A presenter's clicker sends these, and should go on turning slides.
        None if key.starts_with("Page") => return None,
        None => {
            let group = if on_piece { ".handle" } else { "button.value" };
            let peers = effects::find_all(&store.root.cast()?, group);
            let here = peers.iter().position(|peer| **peer == *target)?;
            _ = peers[here.saturating_add_signed((across - up) as isize).min(peers.len() - 1)]
                .focus();
        }
    }
    Some(())
}

/// Moves a queen's aim over the grid. It may pass over squares that she cannot reach.
fn walk(store: &Store, queen: &Part, aim: Option<Leaves>, across: i32, up: i32) {
    let (most_x, most_y) = wythoff::coordinates(queen.heap);
    let (x, y) = wythoff::coordinates(aim.map_or(queen.heap, |aim| aim.0));
    let square = wythoff::square(
        x.saturating_add_signed(across).min(most_x),
        y.saturating_add_signed(up).min(most_y),
    );
    aim_at(store, Some(Leaves(square, 0)));
    store.with_hand(&|hand| hand.inspected = Some(queen.with(square)));
}
