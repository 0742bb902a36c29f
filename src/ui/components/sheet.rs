//! A table of lone squares or heaps.

use yew::prelude::*;

use super::{
    stage::value_face,
    widgets::{TextField, button},
};
use crate::text::Language;
use crate::ui::scene::{Entry, Sheet, Slot};

/// Draws the table. If it replaces the board (`is_board`), its cells get the CSS part name `square`.
pub(super) fn sheet(language: &Language, sheet: &Sheet, is_board: bool) -> Html {
    let slot = |(index, slot): (usize, &Slot)| {
        let class = classes!(
            "slot",
            slot.is_current.then_some("current"),
            slot.is_follower.then_some("follower")
        );
        let place = sheet.side.map_or_else(String::new, |side| {
            format!("grid-area:{}/{}", side - index / side, index % side + 1)
        });
        let entry = match &slot.entry {
            Entry::Blank => html! { <span class="value" /> },
            Entry::Value(value) => {
                html! { <span class={classes!("value", value.is_p().then_some("p"))}>{ value_face(*value) }</span> }
            }
            Entry::Label(control) => button(control),
            Entry::Field(field) => html! { <TextField scene={field.clone()} /> },
        };
        html! {
            <div {class} part={is_board.then_some("square")} data-square={is_board.then(|| slot.numbers.clone())} ~style={place}>
                <span class="name">{ language.say(&slot.name) }</span>{ entry }
            </div>
        }
    };
    html! { <div class={classes!("sheet", sheet.side.map(|_| "square-sheet"))}>{ for sheet.slots.iter().enumerate().map(slot) }</div> }
}
