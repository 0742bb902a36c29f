//! A class's marks, by student and by problem.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{
    Change,
    widgets::{Menu, use_page},
};
use crate::{
    play::homework::{
        Points, Row, State,
        mark_sheet::{Line, MarkSheet},
    },
    text::{Text, message},
};

/// A long table is drawn this many cells at a time, so that the page stays responsive.
const CELLS_AT_A_TIME: usize = 300;

/// One student's answer to one problem, by their line of the mark sheet.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Cell {
    pub line: usize,
    pub problem: usize,
}

#[derive(Clone, PartialEq)]
struct CellScene {
    state: State,
    attempts: u32,
    /// The mark, where the state's sign does not tell it.
    mark: Option<Points>,
    is_adjusted: bool,
}

#[derive(Clone, Default, PartialEq)]
struct RowScene {
    name: String,
    /// The spelling that the student's hand-ins are filed under. It is blank if they have none.
    spelling: String,
    percent: Option<u32>,
    cells: Vec<CellScene>,
    notes: Text,
    /// The spelling and the name of each row that may be the same student's.
    namesakes: Vec<(String, String)>,
    is_joined: bool,
    /// If the teacher can say who this is on the class list: the line that they have chosen, which may be blank.
    listed_as: Option<String>,
}

#[derive(PartialEq)]
pub(super) struct TableScene {
    rows: Vec<Rc<RowScene>>,
    /// The lines of the class list that have no hand-in.
    missing: Rc<[String]>,
    /// The class's average in all, and then on each problem.
    averages: Vec<u32>,
}

fn cell_scene(sheet: &MarkSheet, row: &Row, index: usize) -> CellScene {
    let record = &row.dealt.work.records[index];
    let own_mark = sheet.own_mark(row, index);
    CellScene {
        state: record.state,
        attempts: record.attempts,
        mark: own_mark.or((record.share.earned > 0).then(|| sheet.mark(row, index))),
        is_adjusted: own_mark.is_some() || !sheet.comment(row, index).is_empty(),
    }
}

fn row_scene(sheet: &MarkSheet, line: &Line) -> RowScene {
    let scene = RowScene { name: line.name(), notes: sheet.notes(line), ..RowScene::default() };
    let Some(row) = line.row else { return scene };
    let chosen = sheet.marks.matches.get(&row.spelling).filter(|_| line.member.is_some());
    RowScene {
        spelling: row.spelling.clone(),
        percent: Some(sheet.earned(row).percent_of(sheet.total())),
        cells: sheet.problems().map(|index| cell_scene(sheet, row, index)).collect(),
        namesakes: sheet
            .book
            .namesakes(row)
            .map(|other| (other.spelling.clone(), other.dealt.work.author()))
            .collect(),
        is_joined: sheet.book.joins.has_others_under(&row.spelling),
        listed_as: chosen.cloned().or(sheet.is_unlisted(line).then(String::new)),
        ..scene
    }
}

