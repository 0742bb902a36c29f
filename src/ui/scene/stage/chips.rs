//! The pieces on a strip or a grid, and the marks of their moves.

use super::{Arrow, ArrowKind, Cue, Game, Painter, Point, Rect, marks::outline};
use crate::{
    engine::{Move, Outcome, Square, Surface, rules::Presentation},
    play::Controls,
    text::{Letter, Text, message},
    ui::{
        interaction::{Aim, Focus, Piece, Target},
        scene::bar::{shows_previews, would_leave},
        sentences,
    },
};

/// The most previews, and the most arrows to followers, that can be shown legibly.
const PREVIEWS: usize = 40;
const FOLLOWER_ARROWS: usize = 24;
/// The most levels that a stack is drawn with. Any further chips are drawn at the top level.
const STACK_LEVELS: usize = 3;

#[derive(Clone, PartialEq, Debug)]
pub struct Chip {
    pub piece: Piece,
    pub letter: Letter,
    pub rect: Rect,
    /// Its square, as the notation writes that.
    pub square: String,
    pub name: Text,
    /// How many chips lie under it.
    pub level: usize,
    pub is_covered: bool,
    pub is_queen: bool,
    pub is_picked: bool,
    pub is_carried: bool,
    pub is_stuck: bool,
    pub is_hinted: bool,
    /// Whether it made the last move. `glides` says whether its movement is animated.
    pub has_moved: bool,
    pub glides: bool,
    pub focus: Option<u32>,
}

/// Where the squares of a strip or a grid are.
pub(super) trait Squares {
    fn rect(&self, square: Square) -> Rect;
    /// Where a chip on the square lies.
    fn seat(&self, square: Square) -> Rect;
    /// Where an arrow leaves or reaches the square.
    fn anchor(&self, square: Square, other_end: Square) -> Point;
    /// How far an arrow may bow.
    fn rise(&self) -> f32;

    /// `boldness` is 1 for the arrow that is to stand out most.
    fn arrow(&self, kind: ArrowKind, from: Square, to: Square, boldness: f32, em: f32) -> Arrow {
        Arrow::arc(
            kind,
            self.anchor(from, to),
            self.anchor(to, from),
            boldness * self.rise(),
            0.9 * boldness * em,
        )
    }
}

pub(super) fn square_name(surface: Surface, (x, y): Square) -> String {
    if surface == Surface::Grid { format!("{x} {y}") } else { x.to_string() }
}

/// The chips of some parts that share their squares.
pub(super) fn paint(painter: &mut Painter, game: Game, squares: &dyn Squares) -> Vec<Chip> {
    let session = painter.session;
    let interaction = painter.interaction;
    let surface = painter.session.surface(game.term());
    let mut placed: Vec<(Piece, Square)> = Vec::new();
    for (part, each) in game.indexed() {
        placed.extend(
            each.pieces()
                .into_iter()
                .enumerate()
                .map(|(index, square)| (Piece { part, index }, square)),
        );
    }
    let last = session
        .history
        .last()
        .filter(|turn| game.indexed().any(|(index, _)| index == turn.made.part));
    let moved = last.map(|turn| {
        let index = turn.from.rules.game().slide(&turn.from.state, turn.made.choice).0;
        (Piece { part: turn.made.part, index }, turn.from.pieces()[index])
    });

    let mut chips = Vec::new();
    let furthest = placed.iter().map(|placed| placed.1).max();
    for (nth, &(piece, square)) in placed.iter().enumerate() {
        let part = &session.position().parts()[piece.part];
        let letter = sentences::letter(session, piece);
        let under: Vec<Letter> = placed[..nth]
            .iter()
            .filter(|other| other.1 == square)
            .map(|other| sentences::letter(session, other.0))
            .collect();
        let seat = squares.seat(square);
        let name = sentences::piece_name(part, surface, letter, square);
        let rect = Rect {
            y: seat.y - 0.2 * seat.height * under.len().min(STACK_LEVELS - 1) as f32,
            ..seat
        };
        let is_picked = interaction.pick.as_ref().is_some_and(|pick| pick.piece == piece);
        let has_moved = moved.is_some_and(|moved| moved.0 == piece);
        painter.zone(rect, Target::Chip { piece, square });
        if is_picked && interaction.dragged.is_some() {
            painter.stage.marks.ghosts.push((rect, letter));
        }
        if has_moved || (session.history.ply() == 0 && Some(square) == furthest) {
            painter.stage.in_view = painter.stage.in_view.or(Some(rect));
        }
        chips.push(Chip {
            piece,
            letter,
            rect,
            square: part
                .rules
                .game()
                .squares()
                .place(square)
                .map_or_else(|| square_name(surface, square), String::from),
            level: under.len(),
            name: if under.is_empty() {
                name
            } else {
                message!("board.stack", name = name, others = Text::all(under))
            },
            is_covered: placed[nth + 1..].iter().any(|other| other.1 == square),
            is_queen: part.rules.game().listing().presentation == Presentation::Queens,
            is_picked,
            is_carried: is_picked && interaction.dragged.is_some(),
            is_stuck: !part.can_move() && !interaction.panels.editing,
            is_hinted: painter.is_hinted(piece.part),
            has_moved,
            glides: !(interaction.panels.editing || (has_moved && interaction.dropped)),
            focus: interaction.focus_for(Focus::Piece(piece)),
        });
    }
    if let Some((piece, from)) = moved {
        painter.stage.marks.ghosts.push((squares.seat(from), sentences::letter(session, piece)));
    }
    mark_cue(painter, &placed, squares);
    mark_aims(painter, game, squares);
    mark_wins(painter, game, squares);
    mark_followers(painter, game, squares);
    chips
}

