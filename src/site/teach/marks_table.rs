//! A class's marks, by student and by problem.

use yew::prelude::*;

use super::{Change, widgets::Page};
use crate::{
    play::homework::{Gradebook, Row, State},
    text::message,
};

fn percent(part: usize, whole: usize) -> Html {
    html! { <td>{ format!("{}%", (200 * part + whole) / (2 * whole).max(1)) }</td> }
}

/// The buttons that join a row to its namesakes, and that take a joined row apart.
fn name_buttons(page: &Page, book: &Gradebook, row: &Row) -> Html {
    let join = |other: &Row| {
        let (spelling, into) = (other.spelling.clone(), row.spelling.clone());
        let onclick = page.change.reform(move |_| Change::Join(spelling.clone(), into.clone()));
        html! { <button type="button" {onclick}>{ page.language.say(&message!("marking.join", name = other.dealt.work.author())) }</button> }
    };
    let spelling = row.spelling.clone();
    let separate = page.change.reform(move |_| Change::Separate(spelling.clone()));
    html! {
        <div class="row">
            { for book.namesakes(row).map(join) }
            if book.joins.has_others_under(&row.spelling) { <button type="button" onclick={separate}>{ page.say("marking.separate") }</button> }
        </div>
    }
}

fn student_row(page: &Page, book: &Gradebook, row: &Row) -> Html {
    let dealt = &row.dealt;
    let cell = |index: usize| {
        let record = &dealt.work.records[index];
        let state = message!(format!("set.state.{}", record.state.word()), number = index + 1);
        html! {
            <td class={record.state.word()} title={dealt.starts[index].to_string()}>
                <span aria-hidden="true">
                    { if record.state == State::Open { "·" } else { record.state.sign() } }
                    if record.attempts > 1 { <sub>{ record.attempts }</sub> }
                </span>
                <span class="spoken">{ page.language.say(&message!("marking.cell", state = state, attempts = record.attempts)) }</span>
            </td>
        }
    };
    html! {
        <tr>
            <th scope="row">{ dealt.work.author() }</th>
            { percent(dealt.work.solved(), dealt.starts.len()) }
            { for (0..dealt.starts.len()).map(cell) }
            <td class="notes">{ page.language.say(&book.notes(row)) }{ name_buttons(page, book, row) }</td>
        </tr>
    }
}

pub(super) fn marks_table(page: &Page, book: &Gradebook) -> Html {
    let students = book.rows().count();
    let problems = book.rows().next().map_or(0, |row| row.dealt.starts.len());
    let solvers = |index: usize| {
        book.rows().filter(|row| row.dealt.work.records[index].state == State::Solved).count()
    };
    html! {
        <table class="marks">
            <thead>
                <tr>
                    <th scope="col">{ page.say("marking.student") }</th>
                    <th scope="col">{ page.say("marking.percent") }</th>
                    { for (1..=problems).map(|number| html! { <th scope="col">{ number }</th> }) }
                    <th scope="col">{ page.say("marking.notes") }</th>
                </tr>
            </thead>
            <tbody>{ for book.rows().map(|row| student_row(page, book, row)) }</tbody>
            <tfoot>
                <tr>
                    <th scope="row">{ page.say("marking.class") }</th>
                    { percent((0..problems).map(solvers).sum(), students * problems) }
                    { for (0..problems).map(|index| percent(solvers(index), students)) }
                    <td />
                </tr>
            </tfoot>
        </table>
    }
}
