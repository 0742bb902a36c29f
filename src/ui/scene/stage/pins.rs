//! Rows of pins. A pin keeps its place and its number, and one that falls leaves a gap.

use std::rc::Rc;

use super::{Arrow, ArrowKind, Figure, Game, Handle, Painter, Rect, Room, ValueButton};
use crate::{
    engine::{HeapsLeft, Surface},
    play::Session,
    ui::interaction::Target,
};

/// A pin's height, and the space between two of the starting rows, in widths of a place.
const TALL: f32 = 2.1;
const BETWEEN_ROWS: f32 = 1.2;

/// Every place that had a pin at the start.
#[derive(PartialEq, Debug)]
pub struct Lane {
    /// Each place with its number, and with the revision if the last move knocked its pin down.
    pub places: Vec<(Rect, u32, Option<u32>)>,
    pub floors: Vec<Rect>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum PinState {
    Standing,
    Aimed,
    /// The main winning move knocks it down.
    Marked,
}

#[derive(PartialEq, Debug)]
pub struct Pin {
    pub rect: Rect,
    pub state: PinState,
}

/// The pins that stand side by side. Its other rectangles lie within `rect`.
#[derive(PartialEq, Debug)]
pub struct Row {
    pub part: usize,
    pub rect: Rect,
    pub pins: Vec<Pin>,
    /// Where its button and its value go, if it has a pin left.
    pub foot: Option<Rect>,
    pub handle: Handle,
    pub value: Option<ValueButton>,
    pub is_hinted: bool,
}

/// The place of each row's first pin, and the places that the last move emptied. Places are counted
/// through all of the game's starting rows.
fn first_places(session: &Session, term: usize) -> (Vec<u32>, std::ops::Range<u32>) {
    let start = session.history.start().parts();
    let mut firsts = Vec::new();
    let mut count = 0;
    for part in start {
        firsts.push(count);
        count += if part.term == term { part.heap() } else { 0 };
    }
    let mut emptied = 0..0;
    for turn in &session.history.turns()[..session.history.ply()] {
        let index = turn.made.part;
        let HeapsLeft(before, after) = turn.made.choice.into();
        let is_ours = turn.from.term == term;
        emptied = if is_ours {
            firsts[index] + before..firsts[index] + turn.from.heap() - after
        } else {
            0..0
        };
        if turn.from.after(turn.made.choice).count() > 1 {
            firsts.insert(index + 1, emptied.end);
        } else if is_ours && before == 0 && after > 0 {
            firsts[index] = emptied.end;
        }
    }
    (firsts, emptied)
}

/// Wraps the rows into lines that are `columns` wide. Returns the column and line of every place, and
/// the width of each line.
fn flow(lengths: &[u32], columns: f32) -> (Vec<(f32, usize)>, Vec<f32>) {
    let (mut places, mut lines) = (Vec::new(), vec![0.0]);
    for &length in lengths.iter().filter(|&&length| length > 0) {
        let mut column = lines[lines.len() - 1];
        column += if column > 0.0 { BETWEEN_ROWS } else { 0.0 };
        for pin in 0..length {
            // A row moves to a new line whole, and is broken only if it is longer than a line.
            if column > 0.0 && column + if pin == 0 { length as f32 } else { 1.0 } > columns {
                lines.push(0.0);
                column = 0.0;
            }
            places.push((column, lines.len() - 1));
            column += 1.0;
            lines.pop();
            lines.push(column);
        }
    }
    (places, lines)
}

/// The rectangle of every place, as large as they all fit, and the height of a line of them.
fn place_all(lengths: &[u32], area: Rect, room: Room) -> (Vec<Rect>, f32) {
    let line_height = |width: f32| TALL * width + 2.6 * room.em + 2.0 * room.line();
    let layout = |width: f32| flow(lengths, (area.width - room.em) / width);
    let smallest = room.token_width.unwrap_or(0.0).max(room.target() + 2.0 * room.px);
    let longest = lengths.iter().copied().max().unwrap_or(0).max(1) as f32;
    let mut width = if room.token_width.is_some() {
        smallest
    } else {
        ((area.width - room.em) / (longest + 0.01)).max(smallest)
    };
    while width > smallest && layout(width).1.len() as f32 * line_height(width) > area.height {
        width = (width * 0.97).max(smallest);
    }
    let (places, lines) = layout(width);
    let top = area.y
        + ((area.height - lines.len() as f32 * line_height(width)) / 2.0).max(0.0)
        + 1.3 * room.em;
    let rect = |&(column, line): &(f32, usize)| {
        Rect::new(
            area.centre().0 + (column - lines[line] / 2.0) * width,
            top + line as f32 * line_height(width),
            width,
            TALL * width,
        )
    };
    (places.iter().map(rect).collect(), line_height(width) - 1.3 * room.em)
}

pub(super) fn paint(painter: &mut Painter, game: Game, area: Rect) -> (Figure, Rect) {
    let (session, interaction, room) = (painter.session, painter.interaction, painter.room);
    let lengths: Vec<u32> =
        session.history.start().terms()[game.term()].iter().map(|row| row.heap()).collect();
    let (places, line_height) = place_all(&lengths, area, room);
    let (firsts, emptied) = first_places(session, game.term());

    let mut rows = Vec::new();
    for (index, part) in game.indexed() {
        let heap = part.heap();
        let handle = painter.handle(index, Surface::Pins);
        let own = &places[firsts[index] as usize..(firsts[index] + heap) as usize];
        let rect = own.iter().copied().reduce(Rect::union).unwrap_or_default();
        let aim = interaction
            .pick
            .as_ref()
            .filter(|pick| pick.piece.part == index)
            .and_then(|pick| pick.leaves());
        let marked = painter
            .main_win
            .filter(|win| win.part == index && interaction.pick.is_none())
            .map(|win| win.choice.into());
        let falls = |leaves: Option<HeapsLeft>, pin| {
            leaves.is_some_and(|leaves| (leaves.0..heap - leaves.1).contains(&pin))
        };
        let mut pins = Vec::new();
        for (pin, &place) in (0..).zip(own) {
            painter.zone(place, Target::Pin { part: index, index: pin });
            let state = match (falls(aim, pin), falls(marked, pin)) {
                (true, _) => PinState::Aimed,
                (_, true) => PinState::Marked,
                _ => PinState::Standing,
            };
            pins.push(Pin { rect: place.within(rect), state });
        }
        // A row that is broken over two lines has its button under its first stretch.
        let stretch = own.iter().copied().filter(|place| place.y == own[0].y).reduce(Rect::union);
        let foot = stretch.map(|stretch| Rect {
            y: stretch.bottom() + 1.3 * room.em,
            height: 2.0 * room.line(),
            ..stretch
        });
        let value = foot.and_then(|_| painter.value_button(index, (heap, 0), Surface::Pins));
        if let (Some(foot), Some(value)) = (foot, &value) {
            painter.zone(Rect { y: foot.centre().1, height: room.line(), ..foot }, value.target);
        }
        mark_wins(painter, index, own, &handle);
        rows.push(Rc::new(Row {
            part: index,
            rect,
            pins,
            foot: foot.map(|foot| foot.within(rect)),
            handle,
            value,
            is_hinted: painter.is_hinted(index),
        }));
    }

    let numbers = lengths.iter().flat_map(|&length| 1..=length);
    let fell = |place: u32| emptied.contains(&place).then_some(session.revision);
    let touch = |a: &Rect, b: &Rect| a.y == b.y && b.x < a.right() + a.width / 2.0;
    let floor = |stretch: &[Rect]| Rect {
        y: stretch[0].bottom() - 0.2 * stretch[0].width,
        height: 0.2 * stretch[0].width + 1.25 * room.em,
        ..stretch[0].union(stretch[stretch.len() - 1])
    };
    let lane = Lane {
        places: (0..)
            .zip(&places)
            .zip(numbers)
            .map(|((place, &rect), number)| (rect, number, fell(place)))
            .collect(),
        floors: places.chunk_by(touch).map(floor).collect(),
    };
    painter.stage.in_view = places
        .get(emptied.start as usize)
        .copied()
        .filter(|_| !emptied.is_empty())
        .or(painter.stage.in_view);
    let used = places.last().map_or(area, |last| area.union(Rect { height: line_height, ..*last }));
    (Figure::Pins { lane: Rc::new(lane), rows }, used)
}

/// An arrow down onto the pins that each winning move knocks over.
fn mark_wins(painter: &mut Painter, part: usize, places: &[Rect], handle: &Handle) {
    let em = painter.room.em;
    for &win in
        painter.wins.iter().filter(|win| win.part == part && painter.interaction.pick.is_none())
    {
        let HeapsLeft(before, after) = win.choice.into();
        let (first, last) = (places[before as usize], places[places.len() - 1 - after as usize]);
        let (x, y) = (
            if first.y == last.y { first.union(last).centre().0 } else { first.centre().0 },
            first.y,
        );
        let is_main = painter.main_win == Some(win);
        let (kind, size) = if is_main {
            (ArrowKind::Main(handle.letter), 0.75)
        } else {
            (ArrowKind::Other(handle.letter), 0.55)
        };
        painter.stage.marks.arrows.push(Arrow::new(
            kind,
            (x, y - 1.25 * em),
            (x, y - em),
            (x, y),
            size * em,
        ));
    }
}
