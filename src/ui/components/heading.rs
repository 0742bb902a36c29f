//! The game's name, its rules, and the settings of a deal.

use yew::prelude::*;

use super::{
    Props,
    rich::rich,
    widgets::{Button, TextField, button},
};
use crate::ui::hooks::use_language;
use crate::ui::scene::Heading;

#[component]
pub(super) fn HeadingRow(Props { scene }: &Props<Heading>) -> Html {
    let language = &use_language();
    // The title is not a heading element, because an embedded board cannot know its page's heading
    // levels.
    html! {
        <div class="heading">
            if let Some(standing) = &scene.standing {
                <p class="standing">{ language.say(standing) }</p>
            }
            if let Some(control) = scene.chooser.clone() {
                <Button class="title" {control} />
                <div class="dials">{ for scene.settings.iter().map(|field| html! { <TextField scene={field.clone()} /> }) }</div>
                <div class="buttons panel-buttons">{ for scene.panel_buttons.iter().map(button) }</div>
            }
            <p part="rules" class="rules">
                if scene.chooser.is_none() { <b class="title">{ language.say(&scene.title) }</b>{ " " } }
                { rich(language, &scene.rules) }
                if let Some([full, brief]) = &scene.games {
                    { " " }<span class="in-full">{ rich(language, full) }</span><span class="in-brief">{ rich(language, brief) }</span>
                }
            </p>
        </div>
    }
}
