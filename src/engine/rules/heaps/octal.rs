//! Octal games, with Kayles (0.77) and Dawson's Kayles (0.07) under their own names.

use std::rc::Rc;

use super::{
    Code, HeapRules, Listing, MisereRule, Options, Presentation, Recurrence, Rules, Surface,
};
use crate::engine::{Error, error::excerpt, limits};
use crate::text::{Text, message};

pub(in crate::engine) const LISTING: Listing = Listing {
    name: "octal",
    second_word: "code",
    example: Some("0.137"),
    picture: &[4, 3],
    save_version: 1,
    presentation: Presentation::Plain,
    make: |code| make(code.unwrap_or("")),
};

pub(in crate::engine) const KAYLES: Listing = Listing {
    name: "kayles",
    second_word: "",
    example: None,
    picture: &[3, 5],
    save_version: 1,
    presentation: Presentation::Plain,
    make: |_| Ok(Rules::kayles()),
};

pub(in crate::engine) const DAWSON: Listing = Listing {
    name: "dawson",
    second_word: "kayles",
    example: None,
    picture: &[8],
    save_version: 1,
    presentation: Presentation::Plain,
    make: |_| Ok(Rules::dawsons_kayles()),
};

struct Octal {
    listing: &'static Listing,
    code: Code,
}

impl Octal {
    fn named(listing: &'static Listing, digits: Vec<u8>) -> Rules {
        Rules::on_heaps(Self { listing, code: Code::new(digits, 0) })
    }

    /// Lists in words the amounts that the digits at these places allow a move to take.
    fn amounts(&self, places: Vec<usize>) -> Text {
        let first = self.code.repeats_from();
        let step = self.code.repeating;
        let (once, repeated) = places.split_at(places.partition_point(|&place| place < first));
        let endless = match (repeated, step) {
            ([], _) => return Text::either(places),
            (&[least], 1) => message!("rule.amounts.or-more", least = least),
            _ => {
                let rounds =
                    (0..3).flat_map(|round| repeated.iter().map(move |place| place + round * step));
                message!("rule.amounts.and-so-on", amounts = Text::commas(rounds))
            }
        };
        Text::join(
            &once.iter().map(|&place| place.into()).chain([endless]).collect::<Vec<_>>(),
            ", ",
        )
    }

    fn has_a_name(&self) -> bool {
        self.listing.example.is_none()
    }
}

impl Rules {
    /// Kayles.
    pub fn kayles() -> Self {
        Octal::named(&KAYLES, vec![0, 7, 7])
    }

    /// Dawson's Kayles.
    pub fn dawsons_kayles() -> Self {
        Octal::named(&DAWSON, vec![0, 0, 7])
    }

    /// The octal game with these digits, from the one before the point: `[0, 1, 3, 7]` is 0.137.
    ///
    /// # Errors
    /// Unless the first is 0 or 4 and the rest, no more than [`limits::OCTAL_DIGITS`], are below 8.
    pub fn octal(digits: &[u8]) -> Result<Self, Error> {
        Self::repeating_octal(digits, &[])
    }

    /// Like [`Rules::octal`], followed by a block of digits that repeats for ever: `[0, 1]` and
    /// `[7]` are `0.1[7]`.
    ///
    /// # Errors
    /// As [`Rules::octal`].
    pub fn repeating_octal(first: &[u8], block: &[u8]) -> Result<Self, Error> {
        let digits = [first, block].concat();
        if !matches!(first.first(), Some(0 | 4)) || digits.iter().any(|&digit| digit > 7) {
            return Err(Error::BadCode(excerpt(
                &digits.iter().map(u8::to_string).collect::<String>(),
            )));
        }
        let code = Some(block)
            .filter(|block| block.len() <= limits::OCTAL_DIGITS)
            .map(|block| Code::new(digits, block.len()));
        let code = code
            .filter(|code| code.digits.len() <= limits::OCTAL_DIGITS + 1)
            .ok_or(Error::LongCode)?;
        Ok(Self::on_heaps(Octal { listing: &LISTING, code }))
    }
}

