//! The only code that touches the DOM. It reaches elements through `NodeRef`s, never by selector.

mod drag;
mod focus;
mod presses;
mod room;
mod timing;

use std::rc::Rc;

pub(super) use drag::{DragHandlers, use_drag};
pub(super) use focus::{use_focus, use_focus_rescue, use_selected_focus};
pub(super) use presses::{Doubled, use_doubled_presses};
pub(super) use room::{use_centred, use_kept_in_view, use_room};
pub(super) use timing::use_is_deferred;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{
    gesture::Intent,
    interaction::Piece,
    store::{Cause, Store},
};
use crate::text::Language;

/// The context that all of a board's components share. Only the language ever changes, so it causes no
/// renders during play.
#[derive(Clone, PartialEq)]
pub(super) struct Shared {
    pub send: Callback<Intent>,
    /// Returns the piece that is picked up now. On a slow device, a key can arrive before the props
    /// have been updated.
    pub picked: Callback<(), Option<Piece>>,
    pub root: NodeRef,
    pub doubled: Doubled,
    pub language: Language,
}

#[hook]
pub(super) fn use_shared() -> Shared {
    // Every component is inside a board, even a gallery picture, so this fallback is never used.
    use_context().unwrap_or_else(|| Shared {
        send: Callback::noop(),
        picked: Callback::from(|()| None),
        root: NodeRef::default(),
        doubled: Doubled::default(),
        language: Language::default(),
    })
}

#[hook]
pub(super) fn use_language() -> Language {
    use_shared().language
}

/// Draws the component again whenever the store changes.
#[hook]
pub(super) fn use_subscription(store: &Rc<Store>) {
    let redraw = use_force_update();
    use_memo(store.clone(), move |store| {
        store.subscribe(Callback::from(move |cause| {
            let redraw = redraw.clone();
            match cause {
                Cause::Pointer => timing::next_task(move || redraw.force_update()),
                _ => redraw.force_update(),
            }
        }));
    });
}

/// Keeps a `<select>` on `value`. Once the user has changed it, it ignores its options' `selected`
/// attribute.
#[hook]
pub(super) fn use_menu_value(value: &'static str) -> NodeRef {
    let menu = use_node_ref();
    let element = menu.clone();
    use_effect(move || {
        if let Some(menu) = element.cast::<HtmlSelectElement>() {
            menu.set_value(value);
        }
    });
    menu
}
