//! Computes a quotient heap by heap, a slice at a time.

use std::{
    cell::RefCell,
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use super::{
    Quotient,
    check::Check,
    meter::{Meter, OverBudget},
    monoid::Monoid,
};
use crate::{
    engine::{Error, HeapsLeft, Period, Rules, limits, rules::Heaps},
    text::message,
};

/// All that has been proved so far.
struct Solved {
    monoid: Monoid,
    orders: Vec<u32>,
    period: Option<Period>,
}

type Work = Pin<Box<dyn Future<Output = Result<(), OverBudget>>>>;

/// The work on a [`Quotient`], which can stop after any step and go on later. Each heap is proved before the next is
/// begun, and work ends as soon as a period is proved.
pub struct QuotientSolver {
    largest_heap: u32,
    meter: Rc<Meter>,
    solved: Rc<RefCell<Solved>>,
    /// It is `None` once it has ended.
    work: Option<Work>,
    is_cut_short: bool,
}

impl QuotientSolver {
    /// Prepares to solve the heaps up to `heaps`, within [`limits::QUOTIENT_STEPS`], [`limits::QUOTIENT_BYTES`] and
    /// [`limits::QUOTIENT_ORDER`].
    ///
    /// # Errors
    /// [`Error::NotOneHeap`] for a game that is not played on single heaps, and [`Error::BadNumbers`] if the game
    /// has no heap as large as `heaps`.
    pub fn new(rules: &Rules, heaps: u32) -> Result<Self, Error> {
        let limit = rules.game().heaps().ok_or(Error::NotOneHeap)?.rules.largest_heap();
        if heaps > limit {
            let error =
                Error::bad_numbers(message!("error.large-heap", heap = heaps, limit = limit));
            return Err(error.into_public());
        }
        Ok(Self::within(rules, heaps, Meter::new(limits::QUOTIENT_STEPS, limits::QUOTIENT_BYTES)))
    }

    /// A solver with the small budget that a board can wait for. The game must be on heaps.
    pub(crate) fn for_a_board(rules: &Rules, heaps: u32) -> Self {
        Self::within(
            rules,
            heaps,
            Meter::new(limits::BOARD_QUOTIENT_STEPS, limits::SEARCH_BYTES / 8),
        )
    }

    fn within(rules: &Rules, largest_heap: u32, meter: Meter) -> Self {
        let meter = Rc::new(meter);
        let solved = Rc::new(RefCell::new(Solved {
            monoid: Monoid::trivial(),
            orders: vec![1],
            period: None,
        }));
        let (rules, its_meter, its_results) = (rules.clone(), meter.clone(), solved.clone());
        let work = async move {
            let game = rules.game().heaps().ok_or(OverBudget)?;
            solve(game, largest_heap, &its_results, &its_meter).await
        };
        Self { largest_heap, meter, solved, work: Some(Box::pin(work)), is_cut_short: false }
    }

    /// Does about `steps` more steps. True once the work has ended, whether it is complete or out of budget.
    pub fn advance(&mut self, steps: u32) -> bool {
        self.meter.allow(steps);
        let polled = self
            .work
            .as_mut()
            .map(|work| work.as_mut().poll(&mut Context::from_waker(Waker::noop())));
        if let Some(Poll::Ready(result)) = polled {
            self.is_cut_short = result.is_err();
            self.work = None;
        }
        self.work.is_none()
    }

    /// The largest heap that is solved so far.
    pub fn solved_heaps(&self) -> u32 {
        let solved = self.solved.borrow();
        if solved.period.is_some() { self.largest_heap } else { solved.monoid.heaps() - 1 }
    }

    /// The order of the quotient so far.
    pub fn order(&self) -> u32 {
        self.solved.borrow().monoid.order() as u32
    }

    /// The quotient of the heaps that are solved so far.
    pub fn quotient(&self) -> Quotient {
        let Solved { monoid, orders, period } = &*self.solved.borrow();
        let order = monoid.order() as u32;
        let positions: Vec<Vec<u32>> =
            (0..order).map(|element| monoid.earliest_position(element)).collect();
        let generators: Vec<u32> =
            positions.iter().filter(|heaps| heaps.len() == 1).map(|heaps| heaps[0]).collect();
        let heaps = 0..self.solved_heaps() as usize + 1;
        let (start, length) = period.map_or((0, 0), |period| (period.start, period.length));
        let header = [
            order as usize,
            generators.len(),
            heaps.len(),
            start,
            length,
            (self.is_cut_short || self.work.is_some()).into(),
        ];

        let mut numbers: Vec<u32> =
            header.iter().map(|&number| number as u32).chain(generators.clone()).collect();
        for position in &positions {
            numbers.extend(
                generators
                    .iter()
                    .map(|heap| position.iter().filter(|other| *other == heap).count() as u32),
            );
        }
        numbers.extend(monoid.is_p.iter().map(|&is_p| u32::from(is_p)));
        let pretends = |heap: usize| monoid.pretends(heap as u32);
        numbers.extend(heaps.clone().map(|heap| {
            period.map_or_else(|| pretends(heap), |period| period.value(heap, pretends))
        }));
        numbers.extend(heaps.map(|heap| orders.get(heap).copied().unwrap_or(order)));
        numbers.extend((0..order).flat_map(|element| monoid.row(element)));
        Quotient::from_numbers(numbers).expect("the lists have the lengths that the header gives")
    }
}

async fn solve(
    game: &Heaps,
    largest_heap: u32,
    solved: &RefCell<Solved>,
    meter: &Meter,
) -> Result<(), OverBudget> {
    let mut monoid = Monoid::trivial();
    let mut check = Check::new(&monoid, meter)?;
    let mut moves: Vec<Vec<HeapsLeft>> = vec![Vec::new()];
    let mut listed = 0;
    for heap in 1..=largest_heap {
        let options = game.rules.options(heap);
        listed += options.len() + monoid.order();
        meter.has_room_for(listed, 4 * size_of::<HeapsLeft>())?;
        meter.spend(20 * heap as usize + 4 * options.len()).await?;
        moves.push((0..).map_while(|index| options.get(index)).collect());
        let (element, mut failure) = match &moves[heap as usize][..] {
            [] => (0, None),
            its_moves => check.next_heap(&monoid, its_moves, meter).await?,
        };
        monoid.add_heap(element);
        while let Some(position) = failure {
            drop(check);
            monoid = monoid.corrected(&position, &moves, meter).await?;
            check = Check::new(&monoid, meter)?;
            failure = check.all_heaps(&monoid, &moves, meter).await?;
        }
        if monoid.order() > limits::QUOTIENT_ORDER {
            return Err(OverBudget);
        }
        let mut solved = solved.borrow_mut();
        solved.orders.push(monoid.order() as u32);
        solved.monoid = monoid.clone();
        solved.period = game.largest_take().and_then(|take| proved_period(&monoid, take));
        if solved.period.is_some() {
            break;
        }
    }
    Ok(())
}

/// Plambeck's periodicity theorem, for an octal game in which no move takes more than `take`. A period that holds from
/// its start, which is at least 1, up to heap 2 × start + 2 × length + take holds for ever, and no heap adds an element.
fn proved_period(monoid: &Monoid, take: u32) -> Option<Period> {
    let last = monoid.heaps() - 1;
    (1..=last.checked_sub(take)? / 2).find_map(|length| {
        let differs = |&heap: &u32| monoid.pretends(heap) != monoid.pretends(heap + length);
        let start = (1..=last - length).rfind(differs).map_or(1, |heap| heap + 1);
        (2 * start + 2 * length + take <= last)
            .then(|| Period::new(start as usize, length as usize, 0))
    })
}