fn make(text: &str) -> Result<Rules, Error> {
    // `0.1(7)` is how some books repeat a digit, but a bracket may also be round the whole code.
    let inner = text.trim_start_matches('(');
    let opened = inner.contains('(');
    let inner = if opened { inner } else { inner.trim_end_matches(')') };
    let (inner, block) =
        match inner.strip_suffix([']', ')']).and_then(|inner| inner.split_once(['[', '('])) {
            Some((inner, block)) if !block.trim_ascii().is_empty() => {
                (inner, block.trim_ascii().as_bytes())
            }
            _ => (inner, &[][..]),
        };
    // Only spaces next to the point are dropped, because any other space could separate the code
    // from a heap.
    let spaced =
        inner.split_inclusive(['.', ',']).map(|piece| piece.trim_ascii().replacen(" .", ".", 1));
    let bytes = spaced.collect::<String>().into_bytes();
    let bad = || Error::BadCode(excerpt(text));
    let (lead, rest): (u8, &[u8]) = match &bytes[..] {
        [lead @ (b'0' | b'4')] if block.is_empty() => (*lead, &[]),
        [lead @ (b'0' | b'4'), b'.' | b',', rest @ ..] => (*lead, rest),
        [b'.' | b',', rest @ ..] if rest.len() + block.len() > 0 => (b'0', rest),
        _ => return Err(bad()),
    };
    if !rest.iter().chain(block).all(|byte| (b'0'..=b'7').contains(byte)) {
        return Err(bad());
    }
    let digits = |bytes: &[u8]| bytes.iter().map(|byte| byte - b'0').collect::<Vec<_>>();
    Rules::repeating_octal(&digits(&[&[lead], rest].concat()), &digits(block))
}

impl HeapRules for Octal {
    fn listing(&self) -> &'static Listing {
        self.listing
    }

    fn argument(&self) -> Option<String> {
        if self.has_a_name() {
            return None;
        }
        let written = |digits: &[u8]| digits.iter().map(u8::to_string).collect::<String>();
        let (first, block) = self.code.digits.split_at(self.code.repeats_from());
        Some(match (first[0], written(&first[1..]), written(block)) {
            (lead, rest, block) if !block.is_empty() => format!("{lead}.{rest}[{block}]"),
            (lead, rest, _) => format!("{lead}.{}", if rest.is_empty() { "0" } else { &rest }),
        })
    }

    fn save_version(&self) -> u32 {
        if self.code.repeating > 0 { 2 } else { 1 }
    }

    fn largest_heap(&self) -> u32 {
        if self.code.repeating > 0 { limits::SMALL_HEAP } else { limits::HEAP }
    }

    fn surfaces(&self) -> &'static [Surface] {
        match self.code.takes(Code::TWO_HEAPS)[..] {
            [] => &[Surface::Piles, Surface::Strip],
            [0] => &[Surface::Piles],
            _ => &[Surface::Pins, Surface::Piles],
        }
    }

    fn rule(&self, _: Surface) -> Text {
        if self.has_a_name() {
            return message!(format!("game.{}.rule", self.listing.name));
        }
        let digits = &self.code.digits;
        let mut ways: Vec<Text> =
            (digits[0] != 0).then(|| message!("rule.octal.split")).into_iter().collect();
        for (take, &digit) in digits.iter().enumerate().skip(1) {
            if digit != 0 && !digits[1..take].contains(&digit) {
                let alike = (take..digits.len()).filter(|&other| digits[other] == digit);
                ways.push(message!(
                    format!("rule.octal.{digit}"),
                    amounts = self.amounts(alike.collect())
                ));
            }
        }
        match ways.len() {
            0 => message!("rule.octal.none"),
            count => message!("rule.octal", count = count, ways = Text::sentences(&ways)),
        }
    }

    fn options(&self, heap: u32) -> Options {
        self.code.options(heap)
    }

    fn can_move(&self, heap: u32) -> bool {
        self.code.can_move(heap)
    }

    fn recurrence(&self) -> Recurrence {
        // Each amount may merge a row of a thousand values, 64 at a time.
        const STEPS: u64 = 40;
        let code = self.code.clone();
        match code.repeating {
            0 => Recurrence::TakeAndBreak(code),
            _ => {
                Recurrence::Plain { options: Rc::new(move |heap| code.options(heap)), steps: STEPS }
            }
        }
    }

    fn misere_rule(&self) -> MisereRule {
        // A code of 0s and 3s is a subtraction game.
        if self.code.digits.iter().all(|digit| matches!(digit, 0 | 3)) {
            MisereRule::Bouton
        } else if self.code.digits == [0, 7, 7] && self.code.repeating == 0 {
            MisereRule::Exceptions(&super::kayles::SIBERT_CONWAY)
        } else {
            MisereRule::Unknown
        }
    }
}
