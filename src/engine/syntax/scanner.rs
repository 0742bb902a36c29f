//! Reads words, numbers and brackets from folded text.

use crate::engine::{Error, error::excerpt, limits};

#[derive(Clone, Copy)]
pub(in crate::engine) struct Scanner<'a> {
    rest: &'a str,
}

/// A number as written, with whatever stands between it and the one before.
pub(in crate::engine) struct Item<'a> {
    pub gap: &'a str,
    pub digits: &'a str,
}

impl Item<'_> {
    pub fn value(&self) -> Result<u32, Error> {
        let value = self.digits.parse().ok().filter(|&value| value <= limits::HEAP);
        value.ok_or_else(|| Error::TooLarge(excerpt(self.digits)))
    }
}

impl<'a> Scanner<'a> {
    pub fn new(folded: &'a str) -> Self {
        Self { rest: folded }
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Takes the leading characters that pass `test`.
    pub fn take(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) =
            self.rest.split_at(self.rest.find(|next| !test(next)).unwrap_or(self.rest.len()));
        taken
    }

    /// The text read since `earlier`.
    pub fn since(&self, earlier: Self) -> &'a str {
        &earlier.rest[..earlier.rest.len() - self.rest.len()]
    }

    pub fn word(&mut self) -> &'a str {
        self.take(|next| next.is_ascii_lowercase())
    }

    pub fn digits(&mut self) -> &'a str {
        self.take(|next| next.is_ascii_digit())
    }

    /// Takes `word` if it comes next.
    pub fn eat(&mut self, word: &str) -> bool {
        let mut ahead = *self;
        ahead.take(|next| " -_".contains(next));
        let found = !word.is_empty() && ahead.word() == word;
        if found {
            *self = ahead;
        }
        found
    }

    /// Consumes everything before the next number or word. The words "and" and "to" count as part
    /// of the gap.
    fn gap(&mut self) -> &'a str {
        let start = *self;
        loop {
            self.take(|next| !next.is_ascii_alphanumeric());
            if !self.eat("and") && !self.eat("to") {
                return self.since(start);
            }
        }
    }

    /// The numbers up to the next word or the end, and the gap after the last of them.
    pub fn items(&mut self) -> (Vec<Item<'a>>, &'a str) {
        let mut items = Vec::new();
        loop {
            let gap = self.gap();
            let digits = self.digits();
            if digits.is_empty() {
                return (items, gap);
            }
            items.push(Item { gap, digits });
        }
    }

    /// The text inside the brackets that come next, if any do.
    pub fn bracketed(&mut self) -> Result<Option<&'a str>, Error> {
        let text = self.rest.trim_ascii_start();
        if !text.starts_with(['(', '[', '{']) {
            return Ok(None);
        }
        let mut depth = 0;
        let closes = |next: char| {
            depth += i32::from("([{".contains(next)) - i32::from(")]}".contains(next));
            depth == 0
        };
        let end = text.find(closes).ok_or(Error::OpenBracket)?;
        self.rest = &text[end + 1..];
        Ok(Some(text[1..end].trim_ascii()))
    }

    /// Takes the digits that repeat at the end of a code, as in `0.1[7] 9`. With anything else in the
    /// brackets, as in `0.77[3, 4]`, they hold heaps.
    fn eat_repeat(&mut self) -> bool {
        let block = self.rest.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let is_octal = |block: &str| {
            !block.is_empty() && block.bytes().all(|digit| (b'0'..=b'7').contains(&digit))
        };
        block.filter(|(block, _)| is_octal(block)).map(|(_, rest)| self.rest = rest).is_some()
    }

    /// An octal code with no brackets round it, if one comes next.
    pub fn bare_code(&mut self) -> Option<&'a str> {
        let mut ahead = *self;
        ahead.take(|next| " :".contains(next));
        let start = ahead;
        ahead.digits();
        if ahead.take(|next| ".,".contains(next)).len() != 1 {
            return None;
        }
        let has_digits = !ahead.digits().is_empty();
        if !ahead.eat_repeat() && !has_digits {
            return None;
        }
        *self = ahead;
        Some(ahead.since(start))
    }
}

/// Skips the "S =" with which books introduce a subtraction set. True if it was there.
pub(in crate::engine) fn skip_set_label(scanner: &mut Scanner) -> bool {
    let mut ahead = *scanner;
    let has_label = ahead.eat("s");
    ahead.take(|next| " =:".contains(next));
    let opens = ahead.rest().starts_with(['(', '[', '{']);
    if opens {
        *scanner = ahead;
    }
    opens && has_label
}
