//! Reduces pasted mail to the signs that a hand-in is made of, whatever wrapping, quoting or HTML was added.

use super::HomeworkError;
use crate::engine::syntax::fold;

/// The longest text that is searched, in bytes. It is enough for several thousand whole e-mails.
const LONGEST_TEXT: usize = 32 << 20;
/// No HTML tag or character reference in an e-mail is expected to be longer than these, in bytes.
const LONGEST_TAG: usize = 2000;
const LONGEST_REFERENCE: usize = 10;

pub(crate) struct Mail<'a> {
    lines: Vec<&'a str>,
    /// All of the lines, made [`bare`] and run together.
    pub(super) signs: String,
    /// Where each line begins in `signs`.
    line_starts: Vec<usize>,
}

impl<'a> Mail<'a> {
    pub fn new(text: &'a str) -> Result<Self, HomeworkError> {
        if text.len() > LONGEST_TEXT {
            return Err(HomeworkError::LongText);
        }
        let mut signs = String::new();
        let mut line_starts = Vec::new();
        for line in without_html(text).lines() {
            line_starts.push(signs.len());
            signs += &bare(line);
        }
        Ok(Self { lines: text.lines().collect(), signs, line_starts })
    }

    /// The number of the line that has this place in `signs`, from 1.
    pub(super) fn line_at(&self, place: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= place)
    }

    /// The words of the line with this number.
    pub(super) fn line(&self, number: usize) -> String {
        let line = self.lines.get(number.saturating_sub(1)).unwrap_or(&"");
        without_html(line).trim_start_matches(['>', ' ']).trim().into()
    }
}

/// A line in capitals, without quoting, spaces or the soft breaks of quoted-printable mail.
pub(super) fn bare(line: &str) -> String {
    let line = fold(line).to_ascii_uppercase();
    line.replace("=20", "").replace("=C2=A0", "").replace([' ', '>', '|', '='], "")
}

/// The text without tags, and with its character references read. Every line break is kept.
pub(super) fn without_html(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some(at) = rest.find(['<', '&']) {
        plain += &rest[..at];
        rest = &rest[at..];
        let length = if let Some(tag) = tag_at(rest) {
            plain.extend(tag.matches('\n'));
            tag.len()
        } else if let Some((sign, length)) = reference_at(rest) {
            plain.push(sign);
            length
        } else {
            plain += &rest[..1];
            1
        };
        rest = &rest[length..];
    }
    plain + rest
}

/// Plain mail has `<` too, so what holds the bracket of a hand-in is never taken for a tag.
fn tag_at(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('<')?;
    let end = inside.bytes().take(LONGEST_TAG).position(|byte| b"<>[]".contains(&byte))?;
    let is_named = inside.starts_with(|sign: char| sign.is_ascii_alphabetic() || sign == '/');
    (is_named && inside[end..].starts_with('>')).then(|| &text[..end + 2])
}

/// The sign that a reference stands for, and the reference's length. One that no hand-in needs gives a space.
fn reference_at(text: &str) -> Option<(char, usize)> {
    let inside = text.strip_prefix('&')?;
    let end = inside.bytes().take(LONGEST_REFERENCE).position(|byte| byte == b';')?;
    let name = inside[..end].to_ascii_lowercase();
    let sign = match (name.as_str(), name.strip_prefix("#x"), name.strip_prefix('#')) {
        ("lsqb" | "lbrack", ..) => '[',
        ("rsqb" | "rbrack", ..) => ']',
        ("colon", ..) => ':',
        ("amp", ..) => '&',
        ("lt", ..) => '<',
        (_, Some(hex), _) => char::from_u32(u32::from_str_radix(hex, 16).ok()?)?,
        (_, _, Some(decimal)) => char::from_u32(decimal.parse().ok()?)?,
        _ => name.bytes().all(|byte| byte.is_ascii_alphabetic()).then_some(' ')?,
    };
    Some((if sign.is_control() { ' ' } else { sign }, end + 2))
}
