//! Positions and problems for print. Only the classroom's wasm has these.

mod picture;
mod svg;
#[cfg(test)]
mod tests;

pub(crate) use picture::{picture, request_for_picture, too_many_parts};

use super::sentences;
use crate::{
    engine::{Convention, Part, Surface},
    play::{Attribute, Session, Task, Unknown},
    text::{Language, Text, message},
};

/// A table of labels has rows of this many, unless it is a grid.
const CELLS_IN_A_ROW: usize = 13;

/// A lone square or heap: its name, and its right label.
pub(crate) type Cell = [Text; 2];

/// An exercise as it appears on a worksheet and in its answer key.
#[derive(Debug)]
pub(crate) struct Printed {
    pub title: Text,
    /// The position, written in the notation.
    pub position: String,
    /// What the problem is worth, if the teacher has said.
    pub points: Text,
    pub rules: Text,
    /// The teacher's own question, in Markdown. It takes the place of the task's.
    pub own_question: Option<String>,
    pub question: Text,
    /// Whether the answer needs room for several sentences.
    pub is_an_essay: bool,
    /// The definition of the Grundy value or the nim-sum, if the question needs one.
    pub definition: Text,
    /// An SVG document, unless the question is about lone squares or heaps that need none.
    pub picture: Option<String>,
    /// The rows of those squares or heaps.
    pub table: Vec<Vec<Cell>>,
    /// Empty if the table is the answer.
    pub answer: Text,
}

pub(crate) fn printed(
    session: &Session,
    task: Task,
    language: &Language,
) -> Result<Printed, Unknown> {
    session.oracle.has_values(session.position())?;
    let on_paper = task.in_a_set().on_paper(&sentences::explainer(session))?;
    let games = sentences::rules_of_a_sum(session).map(|[in_full, _]| in_full);
    let is_drawn = (!session.is_labelling() || session.surface(0) == Surface::Places)
        && too_many_parts(session).is_none();
    let convention =
        if session.oracle.convention() == Convention::Misere { "misère " } else { "" };
    Ok(Printed {
        answer: on_paper.answer,
        table: table(session, on_paper.labels),
        title: sentences::heading(session),
        position: format!("{convention}{}", session.position()),
        rules: Text::sentences(&[
            sentences::rules(session),
            games.into(),
            sharing_rules(session),
            sentences::reminders(session),
        ]),
        points: session
            .attribute(Attribute::Points)
            .map(|count| message!("problem.points", count = count))
            .into(),
        own_question: session.setup.question.clone(),
        question: Text::sentences(&[
            session.setup.question.is_none().then_some(on_paper.question).into(),
            what_a_cell_is(session),
        ]),
        is_an_essay: task.is_an_essay(),
        definition: on_paper.definition,
        picture: is_drawn.then(|| picture(session, language)),
    })
}

/// A board draws each cell of a table as a square or a heap, but paper has only a box with a number.
fn what_a_cell_is(session: &Session) -> Text {
    let cells = if session.is_labelling() { session.cells() } else { Vec::new() };
    let example = |cell: &Part| {
        let position = sentences::lone(cell, session.surface(0));
        message!("paper.cell", name = sentences::size(cell), position = position)
    };
    cells.last().map(example).into()
}

/// Says that pieces do not block one another. A board shows that by the moves it offers, and paper cannot.
fn sharing_rules(session: &Session) -> Text {
    if session.is_labelling() {
        return Text::default();
    }
    // The Silver Dollar game's coins do block one another, and are all one part.
    let terms = session.position().terms();
    let has_several_on = |surface: Surface| {
        terms.iter().any(|parts| parts.len() > 1 && session.surface(parts[0].term) == surface)
    };
    let chips = has_several_on(Surface::Strip).then(|| message!("paper.chips-share"));
    let tokens = has_several_on(Surface::Places).then(|| message!("paper.tokens-share"));
    Text::sentences(&[chips.into(), tokens.into()])
}

fn table(session: &Session, labels: Vec<Text>) -> Vec<Vec<Cell>> {
    let cells: Vec<Cell> = session
        .cells()
        .iter()
        .zip(labels)
        .map(|(part, label)| [sentences::size(part), label])
        .collect();
    match session.surface(0) {
        // Its corner is at the bottom left, as on the board.
        Surface::Grid => {
            cells.chunks(cells.len().isqrt().max(1)).rev().map(<[Cell]>::to_vec).collect()
        }
        _ => cells.chunks(CELLS_IN_A_ROW).map(<[Cell]>::to_vec).collect(),
    }
}
