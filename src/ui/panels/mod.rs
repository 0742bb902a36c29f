//! Everything round the stage.

mod controls;
mod exercise;
mod followers;
mod move_bar;
mod moves;
mod overlay;
mod settings;
mod status;
mod table;

pub(super) use controls::controls;
pub(super) use exercise::{exercise, labelling};
pub(super) use move_bar::move_bar;
pub(super) use moves::moves;
pub(super) use overlay::overlay;
pub(super) use settings::settings;
pub(super) use status::{heading, status};
use yew::prelude::*;

/// A titled box. The title is no heading, as a guest cannot know its page's outline.
fn panel(class: &'static str, title: &'static str, children: Vec<Html>) -> Html {
    html! {
        <div {class} role="group" aria-label={title}>
            <p class="title" aria-hidden="true">{ title }</p>
            { for children }
        </div>
    }
}
