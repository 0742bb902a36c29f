//! One student's answers to one problem, replayed on a board, with the teacher's mark and comment.

use std::rc::Rc;

use web_sys::HtmlElement;
use yew::prelude::*;

use super::{
    Change,
    marks_table::Cell,
    widgets::{TextField, use_page},
};
use crate::{
    play::{
        InputError,
        homework::{Points, mark_sheet::MarkSheet, review::GivenAnswer, saved_set::Adjustment},
    },
    text::{Text, message},
};

#[derive(PartialEq)]
pub(super) struct ReviewScene {
    cell: Cell,
    heading: Text,
    state: Text,
    answers: Vec<GivenAnswer>,
    /// The attributes and the save of a board for each answer, or of one at the start if there is no answer.
    boards: Vec<(String, String)>,
    is_an_essay: bool,
    student: String,
    problem: u32,
    adjustment: Adjustment,
    automatic_mark: Points,
    worth: Points,
    /// The same problem of the students before and after.
    neighbours: [Option<Cell>; 2],
}

impl ReviewScene {
    pub fn of(sheet: &MarkSheet, cell: Cell) -> Option<Self> {
        let line = sheet.lines.get(cell.line)?;
        let (row, index) = (line.row?, cell.problem);
        let problem = sheet.homework.problems().get(index)?;
        let record = &row.dealt.work.records[index];
        let answers = sheet.homework.answers(&row.dealt, index);
        let board = |answer| sheet.homework.replay(&row.dealt, index, answer);
        let has_handed_in = |&line: &usize| sheet.lines[line].row.is_some();
        let neighbours = [
            (0..cell.line).rfind(has_handed_in),
            (cell.line + 1..sheet.lines.len()).find(has_handed_in),
        ];
        let state = message!(format!("set.state.{}", record.state.word()), number = index + 1);
        Some(Self {
            cell,
            heading: line.name().into(),
            state: message!("marking.cell", state = state, attempts = record.attempts),
            boards: if answers.is_empty() {
                vec![board(None)]
            } else {
                answers.iter().map(Some).map(board).collect()
            },
            is_an_essay: problem.task.is_an_essay(),
            student: row.spelling.clone(),
            problem: problem.id(),
            adjustment: sheet.adjustment(row, index).cloned().unwrap_or_default(),
            automatic_mark: row.dealt.work.earned_on(index),
            worth: problem.points,
            neighbours: neighbours.map(|line| Some(Cell { line: line?, ..cell })),
            answers,
        })
    }

    fn what_is_wrong_with_the_mark(&self) -> Text {
        let typed = self.adjustment.points.trim();
        match Points::read(typed) {
            None if !typed.is_empty() => InputError::Points(typed.into()).message(),
            Some(points) if points > self.worth => message!("marking.above", total = self.worth),
            _ => Text::default(),
        }
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct ReviewProps {
    pub scene: Rc<ReviewScene>,
    pub choose: Callback<Option<Cell>>,
}

#[component]
pub(super) fn Review(ReviewProps { scene, choose }: &ReviewProps) -> Html {
    let page = use_page();
    let say = |text: Text| page.language.say(&text);
    let chosen = use_state(|| (scene.cell, 0));
    let shown = if chosen.0 == scene.cell { chosen.1 } else { 0 };
    let host = page.host.clone();
    use_effect_with(scene.boards.get(shown).cloned(), move |board| {
        host.preview(board.as_ref().map(|(setup, saved)| (setup.as_str(), saved.as_str())));
    });
    let heading = use_node_ref();
    let (host, node) = (page.host.clone(), heading.clone());
    use_effect_with((), move |()| {
        _ = node.cast::<HtmlElement>().map(|heading| heading.focus());
        move || host.preview(None)
    });
    let answer = |(index, answer): (usize, &GivenAnswer)| {
        let (show, cell) = (chosen.setter(), scene.cell);
        html! {
            <li>
                <button type="button" class="entry" aria-current={(index == shown).then_some("true")} onclick={move |_| show.set((cell, index))}>
                    { say(answer.with_its_verdict()) }
                </button>
            </li>
        }
    };
    let adjusted = |change: fn(&mut Adjustment, String)| {
        let scene = scene.clone();
        move |text: String| {
            let mut adjustment = scene.adjustment.clone();
            change(&mut adjustment, text);
            Change::Adjust { student: scene.student.clone(), problem: scene.problem, adjustment }
        }
    };
    let go_to = |label: &str, cell: Option<Cell>| {
        let choose = choose.clone();
        let onclick = move |_| cell.into_iter().for_each(|cell| choose.emit(Some(cell)));
        html! { <button type="button" aria-disabled={cell.is_none().to_string()} {onclick}>{ page.say(label) }</button> }
    };
    let error = scene.what_is_wrong_with_the_mark();
    html! {
        <section class="review fields" aria-labelledby="reviewed">
            <div class="row">
                <button type="button" onclick={choose.reform(|_| None)}>{ page.say("marking.back") }</button>
                { go_to("marking.previous", scene.neighbours[0]) }
                { go_to("marking.next", scene.neighbours[1]) }
            </div>
            <h2 ref={heading} id="reviewed" tabindex="-1" aria-live="polite">{ page.language.say(&scene.heading) }</h2>
            <p>{ page.language.say(&scene.state) }</p>
            if scene.answers.is_empty() {
                <p class="help">{ page.say("marking.no-answer") }</p>
            } else if scene.is_an_essay {
                <blockquote>{ page.language.say(&scene.answers[0].words) }</blockquote>
            } else {
                <ol aria-label={page.say("marking.answers")}>{ for scene.answers.iter().enumerate().map(answer) }</ol>
            }
            <TextField label={say(message!("marking.own-mark", total = scene.worth))} value={scene.adjustment.points.clone()}
                placeholder={say(scene.automatic_mark.into())} is_invalid={!error.is_empty()}
                typed={page.change.reform(adjusted(|adjustment, text| adjustment.points = text))} />
            <p class="error" role="status">{ say(error) }</p>
            { page.text_area("marking.comment", &scene.adjustment.comment, 3, adjusted(|adjustment, text| adjustment.comment = text)) }
        </section>
    }
}
