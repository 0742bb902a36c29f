//! The moves open to one heap, as data.

use crate::engine::Choice;

/// What a move leaves of a heap: the tokens before those that it takes, and the tokens after them.
/// Unless it splits the heap, one of the two is 0.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct HeapsLeft(pub u32, pub u32);

impl From<Choice> for HeapsLeft {
    fn from(Choice(first, second): Choice) -> Self {
        Self(first, second)
    }
}

impl From<HeapsLeft> for Choice {
    fn from(HeapsLeft(first, second): HeapsLeft) -> Self {
        Self(first, second)
    }
}

impl HeapsLeft {
    pub fn is_split(self) -> bool {
        self.0 > 0 && self.1 > 0
    }

    pub fn total(self) -> u32 {
        self.0.saturating_add(self.1)
    }

    /// The same move with a lone heap first, or with the smaller of two first.
    pub fn sorted(self) -> Self {
        if self.is_split() {
            Self(self.0.min(self.1), self.0.max(self.1))
        } else {
            Self(self.total(), 0)
        }
    }
}

/// Every move from one part. Splits are given by their totals, as there can be thousands.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Options {
    /// The single heaps that a move may leave, ascending.
    pub singles: Vec<u32>,
    /// The totals that a move may leave as two heaps, ascending. Each has a legal split.
    pub splits: Vec<u32>,
    /// Whether those two heaps must differ.
    pub unequal: bool,
}

impl Options {
    pub fn singles(singles: Vec<u32>) -> Self {
        Self { singles, ..Self::default() }
    }

    /// Every single heap from `from` up to but not including `to`.
    pub fn range(from: u32, to: u32) -> Self {
        Self::singles((from..to).collect())
    }

    /// How many ways there are to split `total`, smaller heap first.
    pub fn ways(&self, total: u32) -> u32 {
        (total - u32::from(self.unequal)) / 2
    }

    pub fn len(&self) -> usize {
        let splits: u32 = self.splits.iter().map(|&total| self.ways(total)).sum();
        self.singles.len() + splits as usize
    }

    /// The move at `index`: singles come first, then each split once, smaller heap first.
    pub fn get(&self, index: usize) -> Option<HeapsLeft> {
        if let Some(&heap) = self.singles.get(index) {
            return Some(HeapsLeft(heap, 0));
        }
        let mut rest = u32::try_from(index - self.singles.len()).ok()?;
        for &total in &self.splits {
            if rest < self.ways(total) {
                return Some(HeapsLeft(rest + 1, total - rest - 1));
            }
            rest -= self.ways(total);
        }
        None
    }

    /// Whether a move may leave these heaps, in either order.
    pub fn allows(&self, leaves: HeapsLeft) -> bool {
        if leaves.is_split() {
            self.splits.contains(&leaves.total()) && !(self.unequal && leaves.0 == leaves.1)
        } else {
            self.singles.binary_search(&leaves.total()).is_ok()
        }
    }
}
