//! Misère quotients, as Plambeck and Siegel define them. docs/misere.md explains the method.

mod check;
pub(crate) mod genus;
mod meter;
mod monoid;
mod position;
mod solver;

use std::fmt::Write;

pub use solver::QuotientSolver;

use super::{Error, Outcome, Period, Rules, syntax::join};

/// How many numbers come before the first list in [`Quotient::numbers`].
const HEADER: usize = 6;

/// The misère quotient of a game on heaps, for all heaps up to some size.
///
/// Positions that no sum can tell apart are one element, and elements are numbered from 0, the identity. The
/// element of a sum is the product of its heaps' elements.
///
/// ```
/// use grundy_board::engine::{Outcome, Quotient, Rules};
///
/// let quotient = Quotient::of(&Rules::nim(), 2)?;
/// assert_eq!((quotient.order(), quotient.name(5)), (6, "ab2".into()));
/// let two_and_two = quotient.element_of([2, 2]);
/// assert_eq!(two_and_two.map(|element| quotient.outcome(element)), Some(Outcome::P));
/// # Ok::<(), grundy_board::engine::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Quotient {
    /// The solver sends a quotient as plain numbers, and it is read where it lies. They are the order, the number of
    /// generators, the number of heaps from 0, the period's start and length (or 0), and 1 if the solver stopped
    /// short. Each [`List`] follows in turn.
    numbers: Vec<u32>,
    /// Where each list begins, and where the last ends.
    starts: [usize; 7],
}

#[derive(Clone, Copy)]
enum List {
    /// The smallest heap that pretends to be each generator.
    Generators,
    /// For each element, the power of each generator in its name.
    Words,
    IsP,
    Pretending,
    /// For each heap, the order of the quotient of the heaps up to it.
    Orders,
    Products,
}

impl Quotient {
    /// Computes the quotient of the heaps up to `heaps`, which can take many seconds. If it outgrows the budget of a
    /// [`QuotientSolver`], the result is that of the heaps which were finished, and [`Quotient::is_cut_short`].
    ///
    /// # Errors
    /// As [`QuotientSolver::new`].
    pub fn of(rules: &Rules, heaps: u32) -> Result<Self, Error> {
        let mut solver = QuotientSolver::new(rules, heaps)?;
        while !solver.advance(u32::MAX) {}
        Ok(solver.quotient())
    }

    pub(crate) fn from_numbers(numbers: Vec<u32>) -> Option<Self> {
        let [order, generators, heaps] = numbers.first_chunk()?.map(|number| number as usize);
        let mut starts = [HEADER; 7];
        for (index, length) in [generators, order * generators, order, heaps, heaps, order * order]
            .into_iter()
            .enumerate()
        {
            starts[index + 1] = starts[index] + length;
        }
        (numbers.len() == starts[6] && heaps > 0).then_some(Self { numbers, starts })
    }

    /// The quotient of no heaps, cut short. It stands in for an answer that never came, so that none is asked for again.
    pub(crate) fn given_up() -> Self {
        Self {
            numbers: vec![1, 0, 1, 0, 0, 1, 0, 0, 1, 0],
            starts: [0, 0, 0, 1, 2, 3, 4].map(|offset| HEADER + offset),
        }
    }

    pub(crate) fn numbers(&self) -> &[u32] {
        &self.numbers
    }

    fn list(&self, list: List) -> &[u32] {
        &self.numbers[self.starts[list as usize]..self.starts[list as usize + 1]]
    }

    /// How many elements there are.
    pub fn order(&self) -> u32 {
        self.numbers[0]
    }

    /// The element of each heap, from 0 to the largest that was solved.
    pub fn pretending(&self) -> &[u32] {
        self.list(List::Pretending)
    }

    /// For each of those heaps, the order of the quotient of the heaps up to it.
    pub fn orders(&self) -> &[u32] {
        self.list(List::Orders)
    }

    /// The period of the pretending function, if the periodicity theorem proves one. The quotient is then that of
    /// the whole game.
    pub fn period(&self) -> Option<Period> {
        let [start, length] = [self.numbers[3] as usize, self.numbers[4] as usize];
        (length > 0).then(|| Period::new(start, length, 0))
    }

    /// Whether the solver stopped before the last heap that it was asked for.
    pub fn is_cut_short(&self) -> bool {
        self.numbers[5] == 1
    }

    /// The element that a heap pretends to be, if it was solved or a period is proved.
    pub fn pretends(&self, heap: u32) -> Option<u32> {
        let pretending = self.pretending();
        let by_the_period = || Some(self.period()?.value(heap as usize, |heap| pretending[heap]));
        pretending.get(heap as usize).copied().or_else(by_the_period)
    }

    /// # Panics
    /// If either number is not an element.
    pub fn product(&self, first: u32, second: u32) -> u32 {
        self.list(List::Products)[(first * self.order()) as usize..][..self.order() as usize]
            [second as usize]
    }

