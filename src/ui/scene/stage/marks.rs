//! What is drawn over the pieces: legal squares, previews and arrows.

use super::{Length, Point, Rect};
use crate::{
    text::{Letter, Text},
    ui::geometry::{Curve, at},
};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum ArrowKind {
    /// The winning move that is explained or hinted.
    Main(Letter),
    Other(Letter),
    /// From a square whose value is worked out to one of its followers.
    Follower,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Arrow {
    pub kind: ArrowKind,
    /// SVG path data.
    pub shaft: String,
    pub head: String,
}

impl Arrow {
    /// It bows out to `bend`, and its head is `size` long.
    pub(super) fn new(kind: ArrowKind, from: Point, bend: Point, to: Point, size: f32) -> Self {
        let (shaft, head) = Curve { from, bend, to }.arrow(size);
        Self { kind, shaft, head }
    }

    /// It bows upwards, or to the right if it is upright, by no more than `rise`.
    pub(super) fn arc(kind: ArrowKind, from: Point, to: Point, rise: f32, size: f32) -> Self {
        let (x, y) = (to.0 - from.0, to.1 - from.1);
        let length = x.hypot(y).max(f32::EPSILON);
        let bow =
            2.0 * rise.min(0.2 * length + 0.4 * rise) / length * if x > 0.0 { 1.0 } else { -1.0 };
        Self::new(kind, from, (from.0 + x / 2.0 + y * bow, from.1 + y / 2.0 - x * bow), to, size)
    }
}

/// SVG path data for all of these.
pub(super) fn outline(rects: impl Iterator<Item = Rect>) -> String {
    rects
        .map(|rect| {
            format!(
                "M{}h{}v{}h{}z",
                at((rect.x, rect.y)),
                Length(rect.width),
                Length(rect.height),
                Length(-rect.width)
            )
        })
        .collect()
}

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Marks {
    /// The squares that the picked piece may move to, as SVG path data.
    pub legal: String,
    /// The square that is aimed at, and whether the move there is legal.
    pub aim: Option<(Rect, bool)>,
    /// What moving to a square would leave, and whether that is P.
    pub previews: Vec<(Rect, String, bool)>,
    /// Faint chips: where the last move came from, or where the main winning move goes.
    pub ghosts: Vec<(Rect, Letter)>,
    pub arrows: Vec<Arrow>,
    pub cue: Option<Cue>,
    /// The squares that make up hidden heaps, as SVG path data, and a bracket with the size of each.
    pub hidden: String,
    pub brackets: Vec<(Rect, Option<u32>)>,
    /// The caption over a pile that describes the main winning move.
    pub caption: Option<(Rect, Text)>,
}

/// Shows a new player how to move, by dragging a faint copy of one chip again and again.
#[derive(Clone, PartialEq, Debug)]
pub struct Cue {
    pub letter: Letter,
    pub from: Rect,
    pub to: Rect,
}
