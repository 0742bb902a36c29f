//! Lets part of a crowded board be drawn one frame after the rest, so that neither render blocks the
//! page for long.

use yew::prelude::*;

use crate::ui::hooks::{use_focus_rescue, use_is_deferred, use_shared};

#[derive(Properties, PartialEq)]
pub(super) struct DeferredProps {
    /// When this changes to a new number, the old children stay until the next frame has been painted.
    pub beat: Option<u32>,
    pub children: Html,
}

#[component]
pub(super) fn Deferred(props: &DeferredProps) -> Html {
    let shown = use_mut_ref(Html::default);
    let shared = use_shared();
    use_focus_rescue(&shared.root, &shared.send);
    if !use_is_deferred(props.beat) {
        *shown.borrow_mut() = props.children.clone();
    }
    shown.borrow().clone()
}
