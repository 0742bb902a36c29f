//! Games whose every part is one heap, which a move shrinks or splits. [`Heaps`] makes a [`Game`] of
//! such rules, and keeps the table of values and the compact lists of moves that make them fast.

mod code;
mod condition;
pub(super) mod grundy;
mod kayles;
pub(super) mod lasker;
mod misere;
pub(super) mod nim;
pub(super) mod octal;
mod options;
mod recurrence;
pub(super) mod scoring;
pub(super) mod subtraction;
pub(crate) mod take;

use std::{cell::RefCell, rc::Rc};

pub(crate) use code::Code;
pub(crate) use condition::Condition;
pub(crate) use misere::{ExceptionRule, Exceptions, MisereRule};
pub(crate) use options::{HeapsLeft, Options};
pub(crate) use recurrence::{MexTable, Recurrence};

use super::{
    Abilities, Equivalence, Game, Listing, Moves, Parameters, Pieces, Pool, Presentation, Rules,
    Shortcuts, Square, Surface, Table, USUAL_HEAP, USUAL_SQUARES,
};
use crate::{
    engine::{Choice, Error, Quotient, Remains, State, limits},
    text::{Text, message},
};

/// The rules of a game on heaps.
pub(crate) trait HeapRules {
    fn listing(&self) -> &'static Listing;

    /// What the notation prints in brackets after the name.
    fn argument(&self) -> Option<String> {
        None
    }

    /// The first version of the save format that can hold these rules.
    fn save_version(&self) -> u32 {
        self.listing().save_version
    }

    fn largest_heap(&self) -> u32 {
        limits::HEAP
    }

    fn surfaces(&self) -> &'static [Surface] {
        &[Surface::Piles]
    }

    /// What a move is, in words.
    fn rule(&self, _surface: Surface) -> Text {
        message!(format!("game.{}.rule", self.listing().name))
    }

    fn options(&self, heap: u32) -> Options;

    fn can_move(&self, heap: u32) -> bool;

    /// Whether a move may leave these heaps. A game with many options has a quicker test.
    fn allows(&self, heap: u32, leaves: HeapsLeft) -> bool {
        self.options(heap).allows(leaves)
    }

    /// How the Grundy sequence is computed.
    fn recurrence(&self) -> Recurrence;

    fn misere_rule(&self) -> MisereRule {
        MisereRule::Unknown
    }
}

pub(crate) struct Heaps {
    pub rules: Box<dyn HeapRules>,
    table: RefCell<Rc<Vec<u32>>>,
    quotient: RefCell<Option<Rc<Quotient>>>,
}

impl Rules {
    fn on_heaps(rules: impl HeapRules + 'static) -> Self {
        Self::of(Heaps {
            rules: Box::new(rules),
            table: RefCell::default(),
            quotient: RefCell::default(),
        })
    }
}

impl Heaps {
    /// Grundy values, indexed by heap, that reach at least to `heap`.
    pub fn values(&self, heap: u32) -> Rc<Vec<u32>> {
        let mut table = self.table.borrow_mut();
        if table.len() <= heap as usize {
            // Small tables double. A large one is worked out no further than it must be.
            let count = (heap as usize + 1).max((table.len() * 2).clamp(32, 256));
            *table = Rc::new(self.rules.recurrence().table(count));
        }
        table.clone()
    }

    /// The most that a move takes, if the game is an octal game with a finite code, or can be written as one.
    pub fn largest_take(&self) -> Option<u32> {
        match self.rules.recurrence() {
            Recurrence::Subtraction(set) => set.last().copied(),
            Recurrence::TakeAndBreak(code) if !code.unequal => Some(code.digits.len() as u32 - 1),
            // Only Scoring has a closed form that repeats, and its period is one more than its longest step.
            Recurrence::Closed(_, period) if period.saltus == 0 => Some(period.length as u32 - 1),
            _ => None,
        }
    }

    /// The largest misère quotient of these rules that the solver has sent.
    pub fn quotient(&self) -> Option<Rc<Quotient>> {
        self.quotient.borrow().clone()
    }

    pub fn keep_quotient(&self, quotient: Quotient) {
        self.quotient.replace(Some(Rc::new(quotient)));
    }

    /// Whether any move makes two heaps.
    pub fn can_split(&self) -> bool {
        !self.rules.options(limits::OCTAL_DIGITS as u32 + 3).splits.is_empty()
    }
}

