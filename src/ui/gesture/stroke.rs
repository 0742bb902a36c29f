//! Tells a tap from a drag, and a drag that was meant from one that may have been a slip or a scroll.

use super::Intent;
use crate::ui::{geometry::Point, interaction::Target};

/// A press that moves further than this, in pixels, picks up what is under it.
const LIFT_PX: f32 = 10.0;
/// A touch that never moves further than this counts as a tap.
const SLIP_PX: f32 = 24.0;
/// A finger that ends this far from where it began may have meant to drag.
const DRAG_PX: f32 = 32.0;
/// A finger is at rest once it has stayed within this distance for this long.
const REST_PX: f32 = 5.0;
const REST_MS: f64 = 150.0;

/// One press, from when the pointer goes down. Its points are pixels on the screen.
pub(in crate::ui) struct Stroke {
    pub target: Target,
    pub now: Point,
    is_touch: bool,
    start: Point,
    /// The greatest distance from the start so far.
    reach: f32,
    /// Where and when the pointer last moved noticeably.
    last_movement: (Point, f64),
}

fn distance(from: Point, to: Point) -> f32 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

impl Stroke {
    pub fn new(target: Target, start: Point, is_touch: bool, time_ms: f64) -> Self {
        Self { target, now: start, is_touch, start, reach: 0.0, last_movement: (start, time_ms) }
    }

    pub fn has_lifted(&self) -> bool {
        self.reach > LIFT_PX
    }

    /// Gives [`Intent::Lift`] when the pointer first gets far enough for that.
    pub fn move_to(&mut self, point: Point, time_ms: f64) -> Option<Intent> {
        let had_lifted = self.has_lifted();
        self.now = point;
        self.reach = self.reach.max(distance(self.start, point));
        if distance(self.last_movement.0, point) > REST_PX {
            self.last_movement = (point, time_ms);
        }
        (self.has_lifted() && !had_lifted).then_some(Intent::Lift(self.target))
    }

    /// Returns the intent of releasing the pointer `over` a target.
    pub fn release(&self, over: Target, time_ms: f64) -> Intent {
        if !self.has_lifted() {
            Intent::Tap(self.target)
        } else if !self.is_touch {
            Intent::Drop(over)
        } else if self.reach <= SLIP_PX {
            Intent::Slip(self.target)
        } else if self.is_deliberate(time_ms) {
            Intent::Drop(over)
        } else {
            Intent::DoubtfulDrop(over)
        }
    }

    /// A scroll runs up or down, so a long stroke that runs sideways is a drag. A chip or the scissors may
    /// have to go up or down too, and then the finger must come to rest on the place that it means.
    fn is_deliberate(&self, time_ms: f64) -> bool {
        let across = (self.now.0 - self.start.0).abs();
        let down = (self.now.1 - self.start.1).abs();
        let is_sideways = across >= DRAG_PX && across >= 0.8 * down;
        let is_placed = matches!(self.target, Target::Chip { .. } | Target::Scissors { .. })
            && distance(self.start, self.now) >= DRAG_PX
            && time_ms - self.last_movement.1 >= REST_MS;
        is_sideways || is_placed
    }
}
