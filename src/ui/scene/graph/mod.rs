//! The game graph of a small position: the position and those that can follow it. Lengths are in ems.

mod positions;

use positions::{PARTS, PositionGraph};

use super::{Control, Look, stage::Value};
use crate::{
    engine::{Convention, Outcome, Part, Position, syntax::excerpt},
    play::{Action, Session, Topic},
    text::{Text, message},
    ui::{
        geometry::{Curve, Point, Rect},
        gesture::Intent,
        interaction::Panels,
        sentences,
        views::{Layers, view},
    },
};

const NODE_HEIGHT: f32 = 2.5;
const LAYER: f32 = 4.3;
/// The most characters of a position that its box shows.
const LABEL: usize = 14;

#[derive(Clone, PartialEq, Debug)]
pub struct Node {
    pub rect: Rect,
    pub label: Text,
    pub name: Text,
    pub value: Value,
    pub is_current: bool,
    pub is_traced: bool,
    /// For a follower of the present position, the move to it.
    pub intent: Option<Intent>,
    /// The shafts and the heads of the arrows from it, as SVG path data: the plain, the winning, and the one played.
    pub arrows: [(String, String); 3],
}

#[derive(Clone, PartialEq, Debug)]
pub struct Graph {
    pub note: Text,
    pub widen: Control,
    /// Changes between the followers alone and the deeper graph. A small game is always shown whole.
    pub deepen: Option<Control>,
    /// Whether the nodes are just the position and its followers, which need no arrows.
    pub is_list: bool,
    pub size: Point,
    pub nodes: Vec<Node>,
}

fn label(position: &Position) -> Text {
    let term = |parts: &&[Part]| {
        let is_shown = |part: &&Part| !part.is_empty_heap();
        let shown: Vec<Text> =
            parts.iter().filter(is_shown).map(|part| view(&part.rules).summary(part)).collect();
        if shown.is_empty() {
            "0".into()
        } else {
            Text::join(&shown, if parts[0].state.len() > 1 { ", " } else { " " })
        }
    };
    let whole = Text::join(&position.terms().iter().map(term).collect::<Vec<_>>(), " + ");
    // A label is nearly all numbers, so its length in English serves for every language.
    let english = whole.in_english();
    match english.char_indices().nth(LABEL) {
        Some(_) => english.chars().take(LABEL - 1).chain(['…']).collect::<String>().into(),
        None => whole,
    }
}

fn name(position: String, value: Value) -> Text {
    let facts = [
        value.grundy.map(|value| message!("graph.value", value = value)),
        value.letter().map(Text::from),
    ];
    message!("graph.node", position = position, facts = Text::join(&facts.map(Text::from), ", "))
}

/// Returns each position's outcome, if it is known. If the graph is complete, misère outcomes are
/// computed from it without a search.
fn outcomes(session: &Session, shown: &PositionGraph, layers: &Layers) -> Vec<Option<Outcome>> {
    let convention = session.oracle.convention();
    let is_solved = session.oracle.outcome(session.position()).is_ok();
    let asked = |position| match convention {
        _ if is_solved && !shown.is_whole => session.oracle.outcome(position).ok(),
        _ => Outcome::by_rule(position, convention),
    };
    let mut outcomes: Vec<Option<Outcome>> = shown.positions.iter().map(asked).collect();
    for layer in
        (0..layers.count).rev().filter(|_| shown.is_whole && convention == Convention::Misere)
    {
        for from in (0..outcomes.len()).filter(|&from| layers.vertices[from].1 == layer) {
            let followers: Vec<_> = shown
                .arrows
                .iter()
                .filter(|arrow| arrow.0[0] == from)
                .map(|arrow| outcomes[arrow.0[1]])
                .collect();
            let is_known = !followers.contains(&None)
                && (!followers.is_empty() || shown.positions[from].is_over());
            outcomes[from] = outcomes[from].or(is_known.then(|| {
                Outcome::p_if(!followers.is_empty() && !followers.contains(&Some(Outcome::P)))
            }));
        }
    }
    outcomes
}

/// The positions whose misère outcomes the graph needs from the solver.
pub(super) fn positions_to_search(session: &Session, panels: &Panels) -> Vec<Position> {
    let is_drawn = session.position().parts().len() <= PARTS
        && session.oracle.outcome(session.position()).is_ok();
    let shown = is_drawn
        .then(|| PositionGraph::shown(session, panels.is_deep))
        .filter(|shown| !shown.is_whole);
    shown.map_or_else(Vec::new, |shown| shown.positions)
}

