//! What a problem is worth, and what an answer has earned.

use std::iter::Sum;

use crate::{
    engine::syntax::{self, fold},
    play::number::read_digits,
    text::{Text, message},
};

pub(super) const MOST_POINTS: u32 = 1000;

/// A number of points, in hundredths.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd, Debug)]
pub(crate) struct Points(u32);

impl Points {
    pub const ONE: Self = Self(100);

    /// Reads a number from 0 to [`MOST_POINTS`], with up to two digits after a decimal point or comma.
    pub fn read(text: &str) -> Option<Self> {
        syntax::check_length(text).ok()?;
        let text = fold(text);
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((&text, ""));
        let is_a_number = fraction.len() <= 2 && whole.len() + fraction.len() > 0;
        let hundredths = read_digits(format!("{whole}{fraction:0<2}").as_bytes())?;
        (is_a_number && hundredths <= 100 * MOST_POINTS).then_some(Self(hundredths))
    }

    pub fn number(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// This fraction of them, to the nearest hundredth.
    pub fn times(self, fraction: f64) -> Self {
        Self((f64::from(self.0) * fraction).round() as u32)
    }

    /// As a whole percentage of `total`.
    pub fn percent_of(self, total: Self) -> u32 {
        (100.0 * f64::from(self.0) / f64::from(total.0.max(1))).round() as u32
    }

    /// In digits, with this sign before any decimals.
    pub fn written(self, point: char) -> String {
        self.number().to_string().replace('.', &point.to_string())
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|points| points.0).fold(0, u32::saturating_add))
    }
}

impl From<Points> for Text {
    fn from(points: Points) -> Self {
        match points.written('.').split_once('.') {
            Some((whole, fraction)) => message!("set.decimal", whole = whole, fraction = fraction),
            None => points.written('.').into(),
        }
    }
}
