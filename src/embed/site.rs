//! The tools that only the site's own pages load.

use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen::prelude::*;
use yew::{AppHandle, BaseComponent, Callback, Renderer};

use super::language::{JsTranslation, language};
use crate::{
    site::{
        Builder, BuilderProps, Explorer, ExplorerHost, ExplorerProps, MisereExplorer, MisereHost,
        MisereProps,
    },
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

/// Draws a component in `root` the first time, and gives it new props after that.
fn show<C: BaseComponent>(
    app: &mut Option<AppHandle<C>>,
    root: &web_sys::Element,
    props: C::Properties,
) {
    match app {
        Some(app) => app.update(props),
        None => *app = Some(Renderer::with_root_and_props(root.clone(), props).render()),
    }
}

/// The explorer, as its page sees it.
#[wasm_bindgen]
pub struct MountedExplorer {
    root: web_sys::Element,
    app: Option<AppHandle<Explorer>>,
    host: Rc<ExplorerHost>,
}

#[wasm_bindgen]
impl MountedExplorer {
    #[wasm_bindgen(constructor)]
    pub fn new(root: web_sys::Element, host: ExplorerHost) -> Self {
        Self { root, app: None, host: Rc::new(host) }
    }

    /// Starts on `count` values of `rules`.
    pub fn open(&mut self, rules: String, count: String) {
        show(&mut self.app, &self.root, ExplorerProps { rules, count, host: self.host.clone() });
    }
}

/// The explorer's misère mode, as its page sees it.
#[wasm_bindgen]
pub struct MountedMisereExplorer {
    root: web_sys::Element,
    app: Option<AppHandle<MisereExplorer>>,
    host: Rc<MisereHost>,
}

#[wasm_bindgen]
impl MountedMisereExplorer {
    #[wasm_bindgen(constructor)]
    pub fn new(root: web_sys::Element, host: MisereHost) -> Self {
        Self { root, app: None, host: Rc::new(host) }
    }

    /// Starts on the quotient of `rules`, up to the heap `heaps`.
    pub fn open(&mut self, rules: String, heaps: String) {
        show(&mut self.app, &self.root, MisereProps { rules, heaps, host: self.host.clone() });
    }
}

/// The modules of a QR code, row by row, with 1 for dark. Nothing if the text does not fit in one.
#[wasm_bindgen(js_name = qrCode)]
pub fn qr_code(text: &str) -> Option<Vec<u8>> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let size = code.size();
    Some((0..size * size).map(|index| code.get_module(index % size, index / size).into()).collect())
}
