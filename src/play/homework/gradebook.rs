//! A class's marks, and what was wrong with any hand-in.

use std::collections::BTreeMap;

use super::{
    DealtSet, Found, Homework, HomeworkError, Interruption, Mail, Set, SolverNeed, State,
    marking::Marked,
};
use crate::text::{Language, Text, message};

/// A line that is quoted to the teacher is cut to this many characters.
const LONGEST_QUOTATION: usize = 200;

pub(crate) struct Row {
    pub dealt: DealtSet,
    /// The spelling that the row is filed under.
    pub spelling: String,
    /// What the teacher should know about this student's hand-ins.
    notes: Vec<Text>,
}

/// The spellings that the teacher has said are one student's. Each leads to the one that it is filed under.
#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct Joins(pub BTreeMap<String, String>);

impl Joins {
    pub fn join(&mut self, spelling: String, into: String) {
        self.0
            .values_mut()
            .filter(|filed| **filed == spelling)
            .for_each(|filed| filed.clone_from(&into));
        self.0.insert(spelling, into);
    }

    pub fn separate(&mut self, spelling: &str) {
        self.0.retain(|_, filed| filed != spelling);
    }

    pub fn has_others_under(&self, spelling: &str) -> bool {
        self.0.values().any(|filed| filed == spelling)
    }
}

#[derive(Default)]
pub(crate) struct Gradebook {
    /// The rows are grouped by the student's key, which also sorts them by name.
    rows: BTreeMap<String, Vec<Row>>,
    pub joins: Joins,
    /// A sentence about each hand-in that was not marked.
    pub refused: Vec<Text>,
}

impl Gradebook {
    pub fn new(joins: Joins) -> Self {
        Self { joins, ..Self::default() }
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.values().flatten()
    }

    /// The other rows that had the same problems, under a name that is spelt a little differently.
    pub fn namesakes<'a>(&'a self, row: &'a Row) -> impl Iterator<Item = &'a Row> {
        let alike = self.rows.get(&row.dealt.student.key).into_iter().flatten();
        alike.filter(|other| other.spelling != row.spelling)
    }

    pub fn notes(&self, row: &Row) -> Text {
        let namesakes = self
            .namesakes(row)
            .map(|other| message!("marking.namesake", name = other.dealt.work.author()));
        Text::sentences(&row.notes.iter().cloned().chain(namesakes).collect::<Vec<_>>())
    }

    /// Finds the hand-ins in the file or the field named `source`, and notes any that has lost its code.
    pub fn search(&mut self, set: &Set, source: &Text, text: &str) -> Vec<Found> {
        let Ok(mail) = Mail::new(text).inspect_err(|error| self.refuse_source(source, error))
        else {
            return Vec::new();
        };
        let found = mail.hand_ins();
        let cut = mail.headings_without_a_code(set);
        if found.is_empty() && cut.is_empty() {
            self.refuse_source(source, &HomeworkError::NoHandIn);
        }
        for (line, words) in cut {
            let place = message!("marking.place", source = source, line = line);
            self.refused.push(message!(
                "marking.no-code",
                words = words.chars().take(LONGEST_QUOTATION).collect::<String>(),
                place = place
            ));
        }
        found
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
    fn refuse_source(&mut self, source: &Text, error: &HomeworkError) {
        let name = source.in_english().to_lowercase();
        let may_have_attachments = [".msg", ".zip"].iter().any(|ending| name.ends_with(ending));
        let advice = may_have_attachments.then(|| message!("marking.attachment"));
        let explanation = Text::sentences(&[error.message(), advice.into()]);
        self.refused.push(message!("marking.unread", source = source, problem = explanation));
    }

    fn add(&mut self, Marked { dealt, disputed, unchecked }: Marked, place: Text) {
        let doubts = [("marking.disputed", disputed), ("marking.unchecked", unchecked)]
            .into_iter()
            .filter(|(_, numbers)| !numbers.is_empty())
            .map(|(key, numbers)| {
                message!(key, count = numbers.len(), numbers = Text::all(numbers))
            });
        let own = &dealt.student.spelling;
        let spelling = self.joins.0.get(own).unwrap_or(own).clone();
        let alike = self.rows.entry(dealt.student.key.clone()).or_default();
        let Some(row) = alike.iter_mut().find(|row| row.spelling == spelling) else {
            return alike.push(Row { dealt, spelling, notes: doubts.collect() });
        };
        if dealt.student.spelling != row.dealt.student.spelling {
            row.notes.push(message!("marking.joined", name = dealt.work.author()));
        }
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
        row.notes.extend([note].into_iter().chain(doubts));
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
        for row in self.rows() {
            let work = &row.dealt.work;
            let totals = [(100.0 * work.score()).round() as u32, work.solved() as u32];
            let marks = work.records.iter().map(|record| u32::from(record.state == State::Solved));
            let numbers = totals
                .into_iter()
                .chain(marks)
                .chain(work.records.iter().map(|record| record.attempts));
            let mut cells = vec![text_cell(&work.author())];
            cells.extend(numbers.map(|number| number.to_string()));
            cells.push(text_cell(&language.say(&self.notes(row))));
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
