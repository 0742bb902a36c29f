//! What the wasm files export to JavaScript. `static/js` wraps it in the element and the module.

#[cfg(feature = "board")]
mod analysis;
#[cfg(feature = "classroom")]
mod classroom;
#[cfg(any(feature = "classroom", feature = "site"))]
mod draft;
#[cfg(feature = "board")]
mod element;
#[cfg(feature = "dom")]
mod language;
#[cfg(feature = "site")]
mod site;
#[cfg(feature = "solver")]
mod solver;
#[cfg(feature = "board")]
mod summary;
#[cfg(feature = "site")]
mod teach;

#[cfg(feature = "board")]
pub use element::Mounted;

/// A request in the form that travels to the solver: the question, and the position.
#[cfg(feature = "dom")]
fn request_text(request: &crate::engine::Request) -> Vec<String> {
    vec![request.question.word().into(), request.position.to_string()]
}

#[cfg(feature = "dom")]
fn object(fields: &[(&str, wasm_bindgen::JsValue)]) -> js_sys::Object {
    let object = js_sys::Object::new();
    for (name, value) in fields {
        _ = js_sys::Reflect::set(&object, &(*name).into(), value);
    }
    object
}
