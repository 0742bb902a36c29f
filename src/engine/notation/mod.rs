//! The one parser behind attributes, links, the set-up form and the JavaScript API.

mod fold;
mod scanner;

pub(crate) use fold::fold;
use scanner::Scanner;

pub(crate) use super::error::excerpt;
use super::{
    Error, Part, Position, Rules, Shape, limits,
    rules::{GAMES, wythoff},
};

/// One game of a sum, as written.
pub(crate) struct Term {
    pub rules: Rules,
    pub numbers: Vec<u32>,
}

/// Reads a position. Numbers that come before any game's name are heaps of `default`.
pub(crate) fn read_position(text: &str, default: Option<&Rules>) -> Result<Position, Error> {
    position_of(read_terms(text, default)?)
}

/// Reads rules with no heaps: one game, or a sum of them.
pub(crate) fn read_games(text: &str) -> Result<Vec<Rules>, Error> {
    let mut games = Vec::new();
    for term in read_terms(text, None)? {
        if !term.numbers.is_empty() {
            return Err(Error::HeapsInRules);
        }
        games.push(term.rules);
    }
    Ok(games)
}

pub(crate) fn read_terms(text: &str, default: Option<&Rules>) -> Result<Vec<Term>, Error> {
    check_length(text)?;
    let folded = fold(text);
    let mut scanner = Scanner::new(&folded);
    let mut terms: Vec<Term> = Vec::new();
    let mut rules = default.cloned();
    // With no rules to say otherwise, "0.137" names an octal game.
    if rules.is_none()
        && matches!(scanner.bytes(), [b'0' | b'4', b'.' | b',', ..] | [b'.', ..])
        && let Some(code) = scanner.bare_code()
    {
        rules = Some(format!("octal({code})").parse()?);
    }
    let mut named = rules.is_some() && default.is_none();
    loop {
        let numbers = heaps(&mut scanner)?;
        if named || !numbers.is_empty() {
            let rules = rules.ok_or(Error::NoGame)?;
            // Equal rules share one table of values.
            let earlier = terms.iter().find(|term| term.rules == rules);
            let rules = earlier.map_or(rules, |term| term.rules.clone());
            terms.push(Term { rules, numbers });
        }
        if scanner.bytes().is_empty() {
            return if terms.is_empty() { Err(Error::NoGame) } else { Ok(terms) };
        }
        if terms.len() == limits::GAMES {
            return Err(Error::LongSum);
        }
        (rules, named) = (Some(game(&mut scanner)?), true);
    }
}

/// Checks terms against their rules, and makes the position.
pub(crate) fn position_of(terms: Vec<Term>) -> Result<Position, Error> {
    let mut parts = Vec::new();
    for (term, Term { rules, numbers }) in terms.iter().enumerate() {
        if numbers.is_empty() {
            return Err(Error::NoHeaps(excerpt(rules.notation())));
        }
        let queens = rules.shape() == Shape::Queen;
        for group in numbers.chunks(1 + usize::from(queens)) {
            let heap = match *group {
                [heap] if !queens => heap,
                [x, y] if x.max(y) <= limits::WYTHOFF_HEAP => wythoff::square(x, y),
                _ => return Err(Error::BadQueen),
            };
            parts.push(Part { term, rules: rules.clone(), heap });
        }
    }
    let position = Position::new(parts);
    // Ranges print in full, and whatever is printed must read back.
    check_length(&position.print().0)?;
    Ok(position)
}

pub(crate) fn check_length(text: &str) -> Result<(), Error> {
    match text.len() > limits::LINE && text.chars().nth(limits::LINE).is_some() {
        true => Err(Error::LongLine),
        false => Ok(()),
    }
}

fn game(scanner: &mut Scanner) -> Result<Rules, Error> {
    scanner.eat("the");
    scanner.skip_separators();
    let word = scanner.word();
    let listing = GAMES
        .iter()
        .find(|game| matches!(word.strip_prefix(game.name), Some("" | "s")))
        .ok_or_else(|| Error::UnknownGame(excerpt(word)))?;
    scanner.eat(listing.surname);
    scanner.eat("game");
    let argument = match listing.example {
        None => None,
        Some(_) if listing.name == "octal" => scanner.bracketed()?.or_else(|| scanner.bare_code()),
        Some(_) => scanner.bracketed()?,
    };
    (listing.make)(argument)
}

fn heaps(scanner: &mut Scanner) -> Result<Vec<u32>, Error> {
    let mut numbers = Vec::new();
    while let Some((number, _)) = scanner.range(false)? {
        numbers.push(number);
    }
    Ok(numbers)
}

/// Reads folded text that holds numbers and nothing else.
pub(crate) fn read_numbers(folded: &str) -> Result<Vec<u32>, Error> {
    let mut scanner = Scanner::new(folded);
    let numbers = heaps(&mut scanner)?;
    if scanner.bytes().is_empty() { Ok(numbers) } else { Err(scanner.unexpected()) }
}

/// Reads folded text that holds numbers and ranges, each as its two ends.
pub(crate) fn read_ranges(folded: &str) -> Result<Vec<(u32, u32)>, Error> {
    let mut scanner = Scanner::new(folded);
    let mut ranges = Vec::new();
    while let Some(range) = scanner.range(true)? {
        ranges.push(range);
    }
    if scanner.bytes().is_empty() { Ok(ranges) } else { Err(scanner.unexpected()) }
}

pub(crate) fn join(numbers: &[u32], separator: &str) -> String {
    let mut text = String::new();
    for number in numbers {
        if !text.is_empty() {
            text += separator;
        }
        text += &format!("{number}");
    }
    text
}
