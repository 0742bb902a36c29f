//! Click-then-click, and the clicks that keys and screen readers send.

use std::rc::Rc;

use web_sys::{Element, MouseEvent};

use super::{
    aim, aim_at, cancel, confirm, datum, hit::square_aim, hold, part_at, picked, pointer::Grab,
    target,
};
use crate::{
    engine::{Leaves, Part},
    ui::{effects, hand::Pick, store::Store},
};

/// A press and release with no drag between.
pub(super) fn tap(
    store: &Rc<Store>,
    index: usize,
    grab: Grab,
    element: &Element,
    aim: Option<Leaves>,
) -> Option<()> {
    let (part, held) = (part_at(store, index)?, picked(store));
    if let Some((_, chip)) = &held
        && let Some(leaves) = square_aim(chip, element)
    {
        aim_at(store, Some(leaves));
        confirm(store);
        return None;
    }
    let same = held.map(|(pick, _)| pick).filter(|pick| pick.part == index);
    match (grab, same) {
        (Grab::Cut, Some(pick)) if pick.cutting && aim.is_some() && aim == pick.aim => {
            confirm(store)
        }
        (Grab::Cut, Some(pick)) if pick.cutting && aim.is_none() => cancel(store),
        (Grab::Cut, _) => start_cut(store, index, aim),
        (Grab::Pin(pin), Some(Pick { aim: Some(run), .. })) => {
            let end = part.heap - run.1;
            let longer = aim::run(&part.options(), part.heap, run.0.min(pin), end.max(pin + 1));
            if (run.0..end).contains(&pin) { cancel(store) } else { aim_at(store, longer.or(aim)) }
        }
        (grab, Some(pick)) if grab == Grab::Piece || pick.aim == aim => cancel(store),
        _ if part.can_move() => hold(store, &Pick::new(index, aim)),
        _ => cancel(store),
    }
    Some(())
}

fn start_cut(store: &Store, index: usize, aim: Option<Leaves>) {
    if let Some(part) = part_at(store, index).filter(Part::can_move) {
        let aim = aim.or(aim::cut(part.heap, part.heap.saturating_sub(1) / 2));
        hold(store, &Pick { cutting: true, ..Pick::new(index, aim) });
    }
}

/// Handles clicks on the stage: on a destination, or from a key or a screen reader on a piece.
pub(super) fn click(store: &Rc<Store>, event: &MouseEvent) -> Option<()> {
    let target = target(event).filter(|_| store.session().can_move())?;
    let is = |selector: &str| effects::closest(&target, selector).is_some();
    // A pointer's press on a piece has been dealt with, and capture may send its click to the stage.
    if event.detail() > 0 && (is(".chip, .token, .scissors") || target.matches(".stage").ok()?) {
        return None;
    }
    let held = picked(store);
    if is(".handle, .scissors") {
        let index = datum(&target, "data-part")? as usize;
        let part = part_at(store, index).filter(Part::can_move)?;
        match held.filter(|(pick, _)| pick.part == index) {
            Some((pick, _)) if is(".scissors") && !pick.cutting => start_cut(store, index, None),
            Some((pick, _)) if event.detail() == 0 && pick.aim.is_some() => confirm(store),
            Some(_) => cancel(store),
            None if is(".scissors") => start_cut(store, index, None),
            None => hold(store, &Pick::new(index, aim::step(&part.options(), None, 0))),
        }
    } else if is(".cell") {
        aim_at(store, square_aim(&held?.1, &target));
        confirm(store);
        cancel(store);
    }
    Some(())
}
