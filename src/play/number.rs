//! Single numbers, as people type them.

use super::InputError;
use crate::engine::syntax::{self, excerpt, fold};

/// Reads one or more ASCII digits, and nothing else.
pub(super) fn read_digits(digits: &[u8]) -> Option<u32> {
    let mut number = digits.first().map(|_| 0_u32)?;
    for &digit in digits {
        number = number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?)?;
    }
    Some(number)
}

/// Removes the group separators from "10,000" or "1 000 000". They are unambiguous where only one
/// number is expected.
fn ungrouped(text: &str) -> Option<String> {
    let groups: Vec<&str> = text.split(if text.contains(',') { ',' } else { ' ' }).collect();
    let (lead, others) = groups.split_first()?;
    let leads = (1..=3).contains(&lead.trim_start_matches('+').len()) && !lead.starts_with('0');
    (leads && others.iter().all(|group| group.trim_end_matches('.').len() == 3))
        .then(|| groups.concat())
}

/// Reads a whole number as people type it.
pub(crate) fn read_number(text: &str, least: u32, most: u32) -> Result<u32, InputError> {
    syntax::check_length(text)?;
    let folded = fold(text);
    let digits = ungrouped(&folded).unwrap_or_else(|| folded.clone());
    let digits = digits.strip_suffix(".0").or(digits.strip_suffix(".")).unwrap_or(&digits);
    read_digits(digits.strip_prefix("+").unwrap_or(digits).as_bytes())
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| InputError::Range(excerpt(&folded), least, most))
}
