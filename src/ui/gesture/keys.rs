//! Keyboard play, and the presses that screen readers send.

use super::{aim, can_pick, confirm};
use crate::{
    engine::{Square, Surface},
    play::{Action, Session},
    ui::{
        interaction::{Aim, Focus, Interaction, Pick, Piece},
        sentences,
    },
};

#[derive(Clone, Copy, PartialEq, Debug)]
pub(in crate::ui) enum Key {
    /// The number of steps to the right, and the number of steps up.
    Arrow(i32, i32),
    Digit(char),
}

impl Key {
    /// The Page keys aim a piece that is `picked`. Otherwise they are left to a presenter's clicker.
    pub fn named(name: &str, picked: bool) -> Option<Self> {
        const FAR: i32 = 1_000_000;
        Some(match name {
            "ArrowLeft" => Self::Arrow(-1, 0),
            "ArrowRight" => Self::Arrow(1, 0),
            "ArrowDown" => Self::Arrow(0, -1),
            "ArrowUp" => Self::Arrow(0, 1),
            "Home" => Self::Arrow(-FAR, 0),
            "End" => Self::Arrow(FAR, 0),
            "PageDown" if picked => Self::Arrow(-10, 0),
            "PageUp" if picked => Self::Arrow(10, 0),
            _ => Self::Digit(
                name.parse().ok().filter(|digit: &char| picked && digit.is_ascii_digit())?,
            ),
        })
    }
}

/// The pieces that have a button, in the order that arrow keys visit them. On a strip that is from
/// left to right, and only the top chip of each stack.
fn handles(session: &Session) -> Vec<Piece> {
    let mut handles = Vec::new();
    let mut first = 0;
    for parts in session.position().terms() {
        let surface = session.surface(parts[0].term);
        let mut here: Vec<(Square, Piece)> = Vec::new();
        for (part, pieces) in (first..).zip(parts.iter().map(|part| part.pieces())) {
            here.extend(
                pieces
                    .into_iter()
                    .enumerate()
                    .map(|(index, square)| (square, Piece { part, index })),
            );
        }
        if surface.is_shared() {
            let top = |square| here.iter().rfind(|placed| placed.0 == (square, 0)).copied();
            here = (0..session.strip_length(parts[0].term)).filter_map(top).collect();
        }
        // A row whose pins are all down is no longer there, and nor is a bush that has been cut down.
        here.retain(|placed| match surface {
            Surface::Pins => placed.0.0 > 0,
            Surface::Own => parts[0].can_move(),
            _ => true,
        });
        handles.extend(here.into_iter().map(|placed| placed.1));
        first += parts.len();
    }
    handles
}

/// Returns the piece to focus: `piece` if it has a button, or else one in an equal part, or else the
/// first that has a button.
pub(super) fn handle_near(session: &Session, piece: Option<Piece>) -> Option<Piece> {
    if session.is_labelling() || session.awaits_name() {
        return None;
    }
    let handles = handles(session);
    let parts = session.position().parts();
    let is_alike =
        |other: &&Piece| piece.is_some_and(|piece| parts.get(piece.part) == parts.get(other.part));
    let same = handles.iter().find(|&&other| Some(other) == piece);
    same.or(handles.iter().find(is_alike)).or(handles.first()).copied()
}

pub(super) fn press(
    interaction: &mut Interaction,
    session: &Session,
    piece: Piece,
    by_pointer: bool,
) -> Option<Action> {
    let part =
        session.position().parts().get(piece.part).filter(|_| can_pick(interaction, session))?;
    if interaction.pick.as_ref().is_some_and(|pick| pick.piece == piece && pick.offer.is_none()) {
        if !by_pointer {
            return confirm(interaction, session);
        }
    } else if interaction.panels.editing {
        interaction.pick = aim::is_on_squares(session, part).then(|| Pick::new(piece, None));
        return None;
    } else {
        interaction.pick = Some(aim::gentlest(session, piece)).filter(|pick| pick.aim.is_some());
        interaction.notice = interaction.pick.is_none().then(|| sentences::stuck(session, piece));
    }
    // A player who clicks a heap's number probably wants to type an amount.
    if by_pointer && interaction.pick.is_some() {
        interaction.request_focus(Focus::Amount { selected: true });
    }
    None
}

pub(super) fn key(interaction: &mut Interaction, session: &Session, on: Focus, key: Key) {
    let picked = interaction.pick.clone().filter(|pick| on == Focus::Piece(pick.piece));
    match (on, key, picked) {
        (_, Key::Digit(digit), Some(pick))
            if !aim::is_on_squares(session, &session.position().parts()[pick.piece.part]) =>
        {
            aim::type_amount(interaction, session, usize::from(pick.cutting), digit.into());
            interaction.request_focus(Focus::Amount { selected: false });
        }
        (_, Key::Arrow(right, up), Some(pick)) => {
            let part = &session.position().parts()[pick.piece.part];
            match session.surface(part.term) {
                Surface::Grid => walk(interaction, session, pick, (right, up)),
                _ if interaction.panels.editing => {
                    walk(interaction, session, pick, (right + up, 0))
                }
                _ => aim::step(interaction, session, right + up),
            }
        }
        (Focus::Piece(piece), Key::Arrow(right, up), None) => {
            let mut handles = handles(session);
            let parts = session.position().parts();
            // Games that draw themselves are skipped. They use the arrow keys too, so the focus could
            // never leave them this way.
            handles.retain(|other| {
                other.part / Interaction::PAGE == interaction.page
                    && parts[other.part].rules.surface() != Surface::Own
            });
            if let Some(here) = handles.iter().position(|&other| other == piece) {
                let next = here.saturating_add_signed((right - up) as isize).min(handles.len() - 1);
                interaction.request_focus(Focus::Piece(handles[next]));
            }
        }
        (Focus::Value(term, (square, _)), Key::Arrow(right, up), None) => {
            let next = square.saturating_add_signed(right - up).min(session.strip_length(term) - 1);
            interaction.request_focus(Focus::Value(term, (next, 0)));
        }
        _ => {}
    }
}

/// Moves the aim from square to square. It may pass over squares that the piece cannot reach.
fn walk(interaction: &mut Interaction, session: &Session, pick: Pick, (right, up): (i32, i32)) {
    let part = &session.position().parts()[pick.piece.part];
    let here = part.pieces()[pick.piece.index];
    let (x, y) = if let Some(Aim::Square(square)) = pick.aim { square } else { here };
    let first = part.first_square();
    let last = match session.surface(part.term) {
        _ if !interaction.panels.editing => {
            let ends = pick.piece.slides(part).into_iter().map(|slide| slide.0);
            ends.fold(here, |last, end| (last.0.max(end.0), last.1.max(end.1)))
        }
        Surface::Grid => [first + session.grid_side(part.term) - 1; 2].into(),
        _ => (session.strip_length(part.term) - 1, 0),
    };
    let moved = |line: u32, by: i32, last: u32| line.saturating_add_signed(by).max(first).min(last);
    let square = (moved(x, right, last.0), moved(y, up, last.1));
    interaction.panels.inspected = part.lone(square);
    interaction.pick = Some(Pick::new(pick.piece, Some(Aim::Square(square))));
}
