//! The sequence of a take-and-break game.
//!
//! The mex needs one witness for each smaller value, and a proof that the mex has none. For each
//! total that a move can split, a row gathers witnesses from two short lists: the rare heaps of
//! the sparse space, and probes that are spread evenly over the values. A value that is still
//! missing is either one that the space rules out, or is looked for among all splits, many at a time.

use super::{
    kernels::{Entry, Lane, find_pair},
    rows::Rows,
    sparse::Space,
};
use crate::engine::rules::Code;

/// What a search costs, in probes: a fixed part, and one for each so many splits that it reads.
const SEARCH_COST: u64 = 12;
const SPLITS_PER_PROBE: u64 = 24;

pub(super) struct Breaking<T> {
    code: Code,
    one_heap: Vec<u32>,
    two_heaps: Vec<u32>,
    values: Vec<T>,
    /// The first values again, last first, so that both heaps of a split are read in one direction.
    reversed: Vec<T>,
    /// How often each value is on an even and an odd heap. Its length is a power of two.
    counts: Vec<[u32; 2]>,
    space: Space,
    rare: Vec<Entry>,
    probes: Vec<Entry>,
    probes_per_value: u32,
    /// The cost of probing since the last review. `search_cost` is the cost, over the same time, of
    /// the searches that more probes could have saved.
    probe_cost: u64,
    search_cost: u64,
    rows: Rows,
    /// The heap at which the space and the probes are next chosen.
    review_at: usize,
}

