//! Messages, with their letters as badges and their terms as buttons.

use yew::prelude::*;

use crate::text::Language;
use crate::{
    text::{Letter, Span, Text},
    ui::hooks::use_focus,
};

/// The colours that the letters take in turn. The style sheet has a class for each.
const HUES: [&str; 6] = ["hue-0", "hue-1", "hue-2", "hue-3", "hue-4", "hue-5"];

pub(super) fn hue(letter: Letter) -> &'static str {
    HUES[letter.0 as usize % HUES.len()]
}

pub(super) fn badge(letter: Letter) -> Html {
    html! { <b class={classes!("letter", hue(letter))}>{ letter.to_string() }</b> }
}

pub(super) fn rich(language: &Language, text: &Text) -> Html {
    let span = |span: &Span| match span {
        Span::Plain(words) => words.into(),
        Span::Letter(letter) => badge(*letter),
        Span::Term { words, definition } => {
            html! { <Term words={words.clone()} definition={definition.clone()} /> }
        }
    };
    language.spans(text).iter().map(span).collect()
}

#[derive(Properties, PartialEq)]
struct TermProps {
    words: String,
    definition: String,
}

/// A word or a symbol that shows its definition when it is pressed.
#[component]
fn Term(TermProps { words, definition }: &TermProps) -> Html {
    let open = use_state_eq(|| false);
    // Safari gives no focus to a button that is clicked, and so would send no blur to close it.
    let button = use_focus(open.then_some(0));
    let set = |value: bool| {
        let open = open.setter();
        Callback::from(move |()| open.set(value))
    };
    let close = open.setter();
    let is_open = *open;
    let onkeydown = move |event: KeyboardEvent| {
        if is_open && event.key() == "Escape" {
            event.stop_propagation();
            close.set(false);
        }
    };
    html! {
        <>
            <button ref={button} type="button" class="term" aria-expanded={is_open.to_string()}
                onclick={set(!is_open).reform(drop)} onblur={set(false).reform(drop)} {onkeydown}>{ words }</button>
            if is_open { <span class="definition" role="status">{ definition }</span> }
        </>
    }
}
