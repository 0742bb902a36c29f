//! Decides whether a position is P or N, and which moves win, when a formula can do so without a
//! search.

use std::{ops::ControlFlow, rc::Rc};

use super::{
    Choice, Convention, Move, Outcome, Part, Position, Quotient, nim_sum,
    rules::{ExceptionRule, Exceptions, MisereRule},
};

/// A rule that tells P-positions from N-positions without a search.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum WinRule {
    /// P when the nim-sum is 0.
    NimSum,
    /// Bouton's misère rule: P when the nim-sum is 0, except that when no value is above 1, P is a
    /// nim-sum of 1.
    Bouton,
    /// Misère play where only the part at this index can move, and its game has a rule for that.
    Lone(usize),
    /// Misère play in a game where the nim-sum decides, but for some exceptions.
    Exceptions(&'static ExceptionRule),
    /// Misère play in a game whose quotient is known for all of the position's heaps.
    Quotient,
}

impl WinRule {
    /// `None` for a misère position that needs a search.
    pub fn of(position: &Position, convention: Convention) -> Option<Self> {
        if convention == Convention::Normal {
            return Some(Self::NimSum);
        }
        let parts = position.parts();
        let live: Vec<usize> = (0..parts.len()).filter(|&index| parts[index].can_move()).collect();
        if let [only] = live[..]
            && misere_alone(&parts[only]).is_some()
        {
            return Some(Self::Lone(only));
        }
        let mut rules = live.iter().map(|&index| {
            parts[index]
                .rules
                .game()
                .heaps()
                .map_or(MisereRule::Unknown, |heaps| heaps.rules.misere_rule())
        });
        let first = rules.next().unwrap_or(MisereRule::Bouton);
        match first {
            _ if rules.any(|rule| rule != first) => None,
            MisereRule::Unknown => position.quotient().map(|_| Self::Quotient),
            MisereRule::Bouton => Some(Self::Bouton),
            MisereRule::Exceptions(rule) => Some(Self::Exceptions(rule)),
        }
    }
}

fn misere_alone(part: &Part) -> Option<Outcome> {
    part.rules.game().misere_alone(&part.state)
}

impl Outcome {
    /// The outcome, or `None` for a misère position that needs a search.
    pub(crate) fn by_rule(position: &Position, convention: Convention) -> Option<Self> {
        Some(Judge::new(position, convention)?.outcome())
    }
}

/// What a rule needs to know of a position, so that it can judge each move in constant time.
pub(crate) struct Judge {
    position: Position,
    rule: WinRule,
    values: Vec<u32>,
    sum: u32,
    /// How many values are above 1.
    large: usize,
    exceptions: Option<Box<dyn Exceptions>>,
    /// The quotient, and for each part the product of all the others.
    quotient: Option<(Rc<Quotient>, Vec<u32>)>,
}

fn with_contexts(position: &Position) -> Option<(Rc<Quotient>, Vec<u32>)> {
    let quotient = position.quotient()?;
    let elements: Vec<u32> = position.parts().iter().map(|part| part.pretends(&quotient)).collect();
    let mut contexts = Vec::new();
    let mut before = 0;
    for &element in &elements {
        contexts.push(before);
        before = quotient.product(before, element);
    }
    let mut after = 0;
    for (context, &element) in contexts.iter_mut().zip(&elements).rev() {
        *context = quotient.product(*context, after);
        after = quotient.product(after, element);
    }
    Some((quotient, contexts))
}

impl Judge {
    /// `None` for a misère position that needs a search.
    pub fn new(position: &Position, convention: Convention) -> Option<Self> {
        Some(Self::by(WinRule::of(position, convention)?, position))
    }

    fn by(rule: WinRule, position: &Position) -> Self {
        let values = position.values();
        let exceptions = match rule {
            WinRule::Exceptions(rule) => {
                let live = position.parts().iter().filter(|part| part.can_move());
                Some((rule.prepare)(&live.map(Part::heap).collect::<Vec<_>>()))
            }
            WinRule::NimSum | WinRule::Bouton | WinRule::Lone(_) | WinRule::Quotient => None,
        };
        Self {
            position: position.clone(),
            rule,
            sum: nim_sum(&values),
            large: values.iter().filter(|&&value| value > 1).count(),
            exceptions,
            quotient: (rule == WinRule::Quotient).then(|| with_contexts(position)).flatten(),
            values,
        }
    }

