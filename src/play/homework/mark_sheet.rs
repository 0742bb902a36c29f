//! A class's final marks: the hand-ins, with the teacher's own marks and class list applied to them.

use super::{
    Gradebook, Homework, Points, Row, State,
    class_list::{ClassList, Member},
    saved_set::{Adjustment, TeachersMarks},
};
use crate::text::{Text, message};

/// One student. They have a row if they have handed in, and a member if they are on the class list.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub row: Option<&'a Row>,
    pub member: Option<&'a Member>,
}

impl Line<'_> {
    pub fn name(&self) -> String {
        let listed = self
            .member
            .map(|member| if member.name.is_empty() { member.line() } else { member.name.clone() });
        listed.or_else(|| Some(self.row?.dealt.work.author())).unwrap_or_default()
    }
}

/// How the class did on one problem.
#[derive(PartialEq, Debug)]
pub(crate) struct ProblemSummary {
    pub solved: usize,
    /// The written answers that the teacher has yet to mark.
    pub unmarked: usize,
    pub average_percent: u32,
    /// The mistake that the most students made, and how many they are.
    pub commonest_mistake: Option<(Text, usize)>,
}

/// For each member of the list, the spelling of the row that is theirs. If two rows could be, an exact spelling or
/// the teacher's word comes first, and the other row is left for the teacher to place.
pub(crate) fn match_rows(
    homework: &Homework,
    book: &Gradebook,
    list: &ClassList,
    marks: &TeachersMarks,
) -> Vec<Option<String>> {
    let mut claims: Vec<(u8, usize, &Row)> = Vec::new();
    for row in book.rows().filter(|_| !list.members.is_empty()) {
        let work = &row.dealt.work;
        let chosen = marks.matches.get(&row.spelling);
        let chosen =
            chosen.and_then(|line| list.members.iter().position(|member| member.line() == *line));
        let found = || {
            let index = list.find(&work.student, work.full_name.as_deref(), homework.decompose)?;
            Some((
                if list.is_spelt_alike(index, &work.student, homework.decompose) { 1 } else { 2 },
                index,
                row,
            ))
        };
        claims.extend(chosen.map(|index| (0, index, row)).or_else(found));
    }
    claims.sort_by_key(|claim| claim.0);
    let mut matched = vec![None; list.members.len()];
    for (_, index, row) in claims {
        matched[index].get_or_insert_with(|| row.spelling.clone());
    }
    matched
}

pub(crate) struct MarkSheet<'a> {
    pub homework: &'a Homework,
    pub book: &'a Gradebook,
    pub list: &'a ClassList,
    pub marks: &'a TeachersMarks,
    /// The members of the list in its order, and then anyone else who has handed in.
    pub lines: Vec<Line<'a>>,
}

impl<'a> MarkSheet<'a> {
    /// `matched` is what [`match_rows`] gives.
    pub fn new(
        homework: &'a Homework,
        book: &'a Gradebook,
        list: &'a ClassList,
        marks: &'a TeachersMarks,
        matched: &[Option<String>],
    ) -> Self {
        let mut rows: Vec<Option<&Row>> = book.rows().map(Some).collect();
        let mut lines = Vec::new();
        for (member, spelling) in list.members.iter().zip(matched) {
            let is_theirs = |row: &&mut Option<&Row>| {
                row.is_some_and(|row| Some(&row.spelling) == spelling.as_ref())
            };
            lines.push(Line {
                row: rows.iter_mut().find(is_theirs).and_then(Option::take),
                member: Some(member),
            });
        }
        lines.extend(rows.into_iter().flatten().map(|row| Line { row: Some(row), member: None }));
        Self { homework, book, list, marks, lines }
    }

    pub fn problems(&self) -> std::ops::Range<usize> {
        0..self.homework.problems().len()
    }

    pub fn total(&self) -> Points {
        self.homework.problems().iter().map(|problem| problem.points).sum()
    }

    /// Whether there is a class list, and this student is not on it.
    pub fn is_unlisted(&self, line: &Line) -> bool {
        line.member.is_none() && !self.list.members.is_empty()
    }

    pub fn adjustment(&self, row: &Row, index: usize) -> Option<&'a Adjustment> {
        self.marks.adjustments.get(&(row.spelling.clone(), row.dealt.work.ids[index]))
    }

    /// The teacher's own mark, if they have typed one that can be read.
    pub fn own_mark(&self, row: &Row, index: usize) -> Option<Points> {
        Points::read(&self.adjustment(row, index)?.points)
    }

    pub fn comment(&self, row: &Row, index: usize) -> &'a str {
        self.adjustment(row, index).map_or("", |adjustment| adjustment.comment.trim())
    }

    pub fn mark(&self, row: &Row, index: usize) -> Points {
        self.own_mark(row, index).unwrap_or_else(|| row.dealt.work.earned_on(index))
    }

    pub fn earned(&self, row: &Row) -> Points {
        self.problems().map(|index| self.mark(row, index)).sum()
    }

    pub fn awaits_a_mark(&self, row: &Row, index: usize) -> bool {
        row.dealt.work.records[index].state == State::Submitted
            && self.own_mark(row, index).is_none()
    }

    pub fn notes(&self, line: &Line) -> Text {
        let Some(row) = line.row else {
            return message!("marking.nothing-in");
        };
        let author = row.dealt.work.author();
        let is_named_otherwise =
            line.member.is_some_and(|_| self.marks.matches.contains_key(&row.spelling));
        let about_problems = |key: &'static str, applies: &dyn Fn(usize) -> bool| {
            let numbers: Vec<usize> =
                self.problems().filter(|&index| applies(index)).map(|index| index + 1).collect();
            Text::from((!numbers.is_empty()).then(|| message!(key, numbers = Text::all(numbers))))
        };
        let work = &row.dealt.work;
        let has_outdated_work = work.retired.iter().any(|(_, record)| record.attempts > 0);
        Text::sentences(&[
            self.is_unlisted(line).then(|| message!("marking.unlisted", name = &author)).into(),
            is_named_otherwise.then(|| message!("marking.handed-in-as", name = &author)).into(),
            about_problems("marking.unmarked", &|index| self.awaits_a_mark(row, index)),
            about_problems("marking.over-total", &|index| {
                self.mark(row, index) > work.points_of(index)
            }),
            has_outdated_work.then(|| message!("marking.outdated")).into(),
            self.book.notes(row),
        ])
    }

    pub fn summary(&self, index: usize) -> ProblemSummary {
        let mut mistakes: Vec<(Text, usize)> = Vec::new();
        for kind in self.book.rows().flat_map(|row| &row.mistakes[index]) {
            match mistakes.iter_mut().find(|known| known.0 == *kind) {
                Some(known) => known.1 += 1,
                None => mistakes.push((kind.clone(), 1)),
            }
        }
        let rows = || self.book.rows();
        let possible = rows().map(|row| row.dealt.work.points_of(index)).sum();
        ProblemSummary {
            solved: rows()
                .filter(|row| row.dealt.work.records[index].state == State::Solved)
                .count(),
            unmarked: rows().filter(|row| self.awaits_a_mark(row, index)).count(),
            average_percent: rows()
                .map(|row| self.mark(row, index))
                .sum::<Points>()
                .percent_of(possible),
            commonest_mistake: mistakes.into_iter().rev().max_by_key(|known| known.1),
        }
    }
}
