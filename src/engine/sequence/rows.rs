//! For each of the last few totals that a move can split, the values known to come from doing so.

use super::kernels::{BATCH, Entry, Lane, mark, mark_batch};

/// A ring of rows, indexed by total, with a byte for each value.
pub(super) struct Rows {
    seen: Vec<u8>,
    width: usize,
    /// The total that each row is for, once it is complete.
    totals: Vec<Option<usize>>,
    /// The first total of each batch of rows, once that is started.
    batches: Vec<Option<usize>>,
}

impl Rows {
    /// Empty rows for `reach` totals at a time, and for values below `bound`.
    pub fn new(reach: usize, bound: usize) -> Self {
        let count = (reach + 2 * BATCH).next_power_of_two();
        let width = bound.max(8);
        Self {
            seen: vec![0; count * width],
            width,
            totals: vec![None; count],
            batches: vec![None; count / BATCH],
        }
    }

    fn slot(&self, total: usize) -> usize {
        total & (self.totals.len() - 1)
    }

    pub fn row(&mut self, total: usize) -> &mut [u8] {
        let start = self.slot(total) * self.width;
        &mut self.seen[start..start + self.width]
    }

    /// The bytes of eight values from `first` on.
    pub fn word(&self, total: usize, first: usize) -> u64 {
        self.seen[self.slot(total) * self.width + first..]
            .first_chunk()
            .map_or(0, |&bytes| u64::from_le_bytes(bytes))
    }

    /// Marks every split of `total` that has a `rare` heap, and most that have a probe. Both lists
    /// ascend. False if that was done already.
    pub fn fill<T: Lane>(
        &mut self,
        total: usize,
        values: &[T],
        rare: &[Entry],
        probes: &[Entry],
    ) -> bool {
        let slot = self.slot(total);
        let first = total / BATCH * BATCH;
        if self.totals[slot].replace(total) == Some(total) {
            return false;
        }
        // A batch leaves out the heaps whose partners are not yet known, or not in every total.
        let span = |entries: &[Entry]| {
            let near = entries.iter().take_while(|entry| (entry.heap as usize) < BATCH).count();
            let late =
                entries.iter().rev().take_while(|entry| entry.heap as usize >= first).count();
            near..near.max(entries.len() - late)
        };
        let batched = span(rare);
        if self.batches[slot / BATCH].replace(first) != Some(first) {
            let start = self.slot(first) * self.width;
            let rows = &mut self.seen[start..start + BATCH * self.width];
            rows.fill(0);
            mark_batch(rows, values, first, &rare[batched.clone()]);
            mark_batch(rows, values, first, &probes[span(probes)]);
        }
        let row = self.row(total);
        mark(row, values, total, &rare[..batched.start]);
        mark(row, values, total, &rare[batched.end..]);
        true
    }
}
