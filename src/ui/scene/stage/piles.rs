//! Piles of tokens on a shelf.

use std::rc::Rc;

use super::{Arrow, ArrowKind, Figure, Game, Handle, Painter, Rect, Room, ValueButton};
use crate::{
    engine::{HeapsLeft, Move, Part, Surface},
    play::Topic,
    text::message,
    ui::{interaction::Target, sentences, views::view},
};

/// A pile taller than this is drawn as one block with `TOP_TOKENS` tokens on it. With more than
/// `MANY_PILES` piles, shorter piles get a block too.
const TALLEST: u32 = 50;
const TOP_TOKENS: u32 = 10;
const MANY_PILES: usize = 12;
const TOP_TOKENS_AMONG_MANY: u32 = 4;
/// A block is as thick as this many tokens.
const BLOCK: u32 = 4;
/// The depth of a token's top face, and the greatest thickness of a token, in its widths.
const FACE: f32 = 0.3;
const THICKEST: f32 = 0.3;
/// How far the tokens that a move is aimed at rise, in their widths.
const LIFT: f32 = 0.18;
/// The most tokens that are animated leaving a pile.
const LEAVING: u32 = 6;

#[derive(Clone, PartialEq, Debug)]
pub struct Token {
    /// The tokens that it stands for.
    pub from: u32,
    pub to: u32,
    /// Its thickness, as a multiple of one token's.
    pub thickness: f32,
    /// Whether the aimed move takes it, or splits it off.
    pub is_aimed: bool,
    pub is_parted: bool,
    /// Whether the main winning move takes it.
    pub is_marked: bool,
}

/// The appearance of a pile. It has no index or position, so a split does not redraw the piles after
/// it.
#[derive(PartialEq, Debug)]
pub struct PileFace {
    /// A token's width and thickness, and the height of the labels under the pile.
    pub width: f32,
    pub pitch: f32,
    pub base: f32,
    pub lift: f32,
    pub tokens: Vec<Token>,
    /// Whether each group of five tokens is set off from the next. The overlay has its own groups.
    pub counts_in_fives: bool,
    /// Whether its aimed tokens, or its scissors, are being dragged.
    pub is_carried: bool,
    pub scissors_are_carried: bool,
    /// How many tokens the last move took, and the revision that tells that move from the one before.
    pub leaving: Option<(u32, u32)>,
    /// The size of each bundle from the bottom up, and whether it lacks a partner.
    pub bundles: Vec<(u32, bool)>,
    pub handle: Handle,
    /// Where the scissors lie within the pile's slot, if it has any, and whether they are in use.
    pub scissors: Option<(Rect, bool)>,
    pub value: Option<(Rect, ValueButton)>,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Pile {
    pub part: usize,
    pub rect: Rect,
    pub face: Rc<PileFace>,
    pub is_hinted: bool,
    pub has_moved: bool,
    /// Whether the last move split it off the pile before.
    pub is_new: bool,
}

/// A token's width and thickness.
#[derive(Clone, Copy)]
pub(super) struct TokenSize {
    width: f32,
    pitch: f32,
}

/// The largest tokens that fit in the area of each of these games, so that a sum has one scale.
pub(super) fn shared_token_size(painter: &Painter, games: &[(Game, Rect)]) -> Option<TokenSize> {
    let on_piles =
        games.iter().filter(|(game, _)| painter.session.surface(game.term()) == Surface::Piles);
    on_piles
        .map(|&(game, area)| Plan::new(painter, game, area))
        .map(|plan| TokenSize { width: plan.width, pitch: plan.pitch })
        .reduce(|a, b| TokenSize { width: a.width.min(b.width), pitch: a.pitch.min(b.pitch) })
}

/// How the piles of one game are drawn.
struct Plan {
    /// Piles above this size have a block, and this many tokens on it.
    tallest: u32,
    top_tokens: u32,
    columns: usize,
    slot: Rect,
    width: f32,
    pitch: f32,
    base: f32,
}

impl Plan {
    fn new(painter: &Painter, game: Game, area: Rect) -> Self {
        let start = painter.session.history.start().terms()[game.term()];
        let count = game.parts.len();
        let room = painter.room;
        let largest = start.iter().map(Part::heap).max().unwrap_or(0);
        let top_tokens = if start.len() > MANY_PILES { TOP_TOKENS_AMONG_MANY } else { TOP_TOKENS };
        let tallest = if largest > TALLEST || start.len() > MANY_PILES {
            top_tokens + BLOCK
        } else {
            TALLEST
        };
        let levels = largest.clamp(3, tallest) as f32;
        let base = 2.0 * room.line() + 0.3 * room.em;

        let narrowest = (3.9 + 0.6 * largest.max(1).ilog10() as f32) * room.em + 4.0 * room.px;
        let columns = ((area.width / narrowest) as usize).clamp(1, count);
        let rows = count.div_ceil(columns);
        // Piles that fill several rows keep their size when a split adds one.
        let slot_width = (area.width / columns as f32).min(area.height.max(12.0 * room.em) * 0.8);
        let free = area.height / rows as f32 - base - 1.5 * room.em;
        let widest = room.token_width.unwrap_or(0.6 * slot_width).min(0.9 * slot_width);
        let width = match room.token_width {
            Some(_) => widest,
            None => widest.min((free / (FACE + 0.13 * levels)).max(2.6 * room.em)),
        };
        let thinnest = if rows > 1 { 8.0 } else { 5.0 } * room.px;
        let pitch = ((free - FACE * width) / levels).min(THICKEST * width).max(thinnest);
        let TokenSize { width, pitch } = painter.token_size.unwrap_or(TokenSize { width, pitch });
        let height = 1.5 * room.em + FACE * width + levels * pitch + base;
        // The piles of a sum stand on shelves at one height. Other piles lie in the middle of their room.
        let above = if painter.token_size.is_some() { 1.0 } else { 0.5 };
        let corner = (
            area.centre().0 - columns as f32 * slot_width / 2.0,
            area.y + (area.height - rows as f32 * height).max(0.0) * above,
        );
        Self {
            tallest,
            top_tokens,
            columns,
            slot: Rect::new(corner.0, corner.1, slot_width, height),
            width,
            pitch,
            base,
        }
    }

