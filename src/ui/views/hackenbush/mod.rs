//! Hackenbush. The spot `(i, 0)` is the edge with index `i`. In the editor, `(v, 1)` is vertex `v`.

mod plan;
mod working;

use plan::Plan;

use super::{BLANK, Drawn, HiddenHeap, Highlight, MoveDescription, Shape, Situation, Sketch, View};
use crate::{
    engine::{
        Choice, Part, State,
        rules::hackenbush::{BushAnalysis, Edge, GROUND, Role, edges},
    },
    text::{Letter, Text, message},
    ui::{
        geometry::{Curve, Rect},
        interaction::Spot,
    },
};

pub struct Hackenbush;

fn name([from, to]: Edge) -> Text {
    message!("game.hackenbush.edge", from = from, to = to)
}

/// Returns the indices in `start` of the edges that are left after these moves.
fn survivors(start: &[Edge], played: &[Choice]) -> Vec<usize> {
    played.iter().fold((0..start.len()).collect(), |standing: Vec<usize>, cut| {
        let left: Vec<Edge> = standing.iter().map(|&edge| start[edge]).collect();
        BushAnalysis::new(&left, Some(cut.0 as usize))
            .standing()
            .map(|edge| standing[edge])
            .collect()
    })
}

/// Returns the notation with one more edge. If `to` is `None`, the edge leads to a new vertex.
fn with_edge(part: &Part, from: u32, to: Option<u32>) -> Option<String> {
    let to = to.or((1..).find(|vertex| !part.state.contains(vertex)))?;
    Some(part.written_with(&[edges(&part.state).as_flattened(), &[from, to]].concat()))
}

impl View for Hackenbush {
    fn summary(&self, part: &Part) -> Text {
        match edges(&part.state).len() {
            1 | 2 => part.numbers().into(),
            count => message!("game.hackenbush.edges", count = count),
        }
    }

    fn spoken(&self, part: &Part) -> Text {
        if part.can_move() {
            Text::all(edges(&part.state).iter().copied().map(name))
        } else {
            message!("list.none")
        }
    }

    fn describe_move(&self, part: &Part, cut: Choice) -> Option<MoveDescription> {
        let edge = edges(&part.state)[cut.0 as usize];
        let count = part.tokens() - part.after(cut).next()?.tokens() - 1;
        Some(MoveDescription {
            kind: if count == 0 { "cut" } else { "fell" },
            from: name(edge),
            to: Text::default(),
            count,
            near: edge[0].min(edge[1]),
        })
    }

    fn hidden_heaps(&self, part: &Part, _: Letter) -> Vec<HiddenHeap> {
        let edges = edges(&part.state);
        let heap = |&(edge, size): &(usize, u32)| HiddenHeap {
            name: message!("game.hackenbush.hidden", edge = name(edges[edge])),
            size,
            ends_at: None,
        };
        BushAnalysis::new(edges, None).bushes.iter().map(heap).collect()
    }

    fn working(&self, part: &Part) -> Vec<(Text, State)> {
        working::steps(edges(&part.state))
    }

    fn editor_buttons(&self, parts: &[Part], held: Option<Spot>) -> Vec<(Text, Option<String>)> {
        let part = &parts[0];
        let vertex = held.map_or(GROUND, |held| held.0);
        vec![
            (message!("game.hackenbush.add-edge"), with_edge(part, vertex, None)),
            (message!("game.hackenbush.add-loop"), with_edge(part, vertex, Some(vertex))),
            (message!("edit.clear"), part.can_move().then(|| part.written_with(&[]))),
        ]
    }

    fn drawn(&self) -> Option<&dyn Drawn> {
        Some(self)
    }
}

impl Drawn for Hackenbush {
    fn preferred_size(&self, start: &Part) -> (f32, f32) {
        (8.0 + 1.5 * start.tokens() as f32, 2.0)
    }

