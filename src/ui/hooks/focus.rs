//! Moving the focus, and never losing it.

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, HtmlInputElement, ShadowRoot};
use yew::prelude::*;

use crate::ui::gesture::Intent;

/// Focuses without scrolling the page.
pub(super) fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = element.focus_with_options(&options);
    }
}

pub(super) fn shadow_root(node: &NodeRef) -> Option<ShadowRoot> {
    node.get()?.get_root_node().dyn_into().ok()
}

/// Whether the focus is in the board, on something that can keep it.
pub(super) fn has_focus(root: &NodeRef) -> bool {
    shadow_root(root)
        .and_then(|root| root.active_element())
        .is_some_and(|active: Element| !active.has_attribute("disabled"))
}

/// Gives its element the focus at each new `request`.
#[hook]
pub(in crate::ui) fn use_focus(request: Option<u32>) -> NodeRef {
    use_selected_focus(request.map(|request| (request, false)))
}

/// The same for a field, whose text is selected if the request says so.
#[hook]
pub(in crate::ui) fn use_selected_focus(request: Option<(u32, bool)>) -> NodeRef {
    let node = use_node_ref();
    let element = node.clone();
    use_effect_with(request, move |request| {
        if let Some((_, selected)) = *request {
            focus(&element);
            if let Some(field) = element.cast::<HtmlInputElement>().filter(|_| selected) {
                field.select();
            }
        }
    });
    node
}

/// Sends [`Intent::FocusLost`] if this render removes the element that has the focus.
#[hook]
pub(in crate::ui) fn use_focus_rescue(root: &NodeRef, send: &Callback<Intent>) {
    // The flag is kept until the effect runs, because removing the focused element can cause a second
    // render before then.
    let had_focus = use_mut_ref(|| false);
    *had_focus.borrow_mut() |= has_focus(root);
    let (root, send) = (root.clone(), send.clone());
    use_effect(move || {
        if had_focus.take() && !has_focus(&root) {
            send.emit(Intent::FocusLost);
        }
    });
}
