//! The move bar. It keeps its height, so nothing under it moves when a piece is picked up.

use yew::prelude::*;

use super::{
    Props,
    rich::rich,
    widgets::{TextField, button},
};
use crate::ui::hooks::use_language;
use crate::ui::scene::Bar;

#[component]
pub(super) fn MoveBar(Props { scene }: &Props<Bar>) -> Html {
    let language = &use_language();
    html! {
        <div part="move-bar" class="bar">
            <div class="words">
                <p class={classes!(scene.is_refusal.then_some("refusal"))} aria-live="polite">{ rich(language, &scene.message) }</p>
                if let Some([mouse, touch]) = &scene.help {
                    <p class="help for-mouse">{ language.say(mouse) }</p>
                    <p class="help for-touch">{ language.say(touch) }</p>
                }
            </div>
            <div class="buttons">
                { for scene.fields.iter().map(|field| html! { <TextField scene={field.clone()} /> }) }
                <>{ for scene.buttons.iter().map(button) }</>
            </div>
        </div>
    }
}
