//! A guess at the quotient, and the ways in which it is made finer and coarser.
//!
//! A position is written as its heaps, largest first, and positions are ordered as words in a dictionary are. Every
//! move then leads to an earlier position. Elements are numbered in the order of their earliest positions.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::meter::{Meter, OverBudget};
use crate::engine::HeapsLeft;

/// A look-up in a hash table counts as this many steps.
const HASHING: usize = 6;

/// A commutative monoid that the heaps generate, with an outcome for each element.
#[derive(Clone)]
pub(super) struct Monoid {
    /// For each heap, the smallest that acts as it does. Heap 0 is the identity.
    same_as: Vec<u32>,
    /// For each heap, its product with every element.
    actions: Vec<Rc<[u32]>>,
    /// For each element but the identity, the largest heap of its earliest position, and the element of the rest.
    earliest: Rc<[(u32, u32)]>,
    pub is_p: Rc<[bool]>,
}

impl Monoid {
    /// The quotient of the empty heap. With no move left, the player to move has won.
    pub fn trivial() -> Self {
        Self {
            same_as: vec![0],
            actions: vec![[0].into()],
            earliest: [(0, 0)].into(),
            is_p: [false].into(),
        }
    }

    pub fn order(&self) -> usize {
        self.earliest.len()
    }

    /// How many heaps it has, counting heap 0.
    pub fn heaps(&self) -> u32 {
        self.same_as.len() as u32
    }

    pub fn times(&self, heap: u32) -> &[u32] {
        &self.actions[heap as usize]
    }

    pub fn pretends(&self, heap: u32) -> u32 {
        self.times(heap)[0]
    }

    /// The heaps above 0 that act as no smaller one does.
    fn distinct_heaps(&self) -> impl Iterator<Item = u32> {
        (1..self.heaps()).filter(|&heap| self.same_as[heap as usize] == heap)
    }

    pub fn earliest_position(&self, mut element: u32) -> Vec<u32> {
        let mut heaps = Vec::new();
        while element != 0 {
            let (heap, rest) = self.earliest[element as usize];
            heaps.push(heap);
            element = rest;
        }
        heaps
    }

