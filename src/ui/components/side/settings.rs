//! The set-up tab, and the editor.

use std::rc::Rc;

use yew::prelude::*;

use crate::text::Language;
use crate::{
    text::message,
    ui::{
        components::{
            Props,
            rich::rich,
            widgets::{Select, TextField, Toggle, button},
        },
        scene::{EditedPiece, Editor, Setup},
    },
};

#[component]
pub(super) fn SetupPanel(Props { scene }: &Props<Rc<Setup>>) -> Html {
    html! {
        <div class="form">
            { for scene.menus.iter().map(|menu| html! { <Select key={menu.attribute.name()} scene={menu.clone()} /> }) }
            <TextField key="position" scene={scene.position.clone()} />
            <Toggle key="misere" scene={scene.misere.clone()} />
        </div>
    }
}

fn piece(language: &Language, piece: &EditedPiece) -> Html {
    let numbers = piece.numbers.iter().map(|(number, [less, more])| {
        html! { <span class="number">{ button(less) }<output>{ number }</output>{ button(more) }</span> }
    });
    html! { <li>{ rich(language, &piece.letter) }{ for numbers }{ button(&piece.remove) }</li> }
}

pub(super) fn editor_panel(language: &Language, scene: &Editor) -> Html {
    // What adds a piece comes before the list, which grows under it.
    let games = scene.games.iter().map(|(title, pieces, buttons)| {
        html! {
            <div class="edited">
                <div class="buttons"><b>{ language.say(title) }</b>{ for buttons.iter().map(button) }</div>
                <ul>{ for pieces.iter().map(|each| piece(language, each)) }</ul>
            </div>
        }
    });
    html! {
        <>
            <TextField scene={scene.position.clone()} />
            if scene.games.is_empty() { <p class="aside">{ language.say(&message!("edit.long")) }</p> }
            { for games }
        </>
    }
}
