//! A row of coins that flip. A spot is a coin's place.

use super::{BLANK, Drawn, HiddenHeap, Highlight, MoveDescription, Situation, Sketch, View};
use crate::{
    engine::{Choice, Part, limits},
    text::{Letter, Text, message},
    ui::{
        geometry::{Curve, Rect},
        interaction::Spot,
    },
};

/// The least and the greatest width of a coin's place, in ems.
const NARROWEST: f32 = 2.4;
const WIDEST: f32 = 9.0;

pub struct Coins;

fn heads(part: &Part) -> impl Iterator<Item = u32> {
    (0..).zip(part.state.iter()).filter(|coin| *coin.1 == 1).map(|coin| coin.0)
}

fn turned(choice: Choice) -> Vec<u32> {
    (0..limits::COINS).filter(|&place| turns(choice, place)).collect()
}

fn turns(choice: Choice, place: u32) -> bool {
    u64::from(choice) >> place & 1 == 1
}

/// The coins from one place to another, if turning them all is a move.
fn run(part: &Part, one: u32, other: u32) -> Option<Choice> {
    let (first, last) = (one.min(other), one.max(other));
    Some(Choice::from(u64::MAX >> (63 - last) & u64::MAX << first)).filter(|&run| part.allows(run))
}

/// Returns `coins` if they make a legal move, or else the run between their ends if that is legal. If
/// neither is, it returns `coins`.
fn filled(part: &Part, coins: u64) -> Option<Choice> {
    let run = run(part, coins.checked_ilog2()?, coins.trailing_zeros());
    run.filter(|_| !part.allows(coins.into())).or(Some(coins.into()))
}

fn value_alone(part: &Part, place: u32) -> u32 {
    part.lone((place, 0)).map_or(0, |head| head.grundy())
}

impl View for Coins {
    fn messages(&self) -> &'static str {
        "game.coins"
    }

    fn spoken(&self, part: &Part) -> Text {
        match heads(part).count() {
            0 => message!("list.none"),
            _ => Text::commas(heads(part)),
        }
    }

    fn describe_move(&self, _: &Part, choice: Choice) -> Option<MoveDescription> {
        let places = turned(choice);
        let count = places.len() as u32;
        let first = *places.first()?;
        let last = *places.last()?;
        let from = if count > 3 {
            message!("game.coins.run", first = first, last = last)
        } else {
            Text::all(places)
        };
        Some(MoveDescription { kind: "turn", from, to: Text::default(), count, near: last })
    }

    fn hidden_heaps(&self, part: &Part, _: Letter) -> Vec<HiddenHeap> {
        let heap = |place| HiddenHeap {
            name: message!("game.coins.lone", square = place),
            size: value_alone(part, place),
            ends_at: None,
        };
        heads(part).map(heap).collect()
    }

    fn editor_buttons(&self, parts: &[Part], _: Option<Spot>) -> Vec<(Text, Option<String>)> {
        let part = &parts[0];
        let coins = &parts[0].state[..];
        vec![
            (
                message!("game.coins.add"),
                (coins.len() < limits::COINS as usize)
                    .then(|| part.written_with(&[coins, &[0]].concat())),
            ),
            (
                message!("game.coins.remove"),
                (coins.len() > 1).then(|| part.written_with(&coins[..coins.len() - 1])),
            ),
        ]
    }

    fn drawn(&self) -> Option<&dyn Drawn> {
        Some(self)
    }
}

impl Drawn for Coins {
    fn preferred_size(&self, start: &Part) -> (f32, f32) {
        (1.2 * NARROWEST * start.state.len() as f32, if start.state.len() > 16 { 1.6 } else { 1.0 })
    }

