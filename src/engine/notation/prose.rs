//! Strips the bullets, quoting and emphasis around a line copied from a book, an e-mail or a chat,
//! and finds the word "misère".

use crate::{
    engine::{
        Error,
        syntax::{excerpt, fold},
    },
    text::message,
};

/// Normalises a line of notation. Seeded deals depend on [`fold`], so it must not change, and the
/// extra clean-up that notation needs is done here.
pub(super) fn plain(text: &str) -> Result<String, Error> {
    check_group_marks(text)?;
    check_primes(text)?;
    let unquoted: Vec<&str> = text.lines().map(without_bullet).collect();
    let text = unquoted.join(" ").replace(['…', '⋯'], "...").replace("• ", ", ").replace('ﬀ', "ff");
    let folded = fold(&text);
    // Strip Markdown's emphasis marks.
    let inner = folded.trim_start_matches(['*', '_']);
    let emphasis = &folded[..folded.len() - inner.len()];
    Ok(inner
        .trim_end_matches('.')
        .strip_suffix(emphasis)
        .filter(|_| !emphasis.is_empty())
        .unwrap_or(&folded)
        .into())
}

fn without_bullet(line: &str) -> &str {
    let line = line.trim_start_matches(['>', ' ']);
    line.strip_prefix("* ").or(line.strip_prefix("- ")).unwrap_or(line)
}

/// Rejects digits grouped by an apostrophe or a thin space, as in `1'500`, which folding would turn
/// into two numbers. Also rejects digits separated by a zero-width space, which folding would join
/// into one number.
fn check_group_marks(text: &str) -> Result<(), Error> {
    let is_digit = |next: char| next.is_ascii_digit();
    let mut pieces = text.split('\u{200b}').filter(|piece| !piece.is_empty()).peekable();
    while let (Some(before), Some(after)) = (pieces.next(), pieces.peek()) {
        if before.ends_with(is_digit) && after.starts_with(is_digit) {
            return Err(Error::AmbiguousComma(format!(
                "{}{}",
                &before[before.len() - 1..],
                &after[..1]
            )));
        }
    }
    for (at, mark) in text.match_indices(['\'', '’', '\u{2009}', '\u{202f}']) {
        let (before, after) = (&text[..at], &text[at + mark.len()..]);
        let lead = before.bytes().rev().take_while(u8::is_ascii_digit).count();
        if lead > 0 && after.bytes().take_while(u8::is_ascii_digit).count() == 3 {
            return Err(Error::AmbiguousComma(excerpt(&text[at - lead..at + mark.len() + 3])));
        }
    }
    Ok(())
}

/// Refuses the prime in `a>a'`. Folding drops it as an apostrophe, and would make two names one.
fn check_primes(text: &str) -> Result<(), Error> {
    let brackets = text.split('(').skip(1).filter_map(|after| after.split(')').next());
    for inside in brackets.filter(|inside| inside.contains(['>', '→', '⟶'])) {
        let is_a_prime = |(at, _): &(usize, &str)| inside[..*at].ends_with(char::is_alphabetic);
        if let Some((_, prime)) = inside.match_indices(['\'', '’', '′', '`', '´']).find(is_a_prime)
        {
            return Err(Error::bad_rules(message!("error.prime", text = prime)));
        }
    }
    Ok(())
}

/// The plain text before and after the word "misère", if it is there.
pub(super) fn around_misere(text: &str) -> Option<(&str, &str)> {
    let (before, after) = text.split_once("misere")?;
    let is_letter = |next: char| next.is_ascii_lowercase();
    if before.ends_with(is_letter) || after.starts_with(is_letter) {
        return None;
    }
    let before = before.strip_suffix("under ").unwrap_or(before);
    let after = after.strip_prefix(" play").unwrap_or(after);
    Some(match (before.strip_suffix('('), after.strip_prefix(')')) {
        (Some(before), Some(after)) => (before, after),
        _ => (before.trim_end_matches([' ', '-']), after.strip_prefix(':').unwrap_or(after)),
    })
}
