//! A strip of squares, in as many rows as make them largest.

use std::rc::Rc;

use super::{
    Chip, Figure, Game, Length, Painter, Point, Rect, Room, ValueButton,
    chips::{self, Squares},
    marks::outline,
};
use crate::{
    engine::{Square, Surface},
    play::Topic,
    ui::{
        geometry::at,
        interaction::{Focus, Target},
        sentences,
    },
};

/// Squares are compared and drawn again in runs of this many.
const RUN: usize = 10;
/// A square's least and greatest height, and the room above the first row for arrows, in widths of a square.
const TALL: f32 = 1.5;
const TALLEST: f32 = 2.2;
const HEADROOM: f32 = 0.55;
/// A strip stays in one row if its squares can be this many ems wide.
const COMFORTABLE: f32 = 2.3;
/// A strip of up to `APPLET_SQUARES` squares always stays in one row if it has at least the width of
/// the old applet, `APPLET_WIDTH_PX`.
const APPLET_SQUARES: u32 = 24;
const APPLET_WIDTH_PX: f32 = 540.0;

#[derive(Clone, PartialEq, Debug)]
pub struct Cell {
    pub number: u32,
    pub rect: Rect,
    pub label: Option<(Rect, ValueButton)>,
}

#[derive(PartialEq, Debug)]
pub struct Strip {
    /// The width of a square.
    pub unit: f32,
    pub rows: Vec<Rect>,
    /// SVG path data that leads from the end of each row to the start of the next.
    pub joins: String,
    pub runs: Vec<Vec<Cell>>,
}

#[derive(Clone, Copy)]
struct Plan {
    corner: Point,
    columns: u32,
    width: f32,
    height: f32,
    /// The height of the number at a square's foot.
    number: f32,
    /// Labels have their room even with the overlay off, so that the switch moves nothing.
    label: f32,
    gap: f32,
}

impl Plan {
    fn with_rows(rows: u32, squares: u32, area: Rect, room: Room) -> Self {
        let columns = squares.div_ceil(rows);
        let margin = if rows > 1 { 0.8 } else { 0.35 } * room.em;
        let label = room.line();
        let gap = if rows > 1 { 0.7 } else { 0.35 } * room.em;
        let by_height =
            (area.height - rows as f32 * (label + gap)) / (rows as f32 * TALL + HEADROOM);
        let by_width = (area.width - 2.0 * margin) / columns as f32;
        let width = by_width.min(by_height.max(COMFORTABLE * room.em));
        let tall = (0.5 * area.height / rows as f32).min(TALLEST * width).max(TALL * width);
        let number = (0.4 * width).max(17.0 * room.px);
        let height = room.square_height.unwrap_or(tall.max(room.target() + number + 4.0 * room.px));
        let mut plan = Self {
            corner: (0.0, 0.0),
            columns,
            width,
            height,
            number,
            label: label.max(0.5 * width),
            gap,
        };
        let spare = (area.height - HEADROOM * width - rows as f32 * plan.pitch()).max(0.0);
        plan.corner = (
            area.centre().0 - columns as f32 * width / 2.0,
            area.y + HEADROOM * width + spare / 2.0,
        );
        plan
    }

    fn new(squares: u32, area: Rect, room: Room) -> Self {
        // A long strip scrolls anyway, so it may use smaller squares.
        let least =
            if squares > 48 { room.target() + 4.0 * room.px } else { COMFORTABLE * room.em };
        if squares <= APPLET_SQUARES && area.width >= APPLET_WIDTH_PX * room.px {
            return Self::with_rows(1, squares, area, room);
        }
        let plans = (1..=squares).map(|rows| Self::with_rows(rows, squares, area, room));
        plans
            .clone()
            .find(|plan| plan.width >= 0.99 * least)
            .unwrap_or(Self::with_rows(squares, squares, area, room))
    }

    fn pitch(self) -> f32 {
        self.height + self.label + self.gap
    }
}

impl Squares for Plan {
    fn rect(&self, (number, _): Square) -> Rect {
        let (column, row) = ((number % self.columns) as f32, (number / self.columns) as f32);
        Rect::new(
            self.corner.0 + column * self.width,
            self.corner.1 + row * self.pitch(),
            self.width,
            self.height,
        )
    }