impl TableScene {
    pub fn of(sheet: &MarkSheet) -> Self {
        let earned: Points = sheet.book.rows().map(|row| sheet.earned(row)).sum();
        let average = earned.percent_of(sheet.book.rows().map(|_| sheet.total()).sum());
        let missing = sheet.lines.iter().filter(|line| line.row.is_none());
        Self {
            rows: sheet.lines.iter().map(|line| Rc::new(row_scene(sheet, line))).collect(),
            missing: missing.filter_map(|line| Some(line.member?.line())).collect(),
            averages: [average]
                .into_iter()
                .chain(sheet.problems().map(|index| sheet.summary(index).average_percent))
                .collect(),
        }
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct TableProps {
    pub scene: Rc<TableScene>,
    pub choose: Callback<Option<Cell>>,
    /// The cell that the teacher has just come back from.
    pub focus: Option<Cell>,
}

#[component]
pub(super) fn MarksTable(TableProps { scene, choose, focus }: &TableProps) -> Html {
    let page = use_page();
    let problems = scene.averages.len() - 1;
    let rows_at_a_time = CELLS_AT_A_TIME.div_ceil(problems + 3);
    let drawn = use_state(|| rows_at_a_time);
    let draw_more = drawn.setter();
    use_effect_with((*drawn, scene.rows.len()), move |&(drawn, all)| {
        let timer =
            (drawn < all).then(|| Timeout::new(0, move || draw_more.set(drawn + rows_at_a_time)));
        move || drop(timer)
    });
    // The callback is kept, so that a row which has not changed is not drawn again.
    let choose = use_memo((), |()| choose.clone());
    let row = |(line, row): (usize, &Rc<RowScene>)| {
        let missing = row.listed_as.is_some().then(|| scene.missing.clone());
        let focus = focus.filter(|cell| cell.line == line).map(|cell| cell.problem);
        html! { <StudentRow scene={row.clone()} {line} {problems} {missing} {focus} choose={(*choose).clone()} /> }
    };
    html! {
        <div class="scrolls" role="region" aria-label={page.say("marking.marks")} tabindex="0">
            <table class="marks" aria-busy={(*drawn < scene.rows.len()).to_string()}>
                <thead>
                    <tr>
                        <th scope="col">{ page.say("marking.student") }</th>
                        <th scope="col">{ page.say("marking.percent") }</th>
                        { for (1..=problems).map(|number| html! { <th scope="col">{ number }</th> }) }
                        <th scope="col">{ page.say("marking.notes") }</th>
                    </tr>
                </thead>
                <tbody>{ for scene.rows.iter().enumerate().take(*drawn).map(row) }</tbody>
                <tfoot>
                    <tr>
                        <th scope="row">{ page.say("marking.class") }</th>
                        { for scene.averages.iter().map(|percent| html! { <td>{ format!("{percent}%") }</td> }) }
                        <td />
                    </tr>
                </tfoot>
            </table>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    scene: Rc<RowScene>,
    line: usize,
    problems: usize,
    missing: Option<Rc<[String]>>,
    /// The problem whose cell takes the focus when the row is first drawn.
    focus: Option<usize>,
    choose: Callback<Option<Cell>>,
}

#[component]
fn StudentRow(
    &RowProps { ref scene, line, problems, ref missing, focus, ref choose }: &RowProps,
) -> Html {
    let page = use_page();
    let say = |text: Text| page.language.say(&text);
    let focused = use_node_ref();
    let node = focused.clone();
    use_effect_with((), move |()| _ = node.cast::<HtmlElement>().map(|cell| cell.focus()));
    let cell = |(problem, cell): (usize, &CellScene)| {
        let state = message!(format!("set.state.{}", cell.state.word()), number = problem + 1);
        let mark = cell.mark.map(|mark| message!("problem.points", count = mark));
        let name = Text::join(
            &[message!("marking.cell", state = state, attempts = cell.attempts), mark.into()],
            ". ",
        );
        let sign = if cell.state == State::Open { "·" } else { cell.state.sign() };
        html! {
            <td class={classes!(cell.state.word(), cell.is_adjusted.then_some("adjusted"))}>
                <button ref={if focus == Some(problem) { focused.clone() } else { NodeRef::default() }} type="button"
                    aria-label={say(name)} onclick={choose.reform(move |_| Some(Cell { line, problem }))}>
                    { cell.mark.map_or_else(|| sign.into(), |mark| say(mark.into())) }
                    if cell.attempts > 1 { <sub>{ cell.attempts }</sub> }
                </button>
            </td>
        }
    };
    let join = |(other, name): &(String, String)| {
        let (other, into) = (other.clone(), scene.spelling.clone());
        let onclick = page.change.reform(move |_| Change::Join(other.clone(), into.clone()));
        html! { <button type="button" {onclick}>{ say(message!("marking.join", name = name)) }</button> }
    };
    let student = scene.spelling.clone();
    let separate = page.change.reform(move |_| Change::Separate(student.clone()));
    let who_is_it = |(chosen, missing): (&String, &Rc<[String]>)| {
        let lines = [chosen].into_iter().filter(|line| !line.is_empty()).chain(missing.iter());
        let options: Vec<_> = [(String::new(), "?".into())]
            .into_iter()
            .chain(lines.map(|line| (line.clone(), line.clone())))
            .collect();
        let student = scene.spelling.clone();
        let choose =
            page.change.reform(move |line| Change::Match { student: student.clone(), line });
        html! { <Menu label={page.say("marking.listed-as")} {options} value={chosen.clone()} chosen={choose} /> }
    };
    html! {
        <tr>
            <th scope="row">{ &scene.name }</th>
            <td>{ scene.percent.map(|percent| format!("{percent}%")) }</td>
            if scene.cells.is_empty() { <td colspan={problems.to_string()} /> }
            { for scene.cells.iter().enumerate().map(cell) }
            <td class="notes">
                { page.language.say(&scene.notes) }
                if !scene.namesakes.is_empty() || scene.is_joined || missing.is_some() {
                    <div class="row fields">
                        { for scene.namesakes.iter().map(join) }
                        if scene.is_joined { <button type="button" onclick={separate}>{ page.say("marking.separate") }</button> }
                        { scene.listed_as.as_ref().zip(missing.as_ref()).map(who_is_it) }
                    </div>
                }
            </td>
        </tr>
    }
}
