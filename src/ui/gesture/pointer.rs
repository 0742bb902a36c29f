//! Taps and drags, with a mouse, a pen or a finger.

use super::{aim, can_pick, confirm, editor, tap_instead_of_drag};
use crate::{
    engine::{HeapsLeft, Part},
    play::{Action, Session},
    ui::{
        interaction::{Aim, Focus, Interaction, Pick, Piece, Target},
        sentences,
    },
};

fn part_of(session: &Session, piece: Piece) -> &Part {
    &session.position().parts()[piece.part]
}

/// The square of the picked piece's own strip or grid that a target stands for.
fn square_aim(session: &Session, pick: &Pick, target: Target) -> Option<Aim> {
    let on_one_strip = |other: Piece| {
        let (ours, theirs) = (part_of(session, pick.piece), part_of(session, other));
        other.part == pick.piece.part
            || (ours.term == theirs.term && session.surface(ours.term).is_shared())
    };
    match target {
        Target::Square { parts, square } if (parts.0..parts.1).contains(&pick.piece.part) => {
            Some(Aim::Square(square))
        }
        Target::Chip { piece, square } if on_one_strip(piece) => Some(Aim::Square(square)),
        _ => None,
    }
}

/// The split just under some tokens of the picked pile, or just over them if they are its lowest.
fn cut_aim(session: &Session, pick: &Pick, target: Target) -> Option<Aim> {
    match target {
        Target::Tokens { part, from, to } if part == pick.piece.part => {
            aim::cut(part_of(session, pick.piece).heap(), if from == 0 { to } else { from })
        }
        _ => None,
    }
}

fn pins(heap: u32, first: u32, last: u32) -> Aim {
    Aim::HeapsLeft(HeapsLeft(first.min(last), heap - 1 - first.max(last)))
}

/// The move that a press on the tokens `from..to` stands for: to take them with all that lie above. If the
/// rules forbid that, it is a move that takes them out of the middle of the heap.
fn take_from(part: &Part, from: u32, to: u32) -> HeapsLeft {
    let with_all_above = HeapsLeft(from, 0);
    let from_the_middle = (1..=part.heap() - to).rev().map(|above| HeapsLeft(from, above));
    let mut takes = [with_all_above].into_iter().chain(from_the_middle.filter(|_| from > 0));
    takes.find(|&leaves| part.allows(leaves.into())).unwrap_or(with_all_above)
}

/// Returns what a press on `target` picks up. If that piece cannot move, it sets a notice and returns
/// `None`.
fn grasp(interaction: &mut Interaction, session: &Session, target: Target) -> Option<Pick> {
    let piece = target.piece().filter(|_| can_pick(interaction, session))?;
    let part = part_of(session, piece);
    let bare = Pick::new(piece, None);
    let is_stuck = match target {
        Target::Chip { .. } => !interaction.panels.editing && piece.slides(part).is_empty(),
        _ if interaction.panels.editing => return None,
        _ => !part.can_move(),
    };
    interaction.notice = is_stuck.then(|| sentences::stuck(session, piece));
    let was_cutting =
        interaction.pick.as_ref().is_some_and(|pick| pick.piece == piece && pick.cutting);
    let aim = match target {
        _ if is_stuck => return None,
        Target::Tokens { from, to, .. } => {
            let take = take_from(part, from, to);
            let cut = cut_aim(session, &bare, target);
            let only_splits =
                !part.allows(take.into()) && aim::heap_options(part).splits.contains(&part.heap());
            if was_cutting || only_splits { cut } else { Some(Aim::HeapsLeft(take)) }
        }
        Target::Pin { index, .. } => Some(pins(part.heap(), index, index)),
        Target::Scissors { .. } => aim::cut(part.heap(), (part.heap() - 1) / 2),
        _ => None,
    };
    Some(aim::aimed(session, piece, aim))
}

pub(super) fn tap(
    interaction: &mut Interaction,
    session: &Session,
    target: Target,
) -> Option<Action> {
    inspect(interaction, session, target);
    if interaction.panels.editing
        && let Some(action) = editor::tap_heap(interaction, session, target)
    {
        return Some(action);
    }
    if let (Some(pick), Target::Square { .. }) = (&mut interaction.pick, target) {
        pick.aim = square_aim(session, pick, target).or(pick.aim);
        pick.offer = None;
        return square_aim(session, pick, target).and_then(|_| confirm(interaction, session));
    }
    // A tap on another chip picks that one up. It may have been meant for the square under the chip, so
    // the move onto that square is offered too.
    let onto_chip = interaction
        .pick
        .as_ref()
        .filter(|_| !interaction.panels.editing)
        .map(|pick| Pick::new(pick.piece, square_aim(session, pick, target)));
    let offer = onto_chip.as_ref().and_then(|pick| pick.legal_move(session));
    let Some(new) = grasp(interaction, session, target) else {
        // A chip that cannot move leaves no doubt about which move was meant.
        if offer.is_some() {
            interaction.pick = onto_chip;
            interaction.notice = None;
        }
        return None;
    };
    let new = Pick { offer, ..new };
    interaction.request_focus(Focus::Piece(new.piece));
    let old = interaction.pick.take().filter(|old| old.piece == new.piece);
    interaction.pick = match (target, old) {
        (Target::Chip { .. }, Some(_)) => None,
        (Target::Scissors { .. }, Some(old)) if old.cutting => None,
        (Target::Tokens { .. }, Some(old)) if old.aim == new.aim && !old.cutting => None,
        (Target::Pin { index, .. }, Some(old)) => {
            let heap = part_of(session, old.piece).heap();
            let run = old.leaves().filter(|leaves| leaves.total() < heap);
            run.map_or(Some(new.aim), |run| with_pin_tapped(heap, run, index).map(Some))
                .map(|aim| Pick { aim, ..new })
        }
        _ => Some(new),
    };
    None
}

