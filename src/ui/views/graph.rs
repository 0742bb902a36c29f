//! A graph, laid out in layers, with its tokens drawn as chips. In the editor, the spot `(v, 0)` is
//! vertex `v`, `(v, 1)` is the arrow from the held vertex to `v`, and `(i, 2)` is the arrow with index
//! `i`.

use super::{BLANK, Drawn, Highlight, Layers, Place, Shape, Situation, Sketch, View};
use crate::{
    engine::{Part, notation::is_reserved},
    text::{Letter, Text, message},
    ui::{
        geometry::{Curve, Point, Rect},
        interaction::Spot,
    },
};

/// The least distance between two vertices that lie side by side, and one above the other, in ems.
const SPACING: Point = (4.0, 3.4);

pub struct Graph;

/// A graph and its tokens, in a form that can be changed and written out again.
struct Draft {
    names: Vec<String>,
    arrows: Vec<[usize; 2]>,
    tokens: Vec<usize>,
}

impl Draft {
    fn of(parts: &[Part]) -> Self {
        let lones: Vec<Part> = (0..).map_while(|vertex| parts[0].lone((vertex, 0))).collect();
        let arrows_from = |(from, lone): (usize, &Part)| {
            lone.moves().iter().map(|choice| [from, choice.0 as usize]).collect::<Vec<_>>()
        };
        Self {
            names: lones.iter().map(Part::numbers).collect(),
            arrows: lones.iter().enumerate().flat_map(arrows_from).collect(),
            tokens: parts.iter().map(|token| token.state[0] as usize).collect(),
        }
    }

    fn new_vertex(&mut self) -> usize {
        let mut names = (0..).map(|nth| Letter(nth).to_string().to_ascii_lowercase());
        self.names.extend(names.find(|name| !self.names.contains(name) && !is_reserved(name)));
        self.names.len() - 1
    }

    /// The notation, less one vertex if that is `removed`. A graph keeps at least one token.
    fn written(&self, removed: Option<usize>) -> String {
        let stays = |vertex: &usize| Some(*vertex) != removed;
        let arrows: Vec<&[usize; 2]> =
            self.arrows.iter().filter(|ends| ends.iter().all(stays)).collect();
        let alone = (0..self.names.len())
            .filter(|vertex| stays(vertex) && !arrows.iter().any(|ends| ends.contains(vertex)));
        let name = |vertex: usize| self.names[vertex].clone();
        let items: Vec<String> =
            alone.map(name).chain(arrows.iter().map(|ends| ends.map(name).join(">"))).collect();
        let mut tokens: Vec<String> = self.tokens.iter().copied().filter(stays).map(name).collect();
        tokens.extend((0..self.names.len()).find(stays).map(name).filter(|_| tokens.is_empty()));
        format!("graph({}) {}", items.join(", "), tokens.join(" "))
    }
}

impl View for Graph {
    fn editor_buttons(&self, parts: &[Part], held: Option<Spot>) -> Vec<(Text, Option<String>)> {
        let held = held.map(|spot| spot.0 as usize);
        let mut with_token = Draft::of(parts);
        let removed = held
            .filter(|_| with_token.names.len() > 1)
            .map(|vertex| with_token.written(Some(vertex)));
        with_token.tokens.push(held.unwrap_or(0));
        vec![
            (message!("places.add"), Some(with_token.written(None))),
            (
                message!("game.graph.add-vertex"),
                self.edit(parts, held.map(|vertex| (vertex as u32, 0)), BLANK),
            ),
            (message!("game.graph.remove-vertex"), removed),
            (message!("edit.clear"), Some("graph(a) a".into())),
        ]
    }

    fn drawn(&self) -> Option<&dyn Drawn> {
        Some(self)
    }
}

/// Where a layout lies on the stage. Its arrows lead down, or to the right if that gives it more room.
struct Plan {
    bounds: Rect,
    is_upright: bool,
    /// The distances between neighbours.
    pitch: Point,
}

impl Plan {
    fn new(layers: &Layers, area: Rect, em: f32) -> Self {
        let cells = |is_upright| {
            if is_upright {
                (layers.width(), layers.count as f32)
            } else {
                (layers.count as f32, layers.width())
            }
        };
        let room = (area.width - em, area.height - em);
        let scale = |(columns, rows): Point| {
            (room.0 / (columns * SPACING.0)).min(room.1 / (rows * SPACING.1))
        };
        // The stage can grow downwards, but not sideways.
        let is_too_wide = |(columns, _): Point| columns * SPACING.0 * em > room.0;
        let is_upright = scale(cells(true)) >= scale(cells(false))
            || (is_too_wide(cells(false)) && !is_too_wide(cells(true)));
        let (columns, rows) = cells(is_upright);
        let scale = scale(cells(is_upright)).max(em);
        let spread =
            |room: f32, least: f32| room.min(1.7 * least * scale).min(13.0 * em).max(least * em);
        let pitch = (spread(room.0 / columns, SPACING.0), spread(room.1 / rows, SPACING.1));
        Self {
            bounds: area.holding(columns * pitch.0 + em, rows * pitch.1 + em),
            is_upright,
            pitch,
        }
    }

