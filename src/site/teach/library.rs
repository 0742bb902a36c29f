//! The sets that this browser keeps, and the ways to open another.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    Change, size_of_set,
    widgets::{TextField, use_page},
};
use crate::{
    play::homework::{Set, editing::Edit, saved_set::SavedSet, shown_title},
    text::{Text, message},
};

#[derive(Properties, PartialEq)]
pub(super) struct LibraryProps {
    pub sets: Rc<[(u32, SavedSet)]>,
    pub open: Rc<Set>,
}

#[component]
pub(super) fn Library(LibraryProps { sets, open }: &LibraryProps) -> Html {
    let page = use_page();
    // The set that the teacher has asked to remove, and has yet to confirm.
    let doomed = use_state(|| None::<u32>);
    let current = open.identity();
    let entry = |&(identity, ref saved): &(u32, SavedSet)| {
        let title = page.language.say(&shown_title(&saved.set.name));
        let about = format!(
            "{} · {}",
            page.language.say(&size_of_set(&saved.set)),
            page.host.date(saved.changed_at)
        );
        let is_doomed = *doomed == Some(identity);
        let ask = doomed.setter();
        let forget = page.change.reform(move |_| Change::Forget(identity));
        html! {
            <li key={identity} class="row">
                <button type="button" class="entry" aria-current={(identity == current).then_some("true")}
                    onclick={page.on_click(Edit::Open(saved.set.clone()))}>
                    <b>{ title }</b>{ " " }<span>{ about }</span>
                </button>
                // Keep takes the place of Remove, so that a second press on the same spot does no harm.
                <button type="button" onclick={move |_| ask.set((!is_doomed).then_some(identity))}>
                    { page.say(if is_doomed { "teach.keep" } else { "teach.forget" }) }
                </button>
                if is_doomed { <button type="button" class="error" onclick={forget}>{ page.say("teach.really-forget") }</button> }
            </li>
        }
    };
    html! {
        <section class="library">
            if !sets.is_empty() {
                <h2>{ page.say("teach.library") }</h2>
                <ul>{ for sets.iter().map(entry) }</ul>
            }
            if !open.problems.is_empty() {
                <div class="row">
                    <button type="button" onclick={page.on_click(Edit::Open(open.blank()))}>{ page.say("teach.new") }</button>
                    <button type="button" onclick={page.on_click(Edit::Copy)}>{ page.say("teach.copy") }</button>
                </div>
            }
            <Reopen />
        </section>
    }
}

/// Opens a set that was made before.
#[component]
fn Reopen() -> Html {
    let page = use_page();
    let text = use_state(String::new);
    let status = use_state(Text::default);
    let onsubmit = {
        let (page, text, status) = (page.clone(), text.clone(), status.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            match page.host.set_in_markup(&text).map_or_else(|| Set::find_in(&text), Ok) {
                Ok(set) => {
                    page.edit(Edit::Open(set));
                    status.set(message!("teach.opened"));
                }
                Err(error) => status.set(error.message()),
            }
        }
    };
    let host = page.host.clone();
    let typed = text.setter();
    html! {
        <form class="row fields" {onsubmit}>
            <TextField class="long" label={page.say("teach.reopen")} value={(*text).clone()} typed={move |text| typed.set(text)} />
            <button type="submit">{ page.say("teach.open") }</button>
            <button type="button" onclick={move |_| host.choose_files()}>{ page.say("teach.open-file") }</button>
            <span role="status">{ page.language.say(&status) }</span>
        </form>
    }
}
