//! The one parser behind attributes, links, the set-up form and the JavaScript API.
//!
//! Text is either read as its author meant it, or rejected. Only the separators listed in
//! `syntax/gaps.rs` are ever skipped.

pub(super) mod names;
mod prose;

use std::str::FromStr;

use names::{game, starts_with_a_game};
pub(crate) use names::{is_reserved, with_example_rules};

use super::{
    Error, Position, Rules, limits,
    syntax::{
        check_length, excerpt, fold, gaps, lists,
        scanner::{Item, Scanner},
    },
};

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let read = || Line::read(text, None)?.without_convention()?.position();
        read().map_err(Error::into_public)
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_one_game(text).map_err(Error::into_public)
    }
}

/// Reads the rules of one game. Unlike `parse`, it gives an error that can be translated.
pub(crate) fn read_one_game(text: &str) -> Result<Rules, Error> {
    only_game(&Line::read_rules(text)?.without_convention()?)
}

/// The same, where the word "misère" may stand in the text or not.
pub(crate) fn read_one_game_of_either_play(text: &str) -> Result<Rules, Error> {
    only_game(&Line::read_rules(text)?)
}

fn only_game(line: &Line) -> Result<Rules, Error> {
    match line.terms.as_slice() {
        [term] => Ok(term.rules.clone()),
        _ => Err(Error::NotOneHeap),
    }
}

/// A line as written: one game, or a sum of them.
pub(crate) struct Line {
    pub terms: Vec<Term>,
    /// Whether it has the word "misère".
    pub misere: bool,
}

/// One game of a sum, as written.
pub(crate) struct Term {
    pub rules: Rules,
    /// Whether the game's name had no rules after it, as in `scoring` and unlike `scoring(3)`.
    pub bare: bool,
    pub numbers: Vec<u32>,
}

impl Line {
    /// Reads games and their heaps. Numbers that come before any game's name are heaps of `default`.
    pub fn read(text: &str, default: Option<&Rules>) -> Result<Self, Error> {
        check_length(text)?;
        let plain = prose::plain(text)?;
        let Some((before, after)) = prose::around_misere(&plain) else {
            return Ok(Self { terms: terms(&plain, default)?, misere: false });
        };
        let terms = terms(format!("{before} {after}").trim_ascii(), default)?;
        let has_digits = |text: &str| text.contains(|next: char| next.is_ascii_digit());
        if terms.len() > 1 && has_digits(before) && has_digits(after) {
            return Err(Error::PartlyMisere);
        }
        Ok(Self { terms, misere: true })
    }

    /// Reads games with no heaps.
    pub fn read_rules(text: &str) -> Result<Self, Error> {
        match Self::read(text, None) {
            Ok(line) if line.terms.iter().all(|term| term.numbers.is_empty()) => Ok(line),
            Ok(_) => Err(Error::HeapsInRules),
            Err(Error::NoGame) => Err(Error::NoRules),
            Err(error) => Err(error),
        }
    }

    /// Rejects a line with the word "misère", for callers that have nowhere to record the
    /// convention.
    pub fn without_convention(self) -> Result<Self, Error> {
        if self.misere { Err(Error::Misere) } else { Ok(self) }
    }

    /// Checks the numbers against their rules, and makes the position.
    pub fn position(&self) -> Result<Position, Error> {
        let games: Vec<_> =
            self.terms.iter().map(|term| (&term.rules, term.numbers.as_slice())).collect();
        Position::checked_sum(&games)
    }
}

fn terms(plain: &str, default: Option<&Rules>) -> Result<Vec<Term>, Error> {
    let mut scanner = Scanner::new(plain);
    let mut terms: Vec<Term> = Vec::new();
    let mut named = leading_code(&mut scanner, default.is_some())?.map(|rules| (rules, false));
    loop {
        let worded = worded_terms(&mut scanner, named.as_ref(), default)?;
        let (items, tail) = if worded.is_some() { (Vec::new(), "+") } else { scanner.items() };
        let numbers = lists::heaps(&items)?;
        let at_start = named.is_none() && items.is_empty() && worded.is_none();
        if let Some(worded) = worded {
            terms.extend(worded);
        } else if at_start {
            check_lead(tail)?;
        } else {
            if named.is_none() && !are_bare_heaps(&items, tail, scanner.rest(), default) {
                return Err(Error::NoGame);
            }
            gaps::check_after_heaps(&items, tail, scanner.rest().is_empty())?;
            let (rules, bare) =
                named.or(default.map(|rules| (rules.clone(), false))).ok_or(Error::NoGame)?;
            if bare {
                lists::check_for_lost_subscript(rules.notation(), &items)?;
            }
            terms.extend(split_at_plus_signs(&rules, bare, lists::summands(&items, &numbers)));
        }
        if scanner.rest().is_empty() {
            return if terms.is_empty() { Err(Error::NoGame) } else { Ok(terms) };
        }
        if terms.len() >= limits::GAMES {
            return Err(Error::LongSum);
        }
        let before_word = scanner;
        named = Some(game(&mut scanner).map_err(|error| match error {
            // An unknown word is reported as an unknown game only at the start or after a plus
            // sign. Elsewhere it is just as likely to be a mistyped number.
            Error::Explained(plain, _)
                if matches!(*plain, Error::UnknownGame(_)) && !at_start && !tail.contains('+') =>
            {
                lists::unexpected_word(&items, tail, before_word)
            }
            error => error,
        })?);
    }
}

