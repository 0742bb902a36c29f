//! What a view is given to draw from, and what it draws.

use crate::{
    engine::{Choice, Part, Square},
    text::Text,
    ui::{
        geometry::{Curve, Rect, Room},
        interaction::Spot,
    },
};

/// The spot that stands for empty space.
pub const BLANK: Spot = (u32::MAX, u32::MAX);

/// The state of one game of the sum, as its view needs it for drawing.
pub struct Situation<'a> {
    /// Its first part, now and at the start, and the moves between.
    pub part: &'a Part,
    pub start: &'a Part,
    pub played: &'a [Choice],
    /// The last move and the part that it was made in, if that was in this game.
    pub last: Option<(&'a Part, Choice)>,
    pub aimed: Option<Choice>,
    /// The winning moves that are shown, and the one that is explained or hinted.
    pub wins: &'a [Choice],
    pub marked: Option<Choice>,
    pub shows_values: bool,
    pub editing: bool,
    pub held: Option<Spot>,
    /// What the drawing should fit in. It overflows rather than become too small.
    pub area: Rect,
    pub room: Room,
}

impl Situation<'_> {
    /// Returns how to highlight a shape. `touches` says whether a given move would change that shape.
    pub fn highlight(&self, touches: impl Fn(Choice) -> bool) -> Highlight {
        match (self.aimed, self.marked) {
            (Some(aimed), _) if touches(aimed) => Highlight::Aimed,
            (_, Some(marked)) if touches(marked) => Highlight::Marked,
            _ => Highlight::Plain,
        }
    }

    /// Returns how to highlight a spot that the editor can hold.
    pub fn holds(&self, spot: Spot) -> Highlight {
        if self.held == Some(spot) { Highlight::Aimed } else { Highlight::Plain }
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Highlight {
    Plain,
    Aimed,
    Marked,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Form {
    /// A box with some text in it. Its `em` is its height.
    Box(Rect, Text),
    /// SVG path data. Paths lie under boxes.
    Path(String),
}

/// The style sheet draws it by its classes.
#[derive(Clone, PartialEq, Debug)]
pub struct Shape {
    pub class: &'static str,
    pub highlight: Highlight,
    pub form: Form,
}

impl Shape {
    pub fn boxed(
        class: &'static str,
        highlight: Highlight,
        rect: Rect,
        text: impl Into<Text>,
    ) -> Self {
        Self { class, highlight, form: Form::Box(rect, text.into()) }
    }

    pub fn path(class: &'static str, highlight: Highlight, data: String) -> Self {
        Self { class, highlight, form: Form::Path(data) }
    }
}

/// A spot that keys and screen readers can reach.
pub struct Pressable {
    pub spot: Spot,
    pub rect: Rect,
    pub name: Text,
    pub is_pressed: bool,
}

/// A named place, where a chip on it lies, and the ways that lead from it.
pub struct Place {
    pub rect: Rect,
    pub seat: Rect,
    pub ways: Vec<(Square, Curve)>,
}

#[derive(Default)]
pub struct Sketch {
    pub bounds: Rect,
    pub shapes: Vec<Shape>,
    /// What the last move took away.
    pub fading: Vec<Shape>,
    pub spots: Vec<Pressable>,
    /// Further areas that a pointer can press. Later ones lie on top, and `spots` lie on top of them
    /// all.
    pub areas: Vec<(Spot, Rect)>,
    /// Where the overlay puts the value of a lone piece on each of these squares.
    pub labels: Vec<(Square, Rect)>,
    /// An arrow for each winning move.
    pub arrows: Vec<(Choice, Curve)>,
    pub places: Vec<Place>,
}

impl Sketch {
    pub fn new(bounds: Rect) -> Self {
        Self { bounds, ..Self::default() }
    }

    pub fn add(
        &mut self,
        class: &'static str,
        highlight: Highlight,
        rect: Rect,
        text: impl Into<Text>,
    ) {
        self.shapes.push(Shape::boxed(class, highlight, rect, text));
    }

    pub fn spot(&mut self, spot: Spot, highlight: Highlight, rect: Rect, name: Text) {
        self.spots.push(Pressable { spot, rect, name, is_pressed: highlight == Highlight::Aimed });
    }
}