/// The run of pins after one more is tapped. A pin beside it joins it, and a pin at its end leaves it.
fn with_pin_tapped(heap: u32, run: HeapsLeft, pin: u32) -> Option<Aim> {
    let (first, last) = (run.0, heap - 1 - run.1);
    Some(match pin {
        _ if pin == first && pin == last => return None,
        _ if pin == first => pins(heap, first + 1, last),
        _ if pin == last => pins(heap, first, last - 1),
        _ if pin + 1 == first || pin == last + 1 => pins(heap, pin.min(first), pin.max(last)),
        _ => pins(heap, pin, pin),
    })
}

pub(super) fn lift(interaction: &mut Interaction, session: &Session, target: Target) {
    if let Some(pick) = grasp(interaction, session, target) {
        let aim = pick.aim.filter(|_| !matches!(target, Target::Scissors { .. }));
        interaction.pick = Some(Pick { aim, ..pick });
        interaction.dragged = Some(target);
    }
}

pub(super) fn carry(interaction: &mut Interaction, session: &Session, target: Target) {
    let (Some(pick), Some(dragged)) = (&mut interaction.pick, interaction.dragged) else {
        return;
    };
    pick.aim = match (dragged, target) {
        (Target::Chip { square, .. }, _) => {
            square_aim(session, pick, target).filter(|&aim| aim != Aim::Square(square))
        }
        (Target::Scissors { .. }, _) => cut_aim(session, pick, target),
        (Target::Pin { part, index: first }, Target::Pin { part: row, index }) if row == part => {
            Some(pins(part_of(session, pick.piece).heap(), first, index))
        }
        _ => pick.aim,
    };
}

pub(super) fn drop(
    interaction: &mut Interaction,
    session: &Session,
    target: Target,
) -> Option<Action> {
    carry(interaction, session, target);
    let dragged = interaction.dragged?;
    let pick = interaction.pick.clone()?;
    // A drag that ends where it began counts as a tap, so the move still has to be confirmed.
    let went_nowhere = match (dragged, target) {
        (
            Target::Tokens { part, .. },
            Target::Tokens { part: over, .. } | Target::Pile { part: over },
        ) => part == over,
        (Target::Chip { square, .. }, Target::Square { square: over, .. }) => {
            square == over && pick.aim.is_none()
        }
        _ => dragged == target,
    };
    if went_nowhere {
        return tap_instead_of_drag(interaction, session, dragged);
    }
    let action = (target != Target::Outside).then(|| confirm(interaction, session)).flatten();
    if action.is_none() {
        interaction.put_down();
        interaction.notice = (target != Target::Outside && !interaction.panels.editing)
            .then(|| sentences::illegal(session, pick.piece));
    }
    action
}

pub(super) fn point(interaction: &mut Interaction, session: &Session, target: Target) {
    inspect(interaction, session, target);
    if let (Some(pick @ Pick { offer: None, .. }), None) =
        (&mut interaction.pick, interaction.dragged)
    {
        let aim = square_aim(session, pick, target).filter(|_| target.piece().is_none());
        let pointed = Pick { aim, ..pick.clone() };
        if pointed.legal_move(session).is_some() {
            *pick = pointed;
        }
    }
}

/// Makes the overlay explain the value of the square or heap that `target` belongs to.
fn inspect(interaction: &mut Interaction, session: &Session, target: Target) {
    let parts = session.position().parts();
    let lone = match target {
        _ if !session.shows_overlay() => None,
        Target::Chip { piece: Piece { part, .. }, square }
        | Target::Square { parts: (part, _), square }
        | Target::Value { part, square } => parts.get(part).and_then(|part| part.lone(square)),
        Target::Tokens { part, .. } | Target::Pin { part, .. } | Target::Whole { part } => {
            parts.get(part).cloned()
        }
        _ => None,
    };
    // Arrows from every square that a mouse crosses would hide those of the winning moves.
    interaction.pointing = lone.is_some() && matches!(target, Target::Value { .. });
    interaction.panels.inspected = lone.or(interaction.panels.inspected.take());
}
