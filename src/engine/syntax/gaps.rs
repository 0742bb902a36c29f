//! What may stand between numbers. Anything that is not listed here could carry meaning, and is
//! refused.

use super::scanner::Item;
use crate::engine::{Error, error::excerpt};

/// These separate the numbers of any list. "and" counts as `&`.
const SEPARATORS: &str = ",;&|";
/// `3/4`, `1:5` and `3 · 4` could be a fraction, a range and a product. These signs separate
/// numbers only in a list of three or more that uses no other separator.
const DOUBTFUL: &str = "/:.";
const OPENING: &str = "([{<";
const CLOSING: &str = ")]}>";
/// These may also stand between a game's name and its first number. `*3` is a Nim heap.
const AFTER_NAME: &str = ":=-./+*";
/// These may also stand between one game and the next.
const BETWEEN_GAMES: &str = "+-./";
/// These may also end the line.
const AT_THE_END: &str = ".!?:/-";

/// What a gap does to the numbers on either side.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::engine) enum Join {
    List,
    /// `1-5`, `1..5` or `1 to 5`.
    Range,
    Ellipsis,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::engine) enum List {
    Heaps,
    Set,
}

/// A gap without its spaces, and with a sign for each word.
fn signs(gap: &str) -> String {
    gap.replace("and", "&").replace("to", "--").replace(' ', "")
}

/// Refuses the first sign that is in none of the `allowed` groups.
fn only(signs: &str, allowed: &[&str]) -> Result<(), Error> {
    if signs.contains("..") {
        return Err(Error::Ellipsis);
    }
    match signs.chars().find(|&sign| !allowed.iter().any(|group| group.contains(sign))) {
        Some(sign) => Err(Error::Sign(sign.into())),
        None => Ok(()),
    }
}

fn has(signs: &str, group: &str) -> bool {
    signs.contains(|sign| group.contains(sign))
}

/// Refuses the two signs that belong to the number after them: a minus and a decimal point.
fn check_whole(before: &str, item: &Item) -> Result<(), Error> {
    let written = |lead: &str| excerpt(&format!("{lead}{}", item.digits));
    let gap = item.gap;
    if gap == "." {
        Err(Error::Fraction(written(&format!("{before}."))))
    } else if gap.ends_with('.') && !signs(gap).ends_with("..") {
        Err(Error::Fraction(written(".")))
    } else if gap.ends_with('-') && (before.is_empty() || !matches!(gap, "-" | "--")) {
        Err(Error::Negative(written("-")))
    } else {
        Ok(())
    }
}

/// Refuses `1,000` and `1 000`. Other digits after the gap, as in `1,500`, are read as a second number.
fn check_thousands(before: &str, item: &Item) -> Result<(), Error> {
    let looks_grouped = match item.gap {
        "," => true,
        " " => !before.starts_with('0') && (before.len() == 1 || item.digits == "000"),
        _ => false,
    };
    if looks_grouped && item.digits.len() == 3 && item.digits.starts_with('0') {
        let written = format!("{before}{}{}", item.gap, item.digits);
        return Err(Error::AmbiguousComma(excerpt(&written)));
    }
    Ok(())
}

/// How each item is joined to the one before it. The first counts as [`Join::List`].
pub(in crate::engine) fn joins(items: &[Item], list: List) -> Result<Vec<Join>, Error> {
    let [first, others @ ..] = items else {
        return Ok(Vec::new());
    };
    check_whole("", first)?;
    match list {
        List::Heaps => only(&signs(first.gap), &[SEPARATORS, OPENING, AFTER_NAME])?,
        List::Set => only(&signs(first.gap), &[SEPARATORS])?,
    }
    let uniform = others.len() > 1 && others.iter().all(|item| item.gap == others[0].gap);
    let mut joins = vec![Join::List];
    for (before, item) in items.iter().zip(others) {
        check_whole(before.digits, item)?;
        check_thousands(before.digits, item)?;
        // This is a fast path: a line can have 50,000 numbers, and printed positions separate them
        // by one space.
        if item.gap == " " {
            joins.push(Join::List);
            continue;
        }
        let signs = signs(item.gap);
        joins.push(match signs.trim_matches([',', ';', '&']) {
            _ if matches!(signs.as_str(), "-" | "--") || item.gap.trim_ascii() == ".." => {
                Join::Range
            }
            dots if dots.len() > 1 && dots.bytes().all(|byte| byte == b'.') => Join::Ellipsis,
            _ => {
                let doubtful = match list {
                    _ if item.gap == " / " => "/",
                    List::Heaps if uniform => DOUBTFUL,
                    // In a set, `1:2:9` is how some languages write a range.
                    List::Set if uniform => "/.+",
                    _ => "",
                };
                match list {
                    List::Heaps => check_between_heaps(before, item, doubtful)?,
                    List::Set => only(&signs, &[SEPARATORS, doubtful])?,
                }
                Join::List
            }
        });
    }
    // In `nim(2) (3, 4, 5)` the first bracket would be a rule.
    let regroups = |item: &Item| has(item.gap, CLOSING) && !has(&signs(item.gap), ",;&|+");
    if others.first().is_some_and(regroups) && !others.iter().all(regroups) {
        return Err(Error::MixedBrackets);
    }
    Ok(joins)
}

fn check_between_heaps(before: &Item, item: &Item, doubtful: &str) -> Result<(), Error> {
    let signs = signs(item.gap);
    let separated = has(&signs, SEPARATORS) || signs.contains('+');
    let nimber = item.gap.ends_with('*') && (separated || before.gap.ends_with('*'));
    let signs = if nimber { &signs[..signs.len() - 1] } else { &signs };
    only(signs, &[SEPARATORS, OPENING, CLOSING, "+", doubtful])?;
    match signs {
        _ if separated || has(signs, OPENING) == has(signs, CLOSING) && signs != "<>" => Ok(()),
        _ if has(signs, "<>") => Err(Error::Sign(excerpt(signs))),
        _ => Err(Error::MixedBrackets),
    }
}

/// Checks what follows a game's heaps, before another game or at the end of the line.
pub(in crate::engine) fn check_after_heaps(
    items: &[Item],
    tail: &str,
    at_end: bool,
) -> Result<(), Error> {
    let gaps = || items.iter().map(|item| item.gap).chain([tail]);
    // A `<` with no `>`, as in `<5`, is a comparison and not an angle bracket.
    if gaps().any(|gap| gap.contains('<')) && !gaps().any(|gap| gap.contains('>')) {
        return Err(Error::Sign("<".into()));
    }
    let emphasis =
        if gaps().next().is_some_and(|gap| gap.ends_with('*')) && at_end { "*" } else { "" };
    let also = match at_end {
        true => AT_THE_END,
        false if items.is_empty() => AFTER_NAME,
        false => BETWEEN_GAMES,
    };
    only(&signs(tail), &[SEPARATORS, OPENING, CLOSING, also, emphasis])
}

/// Checks what follows the last member of a set.
pub(in crate::engine) fn check_after_set(tail: &str) -> Result<(), Error> {
    only(&signs(tail), &[SEPARATORS, "."])
}