    fn point(&self, layers: &Layers, across: f32, layer: f32) -> Point {
        let (across, along) = (
            across - (layers.span.0 + layers.span.1) / 2.0,
            (layers.count - 1) as f32 / 2.0 - layer,
        );
        let (x, y) = if self.is_upright { (across, along) } else { (along, across) };
        let centre = self.bounds.centre();
        (centre.0 + x * self.pitch.0, centre.1 + y * self.pitch.1)
    }
}

impl Drawn for Graph {
    fn preferred_size(&self, start: &Part) -> (f32, f32) {
        (8.0 + 2.0 * start.rules.game().squares().places().len() as f32, 2.2)
    }

    fn draw(&self, situation: &Situation) -> Sketch {
        let Draft { names, arrows, .. } = Draft::of(std::slice::from_ref(situation.part));
        let room = situation.room;
        let layers = Layers::new(names.len(), &arrows);
        let plan = Plan::new(&layers, situation.area, room.em);
        let size = (0.46 * plan.pitch.0).min(0.58 * plan.pitch.1).min(5.0 * room.em);
        let mut sketch = Sketch::new(plan.bounds);
        sketch
            .areas
            .extend(situation.editing.then_some((BLANK, situation.area.union(plan.bounds))));
        for ((vertex, &(across, layer)), name) in (0..).zip(&layers.vertices).zip(&names) {
            let (x, y) = plan.point(&layers, across, layer as f32);
            let rect = Rect::square((x, y), size);
            let highlight = situation.holds((vertex, 0));
            sketch.add(
                if name.chars().count() > 3 { "vertex long" } else { "vertex" },
                highlight,
                rect,
                name,
            );
            if situation.editing {
                sketch.spot((vertex, 0), highlight, rect, message!("places.lone", square = name));
            } else {
                let width = (2.2 * room.em).max(0.7 * size);
                sketch.labels.push((
                    (vertex, 0),
                    Rect::around(
                        (x + 0.36 * size + width / 2.0, y + 0.45 * size),
                        width,
                        room.target(),
                    ),
                ));
            }
            // The chip lies on the side where arrows leave, so it hides no arrowhead. It leaves enough
            // of the vertex uncovered to press.
            let chip = (0.72 * size).max(room.target());
            let side = if plan.is_upright { -1.0 } else { 1.0 };
            let aside = (room.target() + (chip - size) / 2.0).max(0.5 * size);
            let seat = Rect::square((x + side * aside, y - side * 0.5 * size), chip);
            sketch.places.push(Place { rect, seat, ways: Vec::new() });
        }
        let (mut shafts, mut heads) = (String::new(), String::new());
        for ((&[from, to], bend), index) in arrows.iter().zip(&layers.bends).zip(0..) {
            let [start, end] = [from, to].map(|vertex| layers.vertices[vertex]);
            let bend =
                plan.point(&layers, (start.0 + end.0) / 2.0 + bend, (start.1 + end.1) as f32 / 2.0);
            let curve = Curve {
                from: sketch.places[from].rect.centre(),
                bend,
                to: sketch.places[to].rect.centre(),
            }
            .trimmed(0.52 * size);
            let (shaft, head) = curve.arrow((0.24 * size).max(0.6 * room.em));
            shafts += &shaft;
            heads += &head;
            sketch.places[from].ways.push(((to as u32, 0), curve));
            if situation.editing && situation.held.is_none() {
                sketch.areas.extend(
                    [0.1, 0.3, 0.5, 0.7, 0.9]
                        .map(|share| ((index, 2), Rect::square(curve.at(share), room.target()))),
                );
            }
            if situation.editing && situation.held == Some((from as u32, 0)) {
                let rect = Rect::square(curve.at(0.5), room.target());
                sketch.add("cross", Highlight::Plain, rect, "×");
                sketch.spot(
                    (to as u32, 1),
                    Highlight::Plain,
                    rect,
                    message!("game.graph.remove-arrow", from = &names[from], to = &names[to]),
                );
            }
        }
        sketch.shapes.extend([
            Shape::path("way", Highlight::Plain, shafts),
            Shape::path("tip", Highlight::Plain, heads),
        ]);
        if let Some(place) = situation.held.and_then(|held| sketch.places.get(held.0 as usize)) {
            sketch.add(
                "pen loose",
                Highlight::Aimed,
                Rect::square(place.rect.centre(), 0.8 * room.em),
                "",
            );
        }
        sketch
    }

    /// Pressing one vertex and then another adds an arrow. Pressing empty space adds a vertex.
    fn edit(&self, parts: &[Part], held: Option<Spot>, spot: Spot) -> Option<String> {
        let mut draft = Draft::of(parts);
        let from = held.map(|held| held.0 as usize);
        match spot {
            BLANK => {
                let to = draft.new_vertex();
                draft.arrows.extend(from.map(|from| [from, to]));
            }
            (to, 0) => draft.arrows.push([from?, to as usize]),
            (index, 2) => _ = draft.arrows.remove(index as usize),
            (to, _) => {
                draft.arrows.retain(|&ends| Some(ends) != from.map(|from| [from, to as usize]))
            }
        }
        Some(draft.written(None))
    }
}
