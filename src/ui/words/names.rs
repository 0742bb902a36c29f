//! Names for games, parts and moves.

use crate::{
    engine::{Leaves, Move, Outcome, Part, Rules, Shape, notation::excerpt, rules::wythoff},
    play::Seat,
};

pub fn capital(text: &str) -> String {
    let mut text = String::from(text);
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// "1 token", "2 tokens".
pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "3, 4, 5", cut short after `most`.
pub(super) fn list(items: &mut dyn ExactSizeIterator<Item = String>, most: usize) -> String {
    let rest = more(items.len(), most);
    let mut text = String::new();
    for item in items.take(most) {
        text += if text.is_empty() { "" } else { ", " };
        text += &item;
    }
    rest.map_or(text.clone(), |rest| text + " " + &rest)
}

pub fn more(total: usize, shown: usize) -> Option<String> {
    (total > shown).then(|| format!("and {} more", total - shown))
}

pub fn others(number: usize) -> String {
    format!("{number} more")
}

pub fn title(rules: &Rules) -> String {
    let (game, title) = (rules.game(), rules.game().listing().title);
    match game.argument().filter(|_| game.shape() != Shape::Chip) {
        Some(code) => format!("{title} {}", excerpt(&code)),
        None => title.into(),
    }
}

pub fn argument_label(game: &str) -> &'static str {
    if game == "octal" { "Octal code" } else { "Subtraction set" }
}

pub fn seat(seat: Seat) -> &'static str {
    match seat {
        Seat::You => "You",
        Seat::Computer => "Computer",
        Seat::First => "First player",
        Seat::Second => "Second player",
    }
}

/// "7", or "(3, 5)".
pub fn size(part: &Part) -> String {
    let (x, y) = wythoff::coordinates(part.heap);
    if part.rules.shape() == Shape::Queen {
        format!("({x}, {y})")
    } else {
        format!("{}", part.heap)
    }
}

/// "square 7", "heap of 7".
pub fn lone(part: &Part) -> String {
    let noun = match part.rules.shape() {
        Shape::Chip | Shape::Queen => "square",
        Shape::Heap => "heap of",
        Shape::Row => "row of",
    };
    format!("{noun} {}", size(part))
}

/// "the chip on square 7", "the heap of 7".
pub(super) fn the(part: &Part) -> String {
    let piece = match part.rules.shape() {
        Shape::Chip => "chip on ",
        Shape::Queen => "queen on ",
        Shape::Heap | Shape::Row => "",
    };
    format!("the {piece}{}", lone(part))
}

/// The name of a chip's or a queen's button.
pub fn piece(part: &Part, stack: usize) -> String {
    match stack {
        1 => capital(&the(part)),
        _ => format!("{stack} chips on {}", lone(part)),
    }
}

pub fn heap(part: &Part, index: usize) -> String {
    let (whole, unit) =
        if part.rules.shape() == Shape::Row { ("Row", "pin") } else { ("Heap", "token") };
    format!("{whole} {}: {}", index + 1, count(part.heap as usize, unit))
}

pub fn split(heap: &str) -> String {
    format!("Split {heap}")
}

pub fn labelled(cell: &str, label: &str) -> String {
    format!("{}: {label}", capital(cell))
}

pub fn value_alone(part: &Part, outcome: Option<Outcome>) -> String {
    format!(
        "{} alone: value {}, {}",
        capital(&lone(part)),
        part.grundy(),
        outcome.map_or("outcome unknown", Outcome::letter)
    )
}

/// "4", or "1 + 6".
pub fn leaves(part: &Part, leaves: Leaves) -> String {
    match leaves.is_split() {
        true => format!("{} + {}", leaves.0, leaves.1),
        false => size(&part.with(leaves.total())),
    }
}

/// "7 → 4".
pub fn short_move(part: &Part, left: Leaves) -> String {
    format!("{} → {}", size(part), leaves(part, left))
}

pub fn winning_summary(part: &Part, wins: &[Move]) -> Option<String> {
    let end = |index: usize| Some(leaves(part, wins.get(index)?.leaves));
    let other = end(1).map(|end| format!(" or {end}")).unwrap_or_default();
    Some(format!("★ Win: leave {}{other}{}", end(0)?, if wins.len() > 2 { " or …" } else { "" }))
}

/// A move as an order, or as something done.
pub(super) fn long_move(part: &Part, left: Leaves, done: bool) -> String {
    let verb = |order: &'static str, past: &'static str| if done { past } else { order };
    let (what, rest, taken) = (the(part), leaves(part, left), part.heap - left.total());
    match part.rules.shape() {
        Shape::Chip | Shape::Queen => format!("{} {what} to {rest}", verb("move", "moved")),
        _ if taken == 0 => format!("split {what} into {rest}"),
        _ if left.total() == 0 => format!("{} all of {what}", verb("take", "took")),
        _ => format!("{} {taken} from {what}, leaving {rest}", verb("take", "took")),
    }
}
