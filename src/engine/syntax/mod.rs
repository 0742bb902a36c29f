//! Reads and writes the words and numbers that a line of notation is made of. It knows no game.

mod fold;
pub(super) mod gaps;
pub(super) mod lists;
pub(super) mod scanner;

pub(crate) use fold::fold;
pub(crate) use lists::read_set;
use scanner::Scanner;

pub(crate) use super::error::excerpt;
use super::{Error, limits};

/// Reads folded text that is a list of numbers and nothing else.
pub(crate) fn read_heaps(text: &str) -> Result<Vec<u32>, Error> {
    let mut scanner = Scanner::new(text);
    let (items, tail) = scanner.items();
    let heaps = lists::heaps(&items)?;
    gaps::check_after_heaps(&items, tail, true)?;
    if scanner.rest().is_empty() {
        Ok(heaps)
    } else {
        Err(lists::unexpected_word(&items, tail, scanner))
    }
}

/// Rejects a text longer than [`limits::LINE`]. A printed subtraction set spells out every member
/// of its ranges, so sets do not count towards the limit.
pub(crate) fn check_length(text: &str) -> Result<(), Error> {
    if text.len() <= limits::LINE {
        return Ok(());
    }
    let longest_set = limits::SET_MEMBERS * "10000,".len();
    let printed_set = |after: &str| after.find(')').unwrap_or(0).min(longest_set);
    let sets: usize = text.split("subtraction(").skip(1).take(limits::GAMES).map(printed_set).sum();
    match text.chars().nth(limits::LINE + sets) {
        Some(_) => Err(Error::LongLine),
        None => Ok(()),
    }
}

pub(crate) fn join(numbers: &[u32], separator: &str) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(separator)
}