pub(super) fn graph(session: &Session, panels: &Panels) -> Graph {
    let widen = Control::new(message!("graph.widen"), Intent::Widen(!panels.is_wide))
        .look(Look::Choice(panels.is_wide));
    if session.position().parts().len() > PARTS {
        return Graph {
            note: message!("graph.too-many-parts", limit = PARTS),
            widen,
            deepen: None,
            is_list: true,
            size: (0.0, 0.0),
            nodes: Vec::new(),
        };
    }
    let shown = PositionGraph::shown(session, panels.is_deep);
    let explains = |topic| session.explains(topic);
    // The arrows are reversed for the layout, so that each position lies as near the top as it can.
    let layers = Layers::new(
        shown.positions.len(),
        &shown.arrows.iter().map(|&([from, to], _)| [to, from]).collect::<Vec<_>>(),
    );
    let (labels, outcomes): (Vec<Text>, _) =
        (shown.positions.iter().map(label).collect(), outcomes(session, &shown, &layers));
    let width = labels
        .iter()
        .map(|label| 0.56 * label.in_english().chars().count() as f32 + 0.7)
        .fold(2.8, f32::max);
    let point = |across: f32, layer: f32| {
        ((across - layers.span.0) * (width + 0.6), layer * LAYER + NODE_HEIGHT / 2.0 + 0.3)
    };
    let current = shown.trace[shown.trace.len() - 1];
    let node = |(index, (position, label)): (usize, (&Position, Text))| {
        let value = Value {
            grundy: explains(Topic::Values).then(|| position.grundy()),
            outcome: explains(Topic::Outcomes).then_some(outcomes[index]),
        };
        let numbers: Vec<String> =
            position.parts().iter().map(|part| excerpt(&part.numbers())).collect();
        let (across, layer) = layers.vertices[index];
        Node {
            rect: Rect::around(point(across, layer as f32), width, NODE_HEIGHT),
            name: name(numbers.join(" + "), value),
            label,
            value,
            is_current: index == current,
            is_traced: shown.trace.contains(&index),
            intent: None,
            arrows: Default::default(),
        }
    };
    let mut nodes: Vec<Node> = shown.positions.iter().zip(labels).enumerate().map(node).collect();
    for (&(ends @ [from, to], made), bend) in shown.arrows.iter().zip(&layers.bends) {
        let ([start, end], [above, below]) =
            (ends.map(|end| layers.vertices[end]), ends.map(|end| nodes[end].rect));
        let bend = point((start.0 + end.0) / 2.0 + bend, (start.1 + end.1) as f32 / 2.0);
        let rim = |rect: Rect, y: f32| {
            (
                rect.centre().0
                    + (0.3 * (bend.0 - rect.centre().0)).min(0.4 * width).max(-0.4 * width),
                y,
            )
        };
        let (shaft, head) =
            Curve { from: rim(above, above.bottom()), bend, to: rim(below, below.y) }.arrow(0.55);
        let wins = explains(Topic::Why) && outcomes[to] == Some(Outcome::P);
        let is_played = shown.trace.windows(2).any(|played| played == ends);
        let paths = &mut nodes[from].arrows[if is_played { 2 } else { usize::from(wins) }];
        paths.0 += &shaft;
        paths.1 += &head;
        if from == current && session.can_move() {
            nodes[to].name = Text::sentences(&[
                sentences::move_instruction(session, made),
                nodes[to].name.clone(),
            ]);
            nodes[to].intent = Some(Intent::Act(Action::Play(made)));
        }
    }
    let count = nodes.len();
    let deepen = Control::new(message!("graph.deepen"), Intent::Deepen(!panels.is_deep));
    let extent = if shown.has_only_followers {
        message!("graph.followers", count = count - 1)
    } else if shown.is_whole {
        message!("graph.whole", count = count)
    } else {
        message!("graph.nearest", count = count)
    };
    Graph {
        note: extent,
        deepen: (!shown.is_small()).then(|| deepen.look(Look::Choice(panels.is_deep))),
        is_list: shown.has_only_followers,
        widen,
        size: (
            layers.width() * (width + 0.6),
            (layers.count - 1) as f32 * LAYER + NODE_HEIGHT + 0.6,
        ),
        nodes,
    }
}
