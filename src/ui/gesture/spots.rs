//! Gestures in a game that its view draws. The view says what they aim at.

use super::{Revision, confirm, editor, tap_instead_of_drag};
use crate::{
    engine::{Choice, Part},
    play::{Action, Session},
    ui::{
        hand::{Aim, Focus, Hand, Pick, Piece, Spot, Target},
        views::{BLANK, Drawn, view},
        words,
    },
};

fn game(session: &Session, part: usize) -> Option<(&Part, &'static dyn Drawn)> {
    let part = session.position().parts().get(part)?;
    Some((part, view(&part.rules).drawn()?))
}

fn aimed(hand: &Hand, part: usize) -> Option<Choice> {
    hand.pick.as_ref().filter(|pick| pick.piece.part == part)?.choice()
}

fn aim(hand: &mut Hand, part: usize, choice: Option<Choice>, pressed: Option<Spot>) {
    hand.pick = choice
        .map(|choice| Pick { pressed, ..Pick::new(Piece::whole(part), Some(Aim::Choice(choice))) });
}

fn move_cursor(hand: &mut Hand, part: usize, spot: Spot) {
    hand.cursor = Some((part, spot));
    hand.request_focus(Focus::Cursor(part));
}

pub(super) fn tap(hand: &mut Hand, session: &Session, part: usize, spot: Spot) -> Option<Action> {
    let (state, drawn) = game(session, part)?;
    // A press on a step of the working brings the game back.
    if std::mem::take(&mut hand.panels.steps) > 0 {
        return None;
    }
    hand.notice = None;
    if spot != BLANK {
        move_cursor(hand, part, spot);
    }
    if hand.panels.editing {
        return edit(hand, session, part, spot);
    }
    if session.can_move() && !state.can_move() {
        hand.notice = Some(words::stuck(session, Piece::whole(part)));
    } else if session.can_move() {
        aim(hand, part, drawn.tap(state, aimed(hand, part), spot), Some(spot));
    }
    None
}

/// As a tap, but a second press plays the move.
pub(super) fn press(hand: &mut Hand, session: &Session, part: usize, spot: Spot) -> Option<Action> {
    let is_second = |pick: &Pick| {
        pick.piece.part == part && pick.pressed == Some(spot) && pick.legal_move(session).is_some()
    };
    if hand.pick.as_ref().is_some_and(is_second) {
        confirm(hand, session)
    } else {
        tap(hand, session, part, spot)
    }
}

fn edit(hand: &mut Hand, session: &Session, part: usize, spot: Spot) -> Option<Action> {
    let (first, drawn) = game(session, part)?;
    let held = hand.panels.held.filter(|held| held.0 == part).map(|held| held.1);
    hand.put_down();
    if held == Some(spot) {
        return None;
    }
    let Some(text) = drawn.edit(session.position().terms()[first.term], held, spot) else {
        hand.panels.held = Some((part, spot));
        return None;
    };
    editor::revise(hand, session, Revision::Rewrite(first.term, text))
}

pub(super) fn visit(hand: &mut Hand, session: &Session, part: usize, up: i32, next: Spot) {
    let nudged = game(session, part)
        .zip(aimed(hand, part))
        .filter(|_| up != 0)
        .and_then(|((state, drawn), aimed)| drawn.nudge(state, aimed, up));
    match (&mut hand.pick, nudged) {
        (Some(pick), Some(choice)) => pick.aim = Some(Aim::Choice(choice)),
        _ => move_cursor(hand, part, next),
    }
}

pub(super) fn lift(hand: &mut Hand, session: &Session, part: usize, spot: Spot) {
    let Some((state, drawn)) = game(session, part).filter(|_| spot != BLANK) else {
        return;
    };
    if hand.panels.editing {
        // Only what can be held starts a line. Any other drag is a tap that slipped.
        let can_hold = drawn.edit(session.position().terms()[state.term], None, spot).is_none()
            && hand.panels.held.is_none_or(|held| held.1.1 == spot.1);
        hand.panels.held = if can_hold { Some((part, spot)) } else { hand.panels.held };
    } else if let Some(choice) = drawn.tap(state, None, spot).filter(|_| session.can_move()) {
        aim(hand, part, Some(choice), None);
    } else {
        return;
    }
    (hand.dragged, hand.notice) = (Some(Target::Spot { part, spot }), None);
}

/// The spot that a drag in this game is over.
fn spot_of(session: &Session, target: Target, game: usize) -> Spot {
    let is_ours = |part: usize| {
        session.position().parts()[part].term == session.position().parts()[game].term
    };
    match target {
        Target::Spot { part, spot } if part == game => spot,
        // A chip hides part of the place that it is on.
        Target::Chip { piece, square } if is_ours(piece.part) => square,
        _ => BLANK,
    }
}

pub(super) fn carry(hand: &mut Hand, session: &Session, target: Target) {
    if let (Some(Target::Spot { part, spot }), false) = (hand.dragged, hand.panels.editing)
        && let Some((state, drawn)) = game(session, part)
    {
        let legal = drawn
            .drag(state, spot, spot_of(session, target, part))
            .filter(|&choice| state.allows(choice));
        aim(hand, part, legal.or(drawn.tap(state, None, spot)), None);
    }
}

pub(super) fn drop(hand: &mut Hand, session: &Session, target: Target) -> Option<Action> {
    let Some(Target::Spot { part, spot }) = hand.dragged else {
        return None;
    };
    let ((state, drawn), over) = (game(session, part)?, spot_of(session, target, part));
    if target == Target::Outside {
        hand.put_down();
        return None;
    }
    if hand.panels.editing {
        hand.dragged = None;
        let is_held = hand.panels.held == Some((part, spot));
        return (!is_held || over != spot)
            .then(|| edit(hand, session, part, if is_held { over } else { spot }))?;
    }
    let Some(choice) = drawn.drag(state, spot, over) else {
        return tap_instead_of_drag(hand, session, Target::Spot { part, spot });
    };
    aim(hand, part, Some(choice), None);
    let action = confirm(hand, session);
    if action.is_none() {
        hand.put_down();
        hand.notice = Some(words::illegal(session, Piece::whole(part)));
    }
    action
}
