//! Finds the earliest position that a monoid has wrong. If there is none, the monoid is proved right.
//!
//! A monoid is right exactly when no P-position has a winning move, and every N-position with a move has one. Whether
//! a heap has a winning move depends only on the element of the rest of the position, which is its *context*.
//!
//! To look for an N-position with no winning move, the check builds positions one heap at a time. At the start it
//! guesses the element of the whole, and at each heap the element of all that is yet to come. That gives each heap's
//! context as the heap is added. So a part-built position matters only by two elements, and there are at most
//! order² states to visit, however many positions there are.

use super::{
    meter::{Meter, OverBudget},
    monoid::Monoid,
};
use crate::engine::HeapsLeft;

/// The work on this many states is counted at once.
const BATCH: usize = 1024;

/// A part-built position in which no heap has a winning move, provided that the rest has the element `to_come`.
#[derive(Clone, Copy)]
struct State {
    so_far: u16,
    to_come: u16,
    /// The heap that was added last, and the index of the state before that. Both are 0 in the empty position.
    heap: u32,
    before: u32,
}

pub(super) struct Check {
    order: usize,
    /// The rows of the multiplication table, each worked out when it is first needed.
    rows: Vec<Box<[u16]>>,
    /// The element of each heap that has been checked, and the contexts in which it has a winning move.
    checked: Vec<(u32, Vec<bool>)>,
    /// In the order of their earliest positions.
    states: Vec<State>,
    seen: Vec<u64>,
}

/// The earlier of two failures, either of which may be absent.
fn earlier(first: Option<Vec<u32>>, second: Option<Vec<u32>>) -> Option<Vec<u32>> {
    first.into_iter().chain(second).min()
}

impl Check {
    /// A check of no heaps so far.
    pub fn new(monoid: &Monoid, meter: &Meter) -> Result<Self, OverBudget> {
        let order = monoid.order();
        // This also keeps every element within 16 bits.
        meter.has_room_for(order.saturating_mul(order), 4)?;
        let mut check = Self {
            order,
            rows: vec![Box::default(); order],
            checked: Vec::new(),
            states: Vec::new(),
            seen: vec![0; (order * order).div_ceil(64)],
        };
        for whole in (0..order).filter(|&element| !monoid.is_p[element]) {
            check.visit(State { so_far: 0, to_come: whole as u16, heap: 0, before: 0 });
        }
        Ok(check)
    }

    fn place(&self, state: State) -> (usize, u64) {
        let index = usize::from(state.so_far) * self.order + usize::from(state.to_come);
        (index / 64, 1 << (index % 64))
    }

    fn visit(&mut self, state: State) {
        let (word, bit) = self.place(state);
        if self.seen[word] & bit == 0 {
            self.seen[word] |= bit;
            self.states.push(state);
        }
    }

    fn forget_states_after(&mut self, count: usize) {
        for state in self.states.split_off(count) {
            let (word, bit) = self.place(state);
            self.seen[word] &= !bit;
        }
    }

    /// Works out a row of the table if it is new, and gives the steps that this took.
    fn need_row(&mut self, monoid: &Monoid, element: usize) -> usize {
        if !self.rows[element].is_empty() {
            return 0;
        }
        self.rows[element] =
            monoid.row(element as u32).into_iter().map(|product| product as u16).collect();
        3 * self.order
    }

    /// Whether a heap with these moves has a winning one, in each context.
    async fn winning_contexts(
        &mut self,
        monoid: &Monoid,
        moves: &[HeapsLeft],
        meter: &Meter,
    ) -> Result<Vec<bool>, OverBudget> {
        let mut is_left = vec![false; self.order];
        let mut wins = vec![false; self.order];
        for &HeapsLeft(first, second) in moves {
            let left = monoid.times(first)[monoid.pretends(second) as usize] as usize;
            if !std::mem::replace(&mut is_left[left], true) {
                let steps = self.need_row(monoid, left);
                wins.iter_mut()
                    .zip(&self.rows[left])
                    .for_each(|(wins, &product)| *wins |= monoid.is_p[usize::from(product)]);
                meter.spend(steps + self.order).await?;
            }
        }
        meter.spend(3 * moves.len()).await?;
        Ok(wins)
    }

    /// The earliest P-position with a winning move in a `heap` that pretends to be `element`.
    fn false_p(
        &mut self,
        monoid: &Monoid,
        heap: u32,
        element: usize,
        wins: &[bool],
    ) -> Option<Vec<u32>> {
        self.need_row(monoid, element);
        let row = &self.rows[element];
        let context = (0..self.order)
            .find(|&context| wins[context] && monoid.is_p[usize::from(row[context])])?;
        let mut position = monoid.earliest_position(context as u32);
        position.insert(position.partition_point(|&other| other > heap), heap);
        Some(position)
    }