    /// The chip lies above the number, which is at the foot of the square.
    fn seat(&self, square: Square) -> Rect {
        let rect = self.rect(square);
        let free = (self.height - self.number).max(0.5 * self.height);
        Rect::square((rect.centre().0, rect.y + 0.5 * free), (0.86 * self.width).min(0.88 * free))
    }

    fn anchor(&self, square: Square, _: Square) -> Point {
        let seat = self.seat(square);
        (seat.centre().0, seat.y)
    }

    fn rise(&self) -> f32 {
        HEADROOM * self.width
    }
}

pub(super) fn paint(painter: &mut Painter, game: Game, area: Rect) -> (Figure, Vec<Chip>, Rect) {
    let interaction = painter.interaction;
    let em = painter.room.em;
    let length = painter.session.strip_length(game.term());
    let plan = Plan::new(length, area, painter.room);
    let inspected = interaction.panels.inspected.as_ref().filter(|part| part.term == game.term());
    let tab_stop = inspected.map_or(0, |part| part.pieces()[0].0);

    let mut cells = Vec::new();
    for number in 0..length {
        let square = (number, 0);
        let rect = plan.rect((number, 0));
        painter.zone(
            rect,
            Target::Square { parts: (game.first, game.first + game.parts.len()), square },
        );
        let label = painter.value_button(game.first, square, Surface::Strip).map(|button| {
            let rect = Rect { y: rect.bottom() + 0.3 * em, height: plan.label, ..rect };
            let place = Focus::Value(game.term(), square);
            painter.zone(rect, button.target);
            (
                rect,
                ValueButton {
                    place: Some(place),
                    is_tab_stop: number == tab_stop,
                    focus: interaction.focus_for(place),
                    ..button
                },
            )
        });
        cells.push(Cell { number, rect, label });
    }
    let rows: Vec<Rect> = cells
        .chunks(plan.columns as usize)
        .map(|row| row[0].rect.union(row[row.len() - 1].rect))
        .collect();
    let join = |pair: &[Rect]| {
        let above = pair[0];
        let below = pair[1];
        let out = 0.6 * em;
        let between = Length(below.y - 0.3 * em - (plan.gap - 0.6 * em) / 2.0);
        let (start, end) = (at((above.right(), above.centre().1)), Length(below.centre().1));
        format!(
            "M{start}h{}V{between}H{}V{end}h{}",
            Length(out),
            Length(below.x - out),
            Length(out)
        )
    };
    mark_hidden_heaps(painter, game, &plan);
    let used = area.union(Rect { y: rows[rows.len() - 1].y, height: plan.pitch(), ..area });
    let strip = Strip {
        unit: plan.width,
        joins: rows.windows(2).map(join).collect(),
        rows,
        runs: cells.chunks(RUN).map(<[Cell]>::to_vec).collect(),
    };
    (Figure::Strip(Rc::new(strip)), chips::paint(painter, game, &plan), used)
}

/// Shades the squares of each hidden heap, and brackets them with the chips at its ends.
fn mark_hidden_heaps(painter: &mut Painter, game: Game, plan: &Plan) {
    if !painter.overlay || !painter.session.explains(Topic::Values) {
        return;
    }
    let marks = &mut painter.stage.marks;
    for heap in sentences::hidden_heaps(painter.session, game.first) {
        let Some(end) = heap.ends_at else {
            continue;
        };
        let first = end - heap.size;
        marks.hidden += &outline((first..end).map(|number| plan.rect((number, 0))));
        let squares: Vec<Rect> =
            (first.saturating_sub(1)..end + 1).map(|number| plan.rect((number, 0))).collect();
        for (nth, row) in squares.chunk_by(|a, b| a.y == b.y).enumerate() {
            let span = row[0].union(row[row.len() - 1]);
            let inset = 0.15 * plan.width;
            let rect = Rect::new(
                span.x + inset,
                span.bottom() + 0.3 * painter.room.em,
                span.width - 2.0 * inset,
                plan.label,
            );
            marks.brackets.push((rect, (nth == 0).then_some(heap.size)));
        }
    }
}
