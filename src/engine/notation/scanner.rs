//! Reads words, numbers and brackets from folded text.

use crate::engine::{Error, error::excerpt, limits};

#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(folded: &'a str) -> Self {
        Self { rest: folded }
    }

    pub fn bytes(&self) -> &'a [u8] {
        self.rest.as_bytes()
    }

    /// Takes the leading bytes that pass `test`, which must stop at a whole character.
    pub fn take(&mut self, test: fn(&u8) -> bool) -> &'a str {
        self.advance(self.bytes().iter().take_while(|&byte| test(byte)).count())
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at_checked(length).unwrap_or((self.rest, ""));
        self.rest = rest;
        taken
    }

    /// The text read since `earlier`, fit to quote.
    fn since(&self, mut earlier: Self) -> String {
        excerpt(earlier.advance(earlier.rest.len() - self.rest.len()))
    }

    pub fn word(&mut self) -> &'a str {
        self.take(u8::is_ascii_lowercase)
    }

    /// Takes `word` if it comes next.
    pub fn eat(&mut self, word: &str) -> bool {
        let mut ahead = *self;
        ahead.take(|byte| matches!(byte, b' ' | b'-' | b'_'));
        let found = !word.is_empty() && ahead.word() == word;
        if found {
            *self = ahead;
        }
        found
    }

    /// Skips whatever may stand between numbers.
    pub fn skip_separators(&mut self) {
        loop {
            match self.bytes() {
                [b'-' | b'.', b'0'..=b'9', ..] => return,
                [byte, ..] if b" ,;:.!?/|&+=-*_()[]{}<>".contains(byte) => {
                    self.advance(1);
                }
                _ if self.eat("and") => {}
                _ => return,
            }
        }
    }

    /// The text inside the brackets that come next, if any do.
    pub fn bracketed(&mut self) -> Result<Option<&'a str>, Error> {
        let mut ahead = *self;
        let opening = ahead.take(|byte| b" ([{".contains(byte));
        if opening.bytes().all(|byte| byte == b' ') {
            return Ok(None);
        }
        let inside = ahead.take(|byte| !b")]}".contains(byte));
        if ahead.rest.is_empty() {
            return Err(Error::OpenBracket);
        }
        *self = ahead;
        Ok(Some(inside))
    }

    /// An octal code with no brackets round it, if one comes next.
    pub fn bare_code(&mut self) -> Option<&'a str> {
        let mut ahead = *self;
        ahead.take(|byte| matches!(byte, b' ' | b':'));
        let mut start = ahead;
        ahead.take(u8::is_ascii_digit);
        if !matches!(ahead.bytes(), [b'.' | b',', b'0'..=b'9', ..]) {
            return None;
        }
        ahead.advance(1);
        ahead.take(u8::is_ascii_digit);
        *self = ahead;
        Some(start.advance(start.rest.len() - ahead.rest.len()))
    }

    /// The next number, or `None` before a word and at the end.
    pub fn number(&mut self) -> Result<Option<u32>, Error> {
        self.skip_separators();
        let start = *self;
        let negative = match self.bytes() {
            [] | [b'a'..=b'z', ..] => return Ok(None),
            [b'0'..=b'9' | b'.', ..] => false,
            [b'-', ..] => !self.advance(1).is_empty(),
            _ => return Err(self.unexpected()),
        };
        let digits = self.take(u8::is_ascii_digit);
        let fault: Option<fn(String) -> Error> = match self.bytes() {
            [b'.', b'0'..=b'9', ..] => Some(Error::Fraction),
            [b',', b'0', b'0'..=b'9', b'0'..=b'9', rest @ ..]
                if !rest.first().is_some_and(u8::is_ascii_digit) =>
            {
                Some(Error::AmbiguousComma)
            }
            [b'e' | b'x', b'0'..=b'9', ..] => Some(Error::Unexpected),
            _ => None,
        };
        if let Some(fault) = fault {
            self.advance(1);
            self.take(u8::is_ascii_digit);
            return Err(fault(self.since(start)));
        }
        let value = digits.bytes().fold(0_u32, |value, digit| {
            value.saturating_mul(10).saturating_add(u32::from(digit - b'0'))
        });
        if negative {
            Err(Error::Negative(self.since(start)))
        } else if value > limits::HEAP {
            Err(Error::TooLarge(self.since(start)))
        } else {
            Ok(Some(value))
        }
    }

    /// The next number, or range such as `1-5`, `1..5` or `1 to 5`, as its two ends.
    pub fn range(&mut self, allowed: bool) -> Result<Option<(u32, u32)>, Error> {
        self.skip_separators();
        let start = *self;
        let Some(first) = self.number()? else {
            return Ok(None);
        };
        let mut ahead = *self;
        ahead.take(|&byte| byte == b' ');
        let spaced = ahead.rest.len() < self.rest.len();
        let joined = match ahead.bytes() {
            [b'-', b'0'..=b'9', ..] if spaced => false,
            [b'-', ..] | [b'.', b'.', ..] => true,
            _ => ahead.eat("to"),
        };
        ahead.take(|byte| b" .-".contains(byte));
        if !joined || !ahead.bytes().first().is_some_and(u8::is_ascii_digit) {
            // "1, ..., 5" leaves its step unsaid.
            return match self.bytes() {
                [b',', b'.', b'.', ..] | [b',', b' ', b'.', b'.', ..] => {
                    Err(Error::Unexpected("…".into()))
                }
                _ => Ok(Some((first, first))),
            };
        }
        *self = ahead;
        match self.number()? {
            Some(last) if allowed && first <= last => Ok(Some((first, last))),
            _ => Err(Error::BadRange(self.since(start))),
        }
    }

    /// The error for whatever comes next.
    pub fn unexpected(&mut self) -> Error {
        Error::Unexpected(excerpt(self.take(|&byte| byte != b' ')))
    }
}
