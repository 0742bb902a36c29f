//! The tools that only the site's own pages load.

use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen::prelude::*;
use yew::{Callback, Renderer};

use crate::site::{Builder, BuilderProps, Desk, Explorer, ExplorerProps};

/// Draws the rule builder in `root`. `chosen` hears the notation of the rules that are to be used.
#[wasm_bindgen(js_name = mountBuilder)]
pub fn mount_builder(root: web_sys::Element, action: String, chosen: js_sys::Function) {
    let chosen =
        Callback::from(move |rules: String| _ = chosen.call1(&JsValue::NULL, &rules.into()));
    Renderer::<Builder>::with_root_and_props(root, BuilderProps { action, chosen }).render();
}

/// Draws the explorer in `root`, and starts on `rules` and `count`.
#[wasm_bindgen(js_name = mountExplorer)]
pub fn mount_explorer(root: web_sys::Element, rules: String, count: String, desk: Desk) {
    Renderer::<Explorer>::with_root_and_props(
        root,
        ExplorerProps { rules, count, desk: Rc::new(desk) },
    )
    .render();
}

/// The modules of a QR code, row by row, with 1 for dark. Nothing if the text does not fit in one.
#[wasm_bindgen(js_name = qrCode)]
pub fn qr_code(text: &str) -> Option<Vec<u8>> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let size = code.size();
    Some((0..size * size).map(|index| code.get_module(index % size, index / size).into()).collect())
}
