//! Setting a position up by hand. Each change rewrites the position's numbers, and the notation's own
//! parser accepts or refuses the result.

use crate::{
    engine::{Part, Position, Surface},
    play::{Action, Attribute, Session},
    ui::interaction::{Aim, Interaction, Pick, Piece, Target},
};

/// Each piece's numbers in the notation: one, or a queen's two.
pub(in crate::ui) fn numbers_of_pieces(part: &Part) -> impl Iterator<Item = Vec<u32>> {
    let on_grid = part.rules.surface() == Surface::Grid;
    part.pieces().into_iter().map(move |(x, y)| if on_grid { vec![x, y] } else { vec![x] })
}

#[derive(Clone, PartialEq, Debug)]
pub(in crate::ui) enum PositionEdit {
    Set(Piece, Vec<u32>),
    Remove(Piece),
    /// Adds a piece to this game of the sum.
    Add(usize),
    /// Puts this notation in place of this game of the sum.
    Rewrite(usize, String),
}

/// The size of a new heap, and the first square that is tried for a new chip.
const NEW_PIECE: u32 = 3;

/// The notation of a game with these numbers, unless there are none.
fn written(parts: &[Part], numbers: &[u32]) -> Option<String> {
    (!numbers.is_empty()).then(|| parts[0].written_with(numbers))
}

fn revised(position: &Position, revision: &PositionEdit) -> String {
    let mut games = Vec::new();
    let mut part = 0;
    for (term, parts) in position.terms().into_iter().enumerate() {
        let mut pieces: Vec<Vec<u32>> = Vec::new();
        for each in parts {
            for (index, numbers) in numbers_of_pieces(each).enumerate() {
                match revision {
                    PositionEdit::Set(piece, new) if *piece == (Piece { part, index }) => {
                        pieces.push(new.clone())
                    }
                    PositionEdit::Remove(piece) if *piece == (Piece { part, index }) => {}
                    _ => pieces.push(numbers),
                }
            }
            part += 1;
        }
        if *revision == PositionEdit::Add(term) {
            let free = (NEW_PIECE..).find(|&number| pieces.iter().all(|piece| piece[0] != number));
            pieces.push((free.unwrap_or(NEW_PIECE)..).take(pieces[0].len()).collect());
        }
        let is_revised = |piece: &Piece| position.parts()[piece.part].term == term;
        match revision {
            PositionEdit::Rewrite(rewritten, text) if *rewritten == term => {
                games.push(text.clone())
            }
            PositionEdit::Set(piece, _) | PositionEdit::Remove(piece) if is_revised(piece) => {
                games.extend(written(parts, &pieces.concat()))
            }
            PositionEdit::Add(added) if *added == term => {
                games.extend(written(parts, &pieces.concat()))
            }
            _ => games.extend(written(
                parts,
                &parts.iter().flat_map(|part| part.state.to_vec()).collect::<Vec<_>>(),
            )),
        }
    }
    games.join(" + ")
}

pub(super) fn revise(
    interaction: &mut Interaction,
    session: &Session,
    revision: PositionEdit,
) -> Option<Action> {
    interaction.panels.draft = None;
    let text = revised(session.position(), &revision);
    (!text.is_empty()).then_some(Action::Edit(Attribute::Position, Some(text)))
}

/// Puts a picked piece on the square that it is aimed at.
pub(super) fn place(
    interaction: &mut Interaction,
    session: &Session,
    pick: &Pick,
) -> Option<Action> {
    let Aim::Square((x, y)) = pick.aim? else {
        return None;
    };
    let length = numbers_of_pieces(&session.position().parts()[pick.piece.part]).next()?.len();
    interaction.put_down();
    revise(interaction, session, PositionEdit::Set(pick.piece, [x, y][..length].into()))
}

/// A tap on a heap cuts it down to that height, and one just above it adds a token.
pub(super) fn tap_heap(
    interaction: &mut Interaction,
    session: &Session,
    target: Target,
) -> Option<Action> {
    let (part, heap) = match target {
        Target::Tokens { part, to, .. } => (part, to),
        Target::Pin { part, index } => (part, index + 1),
        Target::Pile { part } => (part, session.position().parts()[part].heap() + 1),
        _ => return None,
    };
    revise(interaction, session, PositionEdit::Set(Piece::whole(part), vec![heap]))
}
