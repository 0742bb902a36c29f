//! Counts a long computation's work, pauses it when its slice is used up, and stops it when its budget is.
//!
//! The computation is written as `async` functions only so that it can pause anywhere. Nothing in it waits.

use std::{cell::Cell, future::poll_fn, task::Poll};

pub(super) struct OverBudget;

pub(super) struct Meter {
    most_steps: u64,
    most_bytes: usize,
    spent: Cell<u64>,
    pauses_at: Cell<u64>,
}

impl Meter {
    pub fn new(most_steps: u64, most_bytes: usize) -> Self {
        Self { most_steps, most_bytes, spent: Cell::new(0), pauses_at: Cell::new(0) }
    }

    pub fn allow(&self, steps: u32) {
        self.pauses_at.set(self.spent.get() + u64::from(steps));
    }

    /// A step is about one read or write of a table.
    pub async fn spend(&self, steps: usize) -> Result<(), OverBudget> {
        self.spent.set(self.spent.get() + steps as u64);
        if self.spent.get() > self.most_steps {
            return Err(OverBudget);
        }
        poll_fn(|_| {
            if self.spent.get() > self.pauses_at.get() {
                Poll::Pending
            } else {
                Poll::Ready(Ok(()))
            }
        })
        .await
    }

    /// Checks that `count` things of this many bytes would fit in the budget.
    pub fn has_room_for(&self, count: usize, bytes: usize) -> Result<(), OverBudget> {
        if count.saturating_mul(bytes) > self.most_bytes { Err(OverBudget) } else { Ok(()) }
    }
}
