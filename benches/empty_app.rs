//! A Yew app of one button: the floor beside which `scripts/bench` puts a board's start-up.

use yew::prelude::*;

#[component]
fn App() -> Html {
    let count = use_state(|| 0);
    let shown = *count;
    html! { <button onclick={move |_| count.set(shown + 1)}>{ shown }</button> }
}

fn main() {
    yew::Renderer::<App>::new().render();
}
