//! Coins on a staircase that leads down to the left. A spot is a step and a coin on it, counted from the
//! bottom, or the step itself. Step 0 is the floor.

use super::{Drawn, HiddenHeap, Highlight, MoveDescription, Shape, Situation, Sketch, View};
use crate::{
    engine::{Choice, Part, limits},
    text::{Letter, Text, message},
    ui::{
        geometry::{Curve, Rect},
        interaction::Spot,
    },
};

/// Special values for a spot's coin number: the step's own button, and the space above the step.
const STEP: u32 = 10_000;
const AIR: u32 = 10_001;
/// With more coins than this on one step, each stretch of them is drawn as one.
const SINGLE_COINS: u32 = 24;

pub struct Staircase;

fn coins_on(part: &Part, step: u32) -> u32 {
    part.state.get((step as usize).wrapping_sub(1)).copied().unwrap_or(0)
}

struct Plan {
    bounds: Rect,
    width: f32,
    /// The height of the floor, and how much higher each step is than the last.
    base: f32,
    rise: f32,
    /// A coin's thickness.
    pitch: f32,
}

impl Plan {
    fn new(situation: &Situation, tallest: u32) -> Self {
        let area = situation.area;
        let em = situation.room.em;
        let steps = situation.part.state.len() as f32;
        let width = (area.width / (steps + 1.0)).min(0.45 * area.height).max(2.3 * em);
        let rise = (0.3 * area.height / steps).min(0.4 * width).max(0.25 * em);
        let base = 1.3 * em + situation.room.line();
        let headroom = 1.6 * em;
        let free = (area.height - base - steps * rise - headroom).max(4.0 * em);
        let pitch = (free / tallest as f32).min(0.24 * width);
        let bounds = area.holding(
            (steps + 1.0) * width,
            base + steps * rise + headroom + tallest as f32 * pitch,
        );
        Self { bounds, width, base, rise, pitch }
    }

    fn step(&self, step: u32) -> Rect {
        let height = if step == 0 { self.base / 4.0 } else { self.base + step as f32 * self.rise };
        Rect::new(
            self.bounds.x + step as f32 * self.width,
            self.bounds.bottom() - height,
            self.width,
            height,
        )
    }

    /// Where the coins `from..to` of a step lie.
    fn coins(&self, step: u32, from: u32, to: u32) -> Rect {
        let tread = self.step(step);
        Rect::new(
            tread.x + 0.14 * self.width,
            tread.y - to as f32 * self.pitch,
            0.72 * self.width,
            (to - from) as f32 * self.pitch,
        )
    }
}

impl View for Staircase {
    fn spoken(&self, part: &Part) -> Text {
        Text::commas(part.state.iter().copied())
    }

    fn describe_move(&self, part: &Part, Choice(step, stay): Choice) -> Option<MoveDescription> {
        let kind = if step == 1 { "off" } else { "down" };
        Some(MoveDescription {
            kind,
            from: step.into(),
            to: (step - 1).into(),
            count: coins_on(part, step) - stay,
            near: step,
        })
    }

    fn hidden_heaps(&self, part: &Part, _: Letter) -> Vec<HiddenHeap> {
        let heap = |(step, &size): (u32, &u32)| HiddenHeap {
            name: message!("game.staircase.hidden", step = step),
            size,
            ends_at: None,
        };
        (1..).zip(part.state.iter()).step_by(2).map(heap).collect()
    }

    fn editor_buttons(&self, parts: &[Part], _: Option<Spot>) -> Vec<(Text, Option<String>)> {
        let part = &parts[0];
        let steps = &parts[0].state[..];
        vec![
            (
                message!("game.staircase.add"),
                (steps.len() < limits::STEPS as usize)
                    .then(|| part.written_with(&[steps, &[1]].concat())),
            ),
            (
                message!("game.staircase.remove"),
                (steps.len() > 1).then(|| part.written_with(&steps[..steps.len() - 1])),
            ),
        ]
    }

    fn drawn(&self) -> Option<&dyn Drawn> {
        Some(self)
    }
}

impl Drawn for Staircase {
    fn preferred_size(&self, start: &Part) -> (f32, f32) {
        (3.5 * (start.state.len() + 1) as f32, 1.7)
    }