/// The terms for one game whose numbers have plus signs among them. `nim 3 + 4` is one term with two heaps.
/// But the numbers of Chomp make one bar together, so `chomp 3 + 2` is a sum of two terms.
fn split_at_plus_signs(rules: &Rules, bare: bool, summands: Vec<Vec<u32>>) -> Vec<Term> {
    let term = |numbers| Term { rules: rules.clone(), bare, numbers };
    let together = summands.concat();
    let read_apart = || {
        let parts = summands.iter().map(|numbers| rules.game().read(numbers).ok());
        parts.collect::<Option<Vec<_>>>().map(|parts| parts.concat())
    };
    if summands.len() < 2
        || read_apart().is_some_and(|apart| rules.game().read(&together) == Ok(apart))
    {
        return vec![term(together)];
    }
    summands.into_iter().map(term).collect()
}

/// Reads the next terms if their game has its own `Spelling`. Their text runs up to the next game's
/// name.
fn worded_terms(
    scanner: &mut Scanner,
    named: Option<&(Rules, bool)>,
    default: Option<&Rules>,
) -> Result<Option<Vec<Term>>, Error> {
    let Some((rules, words)) = named
        .map(|named| &named.0)
        .or(default)
        .and_then(|rules| Some((rules, rules.game().abilities().spelling?)))
    else {
        return Ok(None);
    };
    let mut ahead = *scanner;
    let is_in_a_word = |next: char| next.is_alphanumeric() || next == '_';
    ahead.take(|next| !is_in_a_word(next));
    // A graph may have a vertex with the name of a game that was added after the graph was written.
    let is_a_place = |rest: &str| {
        let word = rest.split(|next| !is_in_a_word(next)).next();
        rules
            .game()
            .squares()
            .places()
            .into_iter()
            .any(|place| rules.game().squares().place(place) == word)
    };
    while !ahead.rest().is_empty()
        && (!starts_with_a_game(ahead.rest()) || is_a_place(ahead.rest()))
    {
        ahead.take(is_in_a_word);
        ahead.take(|next| !is_in_a_word(next));
    }
    let text = ahead
        .since(*scanner)
        .trim_start_matches([' ', ':', '='])
        .trim_end_matches([' ', '+', ',', ';', '&', '.', '!', '?']);
    let text = text.strip_suffix(" and").unwrap_or(text).trim_end_matches(',');
    let is_blank = text == "and" || !text.contains(is_in_a_word);
    if is_blank && named.is_none() {
        return Ok(None);
    }
    *scanner = ahead;
    // A link has a plus sign for each space, the one after the game's name too.
    let text = if text.starts_with('+') && !text.contains(' ') {
        text.replace('+', " ")
    } else {
        text.into()
    };
    let summands =
        text.split('+').map(str::trim_ascii).filter(|summand| !is_blank && !summand.is_empty());
    let summands = summands.map(|summand| words.read(summand)).collect::<Result<_, _>>()?;
    Ok(Some(split_at_plus_signs(rules, named.is_some_and(|named| named.1), summands)))
}

/// Whether numbers with no game before them can be heaps of `default`. They cannot in `1. nim 3 4`,
/// where the first number labels an exercise, and `*3` can only be a heap of Nim.
fn are_bare_heaps(items: &[Item], tail: &str, rest: &str, default: Option<&Rules>) -> bool {
    let is_numbering =
        items.len() == 1 && !rest.is_empty() && tail.starts_with(['.', ')']) && !tail.contains('+');
    let has_stars = items.iter().any(|item| item.gap.ends_with('*'));
    !is_numbering && (!has_stars || default.is_some_and(|rules| rules.notation() == "nim"))
}

/// Checks the text before the first word. ASCII punctuation there is allowed, as a bullet or a
/// quotation mark.
fn check_lead(lead: &str) -> Result<(), Error> {
    match lead.chars().find(|sign| !sign.is_ascii()) {
        Some(sign) => Err(Error::Sign(sign.into())),
        None => Ok(()),
    }
}

/// The octal game that a line such as "0.137 9" begins with.
///
/// A comma may be the decimal point, as in "0,137 9", or may separate heaps, as in "0,3,5" and "4,7
/// 9". If it could be either, the numbers are read as heaps when there are default rules, and are
/// rejected otherwise.
fn leading_code(scanner: &mut Scanner, has_default: bool) -> Result<Option<Rules>, Error> {
    let mut ahead = *scanner;
    let starts = matches!(ahead.rest().as_bytes(), [b'0' | b'4', b'.' | b',', ..] | [b'.', ..]);
    let Some(code) = ahead.bare_code().filter(|_| starts) else {
        return Ok(None);
    };
    let (heaps, _) = { ahead }.items();
    if has_default && heaps.is_empty() {
        return Ok(None);
    }
    if code.contains(',') && !heaps.is_empty() {
        let is_list = heaps[0].gap == "," || code.contains(['8', '9']);
        let lists_with_commas = heaps.iter().any(|heap| heap.gap == ",")
            || (heaps[0].gap.contains(',') && code.len() < "0,137".len());
        let could_be_list = !code.contains(",0") && (code.starts_with('4') || lists_with_commas);
        if is_list || (could_be_list && has_default) {
            return Ok(None);
        } else if could_be_list {
            return Err(Error::CodeOrHeaps(excerpt(code)));
        }
    }
    *scanner = ahead;
    format!("octal({code})").parse().map(Some)
}

/// The notation for a field that holds what goes in a game's brackets. The field may also hold the
/// whole notation, as the examples in messages give it.
pub(crate) fn with_argument(name: &str, text: &str) -> String {
    let folded = fold(text);
    match starts_with_a_game(&folded) || folded.starts_with("misere") {
        true => text.into(),
        false => format!("{name}({text})"),
    }
}
