//! The inner loops, where nearly all the time goes.

use std::ops::{BitOr, BitXor};

/// The integer type in which values are stored. The narrower it is, the more fit in a vector.
pub(super) trait Lane:
    Copy + Default + Eq + BitOr<Output = Self> + BitXor<Output = Self> + TryFrom<usize> + Into<u32>
{
    const ONES: Self;

    fn index(self) -> usize {
        self.into() as usize
    }
}

impl Lane for u16 {
    const ONES: Self = Self::MAX;
}

impl Lane for u32 {
    const ONES: Self = Self::MAX;
}

#[cfg(test)]
impl Lane for u8 {
    const ONES: Self = Self::MAX;
}

/// A heap and its value.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub heap: u32,
    pub value: u32,
}

/// Marks the value of each split of `total` in which one heap is among `entries`.
pub(super) fn mark<T: Lane>(seen: &mut [u8], values: &[T], total: usize, entries: &[Entry]) {
    for entry in entries.iter().take_while(|entry| (entry.heap as usize) < total) {
        seen[values[total - entry.heap as usize].index() ^ entry.value as usize] = 1;
    }
}

/// How many totals [`mark_batch`] serves.
pub(super) const BATCH: usize = 8;

/// Does [`mark`] for `BATCH` totals from `total` on, whose partners lie side by side. `seen` has a
/// row for each, and each entry's heap is from `BATCH` to below `total`.
#[inline(never)]
pub(super) fn mark_batch<T: Lane>(seen: &mut [u8], values: &[T], total: usize, entries: &[Entry]) {
    let width = seen.len() / BATCH;
    let mut rest = seen;
    let rows: [&mut [u8]; BATCH] = std::array::from_fn(|_| {
        let row;
        (row, rest) = std::mem::take(&mut rest).split_at_mut(width);
        row
    });
    for entry in entries {
        let partners = &values[total - entry.heap as usize..][..BATCH];
        for lane in 0..BATCH {
            rows[lane][partners[lane].index() ^ entry.value as usize] = 1;
        }
    }
}

/// Looks for an i with `left[i] ^ right[i] == value`, starting from the end. If there is one,
/// returns roughly how many pairs were read.
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
pub(super) fn find_pair<T: Lane>(left: &[T], right: &[T], value: T) -> Option<usize> {
    // With no branch inside a block, the compiler turns each group into one vector.
    let block_hits = |left: &[T; 64], right: &[T; 64]| {
        let mut hits = [T::default(); 8];
        for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
            for lane in 0..8 {
                let hit = if left[lane] ^ right[lane] == value { T::ONES } else { T::default() };
                hits[lane] = hits[lane] | hit;
            }
        }
        hits != [T::default(); 8]
    };
    let ((left_rest, left), (right_rest, right)) = (left.as_rchunks(), right.as_rchunks());
    let block = left.iter().zip(right).rev().position(|(a, b)| block_hits(a, b));
    let in_rest = || left_rest.iter().zip(right_rest).any(|(&a, &b)| a ^ b == value);
    block.or_else(|| in_rest().then_some(left.len())).map(|blocks| 64 * blocks)
}
