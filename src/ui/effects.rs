//! What must be done to the DOM after a drawing, because it needs the layout or the focus.

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, HtmlInputElement, ShadowRoot};

use super::{
    input,
    pace::{self, next_frame},
    pieces,
    store::Store,
};
use crate::engine::Leaves;

#[derive(Default)]
pub(super) struct Effects {
    had_focus: bool,
    revision: Option<u32>,
    aim: Option<Leaves>,
}

pub(super) fn find(within: &Element, selector: &str) -> Option<HtmlElement> {
    Some(within.query_selector(selector).ok()??.unchecked_into())
}

pub(super) fn find_all(within: &Element, selector: &str) -> Vec<HtmlElement> {
    let Ok(list) = within.query_selector_all(selector) else {
        return Vec::new();
    };
    (0..list.length()).filter_map(|index| Some(list.get(index)?.unchecked_into())).collect()
}

pub(super) fn closest(element: &Element, selector: &str) -> Option<HtmlElement> {
    Some(element.closest(selector).ok()??.unchecked_into())
}

pub(super) fn shadow(element: &Element) -> Option<ShadowRoot> {
    element.get_root_node().dyn_into().ok()
}

/// Focuses without scrolling the page.
pub(super) fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// Sets the custom properties `--dx` and `--dy`.
pub(super) fn offset(element: &HtmlElement, (x, y): (f64, f64)) {
    for (name, pixels) in [("--dx", x), ("--dy", y)] {
        _ = element.style().set_property(name, &format!("{}px", pixels as i32));
    }
}

/// Screen pixels to one of an element's own, which a slide deck's transform makes other than 1.
pub(super) fn scale(element: &HtmlElement) -> f64 {
    (element.get_bounding_client_rect().width() / f64::from(element.offset_width().max(1)))
        .max(0.01)
}

/// Where the point at the middle of `element`, and `down` of the way down it, lies in `frame`.
fn point_in(frame: &HtmlElement, element: &Element, down: f64) -> (f64, f64) {
    let (outer, inner, scale) =
        (frame.get_bounding_client_rect(), element.get_bounding_client_rect(), scale(frame));
    let (x, y) = (inner.x() + inner.width() / 2.0, inner.y() + inner.height() * down);
    ((x - outer.x()) / scale, (y - outer.y()) / scale)
}

pub(super) fn has_focus(store: &Store) -> bool {
    store.root.cast().and_then(|root| shadow(&root)?.active_element()).is_some()
}

/// The button that stands for a part.
pub(super) fn handle(store: &Store, part: usize) -> Option<HtmlElement> {
    let part = pieces::handle_of(&store.session(), part)?;
    find(&store.root.cast()?, &format!(".handle[data-part='{part}'], [data-part='{part}'] .handle"))
}

impl Effects {
    pub fn before(&mut self, store: &Store) {
        // Removing what has the focus can ask for a second drawing before the first is over.
        self.had_focus |= has_focus(store);
    }

    pub fn after(&mut self, store: &Store) {
        tidy(store, std::mem::take(&mut self.had_focus));
        input::carry(store);
        let Some(root) = store.root.cast::<Element>() else {
            return;
        };
        let hand = store.hand.borrow().clone();
        let aim = hand.pick.as_ref().filter(|pick| !pick.dragging).and_then(|pick| pick.aim);
        if self.revision.replace(hand.revision) != Some(hand.revision) {
            // These need the layout, which is due in the frame anyway.
            if store.session().history.ply() == 0 {
                next_frame(Box::new(move || _ = reveal(&root, ".chip")));
            } else {
                // The scroll comes after that frame, which has enough to paint.
                let board = root.clone();
                pace::queue(pace::UNIT, Box::new(move || _ = reveal(&board, ".moved")));
                next_frame(Box::new(move || _ = glide(&root)));
            }
        } else if aim != self.aim {
            reveal(&root, ".square.aim");
        }
        self.aim = aim;
    }
}