    fn draw(&self, situation: &Situation) -> Sketch {
        let part = situation.part;
        let em = situation.room.em;
        let line = situation.room.line();
        let tallest = part
            .state
            .iter()
            .chain(situation.start.state.iter())
            .fold(4, |most, &coins| most.max(coins));
        let plan = Plan::new(situation, tallest);
        let mut sketch = Sketch::new(plan.bounds);
        for step in 0..=part.state.len() as u32 {
            let rect = plan.step(step);
            let coins = coins_on(part, step);
            sketch
                .areas
                .push(((step, AIR), Rect { y: plan.bounds.y, height: plan.bounds.height, ..rect }));
            sketch.add(
                if situation.shows_values && step % 2 == 1 { "step hidden-heap" } else { "step" },
                Highlight::Plain,
                rect,
                "",
            );
            if step == 0 {
                continue;
            }
            let count = Rect { y: rect.bottom() - plan.base, height: line, ..rect };
            sketch.add("count", Highlight::Plain, count, coins);
            sketch.add(
                "tag",
                Highlight::Plain,
                Rect { y: count.bottom(), height: 1.3 * em, ..rect },
                message!("game.staircase.number", step = step),
            );
            let name = message!("game.staircase.step", step = step, count = coins);
            sketch.spot((step, STEP), situation.highlight(|choice| choice.0 == step), rect, name);
            let moods: Vec<Highlight> = (0..coins)
                .map(|coin| situation.highlight(|Choice(from, stay)| from == step && coin >= stay))
                .collect();
            let mut from = 0;
            for stretch in moods.chunk_by(|a, b| tallest > SINGLE_COINS && a == b) {
                let to = from + stretch.len() as u32;
                sketch.add(
                    if tallest > SINGLE_COINS { "roll loose" } else { "disc loose" },
                    stretch[0],
                    plan.coins(step, from, to),
                    "",
                );
                from = to;
            }
            sketch
                .areas
                .extend((0..coins).map(|coin| ((step, coin), plan.coins(step, coin, coin + 1))));
        }
        if let Some((before, Choice(step, stay))) = situation.last {
            sketch.fading.push(Shape::boxed(
                "roll",
                Highlight::Plain,
                plan.coins(step, stay, coins_on(before, step)),
                "",
            ));
        }
        for &win @ Choice(step, stay) in situation.wins {
            let leaving = plan.coins(step, stay, coins_on(part, step));
            let below = coins_on(part, step - 1);
            let from = (leaving.centre().0, leaving.y);
            let landing = plan.coins(step - 1, below, below);
            let to = (landing.centre().0, landing.y - 0.1 * em);
            sketch.arrows.push((
                win,
                Curve {
                    from,
                    bend: ((from.0 + 3.0 * to.0) / 4.0, from.1.min(to.1) - 2.4 * em),
                    to,
                },
            ));
        }
        sketch
    }

    /// Tapping a coin selects it and all the coins above it. Tapping the step selects its top coin.
    fn tap(&self, part: &Part, aimed: Option<Choice>, (step, coin): Spot) -> Option<Choice> {
        match coins_on(part, step).checked_sub(1).filter(|_| coin != AIR) {
            Some(top) => Some(Choice(step, coin.min(top))).filter(|&choice| Some(choice) != aimed),
            None => aimed,
        }
    }

    fn drag(&self, part: &Part, from: Spot, (step, _): Spot) -> Option<Choice> {
        let held = self.tap(part, None, from).filter(|_| step != from.0)?;
        // From the lowest step, dragging off the staircase in any direction also counts as moving down.
        let is_down = step == from.0 - 1 || (from.0 == 1 && step > limits::STEPS);
        Some(if is_down { held } else { Choice(from.0, STEP) })
    }

    fn nudge(&self, part: &Part, Choice(step, stay): Choice, up: i32) -> Option<Choice> {
        Some(Choice(step, stay.saturating_add_signed(up).min(coins_on(part, step).checked_sub(1)?)))
    }

    /// A press on a coin takes it off with those above, and one on the step or above it adds a coin.
    fn edit(&self, parts: &[Part], _: Option<Spot>, (step, coin): Spot) -> Option<String> {
        let mut steps = parts[0].state.to_vec();
        let coins = steps.get_mut((step as usize).wrapping_sub(1))?;
        *coins = coin.min(*coins + 1);
        Some(parts[0].written_with(&steps))
    }
}
