//! The kinds of Grundy sequence, and a compact way to tabulate each up to the largest heap.
//!
//! [`Sequence`](crate::engine::Sequence) computes longer sequences. It is faster, but its code is
//! too large to include in a board's download.

use std::rc::Rc;

use super::{Code, Options, subtraction::EndlessSet};
use crate::engine::{Period, limits};

/// The approximate number of steps that it takes to list one option of a heap.
pub(super) const LISTING_STEPS: u64 = 4;

pub(crate) enum Recurrence {
    /// A closed form: these first values, which end with one whole period.
    Closed(Vec<u32>, Period),
    /// A move takes a member of this ascending set.
    Subtraction(Vec<u32>),
    /// A move takes a member of an infinite set. No theorem proves a period for these.
    Endless(EndlessSet),
    /// A code that does not repeat.
    TakeAndBreak(Code),
    /// Nothing is known but each heap's options. Every amount up to the heap costs `steps` to try.
    Plain { options: Rc<dyn Fn(u32) -> Options>, steps: u64 },
}

impl Recurrence {
    /// The most values that a sequence may have.
    pub fn longest(&self) -> usize {
        match self {
            Self::Endless(_) => limits::ENDLESS_SET_SEQUENCE,
            Self::Plain { .. } => limits::PLAIN_SEQUENCE,
            _ => limits::SEQUENCE,
        }
    }

    /// About how many steps [`Recurrence::table`] takes.
    pub fn steps(&self, count: u64) -> u64 {
        match self {
            Self::Closed(..) => count,
            Self::Subtraction(set) => LISTING_STEPS * count * set.len() as u64,
            Self::Endless(set) => Self::Subtraction(set.up_to(count as u32)).steps(count),
            Self::TakeAndBreak(code) => {
                // Each splitting digit merges a row of values, which can be longer than the heap.
                let splitting = code.takes(Code::TWO_HEAPS).len() as u64;
                count * (LISTING_STEPS * code.digits.len() as u64 + count * splitting)
            }
            Self::Plain { steps, .. } => count * count * steps / 2,
        }
    }

    pub fn table(&self, count: usize) -> Vec<u32> {
        let by_mex = |options: &dyn Fn(u32) -> Options| {
            let mut table = MexTable::default();
            table.extend_to(count, options);
            table.values
        };
        match self {
            Self::Closed(head, period) => {
                (0..count).map(|heap| period.value(heap, |index| head[index])).collect()
            }
            Self::Subtraction(set) => by_mex(&|heap| super::subtraction::options(set, heap)),
            Self::Endless(set) => Self::Subtraction(set.up_to(count as u32)).table(count),
            Self::TakeAndBreak(code) => by_mex(&|heap| code.options(heap)),
            Self::Plain { options, .. } => by_mex(options.as_ref()),
        }
    }
}

/// A set of values, a bit for each.
#[derive(Clone, Default)]
struct Seen(Vec<u64>);

impl Seen {
    fn reach(&mut self, words: usize) {
        if self.0.len() < words {
            self.0.resize(words, 0);
        }
    }

    fn insert(&mut self, value: u32) {
        self.reach(value as usize / 64 + 1);
        self.0[value as usize / 64] |= 1 << (value % 64);
    }

    fn insert_all(&mut self, other: &Self) {
        self.reach(other.0.len());
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }

    fn mex(&self) -> u32 {
        let full = self.0.iter().take_while(|&&word| word == u64::MAX).count();
        64 * full as u32 + self.0.get(full).map_or(0, |word| word.trailing_ones())
    }
}

/// The mex rule, heap by heap.
#[derive(Default)]
pub(crate) struct MexTable {
    pub values: Vec<u32>,
    /// The values of each total's splits. Several heaps may split the same total, so they are kept.
    splits: Vec<Option<Seen>>,
}

impl MexTable {
    pub fn extend_to(&mut self, count: usize, options: &dyn Fn(u32) -> Options) {
        for heap in self.values.len()..count {
            let options = options(heap as u32);
            let values = &self.values;
            let mut seen = Seen::default();
            self.splits.push(None);
            options.singles.iter().for_each(|&single| seen.insert(values[single as usize]));
            for &total in &options.splits {
                seen.insert_all(self.splits[total as usize].get_or_insert_with(|| {
                    let mut row = Seen::default();
                    for small in 1..options.ways(total) as usize + 1 {
                        row.insert(values[small] ^ values[total as usize - small]);
                    }
                    row
                }));
            }
            self.values.push(seen.mex());
        }
    }
}
