//! The buttons that go with pieces: a pile's or a row's handle, and the overlay's values.

use yew::prelude::*;

use crate::ui::hooks::use_language;
use crate::ui::{
    components::{rich::badge, send_some},
    gesture::{Intent, Key},
    hooks::{Shared, use_focus, use_shared},
    interaction::{Focus, Piece, Target},
    scene::stage::{Handle, Value, ValueButton},
};

/// Sends the keys that are pressed on a piece or a label. Enter and Space reach it as a click.
pub(super) fn keys(shared: &Shared, on: Focus) -> Callback<KeyboardEvent> {
    let picked = shared.picked.clone();
    send_some(&shared.send, move |event: KeyboardEvent| {
        let is_picked = picked.emit(()).map(Focus::Piece) == Some(on);
        Some(Intent::Key(on, take_key(&event, is_picked)?))
    })
}

/// Returns the event's key if the board uses it, and then stops the event from reaching the page.
pub(super) fn take_key(event: &KeyboardEvent, is_picked: bool) -> Option<Key> {
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
    let key = Key::named(&event.key(), is_picked).filter(|_| is_plain)?;
    event.prevent_default();
    event.stop_propagation();
    Some(key)
}

#[derive(Properties, PartialEq)]
pub(super) struct HandleProps {
    pub handle: Handle,
    pub part: usize,
}

#[component]
pub(super) fn HandleButton(&HandleProps { ref handle, part }: &HandleProps) -> Html {
    let language = &use_language();
    let shared = use_shared();
    let node = use_focus(handle.focus);
    let piece = Piece::whole(part);
    html! {
        <button ref={node} type="button" class="handle" aria-label={language.say(&handle.name)}
            aria-pressed={handle.is_picked.to_string()} aria-disabled={handle.is_stuck.then_some("true")}
            onkeydown={keys(&shared, Focus::Piece(piece))}
            onclick={shared.send.reform(move |event: MouseEvent| Intent::Press { piece, by_pointer: event.detail() > 0 })}>
            { badge(handle.letter) }{ " " }{ handle.size }
        </button>
    }
}

/// Draws a Grundy value and its outcome, such as "3 N".
pub(in crate::ui::components) fn value_face(value: Value) -> Html {
    html! { <><b>{ value.grundy }</b>{ " " }<i>{ value.letter() }</i></> }
}

#[derive(Properties, PartialEq)]
pub(super) struct ValueProps {
    pub button: ValueButton,
    #[prop_or_default]
    pub style: String,
}

#[component]
pub(super) fn ValueLabel(ValueProps { button, style }: &ValueProps) -> Html {
    let language = &use_language();
    let shared = use_shared();
    let node = use_focus(button.focus);
    let target = button.target;
    let name = language.say(&button.name);
    let square = button.place.and(if let Target::Value { square, .. } = target {
        Some(square.0.to_string())
    } else {
        None
    });
    html! {
        <button ref={node} type="button" part="value" class={classes!("value", button.value.is_p().then_some("p"))}
            ~style={style.clone()} data-grundy={button.value.grundy.map(|value| value.to_string())} data-square={square}
            title={name.clone()} aria-label={name} tabindex={(!button.is_tab_stop).then_some("-1")}
            onkeydown={button.place.map(|place| keys(&shared, place))}
            onfocus={shared.send.reform(move |_| Intent::Point(target))} onblur={shared.send.reform(|_| Intent::Point(Target::Outside))}>
            if let Some(element) = &button.element {
                <b>{ element }</b>{ " " }<i>{ button.value.letter() }</i>
            } else {
                { value_face(button.value) }
            }
        </button>
    }
}
