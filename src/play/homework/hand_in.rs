//! The code that a student hands in: their work in base 32, which no e-mail program will change.

use data_encoding::BASE32_NOPAD;

use super::{HomeworkError, Work};
use crate::engine::syntax::fold;

const OPENING: &str = "[GRUNDY-";
const VERSION: &str = "1";
/// Spaces between groups of letters let a line wrap anywhere.
const GROUP: usize = 8;
/// The longest text that is searched, in bytes. It is enough for several thousand whole e-mails.
const LONGEST_TEXT: usize = 32 << 20;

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

/// A line without what e-mail adds: quoting, spaces and soft breaks, plain or in HTML.
fn bare(line: &str) -> String {
    let mut line = fold(line).to_ascii_uppercase();
    for noise in ["=20", "=C2=A0", "&NBSP;", "&GT;", "<BR>", "<BR/>", "<BR />", "<WBR>"] {
        line = line.replace(noise, "");
    }
    line.replace([' ', '>', '|', '='], "")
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
    if text.len() > LONGEST_TEXT {
        return Err(HomeworkError::LongText);
    }
    let mut joined = String::new();
    let mut line_starts = Vec::new();
    for line in text.lines() {
        line_starts.push(joined.len());
        joined += &bare(line);
    }
    let line_at = |place: usize| line_starts.partition_point(|&line| line <= place);
    let mut found = Vec::new();
    let mut start = 0;
    for stretch in joined.split_inclusive(']') {
        for (offset, _) in stretch.match_indices(OPENING) {
            found.push(read(line_at(start + offset), &stretch[offset + OPENING.len()..]));
        }
        start += stretch.len();
        if is_headless(stretch) {
            found.push(Found {
                line: line_at(start - 1),
                student: None,
                work: Err(HomeworkError::Damaged),
            });
        }
    }
    if found.is_empty() { Err(HomeworkError::NoHandIn) } else { Ok(found) }
}