    fn element_of<'a>(&self, heaps: impl IntoIterator<Item = &'a u32>) -> u32 {
        heaps.into_iter().fold(0, |element, &heap| self.times(heap)[element as usize])
    }

    /// An element's product with every element.
    pub fn row(&self, element: u32) -> Vec<u32> {
        let mut row = Vec::with_capacity(self.order());
        row.push(element);
        for &(heap, rest) in &self.earliest[1..] {
            row.push(self.times(heap)[row[rest as usize] as usize]);
        }
        row
    }

    /// Adds the next heap, as one that pretends to be `element`.
    pub fn add_heap(&mut self, element: u32) {
        let like = (0..self.heaps()).find(|&heap| self.pretends(heap) == element);
        self.actions.push(
            like.map_or_else(
                || self.row(element).into(),
                |like| self.actions[like as usize].clone(),
            ),
        );
        self.same_as.push(like.unwrap_or(self.heaps()));
    }

    /// The monoid of the states, all below `bound`, that the heaps can reach from state 0 by `step`. Heaps with equal
    /// `kinds` must act alike. It also gives each element's state, and leaves the outcomes to the caller.
    async fn reached<Kind: PartialEq>(
        bound: usize,
        kinds: &[Kind],
        step: impl Fn(usize, u32) -> usize,
        meter: &Meter,
    ) -> Result<(Self, Vec<u32>), OverBudget> {
        let first_like =
            |kind: &Kind| kinds.iter().position(|other| other == kind).unwrap_or(0) as u32;
        let mut monoid =
            Self { same_as: kinds.iter().map(first_like).collect(), ..Self::trivial() };
        let distinct: Vec<u32> = monoid.distinct_heaps().collect();
        meter.has_room_for(bound, 4 * (distinct.len() + 8))?;
        let mut elements = vec![u32::MAX; bound];
        elements[0] = 0;
        let mut states = vec![0];
        let mut earliest = vec![(0, 0)];
        for &heap in &distinct {
            // The list grows as it is read, which adds this heap again and again.
            let mut rest = 0;
            while let Some(&state) = states.get(rest) {
                let next = step(state as usize, heap);
                if elements[next] == u32::MAX {
                    elements[next] = states.len() as u32;
                    states.push(next as u32);
                    earliest.push((heap, rest as u32));
                }
                rest += 1;
            }
            meter.spend(2 * states.len()).await?;
        }
        monoid.earliest = earliest.into();
        monoid.actions = vec![(0..states.len() as u32).collect()];
        for heap in 1..monoid.heaps() {
            let action = match monoid.actions.get(monoid.same_as[heap as usize] as usize) {
                Some(action) => action.clone(),
                None => {
                    meter.spend(2 * states.len()).await?;
                    states.iter().map(|&state| elements[step(state as usize, heap)]).collect()
                }
            };
            monoid.actions.push(action);
        }
        Ok((monoid, states))
    }

    /// This monoid, times a counter of one heap. It counts exactly up to `count`, and then only tells odd from even.
    async fn with_a_counter(
        &self,
        counted: u32,
        count: usize,
        meter: &Meter,
    ) -> Result<Self, OverBudget> {
        let (order, values) = (self.order(), count + 3);
        let kinds: Vec<_> =
            (0..self.heaps()).map(|heap| (self.same_as[heap as usize], heap == counted)).collect();
        let step = |state: usize, heap: u32| {
            let (value, element) = (state / order, state % order);
            let next = match value + usize::from(heap == counted) {
                past if past == values => past - 2,
                next => next,
            };
            next * order + self.times(heap)[element] as usize
        };
        Ok(Self::reached(order * values, &kinds, step, meter).await?.0)
    }

    /// Gives each element the outcome of its earliest position, whose followers all have earlier elements.
    async fn work_out_outcomes(
        &mut self,
        moves: &[Vec<HeapsLeft>],
        meter: &Meter,
    ) -> Result<(), OverBudget> {
        let mut is_p = vec![false];
        for element in 1..self.order() as u32 {
            let position = self.earliest_position(element);
            let mut tried = 0;
            let mut has_a_win = |index: usize| {
                let rest = self.element_of(position[..index].iter().chain(&position[index + 1..]))
                    as usize;
                moves[position[index] as usize].iter().any(|&HeapsLeft(first, second)| {
                    tried += 1;
                    is_p[self.times(first)[self.times(second)[rest] as usize] as usize]
                })
            };
            let is_n = (0..position.len()).any(|index| {
                (index == 0 || position[index] != position[index - 1]) && has_a_win(index)
            });
            is_p.push(!is_n);
            meter.spend(3 * tried + (position.len() + 4).pow(2)).await?;
        }
        self.is_p = is_p.into();
        Ok(())
    }

    /// Merges the elements that no multiplier tells apart.
    async fn reduced(&self, meter: &Meter) -> Result<Self, OverBudget> {
        let mut classes: Vec<u32> = self.is_p.iter().map(|&is_p| u32::from(is_p)).collect();
        let mut numbers: FxHashMap<(u32, u32), u32> = FxHashMap::default();
        let distinct: Vec<u32> = self.distinct_heaps().collect();
        let mut count = 0;
        let mut passes_with_no_split = 0;
        for &heap in distinct.iter().cycle() {
            numbers.clear();
            let mut split = |(&class, &product): (&u32, &u32)| {
                let next = numbers.len() as u32;
                *numbers.entry((class, classes[product as usize])).or_insert(next)
            };
            classes = classes.iter().zip(self.times(heap)).map(&mut split).collect();
            meter.spend(HASHING * classes.len()).await?;
            passes_with_no_split =
                if numbers.len() == count { passes_with_no_split + 1 } else { 0 };
            count = numbers.len();
            if passes_with_no_split == distinct.len() {
                break;
            }
        }
        let mut members = vec![0; count];
        classes.iter().enumerate().for_each(|(element, &class)| members[class as usize] = element);
        let kinds: Vec<u32> =
            (0..self.heaps()).map(|heap| classes[self.pretends(heap) as usize]).collect();
        let step =
            |class: usize, heap: u32| classes[self.times(heap)[members[class]] as usize] as usize;
        let (reduced, classes) = Self::reached(count, &kinds, step, meter).await?;
        Ok(Self {
            is_p: classes.iter().map(|&class| self.is_p[members[class as usize]]).collect(),
            ..reduced
        })
    }

    /// A finer monoid that is right about `failure`, the earliest position that this one has wrong, and still right
    /// about every earlier one. `moves` has what each move of each heap leaves.
    pub async fn corrected(
        &self,
        failure: &[u32],
        moves: &[Vec<HeapsLeft>],
        meter: &Meter,
    ) -> Result<Self, OverBudget> {
        let mut finer = self.clone();
        // The failure gets an outcome of its own once it is the earliest position of its element. Until then, it has
        // more of some heap than the earliest has, and a count of that heap parts the two.
        loop {
            let earliest = finer.earliest_position(finer.element_of(failure));
            let differs = |&(index, heap): &(usize, &u32)| earliest.get(index) != Some(heap);
            let Some((_, &heap)) = failure.iter().enumerate().find(differs) else { break };
            let count = failure.iter().filter(|&&other| other == heap).count();
            finer = finer.with_a_counter(heap, count, meter).await?;
        }
        finer.work_out_outcomes(moves, meter).await?;
        finer.reduced(meter).await
    }
}
