//! What a set draws above and below its problems.
//!
//! The two are separate Yew apps, so that no board lies inside either. A board may be run by another wasm file,
//! and two copies of Yew would mistake each other's listeners for their own.

mod footer;
mod header;
mod scene;

use footer::Footer;
use header::Header;
pub(crate) use scene::{SetScene, hand_in};
use web_sys::{Element, HtmlTextAreaElement};
use yew::{AppHandle, Renderer, prelude::*};

use crate::{play::homework::Decompose, text::Language};

/// What the student asks of the page.
pub(crate) enum SetIntent {
    UseName(String),
    ChangeStudent,
    ShowProblem(usize),
    /// Copies the field's text. The callback is told whether the browser allowed that.
    Copy(HtmlTextAreaElement, Callback<bool>),
    Download {
        title: String,
        text: String,
    },
}

#[derive(Clone, Properties, PartialEq)]
struct SetProps {
    scene: SetScene,
    language: Language,
    send: Callback<SetIntent>,
    /// Returns why a text is not a valid name, or `None` if it is valid.
    check_name: Callback<String, Option<crate::text::Text>>,
}

pub(crate) struct SetView {
    header: AppHandle<Header>,
    footer: AppHandle<Footer>,
    props: SetProps,
}

impl SetView {
    pub fn new(
        header: Element,
        footer: Element,
        send: Callback<SetIntent>,
        decompose: Decompose,
    ) -> Self {
        let check_name = Callback::from(move |name: String| {
            crate::play::homework::Student::new(&name, decompose).err().map(|error| error.message())
        });
        let props = SetProps {
            scene: SetScene::default(),
            language: Language::default(),
            send,
            check_name,
        };
        Self {
            header: Renderer::with_root_and_props(header, props.clone()).render(),
            footer: Renderer::with_root_and_props(footer, props.clone()).render(),
            props,
        }
    }

    pub fn draw(&mut self, scene: SetScene, language: Language) {
        self.props.scene = scene;
        self.props.language = language;
        self.header.update(self.props.clone());
        self.footer.update(self.props.clone());
    }
}
