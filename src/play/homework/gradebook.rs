//! A class's marks, and what was wrong with any hand-in.

use std::collections::BTreeMap;

use super::{
    DealtSet, Found, Homework, HomeworkError, Interruption, SolverNeed, State, marking::Marked,
};
use crate::text::{Language, Text, message};

pub(crate) struct Row {
    pub dealt: DealtSet,
    /// What the teacher should know about this student's hand-ins.
    pub notes: Vec<Text>,
}

#[derive(Default)]
pub(crate) struct Gradebook {
    /// The rows are indexed by the student's key, which also sorts them by name.
    rows: BTreeMap<String, Row>,
    /// A sentence about each hand-in that was not marked.
    pub refused: Vec<Text>,
}

impl Gradebook {
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.values()
    }

    /// Marks a hand-in from the file or the field named `source`.
    pub fn enter(
        &mut self,
        homework: &mut Homework,
        found: &Found,
        source: &Text,
    ) -> Result<(), SolverNeed> {
        let place = message!("marking.place", source = source, line = found.line);
        match (homework.mark(found), &found.student) {
            (Ok(marked), _) => self.add(marked, place),
            (Err(Interruption::NeedsSolver(need)), _) => return Err(need),
            (Err(Interruption::Error(error)), student) => {
                let who = student.as_ref().map_or_else(|| message!("marking.unknown"), Text::from);
                self.refused.push(message!(
                    "marking.refused",
                    who = who,
                    place = place,
                    problem = error.message()
                ));
            }
        }
        Ok(())
    }

    /// Notes a file or a field in which no hand-in could be found.
    pub fn refuse_source(&mut self, source: &Text, error: &HomeworkError) {
        let name = source.in_english().to_lowercase();
        let may_have_attachments =
            [".eml", ".msg", ".zip"].iter().any(|ending| name.ends_with(ending));
        let advice = may_have_attachments.then(|| message!("marking.attachment"));
        let explanation = Text::sentences(&[error.message(), advice.into()]);
        self.refused.push(message!("marking.unread", source = source, problem = explanation));
    }

    fn add(&mut self, Marked { dealt, disputed }: Marked, place: Text) {
        let dispute = (!disputed.is_empty()).then(|| {
            message!("marking.disputed", count = disputed.len(), numbers = Text::all(disputed))
        });
        let Some(row) = self.rows.get_mut(&dealt.student.key) else {
            self.rows.insert(
                dealt.student.key.clone(),
                Row { dealt, notes: dispute.into_iter().collect() },
            );
            return;
        };
        if row.dealt.work.records == dealt.work.records {
            return row.notes.push(message!("marking.same", place = place));
        }
        // Work that goes on from an earlier hand-in counts. A fresh start after a failure does not.
        let is_restart =
            row.dealt.work.records.iter().zip(&dealt.work.records).any(|(old, new)| {
                old.state != new.state && ![old.state, new.state].contains(&State::Open)
            });
        row.dealt.work.merge(dealt.work);
        let note = message!(
            if is_restart { "marking.restarted" } else { "marking.merged" },
            place = place
        );
        row.notes.extend([note].into_iter().chain(dispute));
    }

    /// For a spreadsheet, with `separator` between the cells: a comma, or a semicolon.
    pub fn csv(&self, problems: usize, separator: char, language: &Language) -> String {
        let numbered =
            |key: &'static str| (1..=problems).map(move |number| message!(key, number = number));
        let head =
            [message!("marking.student"), message!("marking.percent"), message!("marking.solved")]
                .into_iter()
                .chain(numbered("marking.problem"))
                .chain(numbered("marking.attempts"))
                .chain([message!("marking.notes")]);
        let mut lines =
            vec![head.map(|title| text_cell(&language.say(&title))).collect::<Vec<_>>()];
        for Row { dealt: DealtSet { student, work, .. }, notes } in self.rows() {
            let totals = [(100.0 * work.score()).round() as u32, work.solved() as u32];
            let marks = work.records.iter().map(|record| u32::from(record.state == State::Solved));
            let numbers = totals
                .into_iter()
                .chain(marks)
                .chain(work.records.iter().map(|record| record.attempts));
            let mut cells = vec![text_cell(&student.name)];
            cells.extend(numbers.map(|number| number.to_string()));
            cells.push(text_cell(&language.say(&Text::sentences(notes))));
            lines.push(cells);
        }
        // The byte order mark tells Excel that this is UTF-8.
        lines.iter().fold("\u{feff}".into(), |csv, cells| {
            csv + &cells.join(&separator.to_string()) + "\r\n"
        })
    }
}

/// An apostrophe keeps a spreadsheet from taking text for a formula, a number or a date.
fn text_cell(text: &str) -> String {
    let is_plain = text.chars().next().is_none_or(char::is_alphabetic);
    format!("\"{}{}\"", if is_plain { "" } else { "'" }, text.replace('"', "\"\""))
}
