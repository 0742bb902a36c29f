//! A class's marks, by student and by problem.

use yew::prelude::*;

use super::widgets::Page;
use crate::{
    play::homework::{Gradebook, Row, State},
    text::{Text, message},
};

fn percent(part: usize, whole: usize) -> Html {
    html! { <td>{ format!("{}%", (200 * part + whole) / (2 * whole).max(1)) }</td> }
}

fn student_row(page: &Page, Row { dealt, notes }: &Row) -> Html {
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
            <th scope="row">{ &dealt.student.name }</th>
            { percent(dealt.work.solved(), dealt.starts.len()) }
            { for (0..dealt.starts.len()).map(cell) }
            <td class="notes">{ page.language.say(&Text::sentences(notes)) }</td>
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
            <caption>{ page.say("marking.key") }</caption>
            <thead>
                <tr>
                    <th scope="col">{ page.say("marking.student") }</th>
                    <th scope="col">{ page.say("marking.percent") }</th>
                    { for (1..=problems).map(|number| html! { <th scope="col">{ number }</th> }) }
                    <th scope="col">{ page.say("marking.notes") }</th>
                </tr>
            </thead>
            <tbody>{ for book.rows().map(|row| student_row(page, row)) }</tbody>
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
