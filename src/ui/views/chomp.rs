//! A bar of chocolate, with its poisoned corner at the bottom left. A spot is a column and a row.

use super::{Drawn, Highlight, MoveDescription, Shape, Situation, Sketch, View};
use crate::{
    engine::{Choice, Part, limits},
    text::{Text, message},
    ui::{
        geometry::{Curve, Rect},
        interaction::Spot,
    },
};

const POISON: Spot = (0, 0);

pub struct Chomp;

fn has(part: &Part, (column, row): Spot) -> bool {
    part.state.get(row as usize).is_some_and(|&length| column < length)
}

fn eats(Choice(first_column, first_row): Choice, (column, row): Spot) -> bool {
    column >= first_column && row >= first_row
}

impl View for Chomp {
    fn spoken(&self, part: &Part) -> Text {
        Text::commas(part.state.iter().copied())
    }

    fn describe_move(
        &self,
        part: &Part,
        choice @ Choice(column, row): Choice,
    ) -> Option<MoveDescription> {
        let left = part.after(choice).next()?;
        let from = message!("game.chomp.at", row = row + 1, column = column + 1);
        Some(MoveDescription {
            kind: "bite",
            from,
            to: left.numbers().into(),
            count: part.tokens() - left.tokens(),
            near: row + 1,
        })
    }

    fn explain_outcome(&self, part: &Part) -> Option<Text> {
        match part.state[..] {
            [1] => None,
            [long, short] if long == short + 1 => Some(message!("game.chomp.two-rows")),
            [long, ref others @ ..]
                if others.iter().all(|&length| length == 1) && others.len() as u32 == long - 1 =>
            {
                Some(message!("game.chomp.arms"))
            }
            [first, ref others @ ..] if others.iter().all(|&length| length == first) => {
                Some(message!("game.chomp.rectangle"))
            }
            _ => None,
        }
    }

    fn editor_buttons(&self, parts: &[Part], _: Option<Spot>) -> Vec<(Text, Option<String>)> {
        let rows = &parts[0].state;
        vec![(
            message!("game.chomp.whole"),
            Some(parts[0].written_with(&vec![rows[0]; rows.len()])),
        )]
    }

    fn drawn(&self) -> Option<&dyn Drawn> {
        Some(self)
    }
}

impl Drawn for Chomp {
    fn preferred_size(&self, start: &Part) -> (f32, f32) {
        (2.6 * start.state[0] as f32 + 3.0, 1.7)
    }

    fn draw(&self, situation: &Situation) -> Sketch {
        let part = situation.part;
        let area = situation.area;
        let margin = 1.4 * situation.room.em;
        let sides = [situation.start.state[0], situation.start.state.len() as u32];
        // The editor's tray keeps its size, so that no square moves under a finger.
        let [columns, rows] = if situation.editing { [limits::CHOMP_SIDE; 2] } else { sides };
        let fitting = ((area.width - 2.0 * margin) / columns as f32)
            .min((area.height - 1.5 * margin) / rows as f32);
        let side = fitting.min(9.0 * situation.room.em).max(situation.room.target());
        let mut sketch = Sketch::new(
            area.holding(columns as f32 * side + 2.0 * margin, rows as f32 * side + 1.5 * margin),
        );
        let (left, bottom) = (sketch.bounds.x + margin, sketch.bounds.bottom() - margin);
        let cell = |(column, row): Spot| {
            Rect::new(left + column as f32 * side, bottom - (row + 1) as f32 * side, side, side)
        };
        sketch.add("tray", Highlight::Plain, cell(POISON).union(cell((columns - 1, rows - 1))), "");
        for column in 0..columns {
            sketch.add(
                "tag",
                Highlight::Plain,
                Rect { y: bottom + 0.1 * margin, height: 0.9 * margin, ..cell((column, 0)) },
                column + 1,
            );
        }
        for row in 0..rows {
            sketch.add(
                "tag",
                Highlight::Plain,
                Rect { x: left - margin, width: 0.9 * margin, ..cell((0, row)) },
                row + 1,
            );
        }
        for spot @ (column, row) in (0..rows * columns).map(|nth| (nth % columns, nth / columns)) {
            let rect = cell(spot);
            let bite = Choice(column, row);
            let highlight = situation.highlight(|choice| eats(choice, spot));
            let at = message!("game.chomp.at", row = row + 1, column = column + 1);
            if spot == POISON {
                sketch.add("chocolate poison", Highlight::Plain, rect, "");
                sketch.spot(spot, Highlight::Plain, rect, message!("game.chomp.poisoned"));
            } else if has(part, spot) {
                let value = situation.shows_values.then(|| part.value_after(bite));
                let class = if situation.wins.contains(&bite) {
                    "chocolate loose wins"
                } else {
                    "chocolate loose"
                };
                sketch.add(class, highlight, rect, value.map(Text::from));
                let name = value.map(|value| {
                    message!("game.chomp.square-with-value", at = at.clone(), value = value)
                });
                sketch.spot(
                    spot,
                    highlight,
                    rect,
                    name.unwrap_or_else(|| message!("game.chomp.square", at = at)),
                );
            } else if situation.editing {
                sketch.add("mould", Highlight::Plain, rect, "");
                sketch.spot(spot, Highlight::Plain, rect, message!("game.chomp.empty", at = at));
            } else if situation.last.is_some_and(|(before, _)| has(before, spot)) {
                sketch.fading.push(Shape::boxed("chocolate", Highlight::Plain, rect, ""));
            }
        }
        for &win @ Choice(column, row) in situation.wins {
            let (x, y) = cell((column, row)).centre();
            let out = |share: f32| (x + share * side, y - share * side);
            sketch.arrows.push((win, Curve { from: out(0.62), bend: out(0.4), to: out(0.2) }));
        }
        sketch
    }

    fn tap(&self, _: &Part, aimed: Option<Choice>, (column, row): Spot) -> Option<Choice> {
        Some(Choice(column, row)).filter(|&bite| Some(bite) != aimed)
    }

    /// A press on a square eats it, and one on an empty place fills the bar out to there.
    fn edit(&self, parts: &[Part], _: Option<Spot>, spot @ (column, row): Spot) -> Option<String> {
        let part = &parts[0];
        if spot == POISON || column.max(row) >= limits::CHOMP_SIDE {
            return None;
        }
        let length = |nth: u32| part.state.get(nth as usize).copied().unwrap_or(0);
        let edited = |nth: u32| match has(part, spot) {
            true if nth >= row => length(nth).min(column),
            false if nth <= row => length(nth).max(column + 1),
            _ => length(nth),
        };
        Some(part.written_with(
            &(0..limits::CHOMP_SIDE).map(edited).filter(|&length| length > 0).collect::<Vec<_>>(),
        ))
    }
}
