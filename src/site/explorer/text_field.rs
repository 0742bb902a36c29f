//! A labelled line of text, with what is wrong with it.

use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct TextFieldProps {
    pub id: &'static str,
    pub label: &'static str,
    pub text: String,
    pub error: Option<String>,
    pub typed: Callback<String>,
    /// It is called when Enter is pressed.
    pub enter: Callback<()>,
}

#[component]
pub(super) fn TextField(
    TextFieldProps { id, label, text, error, typed, enter }: &TextFieldProps,
) -> Html {
    let id = *id;
    let oninput =
        typed.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let enter = enter.filter_reform(|event: KeyboardEvent| (event.key() == "Enter").then_some(()));
    html! {
        <div class={id}>
            <label for={id}>{ *label }</label>
            <input type="text" {id} value={text.clone()} {oninput} onkeydown={move |event| _ = enter.emit(event)}
                autocomplete="off" autocapitalize="off" spellcheck="false"
                aria-invalid={error.is_some().to_string()} aria-describedby={error.is_some().then(|| format!("{id}-error"))} />
            if let Some(error) = error { <p id={format!("{id}-error")} class="error" role="alert">{ error }</p> }
        </div>
    }
}
