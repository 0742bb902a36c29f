//! The overlay's two panels: why a move wins, and the table of values.

use std::rc::Rc;

use yew::prelude::*;

use crate::text::Language;
use crate::{
    text::{Text, message},
    ui::{
        components::{Props, rich::rich, sheet::sheet, widgets::button},
        hooks::use_language,
        scene::{Columns, Mex, Table, Why},
    },
};

pub(super) fn paragraph(language: &Language, class: &'static str, text: &Text) -> Html {
    html! { if !text.is_empty() { <p {class}>{ rich(language, text) }</p> } }
}

#[component]
pub(super) fn WhyPanel(Props { scene }: &Props<Rc<Why>>) -> Html {
    let language = &use_language();
    html! {
        <>
            if let Some(verdict) = &scene.verdict { { paragraph(language, "verdict", verdict) } }
            { scene.columns.as_ref().map(|columns| binary_table(language, columns)) }
            if !scene.multiplication.is_empty() { { multiplication_table(language, &scene.multiplication) } }
            { paragraph(language, "reason", &scene.reason) }
            if scene.choices.len() > 1 {
                <div class="buttons" role="group" aria-label={language.say(&message!("why.wins"))}>
                    { for scene.choices.iter().map(button) }
                    if let Some(more) = &scene.more_choices { <span class="aside">{ language.say(more) }</span> }
                </div>
            }
            { paragraph(language, "aside", &scene.notes) }
            if let Some(inspected) = &scene.mex {
                <div class="mex" role="group" aria-label={language.say(&message!("mex.title"))} aria-live="polite">
                    { inspected.as_ref().map_or_else(|| paragraph(language, "aside", &message!("mex.point")), |shown| mex(language, shown)) }
                </div>
            }
        </>
    }
}

pub(in crate::ui::components) fn binary_table(language: &Language, scene: &Columns) -> Html {
    let bits = || (0..scene.bits).rev();
    let odd = |bit: u32| (scene.marked >> bit & 1 == 1).then_some("odd");
    let row = |name: &Text, value: u32, class: Option<&'static str>| {
        let digit = |bit| html! { <td class={classes!(odd(bit), (value >> bit & 1 == 1).then_some("one"))}>{ value >> bit & 1 }</td> };
        html! { <tr class={classes!(class)}><th scope="row">{ rich(language, name) }</th><td class="g">{ value }</td>{ for bits().map(digit) }</tr> }
    };
    let weight = |bit| html! { <th scope="col" class={classes!("weight", odd(bit))}>{ language.say(&message!("sum.bit", weight = 1_u32 << bit)) }</th> };
    html! {
        <div class="columns">
            <table class={classes!("binary", (scene.bits > 6).then_some("dense"))}>
                <thead><tr><td /><th scope="col">{ rich(language, &scene.heading) }</th>{ for bits().map(weight) }</tr></thead>
                <tbody>{ for scene.rows.iter().map(|(name, value, explained)| row(name, *value, explained.then_some("explained"))) }</tbody>
                if let Some((name, sum)) = &scene.sum { <tfoot>{ row(name, *sum, None) }</tfoot> }
            </table>
        </div>
    }
}

fn multiplication_table(language: &Language, rows: &[[Text; 3]]) -> Html {
    let heading = |text: Text| html! { <th scope="col">{ rich(language, &text) }</th> };
    let row = |[name, element, product]: &[Text; 3]| {
        html! { <tr><th scope="row">{ rich(language, name) }</th>{ for [element, product].map(|cell| html! { <td class="g">{ language.say(cell) }</td> }) }</tr> }
    };
    html! {
        <table class="binary products">
            <thead><tr><td />{ for [message!("quotient.pretends"), message!("quotient.product")].map(heading) }</tr></thead>
            <tbody>{ for rows.iter().map(row) }</tbody>
        </table>
    }
}

fn mex(language: &Language, mex: &Mex) -> Html {
    html! {
        <>
            <div class="fan">
                <b>{ language.say(&mex.name) }</b>
                if !mex.followers.is_empty() { <ul>{ for mex.followers.iter().map(|follower| html! { <li>{ rich(language, follower) }</li> }) }</ul> }
            </div>
            { paragraph(language, "reason", &mex.reasons) }
        </>
    }
}

pub(super) fn table_panel(language: &Language, scene: &Table) -> Html {
    html! {
        <>
            <div class="buttons">{ for scene.buttons.iter().map(button) }</div>
            { sheet(language, &scene.sheet, false) }
            <div class="mex" aria-live="polite">{ scene.latest.as_ref().map_or_else(|| paragraph(language, "aside", &message!("table.start")), |shown| mex(language, shown)) }</div>
        </>
    }
}