    /// The first move after which the normal-play value is `value`.
    pub fn move_to_value(position: &Position, value: u32) -> Option<Move> {
        // If a Nim heap of size `value` were added to the position, exactly these moves would win.
        let judge = Self::by(WinRule::NimSum, position);
        Self { sum: judge.sum ^ value, ..judge }.first_win(0..position.parts().len())
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn outcome(&self) -> Outcome {
        Outcome::p_if(match self.rule {
            WinRule::NimSum => self.sum == 0,
            WinRule::Bouton => self.sum == u32::from(self.large == 0),
            WinRule::Lone(index) => misere_alone(&self.position.parts()[index]) == Some(Outcome::P),
            WinRule::Exceptions(_) => {
                (self.sum == 0) != self.exceptions.as_ref().is_some_and(|rule| rule.is_exception())
            }
            WinRule::Quotient => {
                let first = &self.position.parts()[0];
                self.is_p_with(0, Choice(if first.can_move() { first.heap() } else { 0 }, 0))
            }
        })
    }

    /// Whether the quotient's product is in its P-portion, with these two heaps in place of one part.
    fn is_p_with(&self, index: usize, Choice(first, second): Choice) -> bool {
        self.quotient.as_ref().is_some_and(|(quotient, contexts)| {
            let heaps = quotient.element_of([first, second]).unwrap_or(0);
            quotient.outcome(quotient.product(contexts[index], heaps)) == Outcome::P
        })
    }

    /// Whether a legal move wins.
    pub fn wins(&self, made: Move) -> bool {
        let part = &self.position.parts()[made.part];
        if self.rule == WinRule::NimSum
            && let Some(change) = part.rules.game().value_change(&part.state, made.choice)
        {
            return change == self.sum;
        }
        let mut values = part.after(made.choice).map(|part| part.grundy());
        self.leaves_p(made, [(); 2].map(|()| values.next().unwrap_or(0)))
    }

    /// Whether a move leaves a P-position, given the values of the two parts that it leaves.
    fn leaves_p(&self, Move { part: index, choice }: Move, [first, second]: [u32; 2]) -> bool {
        let part = &self.position.parts()[index];
        let sum = self.sum ^ self.values[index] ^ first ^ second;
        match self.rule {
            WinRule::NimSum => sum == 0,
            WinRule::Bouton => {
                let others_are_small = self.large == usize::from(self.values[index] > 1);
                sum == u32::from(others_are_small && first | second <= 1)
            }
            WinRule::Lone(_) => {
                part.after(choice).all(|left| misere_alone(&left) == Some(Outcome::P))
            }
            WinRule::Exceptions(_) => {
                let exceptions = self.exceptions.as_ref();
                (sum == 0)
                    != exceptions
                        .is_some_and(|rule| rule.is_exception_after(part.heap(), choice.into()))
            }
            WinRule::Quotient => self.is_p_with(index, choice),
        }
    }

    /// Calls `visit` with each winning move of one part, in the order of its options, until `visit`
    /// breaks.
    pub fn each_win(
        &self,
        index: usize,
        visit: &mut dyn FnMut(Move) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let part = &self.position.parts()[index];
        let Some(heaps) = part.rules.game().heaps() else {
            let moves = part.moves();
            let all = moves.iter().map(|choice| Move::new(index, choice));
            return all.filter(|&made| self.wins(made)).try_for_each(visit);
        };
        let options = heaps.rules.options(part.heap());
        let table = heaps.values(part.heap());
        let table = table.as_slice();
        let rest = self.sum ^ self.values[index];
        // No P-position has a nim-sum above this, so most moves can be skipped without a full
        // check.
        let largest_sum = match self.rule {
            WinRule::NimSum | WinRule::Bouton | WinRule::Lone(_) => 1,
            WinRule::Exceptions(rule) => rule.largest_sum,
            WinRule::Quotient => u32::MAX,
        };
        let mut consider = |first: u32, second: u32| {
            let made = Move::new(index, Choice(first, second));
            match self.leaves_p(made, [table[first as usize], table[second as usize]]) {
                true => visit(made),
                false => ControlFlow::Continue(()),
            }
        };
        for &single in options.singles.as_slice() {
            if rest ^ table[single as usize] <= largest_sum {
                consider(single, 0)?;
            }
        }
        for &total in &options.splits {
            // This loop runs millions of times, and a `for` over a range is slow in a build
            // optimised for size.
            let mut small = 1;
            let ways = options.ways(total);
            while small <= ways {
                if rest ^ table[small as usize] ^ table[(total - small) as usize] <= largest_sum {
                    consider(small, total - small)?;
                }
                small += 1;
            }
        }
        ControlFlow::Continue(())
    }

    /// Finds one winning move without trying every part. It first tries the parts whose value a
    /// winning move can lower.
    pub fn simplest_winning_move(&self) -> Option<Move> {
        let lowers = |&index: &usize| self.values[index] ^ self.sum < self.values[index];
        let all = 0..self.values.len();
        self.first_win(all.clone().filter(lowers).chain(all))
    }

    /// The first winning move in any of these parts.
    fn first_win(&self, mut parts: impl Iterator<Item = usize>) -> Option<Move> {
        parts.find_map(|index| {
            let mut found = None;
            _ = self.each_win(index, &mut |win| {
                found = Some(win);
                ControlFlow::Break(())
            });
            found
        })
    }
}
