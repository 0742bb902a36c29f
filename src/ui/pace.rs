//! Keeps each task on the page's thread short, by spreading large drawings over several frames.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use wasm_bindgen::{JsCast, closure::Closure};

/// The cost of a run of squares or a panel, which is the least that is drawn in a frame.
pub(super) const UNIT: usize = 2;
/// While frames take no longer than this, each draws a unit more than the last.
const QUICK_MS: f64 = 20.0;

type Work = Box<dyn FnOnce()>;

thread_local! {
    /// With their costs. The last to ask are the nearest to a picked chip, and go first.
    static WAITING: RefCell<Vec<(usize, Work)>> = const { RefCell::new(Vec::new()) };
    static SPENDING: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

/// Runs `work` in the next frame. It cannot be cancelled, so it must cope with being out of date.
pub(super) fn next_frame(work: Work) {
    _ = gloo::utils::window().request_animation_frame(Closure::once_into_js(work).unchecked_ref());
}

/// Runs `work` in a task of its own, apart from any frame's layout and paint, unless it is dropped.
pub(super) fn next_task(work: Work) -> Timeout {
    Timeout::new(0, work)
}

/// Runs `work` after some later frame, with as much other work as the machine has time for.
pub(super) fn queue(cost: usize, work: Work) {
    WAITING.with_borrow_mut(|waiting| {
        if waiting.is_empty() {
            spend_after_frame(0);
        }
        waiting.push((cost, work));
    });
}

fn spend_after_frame(last_budget: usize) {
    let started = js_sys::Date::now();
    let spend = move || {
        let quick = js_sys::Date::now() - started <= QUICK_MS;
        spend(if quick { last_budget + UNIT } else { (last_budget / 2).max(UNIT) });
    };
    next_frame(Box::new(move || SPENDING.set(Some(next_task(Box::new(spend))))));
}

fn spend(budget: usize) {
    let mut spent = 0;
    while spent < budget
        && let Some((cost, work)) = WAITING.with_borrow_mut(Vec::pop)
    {
        spent += cost;
        work();
    }
    if !WAITING.with_borrow(Vec::is_empty) {
        spend_after_frame(budget);
    }
}
