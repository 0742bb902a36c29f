//! The teacher's page, in three steps: build a set, give it out, and mark it.

mod build;
mod check;
mod give_out;
mod host;
mod library;
mod mark;
mod marks_table;
mod problem;
mod results;
mod review;
mod state;
mod widgets;

use std::rc::Rc;

use build::Build;
use check::use_check;
use give_out::GiveOut;
pub(crate) use host::{Handout, Host, Pending, Source};
use library::Library;
use mark::Mark;
use state::Step;
pub(crate) use state::{Change, TeachState};
use widgets::Page;
use yew::prelude::*;

use crate::{
    play::homework::{Points, ProblemForm, Set, editing::Edit, saved_set::SavedSet},
    text::{Language, Text, message},
};

fn step_title(step: Step) -> Text {
    message!(match step {
        Step::Build => "teach.step.build",
        Step::GiveOut => "teach.step.give",
        Step::Mark => "teach.step.mark",
    })
}

/// How many problems and points a set has.
fn size_of_set(set: &Set) -> Text {
    let points: Points =
        set.problems.iter().map(|problem| ProblemForm(&problem.attributes).points()).sum();
    Text::join(
        &[
            message!("teach.problems", count = set.problems.len()),
            message!("problem.points", count = points),
        ],
        " · ",
    )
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
                { language.say(&step_title(step)) }
            </button>
        }
    };
    let other_version = |saved: &SavedSet| {
        html! {
            <p class="step notice row spread">
                { page.say("teach.other-version") }
                <button type="button" onclick={page.on_click(Edit::Open(saved.set.clone()))}>{ page.say("teach.open-version") }</button>
            </p>
        }
    };
    html! {
        <ContextProvider<Page> context={page.clone()}>
            <div class="teach-head">
                <h1>{ if set.name.is_empty() { page.say("teach.title") } else { set.name.clone() } }</h1>
                if !set.problems.is_empty() { <p class="help">{ language.say(&size_of_set(&set)) }</p> }
                <nav class="steps" aria-label={page.say("teach.steps")}>{ for Step::ALL.map(step_button) }</nav>
            </div>
            { state.saved().filter(|saved| saved.set != *set).map(other_version) }
            { match state.step {
                Step::Build => html! { <Build editor={state.editor.clone()} {check} {preview_name} /> },
                Step::GiveOut => html! { <GiveOut set={set.clone()} {check} reopened={state.editor.reopened()} /> },
                Step::Mark => html! { <Mark set={set.clone()} marks={state.marks.clone()} pasted={state.pasted.clone()} files={state.files.clone()} reviewed={state.reviewed} /> },
            } }
            <Library sets={state.library.clone()} open={set.clone()} />
        </ContextProvider<Page>>
    }
}
