//! The move list, which opens with the review when the game is over.

use std::rc::Rc;

use yew::prelude::*;

use crate::text::Language;
use crate::{
    text::{Text, message},
    ui::{
        components::{Props, rich::rich, widgets::button},
        hooks::use_language,
        scene::{Control, ListedMove, Moves},
    },
};

fn remark(
    language: &Language,
    class: &'static str,
    (words, retry): &(Text, Option<Control>),
) -> Html {
    html! { <div {class}><p>{ rich(language, words) }</p>{ retry.as_ref().map(button) }</div> }
}

#[component]
pub(super) fn MoveList(Props { scene }: &Props<Rc<Moves>>) -> Html {
    let language = &use_language();
    let item = |(number, made): (usize, &ListedMove)| html! { <MoveItem key={number} scene={made.clone()} /> };
    html! {
        <>
            { scene.review.as_ref().map(|review| remark(language, "review", review)) }
            if let Some(note) = &scene.note { <p class="aside">{ language.say(note) }</p> }
            <ol class="moves" start={scene.first_number.to_string()} aria-label={language.say(&message!("moves.list"))}>
                { for (scene.first_number..).zip(&scene.list).map(item) }
            </ol>
            if let Some(control) = &scene.line { <div class="buttons">{ button(control) }</div> }
        </>
    }
}

#[component]
fn MoveItem(Props { scene }: &Props<ListedMove>) -> Html {
    let language = &use_language();
    html! {
        <li class={classes!(scene.is_undone.then_some("undone"), scene.slip.is_some().then_some("blunder"))}>
            <span class="who">{ language.say(&scene.who) }</span>{ " " }{ rich(language, &scene.made) }
            { scene.slip.as_ref().map(|slip| remark(language, "slip", slip)) }
        </li>
    }
}