impl Table for Heaps {
    fn steps_to(&self, state: &State) -> u64 {
        let is_known = self.table.borrow().len() > state[0] as usize;
        if is_known { 0 } else { self.rules.recurrence().steps(u64::from(state[0]) + 1) }
    }

    fn advance(&self, state: &State, _: u32) -> bool {
        self.values(state[0]).len() > state[0] as usize
    }

    fn numbers(&self) -> Vec<u32> {
        self.table.borrow().to_vec()
    }

    fn keep(&self, values: Vec<u32>) {
        if values.len() > self.table.borrow().len() {
            self.table.replace(Rc::new(values));
        }
    }
}

impl Game for Heaps {
    fn listing(&self) -> &'static Listing {
        self.rules.listing()
    }

    fn read(&self, numbers: &[u32]) -> Result<Vec<State>, Error> {
        let limit = self.rules.largest_heap();
        match numbers.iter().find(|&&heap| heap > limit) {
            Some(&heap) if limit < limits::HEAP => {
                Err(Error::bad_numbers(message!("error.large-heap", heap = heap, limit = limit)))
            }
            Some(heap) => Err(Error::TooLarge(heap.to_string())),
            None => Ok(numbers.iter().copied().map(State::One).collect()),
        }
    }

    fn moves(&self, state: &State) -> Moves {
        Moves::Heap(self.rules.options(state[0]))
    }

    fn after(&self, _: &State, choice: Choice) -> Remains {
        match HeapsLeft::from(choice) {
            leaves if leaves.is_split() => (State::One(leaves.0), Some(State::One(leaves.1))),
            leaves => (State::One(leaves.total()), None),
        }
    }

    fn can_move(&self, state: &State) -> bool {
        self.rules.can_move(state[0])
    }

    fn value(&self, state: &State) -> Option<u32> {
        let known = self.table.borrow().get(state[0] as usize).copied();
        Some(known.unwrap_or_else(|| self.values(state[0])[state[0] as usize]))
    }

    fn pool(&self, counters: u32, size: Option<u32>) -> Option<Pool> {
        let usual = if self.surfaces()[0] == Surface::Strip { USUAL_SQUARES } else { USUAL_HEAP };
        // Games with a lower heap limit are slow to examine, so fewer heap sizes are tried.
        let most = if self.rules.largest_heap() < limits::HEAP {
            limits::SQUARES - 1
        } else {
            limits::HEAP
        };
        let least = (1..=most).find(|&heap| self.rules.can_move(heap))?;
        let bound = size.unwrap_or(usual.max(3 * least).min(most + 1));
        let states: Vec<State> =
            (least..bound).filter(|&heap| self.rules.can_move(heap)).map(State::One).collect();
        (!states.is_empty()).then_some(Pool { states, picks: counters, size: bound })
    }

    fn surfaces(&self) -> &'static [Surface] {
        self.rules.surfaces()
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            parameters: Some(self),
            equivalence: Some(self),
            shortcuts: Some(self),
            table: Some(self),
            pieces: Some(self),
            heaps: Some(self),
            ..Abilities::default()
        }
    }
}

impl Parameters for Heaps {
    fn argument(&self) -> Option<String> {
        self.rules.argument()
    }

    fn save_version(&self) -> Option<u32> {
        Some(self.rules.save_version())
    }

    fn rule(&self, surface: Surface) -> Option<Text> {
        Some(self.rules.rule(surface))
    }
}

impl Equivalence for Heaps {
    fn canonical_choice(&self, choice: Choice) -> Choice {
        HeapsLeft::from(choice).sorted().into()
    }
}

impl Shortcuts for Heaps {
    fn allows(&self, state: &State, choice: Choice) -> bool {
        self.rules.allows(state[0], choice.into())
    }

    fn choice_that_leaves(&self, _: &State, (first, second): &Remains) -> Option<Choice> {
        Some(Choice(first[0], second.as_ref().map_or(0, |second| second[0])))
    }
}

impl Pieces for Heaps {
    fn destination(&self, choice: Choice) -> Option<Square> {
        Some((HeapsLeft::from(choice).total(), 0))
    }

    fn lone(&self, (heap, _): Square) -> Option<State> {
        Some(State::One(heap))
    }
}
