//! Code shared by the tasks in which a student labels a table of single squares or heaps.

use super::{Explainer, Feedback, OnPaper, Share};
use crate::{
    engine::{Part, Surface, limits},
    play::{Action, Answer, Attempt, Exercise, InputError, Session, Unknown, setup::Start},
    text::{Text, message},
};

/// The most labels that a board names in its solution.
const NAMED: usize = 36;

/// The lone parts to label or tabulate for a game: its first `count` squares or heaps, a grid with that side,
/// or all of its named places.
pub(crate) fn cells(like: &Part, count: u32) -> Vec<Part> {
    let first = like.first_square();
    let squares = match like.rules.surface() {
        Surface::Places => like.rules.game().squares().places(),
        Surface::Grid => {
            (0..count * count).map(|index| (first + index % count, first + index / count)).collect()
        }
        Surface::Strip | Surface::Piles | Surface::Pins | Surface::Own => {
            (0..count).map(|square| (square, 0)).collect()
        }
    };
    squares.into_iter().filter_map(|square| like.lone(square)).collect()
}

pub(super) fn check(start: &Start) -> Result<(), InputError> {
    let squares = start.first_game().game().squares();
    let first = squares.first_square();
    squares.lone((first, first)).map(drop).ok_or(InputError::NothingToLabel)
}

/// Says which game of a sum the table is about.
pub(super) fn which_game(session: &Session) -> Text {
    let terms = session.history.start().terms();
    (terms.len() > 1)
        .then(|| message!("task.first-game", game = terms[0][0].rules.full_title()))
        .into()
}

/// The feedback for a table that has blank cells.
pub(super) fn unfinished(exercise: &Exercise, cells: usize) -> Option<Feedback> {
    let blank = (0..cells).filter(|&index| exercise.entry(index).is_empty()).count();
    (blank > 0).then(|| Feedback::not_counted(message!("feedback.unfinished", count = blank)))
}

/// The feedback for a table in which some of the `marks` are false. `reason` gives the right label's reason.
pub(super) fn mislabelled(
    cells: &[Part],
    marks: &[bool],
    reason: fn(&Explainer, &Part) -> Option<Text>,
) -> Option<Feedback> {
    let first = marks.iter().position(|&right| !right)?;
    let count = marks.iter().filter(|&&right| !right).count();
    let cell = cells[first].clone();
    let mut feedback = Feedback::wrong(move |explainer| {
        // The reason holds the right label, which a set must not give away.
        let reason =
            explainer.session.assignment.is_none().then(|| reason(explainer, &cell)).flatten();
        let lone = explainer.phrases.cell(explainer.session, &cell);
        message!("feedback.mislabelled", count = count, lone = lone, reason = reason)
    });
    feedback.wrong_cell = Some(first);
    Some(feedback)
}

pub(super) fn solution(labels: Vec<String>) -> Text {
    let named = labels.iter().take(NAMED).map(Text::from).collect();
    message!("solution.labels", labels = Text::some_of(named, labels.len()))
}

/// The best of the tables that were checked. Only the cells beyond a guess count. A guess puts the commonest label
/// in every cell, and then changes the one wrong cell that each check points out.
pub(super) fn partial_credit(right: &[String], mistakes: &[Attempt]) -> Share {
    let count_of = |label: &String| right.iter().filter(|other| *other == label).count();
    let by_guessing = right.iter().map(count_of).max().unwrap_or(0);
    let beyond_a_guess = |(earlier_checks, mistake): (usize, &Attempt)| {
        let agreeing = right.iter().zip(&mistake.entries).filter(|(right, given)| right == given);
        agreeing.count().saturating_sub(by_guessing + earlier_checks)
    };
    let best = mistakes.iter().enumerate().map(beyond_a_guess).max().unwrap_or(0);
    Share::new(best, right.len() - by_guessing)
}

pub(super) fn diagnose(session: &Session, right: &[String], mistake: &Attempt) -> Text {
    let is_wrong = |&(index, _): &(usize, &Part)| {
        right.get(index).is_some_and(|label| label != mistake.entry(index))
    };
    let cells = session.cells();
    let first = cells.iter().enumerate().find(is_wrong);
    first.map(|(_, cell)| message!("mistake.label", cell = cell.numbers())).into()
}

pub(super) fn on_paper(
    session: &Session,
    question: [Text; 2],
    labels: Vec<String>,
) -> Result<OnPaper, Unknown> {
    if labels.len() < session.cells().len() {
        return Err(Unknown::TooHard);
    }
    let [question, note] = question;
    Ok(OnPaper {
        question: Text::sentences(&[question, which_game(session), note]),
        labels: labels.into_iter().map(Text::from).collect(),
        ..OnPaper::default()
    })
}

/// Types each entry, and presses Check.
pub(super) fn typed_and_checked(entries: &[String]) -> Vec<Action> {
    let typed =
        entries.iter().enumerate().map(|(index, entry)| Action::Enter(index, entry.clone()));
    // No table has more cells than the longest strip has squares.
    typed.take(limits::SQUARES as usize).chain([Action::Answer(Answer::Entries)]).collect()
}