impl<T: Lane> Breaking<T> {
    pub fn new(code: Code, count: usize) -> Self {
        Self {
            one_heap: code.takes(Code::ONE_HEAP),
            two_heaps: code.takes(Code::TWO_HEAPS),
            values: Vec::with_capacity(count),
            reversed: vec![T::default(); count / 2 + 1],
            counts: vec![[0; 2]],
            space: Space::default(),
            rare: Vec::new(),
            probes: Vec::new(),
            probes_per_value: 1,
            probe_cost: 0,
            search_cost: 0,
            rows: Rows::new(code.digits.len(), 1),
            review_at: 64,
            code,
        }
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Computes values up to `length`. Returns false if it stopped early at a value too large for
    /// `T`.
    pub fn extend_to(&mut self, length: usize) -> bool {
        while self.values.len() < length {
            let Ok(value) = T::try_from(self.next_value()) else {
                return false;
            };
            self.push(value);
        }
        true
    }

    /// Copies the values computed so far into a wider integer type.
    pub fn widen<Wide: Lane + From<T>>(&self) -> Breaking<Wide> {
        let mut wide = Breaking::new(self.code.clone(), self.values.capacity());
        for &value in &self.values {
            wide.push(Wide::from(value));
        }
        wide
    }

    // This is not inlined, because a browser switches to a function's optimised code only between
    // calls.
    #[inline(never)]
    fn next_value(&mut self) -> usize {
        let heap = self.values.len();
        if heap >= self.review_at {
            self.review();
        }
        let splits = self.two_heaps.iter().take_while(|&&take| take as usize + 2 <= heap).count();
        for index in 0..splits {
            self.fill_row(heap - self.two_heaps[index] as usize);
        }
        let mut first = 0;
        while first < self.counts.len() {
            let seen = self.two_heaps[..splits]
                .iter()
                .fold(0, |seen, &take| seen | self.rows.word(heap - take as usize, first));
            let mut missing = !seen & 0x0101_0101_0101_0101;
            while missing != 0 {
                let value = first + missing.trailing_zeros() as usize / 8;
                let found = self.comes_without_a_split(heap, value)
                    || (0..splits)
                        .any(|index| self.search(heap - self.two_heaps[index] as usize, value));
                if !found {
                    return value;
                }
                missing &= missing - 1;
            }
            first += 8;
        }
        self.counts.len()
    }

    fn comes_without_a_split(&self, heap: usize, value: usize) -> bool {
        let mut takes = self.one_heap.iter().take_while(|&&take| (take as usize) < heap);
        takes.any(|&take| self.values[heap - take as usize].index() == value)
            || (value == 0
                && self.code.digits.get(heap).is_some_and(|digit| digit & Code::NOTHING != 0))
    }

    fn fill_row(&mut self, total: usize) {
        if self.rows.fill(total, &self.values, &self.rare, &self.probes) {
            self.probe_cost += self.probes.len() as u64;
            if self.code.unequal && total.is_multiple_of(2) {
                // The two equal halves may have been marked. The search leaves them out.
                self.rows.row(total)[0] = 0;
            }
        }
    }

    fn forget_rows(&mut self) {
        self.rows = Rows::new(self.code.digits.len(), self.counts.len());
    }

    /// Whether some split of `total` has this value, given that its row has no witness.
    fn search(&mut self, total: usize, value: usize) -> bool {
        let (true, Ok(lane)) = (self.space.commons_can_make(total, value), T::try_from(value))
        else {
            return false;
        };
        let ways = (total - usize::from(self.code.unequal)) / 2;
        let small = &self.reversed[self.reversed.len() - 1 - ways..self.reversed.len() - 1];
        let Some(read) = find_pair(small, &self.values[total - ways..total], lane) else {
            return false;
        };
        self.search_cost += SEARCH_COST + read as u64 / SPLITS_PER_PROBE;
        self.rows.row(total)[value] = 1;
        true
    }

    fn push(&mut self, value: T) {
        let heap = self.values.len();
        self.values.push(value);
        if let Some(place) = self.reversed.len().checked_sub(heap + 1) {
            self.reversed[place] = value;
        }
        if value.index() == self.counts.len() {
            self.counts.resize(2 * value.index(), [0; 2]);
            self.forget_rows();
        }
        self.counts[value.index()][heap & 1] += 1;
        self.note_if_rare(heap);
    }

    fn note_if_rare(&mut self, heap: usize) {
        let value = self.values[heap];
        if heap > 0 && self.space.is_rare(heap, value.index()) {
            self.rare.push(Entry { heap: heap as u32, value: value.into() });
        }
    }

    /// Chooses the space and the probes afresh from the values so far.
    #[cold]
    fn review(&mut self) {
        let heaps = self.values.len();
        self.review_at = heaps + heaps / 8;
        let odd = self.two_heaps.iter().filter(|&take| take & 1 == 1).count();
        let odd_takes = (odd == 0 || odd == self.two_heaps.len()).then_some(odd > 0);
        let space = Space::choose(&self.counts, odd_takes);
        if space != self.space {
            self.space = space;
            self.rare.clear();

            (0..heaps).for_each(|heap| self.note_if_rare(heap));
            self.forget_rows();
        }
        // The total cost is lowest when searching costs between a quarter and a half as much as
        // probing.
        if self.search_cost > self.probe_cost / 2 {
            self.probes_per_value += 1 + self.probes_per_value / 4;
        } else if self.search_cost < self.probe_cost / 4 {
            self.probes_per_value -= self.probes_per_value.div_ceil(8);
        }
        self.probes_per_value = self.probes_per_value.min(heaps as u32);
        self.probe_cost = 0;
        self.search_cost = 0;
        self.probes.clear();
        let mut taken = vec![0; self.counts.len()];
        for (heap, &value) in self.values.iter().enumerate().skip(1) {
            if taken[value.index()] < self.probes_per_value && !space.is_rare(heap, value.index()) {
                taken[value.index()] += 1;
                self.probes.push(Entry { heap: heap as u32, value: value.into() });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rules::Recurrence;

    #[test]
    fn values_that_outgrow_their_type_go_on_in_a_wider_one() {
        let code = Code::new(vec![0, 0, 4], 0);
        let mut narrow = Breaking::<u8>::new(code.clone(), 10_000);
        assert!(!narrow.extend_to(10_000));
        let mut wide = narrow.widen::<u32>();
        assert!(wide.extend_to(10_000));
        assert_eq!(wide.values(), Recurrence::TakeAndBreak(code).table(10_000));
    }
}
