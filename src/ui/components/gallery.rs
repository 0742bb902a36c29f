//! The gallery of games, each with a picture and a one-line description.

use std::rc::Rc;

use yew::prelude::*;

use super::{Props, stage::picture, widgets::button};
use crate::text::Language;
use crate::{
    text::message,
    ui::{
        gesture::Intent,
        hooks::{use_focus, use_language, use_shared},
        scene::{Card, Control},
    },
};

#[component]
pub(super) fn Gallery(Props { scene: cards }: &Props<Rc<Vec<Card>>>) -> Html {
    let language = &use_language();
    let send = use_shared().send;
    let current = use_focus(Some(0));
    let title = language.say(&message!("gallery.title"));
    html! {
        <div class="gallery" role="dialog" aria-label={title.clone()}>
            <div class="gallery-head"><b>{ title }</b>{ button(&Control::new(message!("control.close"), Intent::Gallery(false))) }</div>
            <div class="cards">{ for cards.iter().map(|card| game_card(language, card, &send, &current)) }</div>
        </div>
    }
}

/// `current` goes on the button of the game that is being played.
fn game_card(language: &Language, card: &Card, send: &Callback<Intent>, current: &NodeRef) -> Html {
    let node = if card.is_current { current.clone() } else { NodeRef::default() };
    let intent = card.intent.clone();
    let onclick = send.reform(move |_| intent.clone());
    // The picture has buttons of its own, so it lies beside the card's button and not in it.
    html! {
        <div class="card">
            { picture(language, &card.picture) }
            <button ref={node} type="button" aria-current={card.is_current.to_string()} {onclick}>
                <b>{ language.say(&card.title) }</b>{ " " }<span>{ language.say(&card.line) }</span>
            </button>
        </div>
    }
}
