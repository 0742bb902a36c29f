//! Long Grundy sequences, computed a slice at a time, and their proved periods.

mod breaking;
mod kernels;
mod period;
mod rows;
mod sparse;
mod subtracting;

use std::rc::Rc;

use breaking::Breaking;
pub use period::Period;
pub(crate) use period::PeriodicValues;
use period::Proof;
use subtracting::Subtracting;

use super::{
    Error, Options, Rules, limits,
    rules::{MexTable, Recurrence},
};

/// The values g(0), g(1), ... of a game on one heap. Work stops as soon as a period is proved.
///
/// ```
/// use grundy_board::engine::Sequence;
///
/// let mut kayles = Sequence::new(&"kayles".parse()?, 1_000_000)?;
/// kayles.advance(usize::MAX);
/// assert_eq!(kayles.get(999_999), Some(8));
/// assert_eq!(kayles.period().map(|p| (p.start, p.length)), Some((71, 12)));
/// # Ok::<(), grundy_board::engine::Error>(())
/// ```
pub struct Sequence {
    count: usize,
    source: Source,
    proof: Option<Proof>,
    period: Option<Period>,
    /// The length at which a period is next looked for.
    checkpoint: usize,
}

enum Source {
    Closed(Vec<u32>),
    Subtracting(Subtracting),
    Narrow(Breaking<u16>),
    /// Takes over if a value outgrows 16 bits.
    Wide(Breaking<u32>),
    Plain(MexTable, Rc<dyn Fn(u32) -> Options>),
}

impl Sequence {
    /// Prepares to compute `count` values.
    ///
    /// # Errors
    /// [`Error::NotOneHeap`] for a game that is not played on single heaps, and [`Error::BadCount`] unless `count` is from 1
    /// to [`limits::SEQUENCE`]. [`Error::LongSequence`] past [`limits::ENDLESS_SET_SEQUENCE`] or
    /// [`limits::PLAIN_SEQUENCE`], for the rules that those are about.
    pub fn new(rules: &Rules, count: usize) -> Result<Self, Error> {
        let recurrence = rules.game().heaps().ok_or(Error::NotOneHeap)?.rules.recurrence();
        if !(1..=limits::SEQUENCE).contains(&count) {
            return Err(Error::BadCount);
        }
        if count > recurrence.longest() {
            return Err(Error::LongSequence(recurrence.longest()));
        }
        let proof = Proof::of(&recurrence);
        let (source, period) = match recurrence {
            Recurrence::Closed(head, period) => (Source::Closed(head), Some(period)),
            Recurrence::Subtraction(set) => {
                (Source::Subtracting(Subtracting::new(&set, count)), None)
            }
            Recurrence::Endless(set) => {
                (Source::Subtracting(Subtracting::new(&set.up_to(count as u32), count)), None)
            }
            Recurrence::Plain { options, .. } => {
                (Source::Plain(MexTable::default(), options), None)
            }
            Recurrence::TakeAndBreak(code) => (Source::Narrow(Breaking::new(code, count)), None),
        };
        Ok(Self { count, source, proof, period, checkpoint: count.min(64) })
    }

    /// Computes up to `heaps` more values. True once all are known.
    pub fn advance(&mut self, heaps: usize) -> bool {
        let goal = self.known().saturating_add(heaps).min(self.count);
        while self.known() < goal {
            let length = goal.min(self.checkpoint);
            match &mut self.source {
                Source::Closed(_) => {}
                Source::Subtracting(source) => source.extend_to(length),
                Source::Narrow(source) => {
                    if !source.extend_to(length) {
                        self.source = Source::Wide(source.widen());
                    }
                }
                // A value is at most the number of moves, which fits 32 bits.
                Source::Wide(source) => _ = source.extend_to(length),
                Source::Plain(table, options) => table.extend_to(length, options.as_ref()),
            }
            if self.known() == self.checkpoint {
                self.period = self.prove();
                // Each check for a period takes linear time, so checks become rarer as the sequence
                // grows.
                self.checkpoint = (self.checkpoint + self.checkpoint / 8).min(self.count);
            }
        }
        self.known() == self.count
    }

    fn prove(&self) -> Option<Period> {
        let proof = self.proof?;
        match &self.source {
            Source::Closed(_) | Source::Plain(..) => self.period,
            Source::Subtracting(source) => proof.find(source.values()),
            Source::Narrow(source) => proof.find(source.values()),
            Source::Wide(source) => proof.find(source.values()),
        }
    }

    /// How many values are known so far: all of them, once a period is proved.
    pub fn known(&self) -> usize {
        match &self.source {
            _ if self.period.is_some() => self.count,
            Source::Closed(_) => self.count,
            Source::Subtracting(source) => source.values().len(),
            Source::Narrow(source) => source.values().len(),
            Source::Wide(source) => source.values().len(),
            Source::Plain(table, _) => table.values.len(),
        }
    }

    /// The least period with its earliest start, if the values so far prove one.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// g(`heap`), if it is known yet.
    pub fn get(&self, heap: usize) -> Option<u32> {
        let stored = |index: usize| match &self.source {
            Source::Closed(head) => head[index],
            Source::Subtracting(source) => source.values()[index].into(),
            Source::Narrow(source) => source.values()[index].into(),
            Source::Wide(source) => source.values()[index],
            Source::Plain(table, _) => table.values[index],
        };
        (heap < self.known()).then(|| match self.period {
            Some(period) => period.value(heap, stored),
            None => stored(heap),
        })
    }

    /// The values known so far.
    pub fn values(&self) -> impl Iterator<Item = u32> {
        (0..).map_while(|heap| self.get(heap))
    }
}