    /// The element of a sum of heaps, if each of them has one.
    pub fn element_of(&self, heaps: impl IntoIterator<Item = u32>) -> Option<u32> {
        heaps
            .into_iter()
            .try_fold(0, |product, heap| Some(self.product(product, self.pretends(heap)?)))
    }

    /// It is P for the elements of the P-portion.
    ///
    /// # Panics
    /// If the number is not an element.
    pub fn outcome(&self, element: u32) -> Outcome {
        Outcome::p_if(self.list(List::IsP)[element as usize] == 1)
    }

    /// The elements of the P-positions.
    pub fn p_portion(&self) -> impl Iterator<Item = u32> {
        (0..self.order()).filter(|&element| self.outcome(element) == Outcome::P)
    }

    /// For each generator, the smallest heap that pretends to be it.
    pub fn generators(&self) -> &[u32] {
        self.list(List::Generators)
    }

    /// The power of each generator in an element's name.
    ///
    /// # Panics
    /// If the number is not an element.
    pub fn word(&self, element: u32) -> &[u32] {
        let length = self.generators().len();
        &self.list(List::Words)[element as usize * length..][..length]
    }

    /// An element as a word in the generators a, b, c and so on, such as `ab2`. The identity is `1`.
    ///
    /// # Panics
    /// If the number is not an element.
    pub fn name(&self, element: u32) -> String {
        spell(self.word(element), "0123456789")
    }

    /// The heaps of the earliest position that has this element, largest first.
    ///
    /// # Panics
    /// If the number is not an element.
    pub fn position(&self, element: u32) -> Vec<u32> {
        let powers = self.generators().iter().zip(self.word(element)).rev();
        powers.flat_map(|(&heap, &power)| std::iter::repeat_n(heap, power as usize)).collect()
    }

    /// The first element whose products with these two have different outcomes. There is one unless they are equal.
    ///
    /// # Panics
    /// If either number is not an element.
    pub fn telling_apart(&self, first: u32, second: u32) -> Option<u32> {
        let outcome = |element, other| self.outcome(self.product(element, other));
        (0..self.order()).find(|&other| outcome(first, other) != outcome(second, other))
    }

    /// Rules that rewrite any word to an element's name. Each is a word, and the element that it equals.
    pub fn relations(&self) -> Vec<(Vec<u32>, u32)> {
        let names: std::collections::HashSet<&[u32]> =
            (0..self.order()).map(|element| self.word(element)).collect();
        let mut relations = Vec::new();
        for (generator, &heap) in self.generators().iter().enumerate() {
            // Each word is met once, as a name followed by its last generator.
            for element in (0..self.order()).filter(|&element| {
                self.word(element)[generator + 1..].iter().all(|&power| power == 0)
            }) {
                let mut word = self.word(element).to_vec();
                word[generator] += 1;
                let is_a_name_without = |index: usize| {
                    let mut shorter = word.clone();
                    shorter[index] -= 1;
                    names.contains(&shorter[..])
                };
                if !names.contains(&word[..])
                    && (0..word.len()).filter(|&index| word[index] > 0).all(is_a_name_without)
                {
                    relations.push((word, self.product(element, self.pretending()[heap as usize])));
                }
            }
        }
        relations
    }

    /// What `misereQuotient` gives to JavaScript.
    pub(crate) fn to_json(&self) -> String {
        let elements: Vec<String> =
            (0..self.order()).map(|element| format!("\"{}\"", self.name(element))).collect();
        let rows: Vec<String> = self
            .list(List::Products)
            .chunks(self.order() as usize)
            .map(|row| join(row, ","))
            .collect();
        let period = self.period().map_or("null".into(), |Period { start, length, .. }| {
            format!(r#"{{"start":{start},"length":{length}}}"#)
        });
        format!(
            r#"{{"elements":[{}],"product":[[{}]],"p":[{}],"pretending":[{}],"period":{period}}}"#,
            elements.join(","),
            rows.join("],["),
            join(&self.p_portion().collect::<Vec<_>>(), ","),
            join(self.pretending(), ","),
        )
    }
}

/// A word as it is shown, such as `ab²`.
pub(crate) fn shown(word: &[u32]) -> String {
    spell(word, "⁰¹²³⁴⁵⁶⁷⁸⁹")
}

/// After z, the generators go on as a′, b′ and so on.
fn spell(word: &[u32], digits: &str) -> String {
    let mut name = String::new();
    for (index, &power) in word.iter().enumerate().filter(|pair| *pair.1 > 0) {
        _ = write!(name, "{}{}", char::from(b'a' + (index % 26) as u8), "′".repeat(index / 26));
        if power > 1 {
            name.extend(
                power
                    .to_string()
                    .bytes()
                    .filter_map(|digit| digits.chars().nth(usize::from(digit - b'0'))),
            );
        }
    }
    if name.is_empty() { "1".into() } else { name }
}
