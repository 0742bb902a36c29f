//! Periods, and the theorems that prove them from finitely many values.

use super::kernels::Lane;
use crate::engine::rules::Recurrence;

/// g(n + `length`) = g(n) + `saltus` for every n from `start` on.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Period {
    /// The first heap that follows the pattern.
    pub start: usize,
    /// The heaps in one repeat.
    pub length: usize,
    /// What each repeat adds to the values.
    pub saltus: u32,
}

impl Period {
    pub(crate) fn new(start: usize, length: usize, saltus: u32) -> Self {
        Self { start, length, saltus }
    }

    /// g(`heap`), from the `stored` values that reach to the end of the first repeat.
    pub(crate) fn value(self, heap: usize, stored: impl Fn(usize) -> u32) -> u32 {
        let repeats = heap.saturating_sub(self.start) / self.length;
        stored(heap - repeats * self.length) + repeats as u32 * self.saltus
    }
}

/// A whole sequence of values, as its period and the values to the end of its first repeat.
pub(crate) struct PeriodicValues {
    pub period: Period,
    pub first: Vec<u32>,
}

impl PeriodicValues {
    pub fn get(&self, heap: usize) -> u32 {
        self.period.value(heap, |index| self.first[index])
    }
}

/// Both theorems say: if a long enough run at the end has occurred before, it repeats for ever.
#[derive(Clone, Copy)]
pub(super) enum Proof {
    /// A subtraction game looks back no further than its largest move.
    Window(usize),
    /// Guy and Smith's, for an octal code whose last non-zero digit is at this place.
    GuySmith(usize),
}

impl Proof {
    pub fn of(recurrence: &Recurrence) -> Option<Self> {
        match recurrence {
            Recurrence::Subtraction(set) => set.last().map(|&last| Self::Window(last as usize)),
            Recurrence::TakeAndBreak(code) if !code.unequal => {
                Some(Self::GuySmith(code.digits.len() - 1))
            }
            _ => None,
        }
    }

    pub fn find<T: Lane>(self, values: &[T]) -> Option<Period> {
        // Where the run starts, and the earliest place at which its copy may.
        let (run, earliest) = match self {
            Self::Window(largest) => (values.len().checked_sub(largest)?, 0),
            // n0 + p, for the largest n0 + p with 2 n0 + 2 p + t values at hand; n0 is at least 1.
            Self::GuySmith(last) => (values.len().checked_sub(last)? / 2, 1),
        };
        let copy = latest_copy(values, run, earliest)?;
        let length = run - copy;
        let start = (0..copy).rfind(|&heap| values[heap] != values[heap + length]);
        Some(Period::new(start.map_or(0, |last| last + 1), length, 0))
    }
}

/// The last place in `earliest..run` where `values[run..]` also occurs. A rolling hash keeps this
/// linear with no extra memory, even on the nearly periodic sequences that defeat a plain scan.
fn latest_copy<T: Lane>(values: &[T], run: usize, earliest: usize) -> Option<usize> {
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    let wanted = &values[run..];
    let push = |hash: u64, value: T| hash.wrapping_mul(BASE).wrapping_add(value.index() as u64);
    let target = wanted.iter().rfold(0, |hash, &value| push(hash, value));
    let weight = BASE.wrapping_pow(wanted.len() as u32);
    let mut hash = target;
    (earliest..run).rfind(|&place| {
        let leaving = values[place + wanted.len()].index() as u64;
        hash = push(hash, values[place]).wrapping_sub(leaving.wrapping_mul(weight));
        hash == target && values[place..place + wanted.len()] == *wanted
    })
}
