//! A class's marks, and what was wrong with any hand-in.

use std::collections::BTreeMap;

use super::{
    DealtSet, Found, Homework, HomeworkError, Interruption, Mail, Set, SolverNeed, marking::Marked,
};
use crate::text::{Text, message};

/// A line that is quoted to the teacher is cut to this many characters.
const LONGEST_QUOTATION: usize = 200;

pub(crate) struct Row {
    pub dealt: DealtSet,
    /// The spelling that the row is filed under.
    pub spelling: String,
    /// For each problem, the kinds of mistake that the student made in it.
    pub mistakes: Vec<Vec<Text>>,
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

    fn add(&mut self, Marked { dealt, disputed, unchecked, mistakes }: Marked, place: Text) {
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
            return alike.push(Row { dealt, spelling, mistakes, notes: doubts.collect() });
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
                old.state != new.state && old.state.is_closed() && new.state.is_closed()
            });
        for index in row.dealt.work.merge(dealt.work) {
            row.mistakes[index].clone_from(&mistakes[index]);
        }
        let note = message!(
            if is_restart { "marking.restarted" } else { "marking.merged" },
            place = place
        );
        row.notes.extend([note].into_iter().chain(doubts));
    }
}
