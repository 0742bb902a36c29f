//! The row of buttons, and the overlay's switch.

use yew::prelude::*;

use super::{
    Props,
    widgets::{Button, Toggle},
};
use crate::text::Language;
use crate::ui::hooks::use_language;
use crate::{text::Text, ui::scene::Controls};

/// A board with many buttons shows these in place of some labels.
fn icon(language: &Language, name: &str, label: &Text) -> Option<Html> {
    let path = match name {
        "undo" => "M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
        "redo" => "m16 4 5 5-5 5m5-5H10a6 6 0 0 0 0 12h4",
        "restart" => "M4 3v6h6M4.5 9a8.5 8.5 0 1 1-.5 5",
        "full-screen" => "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
        _ => return None,
    };
    Some(
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><title>{ language.say(label) }</title><path d={path} /></svg> },
    )
}

#[component]
pub(super) fn ControlRow(Props { scene }: &Props<Controls>) -> Html {
    let language = &use_language();
    let buttons = scene.buttons.iter().map(|(name, control)| {
        let icon = icon(language, name, &control.label);
        let class = classes!(*name, icon.is_some().then_some("has-icon"));
        html! { <Button key={*name} {class} control={control.clone()}>{ icon }</Button> }
    });
    html! {
        <div part="controls" class="controls buttons">
            <>{ for buttons }</>
            if let Some(switch) = scene.overlay.clone() { <Toggle scene={switch} /> }
        </div>
    }
}
