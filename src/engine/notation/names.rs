//! A game's name, and the rules in its brackets.

use crate::{
    engine::{
        Error, Rules,
        rules::{GAMES, Listing, SYNONYMS},
        syntax::{
            excerpt, fold,
            scanner::{Scanner, skip_set_label},
        },
    },
    text::{Text, message},
};

enum Name {
    Listed(&'static Listing),
    /// Another name for a game, with the notation that it stands for.
    Synonym(&'static str),
}

/// Consumes the words of `name` if they come next. A final s may be added to any word, or left off.
fn eat_name(scanner: &mut Scanner, name: &str) -> bool {
    let mut ahead = *scanner;
    let mut eat = |word: &str| {
        ahead.take(|next| " -_".contains(next));
        let found = ahead.word();
        found == word
            || found.strip_suffix('s') == Some(word)
            || word.strip_suffix('s') == Some(found)
    };
    let found = name.split('-').all(&mut eat);
    if found {
        *scanner = ahead;
    }
    found || (name.contains('-') && scanner.eat(&name.replace('-', "")))
}

fn name(scanner: &mut Scanner) -> Option<Name> {
    if scanner.eat("the") {
        scanner.take(|next| next == ' ');
    }
    if !scanner.rest().starts_with(|first: char| first.is_ascii_lowercase()) {
        return None;
    }
    if let Some((_, notation)) = SYNONYMS.iter().find(|synonym| eat_name(scanner, synonym.0)) {
        return Some(Name::Synonym(notation));
    }
    let is_set = skip_set_label(scanner);
    let listing = GAMES.iter().find(|game| {
        if is_set { game.name == "subtraction" } else { eat_name(scanner, game.name) }
    })?;
    scanner.eat(listing.second_word);
    Some(Name::Listed(listing))
}

pub(super) fn starts_with_a_game(folded: &str) -> bool {
    name(&mut Scanner::new(folded)).is_some()
}

/// Adds the listing's example rules to each game that needs rules in brackets and has none, such as
/// the graph in `graph + nim`.
pub(crate) fn with_example_rules(games: &str) -> String {
    let complete = |game: &str| {
        let folded = fold(game);
        let mut scanner = Scanner::new(&folded);
        let Name::Listed(listing) = name(&mut scanner)? else {
            return None;
        };
        scanner.eat("game");
        let lacks_rules = scanner.rest().is_empty() && (listing.make)(None).is_err();
        lacks_rules.then_some(format!("{}({})", listing.name, listing.example?))
    };
    let games = games.split('+').map(|game| complete(game).unwrap_or_else(|| game.into()));
    games.collect::<Vec<_>>().join("+")
}

/// Whether a word could be misread in a line of notation, and so cannot name anything in a game.
/// The names of later games are not reserved, because graphs that use them may already have been shared.
pub(crate) fn is_reserved(word: &str) -> bool {
    let is_an_early_game = match name(&mut Scanner::new(word)) {
        Some(Name::Listed(listing)) => listing.save_version <= 2,
        Some(Name::Synonym(_)) => true,
        None => false,
    };
    is_an_early_game || word.contains("misere") || word == "and"
}

pub(in crate::engine) fn unknown_game(word: String) -> Error {
    let games = Text::commas(GAMES.iter().map(|game| game.name));
    let error = Error::UnknownGame(word);
    let sentences =
        Text::sentences(&[error.message(), message!("error.known-games", games = games)]);
    Error::Explained(error.into(), sentences)
}

/// Reads a game's name and its brackets. The `bool` is the value for
/// [`Term::bare`](super::Term::bare).
pub(super) fn game(scanner: &mut Scanner) -> Result<(Rules, bool), Error> {
    let name = name(scanner).ok_or_else(|| unknown_game(excerpt(scanner.word())))?;
    scanner.eat("game");
    match name {
        Name::Synonym(notation) => Ok((notation.parse()?, false)),
        Name::Listed(listing) => {
            let argument = argument(listing, scanner)?;
            Ok(((listing.make)(argument)?, argument.is_none()))
        }
    }
}

/// The rules that follow a game's name, if it takes any.
fn argument<'a>(listing: &Listing, scanner: &mut Scanner<'a>) -> Result<Option<&'a str>, Error> {
    match (listing.example, listing.name) {
        (None, _) => Ok(None),
        (_, "octal") => Ok(scanner.bracketed()?.or_else(|| scanner.bare_code())),
        (_, "subtraction") => {
            skip_set_label(scanner);
            scanner.bracketed()
        }
        _ => scanner.bracketed(),
    }
}
