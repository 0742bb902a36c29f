//! Everything round the stage.

mod controls;
mod exercise;
mod followers;
mod lower;
mod move_bar;
mod moves;
mod overlay;
mod settings;
mod status;
mod table;

pub(super) use controls::controls;
pub(super) use exercise::{exercise, labelling};
pub(super) use lower::{Panel, lower};
pub(super) use move_bar::move_bar;
pub(super) use status::{heading, status};
use yew::prelude::*;

use super::markup::{list, plain, tag};

/// A titled box. The title is no heading, as a guest cannot know its page's outline.
fn panel(class: &'static str, title: &'static str, children: Vec<Html>) -> Html {
    let heading = tag!("p", ["class" = "title", "aria-hidden" = "true"], plain(title));
    tag!(
        "div",
        ["class" = class, "role" = "group", "aria-label" = title],
        list(vec![heading, list(children)])
    )
}

/// Has a screen reader read `content` out when it changes.
fn live(name: &'static str, content: Html) -> Html {
    tag!(name, ["aria-live" = "polite"], content)
}
