//! A square board for each part, with its corner at the bottom left.

use std::rc::Rc;

use super::{
    Chip, Figure, Game, Painter, Point, Rect, Value, Zone,
    chips::{self, Squares, square_name},
};
use crate::{
    engine::{Convention, Outcome, Square, State, Surface},
    text::Letter,
};

/// On a grid with a longer side than this, only the squares labelled P get DOM elements.
const FULL_GRID: u32 = 16;

#[derive(PartialEq, Debug)]
pub struct Grid {
    pub rect: Rect,
    pub side: u32,
    /// The number of the first column and of the first row.
    pub first: u32,
    /// The letter of the grid's piece. It is drawn in the corner between the two axes, where it hides
    /// nothing.
    pub letter: Letter,
    /// The room for the numbers along two of its edges.
    pub margin: f32,
    /// Each drawn square's place within the grid, its name, and its label.
    pub cells: Vec<(Rect, String, Option<Value>)>,
}

struct Plan {
    rect: Rect,
    unit: f32,
    first: u32,
}

impl Squares for Plan {
    fn rect(&self, (x, y): Square) -> Rect {
        let (x, y) = (x.saturating_sub(self.first), y.saturating_sub(self.first));
        Rect::new(
            self.rect.x + x as f32 * self.unit,
            self.rect.bottom() - (y + 1) as f32 * self.unit,
            self.unit,
            self.unit,
        )
    }

    fn seat(&self, square: Square) -> Rect {
        self.rect(square)
    }

    fn anchor(&self, square: Square, other_end: Square) -> Point {
        let (x, y) = self.rect(square).centre();
        let other = self.rect(other_end).centre();
        let share = 0.36 * self.unit / (other.0 - x).hypot(other.1 - y);
        (x + share * (other.0 - x), y + share * (other.1 - y))
    }

    fn rise(&self) -> f32 {
        0.25 * self.unit
    }
}

pub(super) fn paint(painter: &mut Painter, game: Game, area: Rect) -> (Figure, Vec<Chip>, Rect) {
    let room = painter.room;
    let side = painter.session.grid_side(game.term());
    let count = game.parts.len();
    let margin = 1.6 * room.em;
    let smallest = side as f32 * room.target() + margin;
    let columns = ((area.width / smallest) as usize).clamp(1, count);
    let rows = count.div_ceil(columns);
    let slot = (area.width / columns as f32).min(area.height / rows as f32).max(smallest);
    let corner = (
        area.x + ((area.width - columns as f32 * slot) / 2.0).max(0.0),
        area.y + ((area.height - rows as f32 * slot) / 2.0).max(0.0),
    );

    let mut grids = Vec::new();
    let mut all_chips = Vec::new();
    let mut used = area;
    for (nth, (index, part)) in game.indexed().enumerate() {
        let whole = Rect::new(
            corner.0 + (nth % columns) as f32 * slot,
            corner.1 + (nth / columns) as f32 * slot,
            slot,
            slot,
        );
        let rect = Rect::new(whole.x + margin, whole.y, slot - margin, slot - margin);
        let first = part.first_square();
        let plan = Plan { rect, unit: rect.width / side as f32, first };
        painter.stage.zones.push(Zone::Squares { rect, side, first, part: index });

        let mut cells = Vec::new();
        for square in (0..side * side)
            .map(|nth| (first + nth / side, first + nth % side))
            .filter(|_| side <= FULL_GRID || painter.overlay)
        {
            let game = part.rules.game();
            let is_p = |state: &State| match painter.session.setup.start_settings.convention {
                Convention::Normal => part.rules.value(state) == 0,
                Convention::Misere => game.misere_alone(state) == Some(Outcome::P),
            };
            let lone = game.squares().lone(square).filter(|state| side <= FULL_GRID || is_p(state));
            let value = lone.and_then(|state| painter.value(&part.with(state)));
            if side <= FULL_GRID || value.is_some_and(Value::is_p) {
                cells.push((
                    plan.rect(square).within(rect),
                    square_name(Surface::Grid, square),
                    value,
                ));
            }
        }
        grids.push(Rc::new(Grid {
            rect,
            side,
            first,
            letter: painter.session.history.letters()[index],
            margin,
            cells,
        }));
        all_chips.extend(chips::paint(
            painter,
            Game { parts: std::slice::from_ref(part), first: index },
            &plan,
        ));
        used = used.union(whole);
    }
    (Figure::Grids(grids), all_chips, used)
}
