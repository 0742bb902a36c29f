//! The card that ends a game. It never takes the focus.

use yew::prelude::*;

use super::{rich::rich, widgets::button};
use crate::{text::Language, ui::scene::ResultCard};

pub(super) fn result_card(language: &Language, card: &ResultCard) -> Html {
    html! {
        <div part="result" class={classes!("result", card.is_win.then_some("won"))}>
            <b>{ language.say(&card.title) }</b>
            <p>{ rich(language, &card.words) }</p>
            <div class="buttons">{ for card.buttons.iter().map(button) }</div>
        </div>
    }
}
