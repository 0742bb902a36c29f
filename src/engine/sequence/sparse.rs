//! Sparse spaces: a split of the heaps into many common ones and a few rare ones, such that two
//! common heaps can only make half of the values.

/// A heap's class is the parity of the bits of its value under `mask`, flipped on odd heaps if
/// `by_parity`.
#[derive(Clone, Copy, PartialEq, Default)]
pub(super) struct Space {
    mask: usize,
    by_parity: bool,
    common_class: bool,
}

impl Space {
    fn class(self, heap: usize, value: usize) -> bool {
        ((value & self.mask).count_ones() & 1 == 1) ^ (self.by_parity && heap & 1 == 1)
    }

    pub fn is_rare(self, heap: usize, value: usize) -> bool {
        self.class(heap, value) != self.common_class
    }

    /// Whether two common heaps with this total can have this nim-sum.
    pub fn commons_can_make(self, total: usize, value: usize) -> bool {
        !self.class(total, value)
    }

    /// The space with the fewest rare heaps, from the counts of each value on even and odd heaps.
    ///
    /// Common heaps must be those whose value no two common heaps can make, or every heap would
    /// need a full search. With parity in the class that depends on the parity of the amount that a
    /// split takes, so it needs `odd_takes`: one answer for all such amounts.
    ///
    /// If no space is sparse, the default one has no rare heaps and rules out no value.
    pub fn choose(counts: &[[u32; 2]], odd_takes: Option<bool>) -> Self {
        let heaps: i64 = counts.iter().map(|&[even, odd]| i64::from(even + odd)).sum();
        // The best space so far, scored as the number of common heaps minus the number of rare
        // ones. Below 3/4 of all heaps, keeping the list of rare heaps costs more than it saves.
        let mut best = (heaps * 3 / 4, Self::default());
        let mut consider = |by_parity: bool, common_class: bool| {
            let sign = if by_parity { -1 } else { 1 };
            let mut spectrum: Vec<i64> = (counts.iter())
                .map(|&[even, odd]| i64::from(even) + sign * i64::from(odd))
                .collect();
            walsh_hadamard(&mut spectrum);
            for (mask, &balance) in spectrum.iter().enumerate() {
                let lead = if common_class { -balance } else { balance };
                if lead > best.0 {
                    best = (lead, Self { mask, by_parity, common_class });
                }
            }
        };
        consider(false, true);
        if let Some(odd) = odd_takes {
            consider(true, !odd);
        }
        best.1
    }
}

/// Takes a count for each value. For each mask, leaves the total count of the values with even
/// parity under that mask, minus the total count of those with odd parity.
fn walsh_hadamard(counts: &mut [i64]) {
    let mut half = 1;
    while half < counts.len() {
        for block in counts.chunks_mut(2 * half) {
            let (low, high) = block.split_at_mut(half);
            for (a, b) in low.iter_mut().zip(high) {
                (*a, *b) = (*a + *b, *a - *b);
            }
        }
        half *= 2;
    }
}
