//! Aiming a picked piece by steps and by typed amounts.

use crate::{
    engine::{HeapsLeft, Moves, Options, Part, Surface},
    play::{Session, read_number},
    ui::interaction::{Aim, Interaction, Pick, Piece},
};

pub(super) fn is_on_squares(session: &Session, part: &Part) -> bool {
    session.surface(part.term).has_chips()
}

pub(in crate::ui) fn heap_options(part: &Part) -> Options {
    if let Moves::Heap(options) = part.moves() { options } else { Options::default() }
}

/// Returns every aim of a piece in the order that the arrow keys follow, and the index of the smallest
/// move. For a heap, the moves that leave one heap come first, in increasing size, and then the splits
/// from left to right.
fn in_order(session: &Session, piece: Piece) -> (Vec<Aim>, usize) {
    let part = &session.position().parts()[piece.part];
    if is_on_squares(session, part) {
        let aims: Vec<Aim> =
            piece.slides(part).into_iter().map(|slide| Aim::Square(slide.0)).collect();
        let gentlest = aims.len().saturating_sub(1);
        return (aims, gentlest);
    }
    if session.surface(part.term) == Surface::Own {
        return (part.moves().iter().map(Aim::Choice).collect(), 0);
    }
    let options = heap_options(part);
    let singles = options.singles.iter().map(|&heap| HeapsLeft(heap, 0));
    let splits = options
        .splits
        .iter()
        .rev()
        .flat_map(|&total| (1..total).map(move |left| HeapsLeft(left, total - left)));
    let all = singles.chain(splits.filter(|leaves| !options.unequal || leaves.0 != leaves.1));
    (all.map(Aim::HeapsLeft).collect(), options.singles.len().saturating_sub(1))
}

/// Returns a pick with this aim. If the aim splits a heap without taking anything, the pointer places
/// splits from then on.
pub(super) fn aimed(session: &Session, piece: Piece, aim: Option<Aim>) -> Pick {
    let pick = Pick::new(piece, aim);
    let heap = session.position().parts()[piece.part].heap();
    Pick { cutting: pick.leaves().is_some_and(|leaves| leaves.total() == heap), ..pick }
}

/// Returns a pick that is aimed at the piece's smallest move.
pub(super) fn gentlest(session: &Session, piece: Piece) -> Pick {
    let (aims, gentlest) = in_order(session, piece);
    aimed(session, piece, aims.get(gentlest).copied())
}

/// The aim that lies so many steps on from this pick's, stopping at the first and the last.
pub(in crate::ui) fn stepped(session: &Session, pick: &Pick, steps: i32) -> Option<Aim> {
    let (aims, gentlest) = in_order(session, pick.piece);
    let unsplit = pick.leaves().filter(|leaves| !leaves.is_split());
    let now = unsplit.map(|leaves| Aim::HeapsLeft(leaves.sorted())).or(pick.aim);
    let index = match aims.iter().position(|&aim| Some(aim) == now) {
        Some(index) => index.saturating_add_signed(steps as isize).min(aims.len() - 1),
        None => gentlest,
    };
    aims.get(index).copied()
}

pub(super) fn step(interaction: &mut Interaction, session: &Session, steps: i32) {
    if let Some(pick) = &interaction.pick {
        interaction.pick = Some(aimed(session, pick.piece, stepped(session, pick, steps)));
    }
}

/// Returns the split that takes nothing and leaves as close to `left` tokens as possible in the first
/// heap.
pub(super) fn cut(heap: u32, left: u32) -> Option<Aim> {
    let left = left.min(heap.checked_sub(1)?).max(1);
    Some(Aim::HeapsLeft(HeapsLeft(left, heap - left)))
}

/// The legal move that splits off the tokens that this pick takes, or takes those that it splits off.
pub(in crate::ui) fn other_way(pick: &Pick, part: &Part) -> Option<HeapsLeft> {
    let HeapsLeft(left, right) = pick.leaves()?;
    let other = if pick.cutting { HeapsLeft(left, 0) } else { HeapsLeft(left, part.heap() - left) };
    ((pick.cutting || (right == 0 && left > 0)) && part.allows(other.into())).then_some(other)
}

pub(super) fn go_other_way(interaction: &mut Interaction, session: &Session) {
    if let Some(pick) = &interaction.pick
        && let Some(leaves) = other_way(pick, &session.position().parts()[pick.piece.part])
    {
        interaction.pick = Some(aimed(session, pick.piece, Some(Aim::HeapsLeft(leaves))));
    }
}

/// Returns the text of the move bar's two fields: how many tokens are taken, and how many stay before
/// the split.
pub(in crate::ui) fn amounts(pick: &Pick, heap: u32) -> [String; 2] {
    let of_aim = |leaves: HeapsLeft| {
        let before = if leaves.1 > 0 { leaves.0.to_string() } else { String::new() };
        [heap.saturating_sub(leaves.total()).to_string(), before]
    };
    pick.typed.clone().or(pick.leaves().map(of_aim)).unwrap_or_default()
}

pub(super) fn type_amount(
    interaction: &mut Interaction,
    session: &Session,
    field: usize,
    text: String,
) {
    let Some(pick) = &mut interaction.pick else {
        return;
    };
    let heap = session.position().parts()[pick.piece.part].heap();
    let mut typed = amounts(pick, heap);
    typed[field] = text;
    let read = |text: &str, most: u32, blank: u32| match text.trim_ascii() {
        "" => Some(blank),
        text => read_number(text, 0, most).ok(),
    };
    let rest = read(&typed[0], heap, 0).map(|taken| heap - taken);
    let leaves =
        rest.and_then(|rest| read(&typed[1], rest, rest).map(|left| HeapsLeft(left, rest - left)));
    pick.aim = leaves.map(Aim::HeapsLeft);
    pick.typed = Some(typed);
}
