//! The sequence of a take-and-break game.
//!
//! The mex needs one witness for each smaller value, and a proof that the mex has none. For each
//! total that a move can split, a [`Row`] gathers witnesses from two short lists: the rare heaps of
//! the sparse space, and probes that are spread evenly over the values. A value that is still
//! missing is either one that the space rules out, or is looked for among all splits, many at a time.

use super::{
    kernels::{BATCH, Entry, Lane, find_pair, mark, mark_batch},
    sparse::Space,
};
use crate::engine::rules::Code;

/// What a search costs, in probes: a fixed part, and one for each so many splits that it reads.
const SEARCH_COST: u64 = 12;
const SPLITS_PER_PROBE: u64 = 24;

/// The values known to come from splitting one total.
#[derive(Clone, Default)]
struct Row {
    /// 0 while the row is out of date.
    total: usize,
    seen: Vec<u8>,
}

/// The start of the rows for the next few totals.
#[derive(Default)]
struct Batch {
    first: usize,
    /// Empty while the batch is out of date.
    seen: Vec<u8>,
    /// The stretches of the rare list and of the probes that it has marked.
    spans: [(usize, usize); 2],
}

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
    /// Since the last review, the cost of probing and that of the searches that more probes could
    /// have saved.
    probe_cost: u64,
    search_cost: u64,
    /// A ring, indexed by total.
    rows: Vec<Row>,
    batch: Batch,
    seen: Vec<u8>,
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
            rows: vec![Row::default(); code.digits.len().next_power_of_two()],
            seen: Vec::new(),
            batch: Batch::default(),
            review_at: 64,
            code,
        }
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// False if it stopped short at a value too large for `T`.
    pub fn extend_to(&mut self, length: usize) -> bool {
        while self.values.len() < length {
            let Ok(value) = T::try_from(self.next_value()) else {
                return false;
            };
            self.push(value);
        }
        true
    }

    /// The same work so far, in a wider type.
    pub fn widen<Wide: Lane + From<T>>(&self) -> Breaking<Wide> {
        let mut wide = Breaking::new(self.code.clone(), self.values.capacity());
        for &value in &self.values {
            wide.push(Wide::from(value));
        }
        wide
    }

    // Kept apart so that a browser, which optimises a function only between calls, gets to it soon.
    #[inline(never)]
    fn next_value(&mut self) -> usize {
        let heap = self.values.len();
        if heap >= self.review_at {
            self.review();
        }
        let mut seen = std::mem::take(&mut self.seen);
        seen.clear();
        seen.resize(self.counts.len(), 0);
        if self.code.digits.get(heap).is_some_and(|digit| digit & Code::NOTHING != 0) {
            seen[0] = 1;
        }
        for &take in self.one_heap.iter().take_while(|&&take| (take as usize) < heap) {
            seen[self.values[heap - take as usize].index()] = 1;
        }
        let splits = self.two_heaps.iter().take_while(|&&take| take as usize + 2 <= heap).count();
        for index in 0..splits {
            let row = self.row(heap - self.two_heaps[index] as usize);
            for (all, one) in seen.iter_mut().zip(&row.seen) {
                *all |= one;
            }
        }
        let mex = (0..seen.len()).find(|&value| {
            seen[value] == 0
                && !(0..splits)
                    .any(|index| self.search(heap - self.two_heaps[index] as usize, value))
        });
        self.seen = seen;
        mex.unwrap_or(self.counts.len())
    }

    fn row(&mut self, total: usize) -> &Row {
        let slot = total & (self.rows.len() - 1);
        let row = &mut self.rows[slot];
        if row.total != total {
            row.total = total;
            row.seen.clear();
            let batch = &mut self.batch;
            if !(batch.first..batch.first + BATCH).contains(&total) || batch.seen.is_empty() {
                batch.first = total;
                batch.seen.clear();
                batch.seen.resize(BATCH * self.counts.len(), 0);
                for (entries, span) in [&self.rare, &self.probes].into_iter().zip(&mut batch.spans)
                {
                    let start =
                        entries.iter().take_while(|entry| (entry.heap as usize) < BATCH).count();
                    let late = entries
                        .iter()
                        .rev()
                        .take_while(|entry| entry.heap as usize >= total)
                        .count();
                    *span = (start, start.max(entries.len() - late));
                    mark_batch(&mut batch.seen, &self.values, total, &entries[span.0..span.1]);
                }
            }
            let width = batch.seen.len() / BATCH;
            row.seen.extend_from_slice(&batch.seen[(total - batch.first) * width..][..width]);
            row.seen.resize(self.counts.len(), 0);
            let (start, end) = batch.spans[0];
            mark(&mut row.seen, &self.values, total, &self.rare[..start]);
            mark(&mut row.seen, &self.values, total, &self.rare[end..]);
            self.probe_cost += self.probes.len() as u64;
            if self.code.unequal && total.is_multiple_of(2) {
                // The two equal halves may have been marked. The search leaves them out.
                row.seen[0] = 0;
            }
        }
        row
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
        let slot = total & (self.rows.len() - 1);
        if let Some(seen) = self.rows[slot].seen.get_mut(value) {
            *seen = 1;
        }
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
            self.batch.seen.clear();
            (0..heaps).for_each(|heap| self.note_if_rare(heap));
            self.rows.iter_mut().for_each(|row| row.total = 0);
        }
        // The two costs add up to least near the point where they are in this ratio.
        if self.search_cost > self.probe_cost / 2 {
            self.probes_per_value += 1 + self.probes_per_value / 4;
        } else if self.search_cost < self.probe_cost / 4 {
            self.probes_per_value -= self.probes_per_value.div_ceil(8);
        }
        self.probes_per_value = self.probes_per_value.min(heaps as u32);
        (self.probe_cost, self.search_cost) = (0, 0);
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
        let code = Code { digits: vec![0, 0, 4], unequal: false };
        let mut narrow = Breaking::<u8>::new(code.clone(), 10_000);
        assert!(!narrow.extend_to(10_000));
        let mut wide = narrow.widen::<u32>();
        assert!(wide.extend_to(10_000));
        assert_eq!(wide.values(), Recurrence::TakeAndBreak(code).table(10_000));
    }
}
