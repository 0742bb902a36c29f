//! The two kinds of list: heaps, and the members of a set.

use super::{
    gaps::{self, Join, List},
    scanner::{Item, Scanner},
};
use crate::engine::{Error, error::excerpt, limits};

fn range_error(before: &Item, item: &Item) -> Error {
    Error::BadRange(excerpt(&format!("{}{}{}", before.digits, item.gap, item.digits)))
}

/// The error for a word that is glued to the last number, or follows it where none belongs.
pub(in crate::engine) fn unexpected_word(
    items: &[Item],
    tail: &str,
    mut scanner: Scanner,
) -> Error {
    let digits = items.last().filter(|_| tail.is_empty()).map_or("", |item| item.digits);
    let word = scanner.take(|next| !" ,;()[]{}<>".contains(next));
    Error::Unexpected(excerpt(&format!("{digits}{word}")))
}

pub(in crate::engine) fn heaps(items: &[Item]) -> Result<Vec<u32>, Error> {
    let mut heaps = Vec::new();
    for (index, join) in gaps::joins(items, List::Heaps)?.into_iter().enumerate() {
        match join {
            Join::List => heaps.push(items[index].value()?),
            Join::Range => return Err(range_error(&items[index - 1], &items[index])),
            Join::Ellipsis => return Err(Error::Ellipsis),
        }
    }
    check_for_binary(items)?;
    Ok(heaps)
}

/// Refuses `011 100 101`. People pad binary numbers with zeros, and seldom decimal ones.
fn check_for_binary(items: &[Item]) -> Result<(), Error> {
    let is_binary = |item: &Item| item.digits.bytes().all(|digit| digit <= b'1');
    let differs_in_binary = |item: &Item| item.digits.trim_start_matches('0').len() > 1;
    let padded = items.iter().find(|item| item.digits.len() > 1 && item.digits.starts_with('0'));
    match padded {
        Some(item) if items.iter().all(is_binary) && items.iter().any(differs_in_binary) => {
            Err(Error::Binary(excerpt(item.digits)))
        }
        _ => Ok(()),
    }
}

/// Refuses `Nim2 1 1 1` and `scoring3 4 7`. Copying turns the subscript of Moore's Nim, or a longest step,
/// into a digit that is joined to the name.
pub(in crate::engine) fn check_for_lost_subscript(game: &str, items: &[Item]) -> Result<(), Error> {
    match (game, items) {
        (name @ ("nim" | "scoring"), [first, second, ..])
            if first.gap.is_empty() && first.digits.len() == 1 && second.gap.starts_with(' ') =>
        {
            Err(Error::JoinedNumber(format!("{name}{}", first.digits)))
        }
        _ => Ok(()),
    }
}

/// The `numbers` of these items, in the groups that plus signs separate. If a plus sign also joins the
/// first to the game's name, as in `silver+2+5`, they are the spaces of a link and separate nothing.
pub(in crate::engine) fn summands(items: &[Item], numbers: &[u32]) -> Vec<Vec<u32>> {
    let is_from_a_link = items.iter().all(|item| item.gap == "+");
    let mut summands: Vec<Vec<u32>> = Vec::new();
    for (item, &number) in items.iter().zip(numbers) {
        match summands.last_mut() {
            Some(summand) if is_from_a_link || !item.gap.contains('+') => summand.push(number),
            _ => summands.push(vec![number]),
        }
    }
    summands
}

/// The step between the members that have been read so far.
#[derive(Clone, Copy)]
enum Step {
    /// There is only one member.
    Open,
    Constant(i32),
    Irregular,
}

impl Step {
    fn then(self, next: i32) -> Self {
        match self {
            Self::Open => Self::Constant(next),
            Self::Constant(step) if step == next => self,
            _ => Self::Irregular,
        }
    }
}

/// Reads the folded text inside a set's brackets, and gives its members in ascending order.
pub(crate) fn read_set(text: &str) -> Result<Vec<u32>, Error> {
    let angled = text.strip_prefix('<').and_then(|text| text.strip_suffix('>'));
    let mut scanner = Scanner::new(angled.unwrap_or(text));
    super::scanner::skip_set_label(&mut scanner);
    let mut inner = scanner;
    if let Some(inside) = inner.bracketed()?.filter(|_| inner.rest().is_empty()) {
        scanner = Scanner::new(inside);
    }
    let (items, tail) = scanner.items();
    let joins = gaps::joins(&items, List::Set)?;
    gaps::check_after_set(tail)?;
    if !scanner.rest().is_empty() {
        return Err(unexpected_word(&items, tail, scanner));
    }

    let mut is_member = vec![false; limits::HEAP as usize + 1];
    let mut last = 0;
    let mut step = Step::Open;
    for (index, (item, &join)) in items.iter().zip(&joins).enumerate() {
        let member = item.value()? as i32;
        // In `1…3, 5…7` and `7, 1…3`, the members before the ellipsis plainly set no step for it.
        let follows_a_range = index > 2 && joins[index - 2] != Join::List;
        let turns = matches!(step, Step::Constant(..0)) && member > last;
        let is_another_range = (follows_a_range || turns) && !item.gap.contains([',', ';']);
        let stride = match (join, step) {
            (Join::List, _) => member - last,
            (Join::Range, _) if member < last => return Err(range_error(&items[index - 1], item)),
            (Join::Range, _) | (_, Step::Open) => 1,
            _ if is_another_range => 1,
            (_, Step::Constant(step)) => step,
            (_, Step::Irregular) => return Err(Error::Ellipsis),
        };
        let lands = || stride != 0 && (member - last) % stride == 0 && (member - last) / stride > 0;
        if join == Join::Ellipsis && !lands() {
            return Err(Error::Ellipsis);
        }
        let (low, high) = (last.min(member) as usize, last.max(member) as usize);
        match (join, stride.unsigned_abs() as usize) {
            (Join::List, _) => is_member[member as usize] = true,
            (_, 1) => is_member[low..=high].fill(true),
            (_, stride) => {
                (low..=high).step_by(stride).for_each(|between| is_member[between] = true)
            }
        }
        last = member;
        if index > 0 {
            step = step.then(stride);
        }
    }
    Ok((0..=limits::HEAP).filter(|&member| is_member[member as usize]).collect())
}
