//! The tools that only the site's own pages load.

use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen::prelude::*;
use yew::{AppHandle, Callback, Renderer};

use super::language::{JsTranslation, language};
use crate::{
    site::{Builder, BuilderProps, Explorer, ExplorerHost, ExplorerProps},
    text::message,
};

/// The rule builder, as the play page sees it.
#[wasm_bindgen]
pub struct MountedBuilder {
    app: AppHandle<Builder>,
    chosen: Callback<String>,
}

fn builder_props(chosen: &Callback<String>, loaded: Option<JsTranslation>) -> BuilderProps {
    let language = language(loaded);
    BuilderProps {
        action: language.say(&message!("play.use-rules")),
        chosen: chosen.clone(),
        links_to_explorer: true,
        language,
    }
}

#[wasm_bindgen]
impl MountedBuilder {
    /// Draws the builder in `root`. `chosen` is called with the notation of the rules that the user
    /// picks.
    #[wasm_bindgen(constructor)]
    pub fn new(
        root: web_sys::Element,
        chosen: js_sys::Function,
        loaded: Option<JsTranslation>,
    ) -> Self {
        let chosen =
            Callback::from(move |rules: String| _ = chosen.call1(&JsValue::NULL, &rules.into()));
        Self {
            app: Renderer::with_root_and_props(root, builder_props(&chosen, loaded)).render(),
            chosen,
        }
    }

    pub fn translate(&mut self, loaded: Option<JsTranslation>) {
        self.app.update(builder_props(&self.chosen, loaded));
    }
}

/// The explorer, as its page sees it.
#[wasm_bindgen]
pub struct MountedExplorer {
    app: AppHandle<Explorer>,
    host: Rc<ExplorerHost>,
}

#[wasm_bindgen]
impl MountedExplorer {
    /// Draws the explorer in `root`, and starts on `rules` and `count`.
    #[wasm_bindgen(constructor)]
    pub fn new(root: web_sys::Element, rules: String, count: String, host: ExplorerHost) -> Self {
        let host = Rc::new(host);
        let props = ExplorerProps { rules, count, host: host.clone() };
        Self { app: Renderer::with_root_and_props(root, props).render(), host }
    }

    /// Starts on other rules, or another count.
    pub fn open(&mut self, rules: String, count: String) {
        self.app.update(ExplorerProps { rules, count, host: self.host.clone() });
    }
}

/// The modules of a QR code, row by row, with 1 for dark. Nothing if the text does not fit in one.
#[wasm_bindgen(js_name = qrCode)]
pub fn qr_code(text: &str) -> Option<Vec<u8>> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let size = code.size();
    Some((0..size * size).map(|index| code.get_module(index % size, index / size).into()).collect())
}
