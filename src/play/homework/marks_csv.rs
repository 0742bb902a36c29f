//! A class's marks, as a CSV file for a spreadsheet or a learning platform.

use super::{
    Row,
    mark_sheet::{Line, MarkSheet},
    shown_title,
};
use crate::text::{Language, Text, message};

fn quoted(text: &str, is_risky: bool) -> String {
    format!("\"{}{}\"", if is_risky { "'" } else { "" }, text.replace('"', "\"\""))
}

/// An apostrophe keeps a spreadsheet from taking text for a formula, a number or a date.
fn text_cell(text: &str) -> String {
    quoted(text, text.starts_with(|first: char| !first.is_alphabetic()))
}

/// A platform must recognise the class list's own cells, so only one that could be a formula is changed.
fn listed_cell(text: &str) -> String {
    quoted(text, text.trim_start().starts_with(['=', '+', '-', '@']))
}

impl MarkSheet<'_> {
    /// Whether the marks say more than how many problems are solved, or are going to a platform.
    fn has_points(&self) -> bool {
        let is_adjusted = |row| self.problems().any(|index| self.own_mark(row, index).is_some());
        !self.list.members.is_empty()
            || self.book.rows().any(|row| row.dealt.work.is_weighted() || is_adjusted(row))
    }

    fn comments(&self, row: &Row) -> Text {
        let comment = |index: usize| {
            let text = self.comment(row, index);
            (!text.is_empty())
                .then(|| message!("refusal.problem", number = index + 1, problem = text))
                .into()
        };
        Text::join(&self.problems().map(comment).collect::<Vec<_>>(), "\n")
    }

    /// The cells that say who a student is, in `width` columns.
    fn who(line: &Line, width: usize) -> Vec<String> {
        let mut cells = match line.member {
            Some(member) => member.cells.iter().map(|cell| listed_cell(cell)).collect(),
            None => vec![text_cell(&line.name())],
        };
        cells.resize(width, String::new());
        cells
    }

    /// For a spreadsheet, with `separator` between the cells: a comma, or a semicolon where a comma marks decimals.
    pub fn csv(&self, title: &str, separator: char, language: &Language) -> String {
        let say = |text: Text| text_cell(&language.say(&text));
        let point = if separator == ';' { ',' } else { '.' };
        let has_points = self.has_points();
        let has_comments = self.book.rows().any(|row| !self.comments(row).is_empty());
        let width = self.list.members.first().map_or(1, |member| member.cells.len());

        let mut head: Vec<String> =
            self.list.headings.iter().map(|heading| listed_cell(heading)).collect();
        if head.is_empty() {
            head.push(say(message!("marking.student")));
        }
        head.resize(width, String::new());
        let title = shown_title(title);
        head.extend(has_points.then(|| say(message!("marking.points-of", set = title))));
        head.extend([message!("marking.percent"), message!("marking.solved")].map(say));
        for key in ["marking.problem", "marking.attempts"] {
            head.extend(self.problems().map(|index| say(message!(key, number = index + 1))));
        }
        head.push(say(message!("marking.notes")));
        head.extend(has_comments.then(|| say(message!("marking.comments"))));

        let notes_at = head.len() - 1 - usize::from(has_comments);
        let mut lines = vec![head];
        if let Some(words) = &self.list.points_possible {
            let mut cells = vec![listed_cell(words)];
            cells.resize(width, String::new());
            cells.push(self.total().written(point));
            lines.push(cells);
        }
        for line in &self.lines {
            let mut cells = Self::who(line, width);
            if let Some(row) = line.row {
                let (work, earned) = (&row.dealt.work, self.earned(row));
                cells.extend(has_points.then(|| earned.written(point)));
                cells.extend([
                    earned.percent_of(self.total()).to_string(),
                    work.solved().to_string(),
                ]);
                cells.extend(self.problems().map(|index| self.mark(row, index).written(point)));
                cells.extend(work.records.iter().map(|record| record.attempts.to_string()));
            }
            cells.resize(notes_at, String::new());
            cells.push(say(self.notes(line)));
            cells.extend(line.row.filter(|_| has_comments).map(|row| say(self.comments(row))));
            lines.push(cells);
        }
        let columns = lines[0].len();
        // The byte order mark tells Excel that this is UTF-8.
        lines.into_iter().fold("\u{feff}".into(), |csv, mut cells| {
            cells.resize(columns, String::new());
            csv + &cells.join(&separator.to_string()) + "\r\n"
        })
    }
}
