//! Keeps each task on the page's thread short, by spreading large drawings over several frames.

use std::cell::RefCell;

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

/// The cost of a run of squares or a panel, which is the least that is drawn in a frame.
pub(super) const UNIT: usize = 2;
/// While frames take no longer than this, each draws a unit more than the last.
const QUICK_MS: f64 = 20.0;

type Work = Box<dyn FnOnce()>;

thread_local! {
    /// With their costs. The last to ask are the nearest to a picked chip, and go first.
    static WAITING: RefCell<Vec<(usize, Work)>> = const { RefCell::new(Vec::new()) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = scheduler, js_name = postTask)]
    fn post_task(work: &JsValue, options: &Object) -> Result<(), JsValue>;
}

/// Runs `work` in the next frame. It cannot be cancelled, so it must cope with being out of date.
pub(super) fn next_frame(work: Work) {
    _ = gloo::utils::window().request_animation_frame(Closure::once_into_js(work).unchecked_ref());
}

/// Runs `work` in a task of its own, apart from any frame's layout and paint.
pub(super) fn next_task(work: Work) {
    let (work, options) = (Closure::once_into_js(work), Object::new());
    // After a press or a release, Chromium holds any other task back for a frame.
    _ = Reflect::set(&options, &"priority".into(), &"user-blocking".into());
    if post_task(&work, &options).is_err() {
        _ = gloo::utils::window().set_timeout_with_callback(work.unchecked_ref());
    }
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
    next_frame(Box::new(move || next_task(Box::new(spend))));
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
