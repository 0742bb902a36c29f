//! What every view is handed, and the small controls that they share.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    hand::Hand,
    store::{Intent, Store},
};
use crate::{
    engine::{Move, Outcome, Verdict},
    play::{Action, Session},
};

pub(super) struct View<'a> {
    pub store: &'a Rc<Store>,
    pub session: &'a Session,
    pub hand: &'a Hand,
    pub overlay: bool,
    pub nim_sum: u32,
    /// Known only while the overlay is on, so that nothing drawn can give it away otherwise.
    pub verdict: Option<Rc<Verdict>>,
}

/// A text field.
pub(super) struct Field<'a> {
    pub label: &'a str,
    pub value: String,
    pub numeric: bool,
    pub error: Option<String>,
    pub typed: Rc<dyn Fn(String) -> Intent>,
    /// What Enter does.
    pub enter: Intent,
}

pub(super) fn flag(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}

/// Joins the class names whose conditions hold.
pub(super) fn classes(names: &[(&str, bool)]) -> Classes {
    let mut joined = Classes::new();
    for (name, _) in names.iter().filter(|(_, on)| *on) {
        joined.push(String::from(*name));
    }
    joined
}

pub(super) fn number(value: u32) -> String {
    format!("{value}")
}

/// An element with a class and children.
pub(super) fn element(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    html! { <@{tag} {class}>{ for children }</@> }
}

/// An element with a class and text.
pub(super) fn text(tag: &'static str, class: &'static str, content: &str) -> Html {
    element(tag, class, vec![content.into()])
}

/// The value of the field or menu that an event came from.
pub(super) fn value_of(event: &Event) -> String {
    event
        .target()
        .map(|target| target.unchecked_into::<HtmlInputElement>().value())
        .unwrap_or_default()
}

impl View<'_> {
    /// A button that is off if it has no intent. It stays focusable, so that focus is never lost.
    pub fn button(&self, class: &'static str, label: &str, intent: Option<Intent>) -> Html {
        self.named_button(class, label, None, intent)
    }

    pub fn named_button(
        &self,
        class: &'static str,
        label: &str,
        name: Option<String>,
        intent: Option<Intent>,
    ) -> Html {
        let (store, off) = (self.store.clone(), intent.is_none());
        let onclick = move |_| intent.iter().for_each(|intent| store.intend(intent));
        html! {
            <button type="button" {class} aria-label={name} aria-disabled={off.then_some("true")} {onclick}>{ label }</button>
        }
    }

    pub fn action(&self, class: &'static str, label: &str, action: Action, on: bool) -> Html {
        self.button(class, label, on.then_some(Intent::Act(action)))
    }

    pub fn field(&self, class: &'static str, field: Field) -> Html {
        let Field { label, value, numeric, error, typed, enter } = field;
        // A setting also takes effect when it is left.
        let commits = matches!(enter, Intent::Commit);
        let stores = [self.store.clone(), self.store.clone(), self.store.clone()];
        let [typing, entering, leaving] = stores;
        let oninput = move |event: InputEvent| typing.intend(&typed(value_of(&event)));
        let onkeydown = move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                // Or the key would go on to press whatever gets the focus next.
                event.prevent_default();
                entering.intend(&enter);
            }
        };
        let onchange = move |_| {
            if commits {
                leaving.intend(&Intent::Commit);
            }
        };
        html! {
            <div class={classes(&[("field", true), (class, true)])}>
                <label>
                    <span>{ label }</span>
                    <input type="text" {value} inputmode={numeric.then_some("numeric")} placeholder={(commits && numeric).then_some(super::words::labels::AUTOMATIC)} autocomplete="off"
                        autocapitalize="off" spellcheck="false" aria-invalid={flag(error.is_some())}
                        aria-describedby={error.is_some().then_some(class)} {oninput} {onkeydown} {onchange} />
                </label>
                { error.map(|message| alert(Some(class), &message)) }
            </div>
        }
    }

    /// A checkbox that sets or removes a flag.
    pub fn switch(&self, label: &str, attribute: crate::play::Attribute, checked: bool) -> Html {
        let store = self.store.clone();
        let onchange =
            move |_| store.dispatch(Action::Edit(attribute, (!checked).then(String::new)));
        html! { <label class="switch"><input type="checkbox" {checked} {onchange} />{ label }</label> }
    }

    /// The nim-sum and the outcome that a move would leave, if the overlay knows them.
    pub fn would_leave(&self, step: Move) -> Option<(u32, Outcome)> {
        let part = &self.session.position().parts()[step.part];
        let outcome = Outcome::p_if(self.verdict.as_ref()?.wins_by(step));
        Some((self.nim_sum ^ part.grundy() ^ part.rules.value_of(step.leaves), outcome))
    }

    /// The move that the hint points to, once it has got to `stage`.
    pub fn hinted(&self, stage: u8) -> Option<Move> {
        let session = self.session;
        if session.hint < stage || !session.can_hint() {
            return None;
        }
        session.oracle.verdict(session.position()).ok()?.winning_moves.first().copied()
    }
}

pub(super) fn alert(id: Option<&'static str>, message: &str) -> Html {
    html! { <p {id} part="error" class="error" role="alert">{ message }</p> }
}