    fn slot(&self, nth: usize) -> Rect {
        let (column, row) = ((nth % self.columns) as f32, (nth / self.columns) as f32);
        Rect {
            x: self.slot.x + column * self.slot.width,
            y: self.slot.y + row * self.slot.height,
            ..self.slot
        }
    }

    /// Where a slot's lowest line has the value and the scissors.
    fn foot(&self, room: Room, has_value: bool, has_scissors: bool) -> (Rect, Rect) {
        let line = room.line();
        let y = self.slot.height - room.line();
        let scissors = if has_scissors { line } else { 0.0 };
        let value =
            if has_value { (self.slot.width - scissors - room.px).min(4.6 * room.em) } else { 0.0 };
        let x = (self.slot.width - value - scissors) / 2.0;
        (Rect::new(x, y, value, line), Rect::new(x + value, y, scissors, line))
    }

    /// The tokens in a heap's block.
    fn block(&self, heap: u32) -> u32 {
        if heap > self.tallest { heap - self.top_tokens } else { 0 }
    }

    /// Returns the y coordinate of the top of the lowest `count` tokens, at the front of the pile.
    fn level(&self, slot: Rect, tokens: &[Token], count: u32) -> f32 {
        let below = |token: &Token| {
            let share = count.clamp(token.from, token.to) - token.from;
            token.thickness * share as f32 / (token.to - token.from) as f32
        };
        slot.bottom() - self.base - tokens.iter().map(below).sum::<f32>() * self.pitch
    }
}

/// The tokens of a pile from the bottom up. Its block is divided where the aimed or marked move begins
/// and ends, so that just the tokens that the move takes are shaded.
fn tokens(plan: &Plan, heap: u32, aim: Option<HeapsLeft>, marked: Option<HeapsLeft>) -> Vec<Token> {
    let block = plan.block(heap);
    let move_ends = aim.or(marked).into_iter().flat_map(|leaves| [leaves.0, heap - leaves.1]);
    let mut edges: Vec<u32> = [0].into_iter().chain(move_ends.filter(|&end| end < block)).collect();
    edges.dedup();
    let block_thickness = BLOCK as f32 / edges.len() as f32;
    edges.extend(block.max(1)..=heap);
    let takes = |leaves: Option<HeapsLeft>, from, to| {
        leaves.is_some_and(|leaves| from >= leaves.0 && to <= heap - leaves.1)
    };
    let token = |ends: &[u32]| Token {
        from: ends[0],
        to: ends[1],
        thickness: if ends[0] < block { block_thickness } else { 1.0 },
        is_aimed: takes(aim, ends[0], ends[1]),
        is_parted: aim.is_some_and(|aim| aim.is_split() && ends[0] >= heap - aim.1),
        is_marked: takes(marked, ends[0], ends[1]),
    };
    edges.windows(2).map(token).collect()
}

pub(super) fn paint(painter: &mut Painter, game: Game, area: Rect) -> (Figure, Rect) {
    let (session, interaction) = (painter.session, painter.interaction);
    let plan = Plan::new(painter, game, area);
    let shows_bundles = painter.overlay && session.explains(Topic::Sum);
    let nim_sum = (shows_bundles && sentences::has_bundles(session, &game.parts[0]))
        .then(|| session.position().grundy());
    let last = session.history.last();
    let mut piles = Vec::new();
    let mut used = area;

    for (nth, (index, part)) in game.indexed().enumerate() {
        let rect = plan.slot(nth);
        let heap = part.heap();
        let pick = interaction.pick.as_ref().filter(|pick| pick.piece.part == index);
        let marked = painter
            .main_win
            .filter(|win| win.part == index && interaction.pick.is_none())
            .map(|win| win.choice.into());
        let own_move = last
            .filter(|turn| turn.made.part == index)
            .map(|turn| (turn.from.heap(), HeapsLeft::from(turn.made.choice)));
        let is_new = last.is_some_and(|turn| {
            turn.made.part + 1 == index
                && HeapsLeft::from(turn.made.choice).is_split()
                && turn.from.term == part.term
        });
        let bundles = |sum: u32| {
            (0..u32::BITS)
                .rev()
                .map(|bit| 1 << bit)
                .filter(|size| heap & size != 0)
                .map(|size| (size, sum & size != 0))
                .collect()
        };
        let can_cut =
            heap > 1 && part.allows(HeapsLeft(1, heap - 1).into()) && !interaction.panels.editing;
        // Any part of the game will do for a lone heap, and the first keeps its index in a split.
        let value = match part.lone((heap, 0)).as_ref() == Some(part) {
            true => painter.value_button(game.first, (heap, 0), Surface::Piles),
            false => painter.label(part, Surface::Piles, Target::Whole { part: index }),
        };
        let (value_rect, scissors_rect) = plan.foot(painter.room, value.is_some(), can_cut);
        let face = PileFace {
            width: plan.width,
            pitch: plan.pitch,
            base: plan.base,
            lift: LIFT * plan.width,
            counts_in_fives: !painter.overlay,
            tokens: tokens(&plan, heap, pick.and_then(|pick| pick.leaves()), marked),
            is_carried: pick.is_some()
                && matches!(interaction.dragged, Some(Target::Tokens { .. })),
            scissors_are_carried: interaction.dragged == Some(Target::Scissors { part: index }),
            leaving: own_move
                .filter(|_| !interaction.dropped)
                .map(|(before, leaves)| ((before - leaves.total()).min(LEAVING), session.revision)),
            bundles: match shows_bundles && plan.block(heap) == 0 {
                true => nim_sum.map_or_else(|| view(&part.rules).bundles(part), bundles),
                false => Vec::new(),
            },
            handle: painter.handle(index, Surface::Piles),
            scissors: can_cut.then(|| (scissors_rect, pick.is_some_and(|pick| pick.cutting))),
            value: value.map(|value| (value_rect, value)),
        };
        add_zones(painter, &plan, rect, index, &face);
        mark_wins(painter, &plan, rect, index, &face);
        if own_move.is_some() {
            painter.stage.in_view = Some(rect);
        }
        used = used.union(rect);
        piles.push(Pile {
            part: index,
            rect,
            face: Rc::new(face),
            is_hinted: painter.is_hinted(index),
            has_moved: own_move.is_some() || is_new,
            is_new,
        });
    }
    let shelf = |row: &[Pile]| {
        let span = row[0].rect.union(row[row.len() - 1].rect);
        Rect {
            y: span.bottom() - plan.base - FACE * plan.width / 2.0,
            height: FACE * plan.width / 2.0 + 0.25 * painter.room.em,
            ..span
        }
    };
    (Figure::Piles { shelves: piles.chunks(plan.columns).map(shelf).collect(), piles }, used)
}

fn add_zones(painter: &mut Painter, plan: &Plan, slot: Rect, part: usize, face: &PileFace) {
    let heap = face.handle.size;
    let column = Rect {
        x: slot.centre().0 - plan.width / 2.0,
        width: plan.width,
        height: slot.height - plan.base,
        ..slot
    };
    painter.zone(
        Rect { x: column.x - 0.1 * plan.width, width: 1.2 * plan.width, ..column },
        Target::Pile { part },
    );
    // A lifted token keeps the gap under it, so that a pointer there still has an aim.
    let mut bottom = plan.level(slot, &face.tokens, 0);
    for &Token { from, to, is_aimed, is_parted, .. } in &face.tokens {
        let lift = if (is_aimed || is_parted) && !face.is_carried { face.lift } else { 0.0 };
        let top = plan.level(slot, &face.tokens, to)
            - lift
            - if to == heap { FACE * plan.width } else { 0.0 };
        painter.zone(
            Rect { y: top, height: bottom - top, ..column },
            Target::Tokens { part, from, to },
        );
        bottom = top;
    }

    if let Some((rect, value)) = &face.value {
        painter.zone(rect.placed_in(slot), value.target);
    }
    if let Some((rect, _)) = face.scissors {
        painter.zone(rect.placed_in(slot), Target::Scissors { part });
    }
}

/// An arrow from the top of the pile to the level that a winning move leaves.
fn mark_wins(painter: &mut Painter, plan: &Plan, slot: Rect, part: usize, face: &PileFace) {
    let Handle { letter, size: heap, .. } = face.handle;
    let em = painter.room.em;
    let wins: Vec<Move> = painter
        .wins
        .iter()
        .copied()
        .filter(|win| win.part == part && painter.interaction.pick.is_none())
        .collect();
    for win in wins {
        let leaves = HeapsLeft::from(win.choice);
        let is_main = painter.main_win == Some(win);
        let edge = slot.centre().0 - plan.width / 2.0 - 0.15 * em;
        let rim = FACE * plan.width / 2.0;
        let top = plan.level(slot, &face.tokens, heap) - rim - 0.4 * em;
        let cut = plan.level(slot, &face.tokens, leaves.0) - rim;
        let bend = (edge - ((slot.width - plan.width) * 0.8).min(3.0 * em), (top + cut) / 2.0);
        let (kind, size) = if is_main {
            (ArrowKind::Main(letter), 0.75)
        } else {
            (ArrowKind::Other(letter), 0.55)
        };
        painter.stage.marks.arrows.push(Arrow::new(
            kind,
            (edge, top),
            bend,
            (edge, cut),
            size * em,
        ));
        if is_main {
            let words = match heap - leaves.total() {
                0 => message!("board.split-here"),
                count => message!("board.take-these", count = count),
            };
            painter.stage.marks.caption =
                Some((Rect { y: top - rim - 1.1 * em, height: 1.4 * em, ..slot }, words));
        }
    }
}
