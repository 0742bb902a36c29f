//! The code that a student hands in: their work in base 32, which no e-mail program will change.

use std::{collections::BTreeSet, ops::Range};

use data_encoding::BASE32_NOPAD;

use super::{
    HomeworkError, Mail, Set, Work,
    mail::{bare, without_html},
};

const OPENING: &str = "[GRUNDY-";
const VERSION: &str = "1";
/// Spaces between groups of letters let a line wrap anywhere.
const GROUP: usize = 8;
/// The line for people, which comes before the code, is looked for within this many bytes of its score.
const HEADING_REACH: usize = 800;

pub(crate) fn write_hand_in(work: &Work) -> String {
    let code = BASE32_NOPAD.encode(work.write().as_bytes());
    let groups: Vec<_> = code.as_bytes().chunks(GROUP).map(String::from_utf8_lossy).collect();
    format!("{OPENING}{VERSION}: {} ]", groups.join(" "))
}

/// A hand-in as it was found in a text.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Found {
    /// The line that it begins on, from 1, or ends on if its opening is lost.
    pub line: usize,
    /// The student's name, if it can be read.
    pub student: Option<String>,
    /// The text of its work.
    pub work: Result<String, HomeworkError>,
}

fn is_in_code(sign: char) -> bool {
    matches!(sign, 'A'..='Z' | '2'..='7')
}

/// Reads what follows [`OPENING`].
fn read(line: usize, rest: &str) -> Found {
    let (version, rest) =
        rest.split('[').next().and_then(|own| own.split_once(':')).unwrap_or_default();
    let (code, after) = rest.split_at(rest.find(|sign| !is_in_code(sign)).unwrap_or(rest.len()));
    let decode = |code: &str| {
        Some(String::from_utf8_lossy(&BASE32_NOPAD.decode(code.as_bytes()).ok()?).into_owned())
    };
    let work = match version {
        VERSION => decode(code).filter(|_| after.starts_with(']')).ok_or(HomeworkError::Damaged),
        _ if version.parse::<u32>().is_ok_and(|version| version > 1) => Err(HomeworkError::Newer),
        _ => Err(HomeworkError::Damaged),
    };
    let whole_groups = decode(&code[..code.len() / GROUP * GROUP]);
    Found { line, student: whole_groups.and_then(|text| Work::student_in(&text)), work }
}

/// Whether a stretch of text is the end of a hand-in whose opening is missing. It is told from
/// prose by its many digits.
fn is_headless(stretch: &str) -> bool {
    let code =
        stretch.strip_suffix(']').unwrap_or("").chars().rev().take_while(|&sign| is_in_code(sign));
    code.filter(char::is_ascii_digit).count() >= 12 && !stretch.contains(OPENING)
}

/// Every hand-in in a text, whatever lies between them.
pub(crate) fn find_hand_ins(text: &str) -> Result<Vec<Found>, HomeworkError> {
    let found = Mail::new(text)?.hand_ins();
    if found.is_empty() { Err(HomeworkError::NoHandIn) } else { Ok(found) }
}

/// The length of a score such as `:2OF3` or `:RESUELTOS2DE3`, if the signs begin with one that is out of `total`.
fn score_length(signs: &str, total: usize) -> Option<usize> {
    let is_digit = |sign: char| sign.is_ascii_digit();
    let score = signs.strip_prefix(':')?.trim_start_matches(char::is_alphabetic);
    let of = score.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    let from_total = of.strip_prefix(char::is_alphabetic)?.trim_start_matches(char::is_alphabetic);
    let rest = from_total.strip_prefix(&total.to_string())?;
    (!rest.starts_with(is_digit)).then_some(signs.len() - rest.len())
}

impl Mail<'_> {
    pub fn hand_ins(&self) -> Vec<Found> {
        let mut found = Vec::new();
        let mut start = 0;
        for stretch in self.signs.split_inclusive(']') {
            for (offset, _) in stretch.match_indices(OPENING) {
                found.push(read(self.line_at(start + offset), &stretch[offset + OPENING.len()..]));
            }
            start += stretch.len();
            if is_headless(stretch) {
                let line = self.line_at(start - 1);
                found.push(Found { line, student: None, work: Err(HomeworkError::Damaged) });
            }
        }
        found
    }

    /// The number and the words of each line that begins a hand-in for this set, but has no code after it. A line
    /// that has its code elsewhere, as the subject of an e-mail may, is left out.
    pub fn headings_without_a_code(&self, set: &Set) -> Vec<(usize, String)> {
        let title = bare(&without_html(&set.name)) + ",";
        let mut last_end = 0;
        let heading_at = |(colon, _): (usize, &str)| {
            let end = colon + score_length(&self.signs[colon..], set.problems.len())?;
            let earliest = colon.saturating_sub(HEADING_REACH).max(last_end);
            let from = (earliest..=colon).find(|&at| self.signs.is_char_boundary(at))?;
            let start = from + self.signs[from..colon].rfind(&title)?;
            last_end = end;
            Some(start..end)
        };
        let headings: Vec<Range<usize>> =
            self.signs.match_indices(':').filter_map(heading_at).collect();
        let has_a_code = |index: usize| {
            let end = headings[index].end;
            let next = headings.get(index + 1).map_or(self.signs.len(), |next| next.start);
            self.signs[end..next].contains(OPENING)
        };
        let words = |index: usize| &self.signs[headings[index].clone()];
        let mut seen: BTreeSet<&str> =
            (0..headings.len()).filter(|&index| has_a_code(index)).map(words).collect();
        let cut = (0..headings.len()).filter(|&index| seen.insert(words(index)));
        cut.map(|index| self.line_at(headings[index].start))
            .map(|number| (number, self.line(number)))
            .collect()
    }
}