    /// Adds any number of a `heap` that pretends to be `element` to each state. It stops at the earliest N-position
    /// that has no winning move, and gives that.
    async fn false_n(
        &mut self,
        monoid: &Monoid,
        heap: u32,
        element: usize,
        wins: &[bool],
        meter: &Meter,
    ) -> Result<Option<Vec<u32>>, OverBudget> {
        // A smaller heap with the same element and no more wins can take this one's place in any failure.
        let has_no_more_wins =
            |theirs: &[bool]| theirs.iter().zip(wins).all(|(&theirs, &ours)| ours || !theirs);
        if self
            .checked
            .iter()
            .any(|(other, theirs)| *other as usize == element && has_no_more_wins(theirs))
        {
            return Ok(None);
        }
        let mut steps = self.need_row(monoid, element) + 4 * self.order;
        let times_heap = self.rows[element].clone();
        // For each element, those whose product with the heap it is, as linked lists.
        let mut first_factor = vec![u16::MAX; self.order];
        let mut next_factor = vec![u16::MAX; self.order];
        for (factor, &product) in times_heap.iter().enumerate() {
            next_factor[factor] =
                std::mem::replace(&mut first_factor[usize::from(product)], factor as u16);
        }
        let mut index = 0;
        while let Some(&State { so_far, to_come, .. }) = self.states.get(index) {
            let mut rest = first_factor[usize::from(to_come)];
            if rest != u16::MAX {
                steps += self.need_row(monoid, so_far.into());
            }
            while rest != u16::MAX {
                let context = self.rows[usize::from(so_far)][usize::from(rest)];
                if !wins[usize::from(context)] {
                    let state = State {
                        so_far: times_heap[usize::from(so_far)],
                        to_come: rest,
                        heap,
                        before: index as u32,
                    };
                    if rest == 0 {
                        meter.spend(steps).await?;
                        return Ok(Some(self.position_of(state)));
                    }
                    self.visit(state);
                }
                rest = next_factor[usize::from(rest)];
                steps += 3;
            }
            index += 1;
            if index % BATCH == 0 {
                meter.has_room_for(self.states.len(), 4 * size_of::<State>())?;
                meter.spend(std::mem::take(&mut steps) + 2 * BATCH).await?;
            }
        }
        meter.spend(steps + 2 * (index % BATCH)).await?;
        Ok(None)
    }

    fn position_of(&self, mut state: State) -> Vec<u32> {
        let mut heaps = Vec::new();
        while state.heap != 0 {
            heaps.push(state.heap);
            state = self.states[state.before as usize];
        }
        heaps
    }

    /// The earliest failure among all of a monoid's heaps. `moves` has what each move of each heap leaves.
    pub async fn all_heaps(
        &mut self,
        monoid: &Monoid,
        moves: &[Vec<HeapsLeft>],
        meter: &Meter,
    ) -> Result<Option<Vec<u32>>, OverBudget> {
        let mut false_p = None;
        let mut false_n = None;
        for heap in (1..monoid.heaps()).filter(|&heap| !moves[heap as usize].is_empty()) {
            let element = monoid.pretends(heap);
            let wins = self.winning_contexts(monoid, &moves[heap as usize], meter).await?;
            false_p = earlier(false_p, self.false_p(monoid, heap, element as usize, &wins));
            if false_n.is_none() {
                false_n = self.false_n(monoid, heap, element as usize, &wins, meter).await?;
            }
            self.checked.push((element, wins));
        }
        Ok(earlier(false_p, false_n))
    }

    /// Tries each element of a monoid that has passed this check as that of its next heap, which has these `moves`.
    /// It gives the element whose earliest failure comes latest, and that failure. If there is none, the check has
    /// taken the heap in.
    pub async fn next_heap(
        &mut self,
        monoid: &Monoid,
        moves: &[HeapsLeft],
        meter: &Meter,
    ) -> Result<(u32, Option<Vec<u32>>), OverBudget> {
        let heap = monoid.heaps();
        let wins = self.winning_contexts(monoid, moves, meter).await?;
        let mut candidates = Vec::new();
        for element in 0..self.order {
            candidates.push((self.false_p(monoid, heap, element, &wins), element));
            meter.spend(self.order / 2 + 20).await?;
        }
        // The quick test puts the likeliest first, and most of the others are then never tried.
        candidates.sort_by(|(first, _), (second, _)| {
            (second.is_none(), second).cmp(&(first.is_none(), first))
        });
        let mut best = (0, Vec::new());
        let known = self.states.len();
        for (false_p, element) in candidates {
            if false_p.as_ref().is_some_and(|failure| *failure <= best.1) {
                break;
            }
            let false_n = self.false_n(monoid, heap, element, &wins, meter).await?;
            let Some(failure) = earlier(false_p, false_n) else {
                self.checked.push((element as u32, wins));
                return Ok((element as u32, None));
            };
            self.forget_states_after(known);
            if failure > best.1 {
                best = (element as u32, failure);
            }
        }
        Ok((best.0, Some(best.1)))
    }
}
