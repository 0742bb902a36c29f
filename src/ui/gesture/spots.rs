//! Gestures in a game that is drawn by its own view. The view decides which move each gesture aims at.

use super::{PositionEdit, confirm, editor, tap_instead_of_drag};
use crate::{
    engine::{Choice, Part},
    play::{Action, Session},
    ui::{
        interaction::{Aim, Focus, Interaction, Pick, Piece, Spot, Target},
        sentences,
        views::{BLANK, Drawn, view},
    },
};

fn game(session: &Session, part: usize) -> Option<(&Part, &'static dyn Drawn)> {
    let part = session.position().parts().get(part)?;
    Some((part, view(&part.rules).drawn()?))
}

fn aimed(interaction: &Interaction, part: usize) -> Option<Choice> {
    interaction.pick.as_ref().filter(|pick| pick.piece.part == part)?.choice()
}

fn aim(interaction: &mut Interaction, part: usize, choice: Option<Choice>, pressed: Option<Spot>) {
    interaction.pick = choice
        .map(|choice| Pick { pressed, ..Pick::new(Piece::whole(part), Some(Aim::Choice(choice))) });
}

fn move_cursor(interaction: &mut Interaction, part: usize, spot: Spot) {
    interaction.cursor = Some((part, spot));
    interaction.request_focus(Focus::Cursor(part));
}

pub(super) fn tap(
    interaction: &mut Interaction,
    session: &Session,
    part: usize,
    spot: Spot,
) -> Option<Action> {
    let (state, drawn) = game(session, part)?;
    // While a simplification step is shown, a press returns to the game.
    if std::mem::take(&mut interaction.panels.steps) > 0 {
        return None;
    }
    interaction.notice = None;
    if spot != BLANK {
        move_cursor(interaction, part, spot);
    }
    if interaction.panels.editing {
        return edit(interaction, session, part, spot);
    }
    if session.can_move() && !state.can_move() {
        interaction.notice = Some(sentences::stuck(session, Piece::whole(part)));
    } else if session.can_move() {
        aim(interaction, part, drawn.tap(state, aimed(interaction, part), spot), Some(spot));
    }
    None
}

/// Works like [`tap`], except that a second press on the same spot plays the move.
pub(super) fn press(
    interaction: &mut Interaction,
    session: &Session,
    part: usize,
    spot: Spot,
) -> Option<Action> {
    let is_second = |pick: &Pick| {
        pick.piece.part == part && pick.pressed == Some(spot) && pick.legal_move(session).is_some()
    };
    if interaction.pick.as_ref().is_some_and(is_second) {
        confirm(interaction, session)
    } else {
        tap(interaction, session, part, spot)
    }
}

fn edit(
    interaction: &mut Interaction,
    session: &Session,
    part: usize,
    spot: Spot,
) -> Option<Action> {
    let (first, drawn) = game(session, part)?;
    let held = interaction.panels.held.filter(|held| held.0 == part).map(|held| held.1);
    interaction.put_down();
    if held == Some(spot) {
        return None;
    }
    let Some(text) = drawn.edit(session.position().terms()[first.term], held, spot) else {
        interaction.panels.held = Some((part, spot));
        return None;
    };
    editor::revise(interaction, session, PositionEdit::Rewrite(first.term, text))
}

pub(super) fn visit(
    interaction: &mut Interaction,
    session: &Session,
    part: usize,
    up: i32,
    next: Spot,
) {
    let nudged = game(session, part)
        .zip(aimed(interaction, part))
        .filter(|_| up != 0)
        .and_then(|((state, drawn), aimed)| drawn.nudge(state, aimed, up));
    match (&mut interaction.pick, nudged) {
        (Some(pick), Some(choice)) => pick.aim = Some(Aim::Choice(choice)),
        _ => move_cursor(interaction, part, next),
    }
}

pub(super) fn lift(interaction: &mut Interaction, session: &Session, part: usize, spot: Spot) {
    let Some((state, drawn)) = game(session, part).filter(|_| spot != BLANK) else {
        return;
    };
    if interaction.panels.editing {
        // A drag draws a line only if it starts on a spot that the editor can hold. Any other drag
        // counts as a tap.
        let can_hold = drawn.edit(session.position().terms()[state.term], None, spot).is_none()
            && interaction.panels.held.is_none_or(|held| held.1.1 == spot.1);
        interaction.panels.held =
            if can_hold { Some((part, spot)) } else { interaction.panels.held };
    } else if let Some(choice) = drawn.tap(state, None, spot).filter(|_| session.can_move()) {
        aim(interaction, part, Some(choice), None);
    } else {
        return;
    }
    interaction.dragged = Some(Target::Spot { part, spot });
    interaction.notice = None;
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

pub(super) fn carry(interaction: &mut Interaction, session: &Session, target: Target) {
    if let (Some(Target::Spot { part, spot }), false) =
        (interaction.dragged, interaction.panels.editing)
        && let Some((state, drawn)) = game(session, part)
    {
        let legal = drawn
            .drag(state, spot, spot_of(session, target, part))
            .filter(|&choice| state.allows(choice));
        aim(interaction, part, legal.or(drawn.tap(state, None, spot)), None);
    }
}

pub(super) fn drop(
    interaction: &mut Interaction,
    session: &Session,
    target: Target,
) -> Option<Action> {
    let Some(Target::Spot { part, spot }) = interaction.dragged else {
        return None;
    };
    let (state, drawn) = game(session, part)?;
    let over = spot_of(session, target, part);
    if target == Target::Outside {
        interaction.put_down();
        return None;
    }
    if interaction.panels.editing {
        interaction.dragged = None;
        let is_held = interaction.panels.held == Some((part, spot));
        return (!is_held || over != spot)
            .then(|| edit(interaction, session, part, if is_held { over } else { spot }))?;
    }
    let Some(choice) = drawn.drag(state, spot, over) else {
        return tap_instead_of_drag(interaction, session, Target::Spot { part, spot });
    };
    aim(interaction, part, Some(choice), None);
    let action = confirm(interaction, session);
    if action.is_none() {
        interaction.put_down();
        interaction.notice = Some(sentences::illegal(session, Piece::whole(part)));
    }
    action
}
