//! The page's context, and its fields and buttons.

use std::rc::Rc;

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::{platform::spawn_local, prelude::*};

use super::{Change, Host, Pending};
use crate::{
    play::homework::editing::Edit,
    text::{Language, Text, message},
};

/// What every component of the page shares.
#[derive(Clone)]
pub(super) struct Page {
    pub host: Rc<dyn Host>,
    pub language: Language,
    pub change: Callback<Change>,
}

impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}

impl Page {
    /// A field for several lines of the teacher's own words.
    pub fn prose_field(&self, label: &str, text: &str, edit: fn(String) -> Edit) -> Html {
        self.text_area(label, text, text.lines().count().clamp(1, 8) as u32, move |text| {
            Change::Edit(edit(text))
        })
    }

    pub fn text_area(
        &self,
        label: &str,
        text: &str,
        rows: u32,
        change: impl Fn(String) -> Change + 'static,
    ) -> Html {
        let oninput = self.change.reform(move |event: InputEvent| {
            change(event.target_unchecked_into::<web_sys::HtmlTextAreaElement>().value())
        });
        html! { <label class="long">{ self.say(label) }<textarea rows={rows.to_string()} value={text.to_owned()} {oninput} /></label> }
    }

    /// The message with this key, which has no arguments.
    pub fn say(&self, key: &str) -> String {
        self.language.say(&message!(key))
    }

    pub fn edit(&self, edit: Edit) {
        self.change.emit(Change::Edit(edit));
    }

    /// Returns a callback that turns its argument into an edit and applies it.
    pub fn editing<T: 'static>(&self, edit: impl Fn(T) -> Edit + 'static) -> Callback<T> {
        self.change.reform(move |given| Change::Edit(edit(given)))
    }

    /// Returns a click listener that makes this edit. It ignores the second click of a double click.
    pub fn on_click(&self, edit: Edit) -> Callback<MouseEvent> {
        let page = self.clone();
        Callback::from(move |event: MouseEvent| {
            if event.detail() < 2 {
                page.edit(edit.clone());
            }
        })
    }
}

#[hook]
pub(super) fn use_page() -> Page {
    use_context().expect("`Teach` provides the context for all of its components")
}

#[derive(Properties, PartialEq)]
pub(super) struct TextFieldProps {
    pub label: String,
    pub value: String,
    pub typed: Callback<String>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub placeholder: String,
    #[prop_or_default]
    pub is_numeric: bool,
    #[prop_or_default]
    pub is_invalid: bool,
}

#[component]
pub(super) fn TextField(props: &TextFieldProps) -> Html {
    let oninput = props
        .typed
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class={props.class.clone()}>
            { &props.label }
            <input type="text" value={props.value.clone()} placeholder={props.placeholder.clone()} {oninput}
                inputmode={props.is_numeric.then_some("numeric")} aria-invalid={props.is_invalid.then_some("true")}
                autocomplete="off" autocapitalize="off" spellcheck="false" />
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct MenuProps {
    pub label: String,
    /// The value and the name of each option.
    pub options: Vec<(String, String)>,
    pub value: String,
    pub chosen: Callback<String>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub(super) fn Menu(props: &MenuProps) -> Html {
    let node = use_node_ref();
    let (menu, value) = (node.clone(), props.value.clone());
    // Once the user has changed a `<select>`, it ignores its options' `selected` attribute, so its
    // value is set directly.
    use_effect(move || {
        menu.cast::<HtmlSelectElement>().into_iter().for_each(|menu| menu.set_value(&value))
    });
    let onchange = props
        .chosen
        .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    html! {
        <label class={props.class.clone()}>
            <span>{ &props.label }</span>
            <select ref={node} aria-label={props.label.clone()} {onchange}>
                { for props.options.iter().map(|(value, name)| html! { <option value={value.clone()}>{ name }</option> }) }
            </select>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct WorkButtonProps {
    pub label: String,
    /// Begins the work. Its result is what to tell the teacher.
    pub work: Callback<(), Pending<Text>>,
    #[prop_or_default]
    pub class: Classes,
}

/// A button that does some work, and says beside itself how that went. While it works, presses do nothing.
#[component]
pub(super) fn WorkButton(WorkButtonProps { label, work, class }: &WorkButtonProps) -> Html {
    let page = use_page();
    let status = use_state(Text::default);
    let is_busy = use_mut_ref(|| false);
    let (work, set_status) = (work.clone(), status.setter());
    let onclick = move |event: MouseEvent| {
        // The second click of a double click would download a second file.
        if event.detail() > 1 || is_busy.replace(true) {
            return;
        }
        // A screen reader must find the status empty, or it ignores a message that comes twice.
        set_status.set(Text::default());
        let pending = work.emit(());
        let set_status = set_status.clone();
        let is_busy = is_busy.clone();
        spawn_local(async move {
            set_status.set(pending.await.unwrap_or_else(Text::from));
            is_busy.replace(false);
        });
    };
    html! {
        <>
            <button type="button" class={class.clone()} {onclick}>{ label }</button>
            <span class="work-status" role="status">{ page.language.say(&status) }</span>
        </>
    }
}

/// Wraps `pending` so that it gives `message` when it succeeds.
pub(super) fn then_say(pending: Pending<()>, message: Text) -> Pending<Text> {
    Box::pin(async move { pending.await.map(|()| message) })
}
