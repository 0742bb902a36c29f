//! The first step: the set's own fields, the list of problems, and one problem's form beside its preview.

use yew::{platform::spawn_local, prelude::*};

use super::{
    Change, Step,
    check::Check,
    problem::{ProblemFields, game_title, task_title},
    widgets::{Menu, TextField, WorkButton, then_say, use_page},
};
use crate::{
    play::homework::{
        ProblemForm, Set, WrittenProblem,
        editing::{Edit, SetEditor},
        ready_made::READY_MADE,
    },
    text::{Text, message},
};

#[derive(Properties, PartialEq)]
pub(super) struct BuildProps {
    pub editor: SetEditor,
    pub check: Check,
    pub preview_name: UseStateHandle<String>,
}

#[component]
pub(super) fn Build(BuildProps { editor, check, preview_name }: &BuildProps) -> Html {
    let page = use_page();
    let SetEditor { set, selected, .. } = editor;
    let entry = |(index, problem): (usize, &WrittenProblem)| {
        let form = ProblemForm(&problem.attributes);
        html! {
            <li>
                <button type="button" class="entry" aria-current={(index == *selected).then_some("true")} onclick={page.on_click(Edit::Select(index))}>
                    <b>{ format!("{}. {}", index + 1, page.language.say(&task_title(form))) }</b>{ " " }
                    <span>{ page.language.say(&Text::join(&[game_title(form), message!("problem.points", count = form.points())], " · ")) }</span>
                </button>
            </li>
        }
    };
    let failure = if let Check::Failed(reason) = check { reason.clone() } else { Text::default() };
    html! {
        <>
            <SetFields set={set.clone()} />
            <div class="problem-list">
                <ol aria-label={page.say("set.progress")}>{ for set.problems.iter().enumerate().map(entry) }</ol>
                <div class="row">
                    <button type="button" class={classes!(set.problems.is_empty().then_some("primary"))} onclick={page.on_click(Edit::Add)}>
                        { page.say("teach.add") }
                    </button>
                    <button type="button" aria-disabled={(!editor.can_undo()).to_string()} onclick={page.on_click(Edit::Undo)}>
                        { page.say("control.undo") }
                    </button>
                </div>
                <ReadyMadeMenu lang={set.lang.clone()} />
                <p role="status" class={classes!((!set.problems.is_empty()).then_some("error"))}>{ page.language.say(&failure) }</p>
                if !set.problems.is_empty() {
                    <button type="button" class="primary" onclick={page.change.reform(|_| Change::Step(Step::GiveOut))}>{ page.say("teach.next") }</button>
                }
            </div>
            if let Some(problem) = set.problems.get(*selected) {
                <ProblemFields problem={problem.attributes.clone()} prose={problem.prose.clone()} index={*selected} count={set.problems.len()}
                    is_given_out={editor.as_given_out(*selected).is_some()} reopens={editor.reopens(*selected)} />
                <Preview check={check.clone()} index={*selected} name={preview_name.clone()} />
            } else {
                <p class="about">{ page.say("teach.about") }</p>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct SetFieldsProps {
    set: Set,
}

#[component]
fn SetFields(SetFieldsProps { set }: &SetFieldsProps) -> Html {
    let page = use_page();
    let lang = if set.lang.is_empty() { "en".into() } else { set.lang.clone() };
    let reveal = if set.shows_answers() == Ok(false) { "never" } else { "closed" };
    let reveals = ["closed", "never"]
        .map(|word| (word.to_owned(), page.say(&format!("teach.reveal.{word}"))));
    let credit = if set.gives_partial_credit() == Ok(true) { "partial" } else { "all" };
    let credits =
        ["all", "partial"].map(|word| (word.to_owned(), page.say(&format!("teach.credit.{word}"))));
    html! {
        <div class="set-fields">
            <div class="row fields">
                <TextField class="long" label={page.say("teach.name")} value={set.name.clone()} typed={page.editing(Edit::Title)} />
                { page.prose_field("teach.instructions", &set.intro, Edit::Instructions) }
                if !set.outro.is_empty() { { page.prose_field("teach.outro", &set.outro, Edit::Outro) } }
                <TextField class="short" label={page.say("teach.attempts")} value={set.attempts.clone()} placeholder="3" is_numeric=true
                    typed={page.editing(Edit::Attempts)} />
                <Menu label={page.say("teach.credit")} options={credits.to_vec()} value={credit} chosen={page.editing(Edit::Credit)} />
                <Menu label={page.say("teach.reveal")} options={reveals.to_vec()} value={reveal} chosen={page.editing(Edit::Reveal)} />
                <Menu label={page.say("teach.language")} options={page.host.languages()} value={lang} chosen={page.editing(Edit::Language)} />
            </div>
            if credit == "partial" { <p class="help">{ page.say("teach.credit-help") }</p> }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct ReadyMadeProps {
    /// The students' language, which the set's title is given in.
    lang: String,
}

#[component]
fn ReadyMadeMenu(ReadyMadeProps { lang }: &ReadyMadeProps) -> Html {
    let page = use_page();
    let chosen = use_state(|| 0);
    let option = |index: usize| {
        (
            index.to_string(),
            format!("{}. {}", index + 1, page.language.say(&READY_MADE[index].title())),
        )
    };
    let add = {
        let (page, lang, ready_made) = (page.clone(), lang.clone(), &READY_MADE[*chosen]);
        move |event: MouseEvent| {
            if event.detail() > 1 {
                return;
            }
            let (page, lang) = (page.clone(), lang.clone());
            spawn_local(async move {
                let in_their_language = async |key: String| {
                    let translated = page.host.translate(&key, &lang).await.ok();
                    translated
                        .filter(|text| !text.is_empty())
                        .unwrap_or_else(|| message!(key).in_english())
                };
                let title = in_their_language(ready_made.title_key()).await;
                let question = in_their_language(ready_made.question_key()).await;
                page.edit(Edit::AddReadyMade { set: ready_made, title, question });
            });
        }
    };
    let choose = chosen.setter();
    html! {
        <div class="row fields">
            <Menu class="long" label={page.say("teach.ready-made")} options={(0..READY_MADE.len()).map(option).collect::<Vec<_>>()}
                value={chosen.to_string()} chosen={move |index: String| choose.set(index.parse().unwrap_or(0))} />
            <button type="button" onclick={add}>{ page.say("teach.add-ready-made") }</button>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct PreviewProps {
    check: Check,
    index: usize,
    name: UseStateHandle<String>,
}

/// The controls above the preview. The host puts the board itself outside this app, because another copy of Yew runs it.
#[component]
fn Preview(PreviewProps { check, index, name }: &PreviewProps) -> Html {
    let page = use_page();
    let host = page.host.clone();
    use_effect_with((check.clone(), *index), move |(check, index)| match check {
        // The last board stays while the teacher types.
        Check::Running => {}
        Check::Passed(boards) => host.preview(boards.get(*index).map(|setup| (setup.as_str(), ""))),
        Check::Failed(_) => host.preview(None),
    });
    let host = page.host.clone();
    use_effect_with((), move |()| move || host.preview(None));
    let picture_button = |format: &'static str| {
        let host = page.host.clone();
        let label = page.language.say(&message!("teach.picture", format = format.to_uppercase()));
        html! { <WorkButton {label} work={Callback::from(move |()| then_say(host.download_picture(format), Text::default()))} /> }
    };
    let typed = name.setter();
    html! {
        <div class="row fields preview-head">
            <TextField label={page.say("teach.preview-as")} value={(**name).clone()} placeholder={page.say("teach.a-student")}
                typed={move |text| typed.set(text)} />
            { for ["svg", "png"].map(picture_button) }
        </div>
    }
}