/// What follows every drawing, a late one too.
pub(super) fn tidy(store: &Store, had_focus: bool) {
    if let Some(root) = store.root.cast::<Element>() {
        if had_focus && !has_focus(store) {
            let piece = handle(store, store.hand.borrow().last_part)
                .or_else(|| find(&root, ".handle, .stage button, .stage input"));
            piece.or_else(|| find(&root, ".status")).iter().for_each(focus);
        }
        // A menu that has been used no longer follows its options' `selected`.
        for menu in find_all(&root, "select") {
            menu.unchecked_ref::<HtmlInputElement>()
                .set_value(&menu.get_attribute("data-value").unwrap_or_default());
        }
        let caught_up = store.redraw.behind.get() == 0;
        for path in find_all(&root, ".arrows path") {
            _ = path.set_attribute("d", &arrows(&path, caught_up).unwrap_or_default());
        }
    }
    let wanted = store.session().oracle.wanted();
    store.host.drawn(wanted);
}

/// Tells the moved chip's animation where it came from.
fn glide(root: &Element) -> Option<()> {
    let chip = find(root, ".chip.glide")?;
    let (from, to) = (find(root, ".square.from")?, closest(&chip, ".square")?);
    let (start, end) = (point_in(&to, &from, 0.0), point_in(&to, &to, 0.0));
    offset(&chip, (start.0 - end.0, start.1 - end.1));
    Some(())
}

/// Scrolls a large board, and nothing round it, to show an element.
fn reveal(root: &Element, selector: &str) -> Option<()> {
    let stage = find(root, ".stage.large")?;
    let element = find_all(&stage, selector).pop()?;
    let (x, y) = point_in(&stage, &closest(&element, ".square").unwrap_or(element), 0.5);
    let shift = |at: f64, size: i32| {
        if (30..size - 30).contains(&(at as i32)) { 0 } else { at as i32 - size / 2 }
    };
    stage.set_scroll_left(stage.scroll_left() + shift(x, stage.client_width()));
    stage.set_scroll_top(stage.scroll_top() + shift(y, stage.client_height()));
    Some(())
}

/// The path of the arrows from the inspected cell to its followers.
fn arrows(path: &Element, caught_up: bool) -> Option<String> {
    // Until then a strip or a grid may have the marks of another square.
    let frame = closest(path, if caught_up { ".cells" } else { ".sheet" })?;
    let source = find(&frame, ".inspected")?;
    let on_grid = frame.matches(".grid").ok()?;
    let down = if on_grid { 0.5 } else { 1.0 };
    let (x0, y0) = point_in(&frame, &source, down);
    let mut data = String::new();
    let mut put =
        |command: &str, x: f64, y: f64| data += &format!("{command}{} {}", x as i32, y as i32);
    for follower in &find_all(&frame, ".follower") {
        let (x1, y1) = point_in(&frame, follower, down);
        let (dx, dy) = (x1 - x0, y1 - y0);
        let length = (dx * dx + dy * dy).sqrt().max(1.0);
        let bow = (length / 4.0 + 8.0).min(52.0) / length * if dx > 0.0 { -1.0 } else { 1.0 };
        let (cx, cy) = (x0 + dx / 2.0 + dy * bow, y0 + dy / 2.0 - dx * bow);
        // The head points the way that the curve arrives.
        let (ax, ay) = (cx - x1, cy - y1);
        let head = 8.0 / (ax * ax + ay * ay).sqrt().max(1.0);
        let (hx, hy) = (ax * head, ay * head);
        put("M", x0, y0);
        put("Q", cx, cy);
        put(" ", x1, y1);
        put("M", x1 + hx - hy / 2.0, y1 + hy + hx / 2.0);
        put("L", x1, y1);
        put("L", x1 + hx + hy / 2.0, y1 + hy - hx / 2.0);
    }
    Some(data)
}
