//! Buttons, fields, menus and switches.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::{Props, rich::rich, send_some};
use crate::text::Language;
use crate::ui::hooks::use_language;
use crate::{
    play::{Action, Answer},
    text::Text,
    ui::{
        gesture::Intent,
        hooks::{use_focus, use_menu_value, use_selected_focus, use_shared},
        scene::{Control, Field, Look, Menu, Switch, Typed},
    },
};

pub(super) fn alert(language: &Language, id: Option<String>, message: &Text) -> Html {
    html! { <p {id} part="error" class="error" role="alert">{ language.say(message) }</p> }
}

pub(super) fn button(control: &Control) -> Html {
    html! { <Button control={control.clone()} /> }
}

#[derive(Properties, PartialEq)]
pub(super) struct ButtonProps {
    pub control: Control,
    #[prop_or_default]
    pub class: Classes,
    /// Drawn before the label.
    #[prop_or_default]
    pub children: Html,
}

/// A disabled button stays focusable, so that the focus is never lost.
#[component]
pub(super) fn Button(ButtonProps { control, class, children }: &ButtonProps) -> Html {
    let language = &use_language();
    let send = use_shared().send;
    let node = use_focus(control.focus);
    let intent = control.intent.clone();
    let (look, pressed) = match control.look {
        Look::Plain => (None, None),
        Look::Primary => (Some("primary"), None),
        Look::Quiet => (Some("quiet"), None),
        Look::Choice(chosen) => (Some("choice"), Some(chosen.to_string())),
    };
    html! {
        <button ref={node} type="button" class={classes!("button", look, class.clone())} aria-pressed={pressed}
            aria-label={control.sign.is_some().then(|| language.say(&control.label))}
            aria-disabled={intent.is_none().then_some("true")} data-repeats={control.repeats.then_some("")}
            onclick={send_some(&send, move |_| intent.as_deref().cloned())}>
            { children.clone() }<span>{ rich(language, control.sign.as_ref().unwrap_or(&control.label)) }</span>
        </button>
    }
}

/// Case, and the way an accent was typed, must not change a student's position.
pub(super) fn give_name(name: &str) -> Intent {
    Intent::Act(Action::Name(
        js_sys::JsString::from(name).normalize("NFKC").to_lower_case().trim().into(),
    ))
}

/// Stops keys typed in a field from triggering the page's shortcuts. Tab, Escape and a presenter's
/// clicker still get through.
fn keep_from_the_page(event: KeyboardEvent) {
    if !matches!(event.key().as_str(), "Tab" | "Escape" | "PageDown" | "PageUp") {
        event.stop_propagation();
    }
}

#[component]
pub(super) fn TextField(Props { scene: field }: &Props<Field>) -> Html {
    let language = &use_language();
    let send = use_shared().send;
    let node = use_selected_focus(field.focus);
    let typed = field.typed;
    let oninput = send.reform(move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        match typed {
            Typed::Amount(index) => Intent::Amount(index, text),
            Typed::Setting(attribute) => Intent::Type(attribute, text),
            Typed::Entry(index) => Intent::Act(Action::Enter(index, text)),
            Typed::Rule | Typed::Essay => Intent::Act(Action::Enter(0, text)),
            Typed::Name => Intent::Name(text),
        }
    });
    let onkeydown = send_some(&send, move |event: KeyboardEvent| {
        keep_from_the_page(event.clone());
        let intent = match (event.key().as_str(), typed) {
            ("Enter", Typed::Amount(_)) => Intent::Confirm,
            ("Enter", Typed::Setting(_)) => Intent::Commit,
            ("Enter", Typed::Entry(_) | Typed::Rule) => {
                Intent::Act(Action::Answer(Answer::Entries))
            }
            ("Enter", Typed::Name) => {
                give_name(&event.target_unchecked_into::<HtmlInputElement>().value())
            }
            _ => return None,
        };
        // Without this, the key would also press whatever gets the focus next.
        event.prevent_default();
        Some(intent)
    });
    // A setting also takes effect when its field loses the focus.
    let (onchange, name) = match typed {
        Typed::Setting(attribute) => (Some(send.reform(|_| Intent::Commit)), attribute.name()),
        Typed::Amount(_) => (None, "amount"),
        Typed::Entry(_) => (None, "entry"),
        Typed::Rule => (None, "rule"),
        Typed::Essay => (None, "essay"),
        Typed::Name => (None, "name"),
    };
    let error_id = field.error.as_ref().map(|_| format!("{name}-error"));
    let is_prose = typed == Typed::Essay;
    html! {
        <div class={classes!("field", name, field.steps.is_some().then_some("stepper"))}>
            <label>
                <span>{ language.say(&field.label) }</span>
                <@{if is_prose { "textarea" } else { "input" }} ref={node} type={(!is_prose).then_some("text")}
                    value={field.value.clone()} placeholder={language.say(&field.placeholder)}
                    inputmode={field.numeric.then_some("numeric")} autocomplete="off"
                    autocapitalize={(!is_prose).then_some("off")} spellcheck={is_prose.to_string()}
                    aria-invalid={field.error.is_some().to_string()} aria-describedby={error_id.clone()}
                    {oninput} {onkeydown} {onchange} onkeyup={keep_from_the_page} onkeypress={keep_from_the_page} />
            </label>
            { for field.steps.iter().flatten().map(button) }
            if let Some(error) = &field.error { { alert(language, error_id, error) } }
        </div>
    }
}

#[component]
pub(super) fn Select(Props { scene: menu }: &Props<Menu>) -> Html {
    let language = &use_language();
    let node = use_menu_value(menu.chosen);
    let attribute = menu.attribute;
    let onchange = use_shared().send.reform(move |event: Event| {
        Intent::set(attribute, Some(&event.target_unchecked_into::<HtmlSelectElement>().value()))
    });
    html! {
        <div class="field">
            <label for={attribute.name()}>{ language.say(&menu.label) }</label>
            <select ref={node} id={attribute.name()} {onchange}
                onkeydown={keep_from_the_page} onkeyup={keep_from_the_page} onkeypress={keep_from_the_page}>
                { for menu.options.iter().map(|(value, name)| html! { <option value={*value}>{ language.say(name) }</option> }) }
            </select>
        </div>
    }
}

#[component]
pub(super) fn Toggle(Props { scene: switch }: &Props<Switch>) -> Html {
    let language = &use_language();
    let intent = Intent::set(switch.attribute, (!switch.on).then_some(""));
    let onchange = use_shared().send.reform(move |_| intent.clone());
    html! {
        <label class="switch">{ language.say(&switch.label) }<input type="checkbox" checked={switch.on} {onchange} /></label>
    }
}
