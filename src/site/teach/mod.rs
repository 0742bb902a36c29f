//! The teacher's page, in three steps: build a set, give it out, and mark it.

mod build;
mod check;
mod give_out;
mod host;
mod mark;
mod marks_table;
mod problem;
mod widgets;

use std::rc::Rc;

use build::Build;
use check::use_check;
use give_out::GiveOut;
pub(crate) use host::{Handout, Host, Pending, Source};
use mark::Mark;
use widgets::{Page, use_page};
use yew::prelude::*;

use crate::{
    play::homework::{
        Joins, Set,
        editing::{Edit, SetEditor},
    },
    text::{Language, Text, message},
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Step {
    Build,
    GiveOut,
    Mark,
}

impl Step {
    pub const ALL: [Self; 3] = [Self::Build, Self::GiveOut, Self::Mark];

    fn title(self) -> Text {
        message!(match self {
            Self::Build => "teach.step.build",
            Self::GiveOut => "teach.step.give",
            Self::Mark => "teach.step.mark",
        })
    }
}

/// All that the page holds.
#[derive(Clone, PartialEq)]
pub(crate) struct TeachState {
    pub editor: SetEditor,
    pub step: Step,
    /// The text in the field for hand-ins.
    pub pasted: Rc<str>,
    pub files: Rc<[Source]>,
    pub joins: Joins,
}

pub(crate) enum Change {
    Edit(Edit),
    Step(Step),
    Paste(String),
    AddFiles(Vec<Source>),
    RemoveFiles,
    /// Files the first spelling of a name under the second.
    Join(String, String),
    /// Takes apart the spellings that are filed under this one.
    Separate(String),
}

impl TeachState {
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Edit(edit) => self.editor.apply(edit),
            Change::Step(step) => self.step = step,
            Change::Paste(text) => self.pasted = text.into(),
            Change::AddFiles(files) => {
                self.files = self.files.iter().cloned().chain(files).collect();
                self.step = Step::Mark;
            }
            Change::RemoveFiles => self.files = Rc::new([]),
            Change::Join(spelling, into) => self.joins.join(spelling, into),
            Change::Separate(spelling) => self.joins.separate(&spelling),
        }
    }
}

#[derive(Properties, Clone)]
pub(crate) struct TeachProps {
    pub state: TeachState,
    pub change: Callback<Change>,
    pub host: Rc<dyn Host>,
    pub language: Language,
}

impl PartialEq for TeachProps {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state && self.language == other.language
    }
}

#[component]
pub(crate) fn Teach(TeachProps { state, change, host, language }: &TeachProps) -> Html {
    let page = Page { host: host.clone(), language: language.clone(), change: change.clone() };
    let set: Rc<Set> = use_memo(state.editor.set.clone(), Set::trimmed);
    let preview_name = use_state(String::new);
    let student = if preview_name.trim().is_empty() {
        page.say("teach.a-student")
    } else {
        (*preview_name).clone()
    };
    let check = use_check(host, &set, student);
    let step_button = |step: Step| {
        html! {
            <button type="button" aria-current={(step == state.step).then_some("step")} onclick={change.reform(move |_| Change::Step(step))}>
                { language.say(&step.title()) }
            </button>
        }
    };
    html! {
        <ContextProvider<Page> context={page.clone()}>
            <div class="teach-head">
                <h1>{ if set.name.is_empty() { page.say("teach.title") } else { set.name.clone() } }</h1>
                <nav class="steps" aria-label={page.say("teach.steps")}>{ for Step::ALL.map(step_button) }</nav>
            </div>
            { match state.step {
                Step::Build => html! { <Build editor={state.editor.clone()} {check} {preview_name} /> },
                Step::GiveOut => html! { <GiveOut {set} {check} /> },
                Step::Mark => html! { <Mark {set} joins={state.joins.clone()} pasted={state.pasted.clone()} files={state.files.clone()} /> },
            } }
            <Reopen />
        </ContextProvider<Page>>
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
        <form class="row fields reopen" {onsubmit}>
            <widgets::TextField class="long" label={page.say("teach.reopen")} value={(*text).clone()} typed={move |text| typed.set(text)} />
            <button type="submit">{ page.say("teach.open") }</button>
            <button type="button" onclick={move |_| host.choose_files()}>{ page.say("teach.open-file") }</button>
            <span role="status">{ page.language.say(&status) }</span>
        </form>
    }
}
