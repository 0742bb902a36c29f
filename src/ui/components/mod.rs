//! The Yew components. Each takes a scene as its props, and sends intents.

mod bar;
mod board;
mod controls;
mod deferred;
mod gallery;
mod heading;
mod result;
mod rich;
mod sheet;
mod side;
mod stage;
mod status;
mod task;
mod widgets;

pub(super) use board::{App, AppProps};
use yew::prelude::*;

use super::gesture::Intent;

/// The props of a component that draws one scene.
#[derive(Properties, PartialEq)]
struct Props<Scene: PartialEq> {
    scene: Scene,
}

/// Returns a listener that calls `meaning` on its event and sends the resulting intent, if there is
/// one.
fn send_some<E: 'static>(
    send: &Callback<Intent>,
    meaning: impl Fn(E) -> Option<Intent> + 'static,
) -> Callback<E> {
    let send = send.clone();
    Callback::from(move |event| {
        if let Some(intent) = meaning(event) {
            send.emit(intent);
        }
    })
}
