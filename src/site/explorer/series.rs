//! A sequence as it streams in. The values stay in JavaScript's array; only summaries are kept here.

use js_sys::Uint32Array;

use super::conjecture;
use crate::engine::Period;

/// How many values one summary block covers. The blocks let a plot of millions of values be drawn from
/// thousands of entries.
const BLOCK: usize = 256;
const LISTED_ZEROS: usize = 40;
/// A period is looked for among this many of the last values.
const SEARCHED: usize = 1 << 21;

#[derive(Default)]
pub(super) struct Series {
    pub values: Uint32Array,
    pub len: usize,
    /// The least and the greatest value of each block.
    blocks: Vec<(u32, u32)>,
    pub largest: u32,
    pub largest_at: usize,
    pub zeros: usize,
    pub first_zeros: Vec<usize>,
    last_zero: usize,
}

fn widen(range: (u32, u32), other: (u32, u32)) -> (u32, u32) {
    (range.0.min(other.0), range.1.max(other.1))
}

impl Series {
    /// Takes the values computed so far, which begin with those already seen, and summarises the new
    /// ones.
    pub fn extend(&mut self, values: Uint32Array) {
        let new = values.subarray(self.len as u32, values.length()).to_vec();
        self.blocks.resize((self.len + new.len()).div_ceil(BLOCK), (u32::MAX, 0));
        for (heap, &value) in (self.len..).zip(&new) {
            self.blocks[heap / BLOCK] = widen(self.blocks[heap / BLOCK], (value, value));
            if value > self.largest {
                self.largest = value;
                self.largest_at = heap;
            }
            if value == 0 {
                self.zeros += 1;
                self.last_zero = heap;
                if self.zeros <= LISTED_ZEROS {
                    self.first_zeros.push(heap);
                }
            }
        }
        self.len += new.len();
        self.values = values;
    }

    /// Whether the game has infinitely many P-positions, if these values and their period settle that.
    pub fn has_endless_zeros(&self, period: Option<Period>) -> Option<bool> {
        let Period { start, length, saltus } = period?;
        let endless = saltus == 0 && self.zeros > 0 && self.last_zero >= start;
        (endless || self.len >= start + length).then_some(endless)
    }

    pub fn apparent_period(&self) -> Option<Period> {
        let first = self.len.saturating_sub(SEARCHED);
        conjecture::apparent_period(
            &self.values.subarray(first as u32, self.len as u32).to_vec(),
            first,
        )
    }

    pub fn get(&self, heap: usize) -> Option<u32> {
        (heap < self.len).then(|| self.values.get_index(heap as u32))
    }

    /// The least and the greatest value from `from` to `to`. A long stretch is rounded out to whole blocks.
    pub fn range(&self, from: usize, to: usize) -> (u32, u32) {
        if to - from >= 2 * BLOCK {
            return self.blocks[from / BLOCK..to.div_ceil(BLOCK)]
                .iter()
                .copied()
                .fold((u32::MAX, 0), widen);
        }
        let values = self.values.subarray(from as u32, to as u32).to_vec();
        values.into_iter().map(|value| (value, value)).fold((u32::MAX, 0), widen)
    }
}
