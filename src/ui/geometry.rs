//! Lengths on the stage. Their unit is a hundredth of its width, which CSS calls `cqi`, so a drawing
//! keeps its shape if the stage is resized or printed before it is laid out again.

use std::fmt;

/// A queen's crown, in a square of 24.
pub const CROWN: &str = "M4 18 2.5 8l5.5 4 4-7 4 7 5.5-4L20 18z";

/// A pin's outline, in a box of 40 by 84.
pub const PIN: &str = "M20 2c6 0 8 5 8 10 0 6-3 9-3 15 0 9 11 16 11 30 0 10-4 18-7 24H11C8 75 4 67 4 57c0-14 11-21 11-30 0-6-3-9-3-15 0-5 2-10 8-10z";

pub type Point = (f32, f32);

#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around((x, y): Point, width: f32, height: f32) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    pub fn square(centre: Point, side: f32) -> Self {
        Self::around(centre, side, side)
    }

    /// Returns a rectangle of this size, centred in `self`. If it is too wide or too high, it starts at
    /// the left or top edge.
    pub fn holding(self, width: f32, height: f32) -> Self {
        let margin = |room: f32, size: f32| ((room - size) / 2.0).max(0.0);
        Self::new(
            self.x + margin(self.width, width),
            self.y + margin(self.height, height),
            width,
            height,
        )
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn contains(self, (x, y): Point) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn grown(self, by: f32) -> Self {
        Self::new(self.x - by, self.y - by, self.width + 2.0 * by, self.height + 2.0 * by)
    }

    /// The same place, measured from the corner of `outer`.
    pub fn within(self, outer: Self) -> Self {
        Self { x: self.x - outer.x, y: self.y - outer.y, ..self }
    }

    /// The reverse of [`Rect::within`].
    pub fn placed_in(self, outer: Self) -> Self {
        Self { x: self.x + outer.x, y: self.y + outer.y, ..self }
    }

    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }
}

/// Prints a length to three decimal places.
pub struct Length(pub f32);

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}e-3", (self.0 * 1000.0).round() as i32)
    }
}

/// The space that the stage has, and the sizes that the page asks for.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Room {
    /// The height that the pieces should fit in. They overflow it rather than become too small.
    pub height: f32,
    /// One CSS pixel.
    pub px: f32,
    /// The size of the board's text.
    pub em: f32,
    /// The height beyond which the page wants the stage to scroll.
    pub max_height: Option<f32>,
    pub token_width: Option<f32>,
    pub square_height: Option<f32>,
}

impl Room {
    pub const WIDTH: f32 = 100.0;
    /// The pixels that a picture in the gallery is laid out in.
    pub const PICTURE: Point = (440.0, 230.0);
    /// The smallest size of a touch target, in pixels.
    pub const TARGET: f32 = 24.5;

    /// Makes a room from a width, a height and a text size, all in pixels.
    pub fn new((width, height): Point, em: f32) -> Self {
        let px = Self::WIDTH / width;
        Self {
            height: height * px,
            px,
            em: em * px,
            max_height: None,
            token_width: None,
            square_height: None,
        }
    }

    pub fn target(self) -> f32 {
        Self::TARGET * self.px
    }

    /// The height of a line that holds a label or a small button.
    pub fn line(self) -> f32 {
        (1.9 * self.em).max(self.target() + 2.0 * self.px)
    }
}

/// A point in SVG path data.
pub fn at((x, y): Point) -> String {
    format!("{} {}", Length(x), Length(y))
}

/// The point that lies `length` from `from`, on the way to `to`.
pub fn towards(from: Point, to: Point, length: f32) -> Point {
    let share = length / (to.0 - from.0).hypot(to.1 - from.1).max(f32::EPSILON);
    (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1))
}

/// A curve from one point to another, which bows out towards a third.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Curve {
    pub from: Point,
    pub bend: Point,
    pub to: Point,
}

impl Curve {
    /// The point that lies this share of the way along.
    pub fn at(self, share: f32) -> Point {
        let rest = 1.0 - share;
        let along = |from: f32, bend: f32, to: f32| {
            rest * rest * from + 2.0 * rest * share * bend + share * share * to
        };
        (along(self.from.0, self.bend.0, self.to.0), along(self.from.1, self.bend.1, self.to.1))
    }

    /// Returns the curve shortened by `by` at each end.
    pub fn trimmed(self, by: f32) -> Self {
        Self {
            from: towards(self.from, self.bend, by),
            to: towards(self.to, self.bend, by),
            ..self
        }
    }

    /// SVG path data for the shaft and the head of an arrow along it. The head is `size` long.
    pub fn arrow(self, size: f32) -> (String, String) {
        // `near_tip` gives a point that lies back along the curve from its tip, and to one side.
        let Self { from, bend, to } = self;
        let base = towards(self.to, self.bend, size);
        let (x, y) = (base.0 - to.0, base.1 - to.1);
        let near_tip =
            |back: f32, side: f32| at((to.0 + back * x - side * y, to.1 + back * y + side * x));
        (
            format!("M{}Q{} {}", at(from), at(bend), near_tip(0.8, 0.0)),
            format!("M{}L{} {}z", at(to), near_tip(1.0, 0.45), near_tip(1.0, -0.45)),
        )
    }
}
