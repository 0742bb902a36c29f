//! Drags and pinches on the plot. Places run from 0 at its left edge to 1 at its right.

/// How a gesture changes the view: a zoom by `factor` about `anchor`, then a move by `shift` spans.
#[derive(PartialEq, Debug)]
pub(super) struct Change {
    pub factor: f64,
    pub anchor: f64,
    pub shift: f64,
}

#[derive(Default)]
pub(super) struct Touches {
    /// Each pointer that is down, and where it last changed the view.
    pointers: Vec<(i32, f64)>,
    /// Whether the latest press became a drag or a pinch, and so is no click.
    pub moved: bool,
}

/// The least horizontal distance that a pinch counts. Without it, one finger above the other would zoom
/// wildly.
const NEAREST_FINGERS: f64 = 0.05;

impl Touches {
    pub fn press(&mut self, pointer: i32, place: f64) {
        self.release(pointer);
        self.moved = !self.pointers.is_empty();
        self.pointers.push((pointer, place));
    }

    pub fn release(&mut self, pointer: i32) {
        self.pointers.retain(|down| down.0 != pointer);
    }

    /// A press may slip by `slack` and still be a click.
    pub fn drag(&mut self, pointer: i32, place: f64, slack: f64) -> Option<Change> {
        let other = self.pointers.iter().find(|down| down.0 != pointer).map(|down| down.1);
        let (_, last) = self.pointers.iter_mut().find(|down| down.0 == pointer)?;
        if !self.moved && (place - *last).abs() <= slack {
            return None;
        }
        self.moved = true;
        let before = std::mem::replace(last, place);
        Some(match other {
            None => Change { factor: 1.0, anchor: 0.0, shift: before - place },
            Some(anchor) => {
                let apart = |place: f64| (place - anchor).abs().max(NEAREST_FINGERS);
                Change { factor: apart(before) / apart(place), anchor, shift: 0.0 }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_a_click_a_drag_moves_and_two_fingers_zoom() {
        let mut touches = Touches::default();
        touches.press(1, 0.5);
        assert_eq!((touches.drag(1, 0.51, 0.02), touches.moved), (None, false));
        assert_eq!(
            touches.drag(1, 0.25, 0.02),
            Some(Change { factor: 1.0, anchor: 0.0, shift: 0.25 })
        );
        touches.press(2, 0.5);
        assert_eq!(
            touches.drag(2, 0.75, 0.02),
            Some(Change { factor: 0.5, anchor: 0.25, shift: 0.0 })
        );
    }
}
