//! Keeps each task on the page's thread short.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = scheduler, js_name = postTask)]
    fn post_task(work: &JsValue, options: &Object) -> Result<(), JsValue>;
}

fn callback(work: Box<dyn FnOnce()>) -> JsValue {
    Closure::once_into_js(work)
}

/// Runs `work` in the next frame. It cannot be cancelled, so it must cope with being out of date.
pub(super) fn next_frame(work: impl FnOnce() + 'static) {
    _ = gloo::utils::window().request_animation_frame(callback(Box::new(work)).unchecked_ref());
}

/// Runs `work` in a task of its own, apart from any frame's layout and paint.
pub(super) fn next_task(work: impl FnOnce() + 'static) {
    let work = callback(Box::new(work));
    let options = Object::new();
    // After a press or a release, Chromium holds any other task back for a frame.
    _ = Reflect::set(&options, &"priority".into(), &"user-blocking".into());
    if post_task(&work, &options).is_err() {
        _ = gloo::utils::window().set_timeout_with_callback(work.unchecked_ref());
    }
}

/// True from when `beat` takes a new number until the next frame has been painted.
#[hook]
pub(in crate::ui) fn use_is_deferred(beat: Option<u32>) -> bool {
    let caught_up = use_state_eq(|| beat);
    let setter = caught_up.setter();
    use_effect_with(beat, move |&beat| {
        if beat.is_some() {
            next_frame(move || next_task(move || setter.set(beat)));
        }
    });
    beat.is_some() && beat != *caught_up
}