/// The cue is for a first visit, so only a board with full controls has it, and only until its first move.
fn mark_cue(painter: &mut Painter, placed: &[(Piece, Square)], squares: &dyn Squares) {
    let Painter { session, interaction, .. } = *painter;
    let is_first_visit = session.setup.controls == Controls::Full
        && session.exercise.is_none()
        && !interaction.has_played;
    let is_idle = session.history.turns().is_empty()
        && interaction.pick.is_none()
        && !interaction.panels.editing;
    let is_one_strip =
        session.position().terms().len() == 1 && session.surface(0) == Surface::Strip;
    if !(is_first_visit && is_idle && is_one_strip && session.can_move())
        || painter.overlay
        || session.hint > 0
    {
        return;
    }
    let cue = |&(piece, from): &(Piece, Square)| {
        let slides = piece.slides(&session.position().parts()[piece.part]);
        let from = squares.seat(from);
        // A square that is free, and in the same row, makes the plainest picture.
        let free = slides.iter().filter(|slide| placed.iter().all(|other| other.1 != slide.0));
        let to = free.map(|slide| squares.seat(slide.0)).find(|to| to.y == from.y)?;
        Some(Cue { letter: sentences::letter(session, piece), from, to })
    };
    // The cue's words lie to the left of its chip, so the chip that is furthest right leaves them most room.
    painter.stage.marks.cue =
        placed.iter().filter_map(cue).max_by(|a, b| a.from.x.total_cmp(&b.from.x));
}

fn mark_aims(painter: &mut Painter, game: Game, squares: &dyn Squares) {
    let session = painter.session;
    let interaction = painter.interaction;
    let marks = &mut painter.stage.marks;
    let Some((pick, part)) = interaction
        .pick
        .as_ref()
        .and_then(|pick| Some((pick, game.parts.get(pick.piece.part.checked_sub(game.first)?)?)))
    else {
        return;
    };
    let slides = if interaction.panels.editing { Vec::new() } else { pick.piece.slides(part) };
    marks.legal =
        outline(slides.iter().map(|slide| squares.rect(slide.0).grown(-1.5 * painter.room.px)));
    if let Some(Aim::Square(square)) = pick.aim {
        marks.aim = Some((
            squares.rect(square),
            interaction.panels.editing || slides.iter().any(|slide| slide.0 == square),
        ));
        painter.stage.in_view = Some(squares.rect(square));
    }
    if shows_previews(session) && slides.len() <= PREVIEWS {
        let nim_sum = session.position().grundy();
        for (square, choice) in slides {
            if let Some((sum, outcome)) =
                would_leave(session, nim_sum, Move::new(pick.piece.part, choice))
            {
                let text = sum
                    .map_or(outcome.letter().into(), |sum| format!("{sum} {}", outcome.letter()));
                marks.previews.push((squares.seat(square), text, outcome == Outcome::P));
            }
        }
    }
}

fn mark_wins(painter: &mut Painter, game: Game, squares: &dyn Squares) {
    for &win in &painter.wins {
        let Some(part) = win.part.checked_sub(game.first).and_then(|index| game.parts.get(index))
        else {
            continue;
        };
        let (index, to) = part.rules.game().slide(&part.state, win.choice);
        let letter = sentences::letter(painter.session, Piece { part: win.part, index });
        let is_main = painter.main_win == Some(win);
        let (kind, boldness) =
            if is_main { (ArrowKind::Main(letter), 1.0) } else { (ArrowKind::Other(letter), 0.7) };
        painter.stage.marks.arrows.push(squares.arrow(
            kind,
            part.pieces()[index],
            to,
            boldness,
            painter.room.em,
        ));
    }
}

fn mark_followers(painter: &mut Painter, game: Game, squares: &dyn Squares) {
    let interaction = painter.interaction;
    let inspected = interaction.panels.inspected.as_ref().filter(|part| part.term == game.term());
    let Some(part) =
        inspected.filter(|_| painter.overlay && interaction.pointing && interaction.pick.is_none())
    else {
        return;
    };
    let from = part.pieces()[0];
    let slides = Piece::whole(0).slides(part);
    for (to, _) in slides.iter().rev().step_by(slides.len() / FOLLOWER_ARROWS + 1) {
        let arrow = squares.arrow(ArrowKind::Follower, from, *to, 0.6, painter.room.em);
        painter.stage.marks.arrows.push(arrow);
    }
}