    fn draw(&self, situation: &Situation) -> Sketch {
        let start = edges(&situation.start.state);
        let now = edges(&situation.part.state);
        let room = situation.room;
        let plan = Plan::new(start, situation.area, room.em);
        let standing = survivors(start, situation.played);
        let mut sketch = Sketch::new(plan.bounds);
        sketch
            .areas
            .extend(situation.editing.then_some((BLANK, situation.area.union(plan.bounds))));
        sketch.add(
            "ground",
            situation.holds((GROUND, 1)),
            plan.ground,
            message!("game.hackenbush.ground"),
        );
        let roles = BushAnalysis::new(now, None).roles;
        let [aimed, marked] = [situation.aimed, situation.marked]
            .map(|cut| cut.map(|cut| BushAnalysis::new(now, Some(cut.0 as usize)).roles));
        for (index, &edge) in standing.iter().enumerate() {
            let stroke = plan.strokes[edge];
            let spot = (index as u32, 0);
            let highlight = situation.highlight(|cut| cut.0 == spot.0);
            let middle = stroke.at(0.5);
            let falls = aimed
                .as_ref()
                .or(marked.as_ref())
                .is_some_and(|roles| roles[index] == Role::Fallen);
            let class = match roles[index] {
                _ if falls && highlight == Highlight::Plain => "edge doomed",
                Role::InCycle if situation.shows_values => "edge cycle",
                _ => "edge",
            };
            sketch.shapes.push(Shape::path(class, highlight, stroke.data()));
            sketch.areas.extend([0.2, 0.35, 0.65, 0.8].map(|share| {
                (spot, Rect::square(stroke.at(share), room.target().max(0.2 * plan.pitch)))
            }));
            let rect = Rect::square(middle, room.target());
            let name = match roles[index] {
                Role::Stem { value, .. } if situation.shows_values => {
                    sketch.add(
                        "worth",
                        Highlight::Plain,
                        Rect::square(middle, 1.35 * room.em),
                        value,
                    );
                    message!("game.hackenbush.stem", edge = name(now[index]), value = value)
                }
                _ => message!("game.hackenbush.button", edge = name(now[index])),
            };
            sketch.spot(spot, highlight, rect, name);
            if situation.wins.contains(&Choice(spot.0, 0)) {
                let out = |ems: f32| (middle.0 + ems * room.em, middle.1 - 0.4 * ems * room.em);
                sketch.arrows.push((
                    Choice(spot.0, 0),
                    Curve { from: out(2.2), bend: out(1.4), to: out(0.7) },
                ));
            }
        }
        for &(vertex, point) in
            plan.vertices.iter().filter(|vertex| situation.part.state.contains(&vertex.0))
        {
            let highlight = situation.holds((vertex, 1));
            let size = (0.26 * plan.pitch).max(1.3 * room.em);
            sketch.add("joint", highlight, Rect::square(point, size), vertex);
            if situation.editing {
                sketch.spot(
                    (vertex, 1),
                    highlight,
                    Rect::square(point, size.max(room.target())),
                    message!("places.lone", square = vertex),
                );
            }
            if highlight == Highlight::Aimed {
                sketch.add("pen loose", highlight, Rect::square(point, 0.8 * room.em), "");
            }
        }
        if situation.editing {
            sketch.spot(
                (GROUND, 1),
                situation.holds((GROUND, 1)),
                plan.ground,
                message!("game.hackenbush.ground"),
            );
        }
        if situation.last.is_some() {
            let fallen = survivors(start, &situation.played[..situation.played.len() - 1])
                .into_iter()
                .filter(|edge| !standing.contains(edge));
            sketch.fading.extend(
                fallen.map(|edge| Shape::path("edge", Highlight::Plain, plan.strokes[edge].data())),
            );
        }
        sketch
    }

    fn tap(&self, _: &Part, aimed: Option<Choice>, (edge, _): Spot) -> Option<Choice> {
        Some(Choice(edge, 0)).filter(|&cut| Some(cut) != aimed)
    }

    /// Pressing one vertex and then another adds an edge, and pressing empty space adds an edge to a
    /// new vertex. With no vertex held, pressing an edge cuts it.
    fn edit(&self, parts: &[Part], held: Option<Spot>, spot: Spot) -> Option<String> {
        let part = &parts[0];
        let from = held.map(|held| held.0);
        match (spot, from) {
            (BLANK, _) | ((_, 0), Some(_)) => with_edge(part, from.unwrap_or(GROUND), None),
            ((edge, 0), None) => Some(part.after(Choice(edge, 0)).next()?.alone().to_string()),
            ((to, _), _) => with_edge(part, from?, Some(to)),
        }
    }
}
