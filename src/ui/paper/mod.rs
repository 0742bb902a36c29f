//! Positions and problems for print. Only the classroom's wasm has these.

mod picture;
mod svg;
#[cfg(test)]
mod tests;

pub(crate) use picture::{picture, too_many_parts};

use super::words;
use crate::{
    engine::{Convention, Move, Outcome, Solution, Surface},
    play::{Seat, Session, Task, Unknown, Word, are_twins},
    text::{Text, message},
};

/// The most winning moves that a key lists for one problem.
const LISTED_MOVES: usize = 40;

/// A table of labels has rows of this many, unless it is a grid.
const CELLS_IN_A_ROW: usize = 13;

/// A lone square or heap: its name, and its right label.
pub(crate) type Cell = [Text; 2];

/// An exercise as a worksheet and its key have it.
#[derive(Debug)]
pub(crate) struct Printed {
    pub title: Text,
    /// In the notation.
    pub position: String,
    pub rules: Text,
    pub question: Text,
    /// Of the value or the nim-sum, if the question needs one.
    pub definition: Text,
    /// An SVG document, unless the question is about lone squares or heaps that need none.
    pub picture: Option<String>,
    /// The rows of those squares or heaps.
    pub table: Vec<Vec<Cell>>,
    /// Empty if the table is the answer.
    pub answer: Text,
}

pub(crate) fn printed(session: &Session, task: Task) -> Result<Printed, Unknown> {
    session.oracle.has_values(session.position())?;
    let is_sum = task == Task::GrundyValue && words::knows_only_sums(session);
    let question = match (task, session.setup.origin.first) {
        _ if is_sum => message!("task.nim-sum"),
        (Task::Win, Some(Seat::You)) => message!("paper.task.winning-move"),
        _ => message!(format!("paper.task.{}", task.word())),
    };
    let definition = match task {
        _ if is_sum => message!("term.nim-sum"),
        Task::GrundyValue | Task::LabelValues => message!("paper.define-value"),
        _ => Text::default(),
    };
    let games = words::rules_of_a_sum(session).map(|[in_full, _]| in_full);
    let is_drawn = (!session.is_labelling() || session.surface(0) == Surface::Places)
        && too_many_parts(session).is_none();
    let convention =
        if session.oracle.convention() == Convention::Misere { "misère " } else { "" };
    Ok(Printed {
        answer: answer(session, task)?,
        table: table(session, task)?,
        title: words::heading(session),
        position: format!("{convention}{}", session.position()),
        rules: Text::sentences(&[
            words::rules(session),
            games.into(),
            sharing_rules(session),
            words::reminders(session),
        ]),
        question: Text::sentences(&[question, words::scope(session, task)]),
        definition,
        picture: is_drawn.then(|| picture(session)),
    })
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

fn table(session: &Session, task: Task) -> Result<Vec<Vec<Cell>>, Unknown> {
    if !session.is_labelling() {
        return Ok(Vec::new());
    }
    let parts = session.cells();
    let labels = words::right_labels(session, task, &parts)?;
    if labels.len() < parts.len() {
        return Err(Unknown::TooHard);
    }
    let cells: Vec<Cell> =
        parts.iter().zip(labels).map(|(part, label)| [words::size(part), label]).collect();
    Ok(match session.surface(0) {
        // Its corner is at the bottom left, as on the board.
        Surface::Grid => cells.chunks(cells.len().isqrt()).rev().map(<[Cell]>::to_vec).collect(),
        _ => cells.chunks(CELLS_IN_A_ROW).map(<[Cell]>::to_vec).collect(),
    })
}

fn answer(session: &Session, task: Task) -> Result<Text, Unknown> {
    let start = session.position();
    let solution = match task {
        Task::GrundyValue => return Ok(words::value_of_the_start(session)),
        Task::LabelValues | Task::LabelOutcomes => return Ok(Text::default()),
        _ => session.oracle.solution(start)?,
    };
    let (wins, count) = words::distinct_wins(start, &solution, LISTED_MOVES);
    let named = wins.iter().map(|&win| move_name(session, win));
    let moves = words::some_of(named.collect(), count);
    let mut sentences = vec![match (task, solution.outcome, count) {
        (Task::Win, Outcome::P, _) => message!("solution.second-wins"),
        (_, outcome, 0) => message!("solution.no-win", outcome = outcome.letter()),
        (Task::Win, ..) => message!("solution.first-wins", moves = moves),
        _ => message!("paper.wins", count = count, moves = moves),
    }];
    sentences.extend(wins.iter().filter_map(|&win| equal_moves(session, &solution, win)));
    Ok(Text::sentences(&sentences))
}

fn move_name(session: &Session, made: Move) -> Text {
    words::short_move(session, &session.history.turn_for(made))
}

/// Names the other winning moves that count as `win`, such as the same move in an equal heap.
fn equal_moves(session: &Session, solution: &Solution, win: Move) -> Option<Text> {
    // Two edges between the same vertices have one name, which is given once.
    let mut names = vec![move_name(session, win)];
    for &other in solution.listed() {
        if are_twins(session.position(), win, other) {
            let name = move_name(session, other);
            if !names.contains(&name) {
                names.push(name);
            }
        }
    }
    let listed = names.remove(0);
    if names.is_empty() {
        return None;
    }
    Some(message!("paper.equal-moves", others = Text::either(names), listed = listed))
}
