//! The form of one problem.

use yew::prelude::*;

use super::widgets::{Menu, TextField, use_page};
use crate::{
    engine::rules::{GAMES, Listing},
    play::{
        Attribute, Attributes, Task,
        homework::{ProblemForm, editing::Edit},
    },
    text::{Text, message},
};

/// What the last entry of the menu of games puts in the field for the rules.
const EXAMPLE_SUM: &str = "nim + kayles";

pub(super) fn task_title(form: ProblemForm) -> Text {
    // A task that is not known is shown as it was written, and the form says what is wrong with it.
    form.task().map_or_else(|| form.text(Attribute::Task).into(), Task::title)
}

fn listing_title(listing: &Listing) -> Text {
    message!(format!("game.{}.title", listing.name))
}

/// The fixed position, or else the game.
pub(super) fn game_title(form: ProblemForm) -> Text {
    let game = form.game().map_or_else(|| form.text(Attribute::Game).into(), listing_title);
    let position = form.text(Attribute::Position);
    if form.own_position().is_some() {
        position.into()
    } else {
        Text::sentences(&[game, position.into()])
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct ProblemProps {
    pub problem: Attributes,
    pub prose: String,
    pub index: usize,
    /// How many problems the set has.
    pub count: usize,
    /// Whether students may have it already, and whether it has been changed so that they must do it again.
    pub is_given_out: bool,
    pub reopens: bool,
}

#[component]
pub(super) fn ProblemFields(
    &ProblemProps { ref problem, ref prose, index, count, is_given_out, reopens }: &ProblemProps,
) -> Html {
    let page = use_page();
    let say = |text: Text| page.language.say(&text);
    let form = ProblemForm(problem);
    let error = use_memo(problem.clone(), |problem| ProblemForm(problem).error());
    let field = |attribute: Attribute, class: &'static str, label: &str, placeholder: String| {
        html! {
            <TextField {class} label={page.say(label)} value={form.text(attribute).to_owned()} {placeholder} is_numeric={class == "short"}
                is_invalid={error.as_ref().as_ref().is_some_and(|error| error.0 == attribute)}
                typed={page.editing(move |text| Edit::Type(attribute, text))} />
        }
    };
    let tick = |label: &str, is_ticked: bool, edit: Edit| {
        let onchange = page.editing(move |_: Event| edit.clone());
        html! { <label class="tick"><input type="checkbox" checked={is_ticked} {onchange} />{ page.say(label) }</label> }
    };
    let task = form.task().map_or(form.text(Attribute::Task), |task| task.name()).to_owned();
    let mut tasks: Vec<_> = Task::all()
        .map(|task| (task.name().to_owned(), page.language.say(&task.title())))
        .collect();
    tasks.extend(form.task().is_none().then(|| (task.clone(), task.clone())));
    let mut games: Vec<_> = GAMES
        .iter()
        .map(|listing| (listing.example_rules(), say(listing_title(listing))))
        .collect();
    games.push((EXAMPLE_SUM.into(), page.say("teach.other-game")));
    let starts =
        vec![("dealt".into(), page.say("teach.dealt")), ("fixed".into(), page.say("teach.fixed"))];
    let shift = |label: &str, up: bool, is_possible: bool| {
        html! { <button type="button" aria-disabled={(!is_possible).to_string()} onclick={page.on_click(Edit::Shift { up })}>{ page.say(label) }</button> }
    };
    html! {
        <fieldset class="problem-form fields">
            <legend>{ say(message!("teach.problem", number = index + 1)) }</legend>
            if reopens {
                <p class="notice" role="alert">
                    { page.say("teach.reopens") }{ " " }
                    <button type="button" onclick={page.on_click(Edit::PutBack)}>{ page.say("teach.put-back") }</button>
                </p>
            } else if is_given_out {
                <p class="help">{ page.say("teach.would-reopen") }</p>
            }
            <Menu label={page.say("teach.task")} options={tasks} value={task} chosen={page.editing(|task| Edit::Choose(Attribute::Task, Some(task)))} />
            <Menu label={page.say("teach.game")} options={games} value={form.game().map_or(EXAMPLE_SUM.into(), Listing::example_rules)}
                chosen={page.editing(|rules| Edit::Choose(Attribute::Game, Some(rules)))} />
            if form.own_position().is_none() { { field(Attribute::Game, "long", "teach.rules", "scoring(3)".into()) } }
            <Menu label={page.say("teach.start")} options={starts} value={if form.is_fixed() { "fixed" } else { "dealt" }}
                chosen={page.editing(|start: String| Edit::Choose(Attribute::Position, (start == "fixed").then(String::new)))} />
            if form.is_fixed() { { field(Attribute::Position, "long", "teach.position", "3 4 5".into()) } }
            <div class="row">
                if form.has_counters() { { field(Attribute::Counters, "short", "teach.counters", page.say("teach.automatic")) } }
                if form.has_size() { { field(Attribute::HeapSize, "short", "teach.size", page.say("teach.automatic")) } }
            </div>
            { tick("teach.misere", form.is_misere(), Edit::Choose(Attribute::Misere, (!form.is_misere()).then(String::new))) }
            if problem.get(Attribute::Explain).is_some() { { tick("teach.explain", true, Edit::Choose(Attribute::Explain, None)) } }
            if form.is_labelling() && !form.has_a_family() { <p class="help">{ page.say("teach.same-table") }</p> }
            <hr />
            { field(Attribute::Points, "short decimal", "teach.points", "1".into()) }
            { page.prose_field("teach.question", form.text(Attribute::Question), |text| Edit::Type(Attribute::Question, text)) }
            { page.prose_field("teach.prose", prose, Edit::Prose) }
            <p class="help">{ page.say("teach.markdown") }</p>
            <p class="error" role="status">{ error.as_ref().as_ref().map(|error| page.language.say(&error.1)) }</p>
            <div class="row">
                { shift("teach.up", true, index > 0) }
                { shift("teach.down", false, index + 1 < count) }
                <button type="button" onclick={page.on_click(Edit::Remove)}>{ page.say("teach.remove") }</button>
            </div>
        </fieldset>
    }
}