    fn draw(&self, situation: &Situation) -> Sketch {
        let part = situation.part;
        let area = situation.area;
        let em = situation.room.em;
        let line = situation.room.line();
        // Above each coin is room for an arrow, and under it are its number and its value.
        let count = part.state.len();
        let above = 1.3 * em;
        let below = 1.3 * em + line;
        let width_in = |rows: usize| {
            (area.width / count.div_ceil(rows) as f32)
                .min((area.height / rows as f32 - above - below).max(NARROWEST * em))
        };
        let rows =
            (1..count).find(|&rows| width_in(rows) >= 0.99 * NARROWEST * em).unwrap_or(count);
        let columns = count.div_ceil(rows);
        let width = width_in(rows).min(WIDEST * em);
        let mut sketch = Sketch::new(
            area.holding(columns as f32 * width, rows as f32 * (above + width + below)),
        );
        let corner = sketch.bounds;
        let cell = |place: u32| {
            let (column, row) = (place as usize % columns, place as usize / columns);
            Rect::new(
                corner.x + column as f32 * width,
                corner.y + row as f32 * (above + width + below) + above,
                width,
                width,
            )
        };
        for (place, is_head) in (0..).zip(part.state.iter().map(|&coin| coin == 1)) {
            let rect = cell(place);
            let highlight = situation.highlight(|choice| turns(choice, place));
            let has_turned = situation.last.is_some_and(|(_, choice)| turns(choice, place));
            let (class, face, name) = match is_head {
                true => (
                    ["coin heads", "coin heads turned"],
                    message!("game.coins.head-face"),
                    message!("game.coins.head", place = place),
                ),
                false => (
                    ["coin tails", "coin tails turned"],
                    message!("game.coins.tail-face"),
                    message!("game.coins.tail", place = place),
                ),
            };
            sketch.add(class[usize::from(has_turned)], highlight, rect.grown(-0.06 * width), face);
            sketch.spot((place, 0), highlight, rect, name);
            sketch.add(
                "tag",
                Highlight::Plain,
                Rect { y: rect.bottom(), height: 1.3 * em, ..rect },
                place,
            );
            let label = Rect::around(
                (rect.centre().0, rect.bottom() + 1.3 * em + line / 2.0),
                (0.96 * width).min(4.0 * em),
                line,
            );
            sketch.labels.extend(is_head.then_some(((place, 0), label)));
            let faint = (!is_head && situation.shows_values)
                .then(|| message!("game.coins.if-head", value = value_alone(part, place)));
            sketch.add("tag", Highlight::Plain, label, faint);
        }
        for &win in situation.wins {
            let [last, first] = [u64::from(win).ilog2(), u64::from(win).trailing_zeros()].map(cell);
            let (from, to) = ((last.centre().0, last.y), (first.centre().0, first.y));
            let curve = match from != to && first.y == last.y {
                true => Curve { from, bend: ((from.0 + to.0) / 2.0, from.1 - 2.0 * above), to },
                false => Curve {
                    from: (from.0, from.1 - above),
                    bend: (from.0, from.1 - above / 2.0),
                    to: from,
                },
            };
            sketch.arrows.push((win, curve));
        }
        sketch
    }

    /// A tap adds a coin to the selection, or removes it.
    fn tap(&self, part: &Part, aimed: Option<Choice>, (place, _): Spot) -> Option<Choice> {
        let before = aimed.map_or(0, u64::from);
        let coin = 1_u64.checked_shl(place)?;
        if before & coin == 0 {
            filled(part, before | coin)
        } else {
            (before != coin).then(|| (before ^ coin).into())
        }
    }

    /// A drag turns the coins at both of its ends, or just one coin if that is dragged out of the row.
    fn drag(&self, part: &Part, from: Spot, over: Spot) -> Option<Choice> {
        let other = if over == BLANK { from } else { over };
        filled(part, 1_u64.checked_shl(from.0)? | 1_u64.checked_shl(other.0)?)
            .filter(|_| over != from)
    }

    fn edit(&self, parts: &[Part], _: Option<Spot>, (place, _): Spot) -> Option<String> {
        let mut coins = parts[0].state.to_vec();
        *coins.get_mut(place as usize)? ^= 1;
        Some(parts[0].written_with(&coins))
    }
}
