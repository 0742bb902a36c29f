//! A table of lone squares or heaps, for labelling exercises and for working values out step by step.

use super::{Control, Field, Look, Typed, stage::Value};
use crate::{
    engine::{Outcome, Part, Surface},
    play::{Action, AnswerForm, Exercise, ExerciseState, Label, Session, read_number},
    text::{Text, message},
    ui::sentences,
};

#[derive(Clone, PartialEq, Debug)]
pub enum Entry {
    Blank,
    Value(Value),
    Label(Control),
    Field(Field),
}

#[derive(Clone, PartialEq, Debug)]
pub struct Slot {
    pub name: Text,
    /// Its numbers in the notation.
    pub numbers: String,
    pub entry: Entry,
    pub is_current: bool,
    /// Whether it is one move from the current slot.
    pub is_follower: bool,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Sheet {
    pub slots: Vec<Slot>,
    /// The number of slots along one side, if they make a square grid. Its rows run upwards.
    pub side: Option<usize>,
    /// Whether the stage is drawn too.
    pub needs_stage: bool,
}

pub(super) fn sheet(
    parts: &[Part],
    current: Option<usize>,
    entry: impl Fn(usize) -> Entry,
) -> Sheet {
    let mut followers = Vec::new();
    if let Some(part) = current.and_then(|index| parts.get(index)) {
        let moves = part.moves();
        followers.extend(moves.iter().take(moves.unsplit()).flat_map(|choice| part.after(choice)));
    }
    let slot = |(index, part): (usize, &Part)| Slot {
        name: sentences::size(part),
        numbers: part.numbers(),
        entry: entry(index),
        is_current: current == Some(index),
        is_follower: followers.contains(part),
    };
    let on_grid = parts.first().is_some_and(|part| part.rules.surface() == Surface::Grid);
    Sheet {
        slots: parts.iter().enumerate().map(slot).collect(),
        side: on_grid.then(|| parts.len().isqrt()),
        needs_stage: parts.first().is_some_and(|part| part.rules.surface() == Surface::Places),
    }
}

/// The table of a labelling task. It stands in place of the position until it is solved, and then under it.
pub fn labelling(session: &Session) -> Option<Sheet> {
    let exercise = session.exercise.as_ref().filter(|_| !session.awaits_name())?;
    let form = exercise.task.answer_form();
    let (label, first_entry) = form.table()?;
    let cells = session.cells();
    if exercise.state != ExerciseState::Open {
        return solved(exercise, label, &cells).filter(|_| form == AnswerForm::Labels(label));
    }
    let wrong = exercise.feedback.as_ref().and_then(|feedback| feedback.wrong_cell);
    Some(sheet(&cells, wrong, |index| {
        let name = sentences::lone(&cells[index], session.surface(0));
        let index = first_entry + index;
        let entry = exercise.entry(index);
        if label == Label::Value {
            return Entry::Field(Field::number(name, entry.into(), Typed::Entry(index)));
        }
        let (shown, next) = match entry {
            "P" => ("P", "N"),
            "N" => ("N", "P"),
            _ => ("?", "P"),
        };
        let control = Control::act(
            message!("board.label", lone = name, label = shown),
            Action::Enter(index, next.into()),
        );
        // Choosing N takes two quick presses, so a double click must count twice.
        Entry::Label(
            control
                .sign(shown)
                .look(if shown == "P" { Look::Primary } else { Look::Plain })
                .repeating(),
        )
    }))
}

fn solved(exercise: &Exercise, label: Label, cells: &[Part]) -> Option<Sheet> {
    let entry = |index| {
        let entry = exercise.entry(index);
        Entry::Value(Value {
            grundy: read_number(entry, 0, u32::MAX).ok(),
            outcome: (label == Label::Outcome).then_some(Some(Outcome::p_if(entry == "P"))),
        })
    };
    (exercise.state == ExerciseState::Solved && !exercise.entries.is_empty())
        .then(|| Sheet { needs_stage: true, ..sheet(cells, None, entry) })
}
