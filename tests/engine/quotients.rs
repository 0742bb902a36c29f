//! Misère quotients, against the reference table, the plain solver and a search over whole positions.

use std::collections::HashMap;

use grundy_board::engine::{Convention, Error, Outcome, Quotient, QuotientSolver, Rules, analyze};

use crate::{brute, plain_quotient, position, rows};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn quotient(text: &str, heaps: u32) -> Quotient {
    Quotient::of(&rules(text), heaps).unwrap()
}

/// Every list of heaps, largest first, with at most `tokens` in all and none above `largest`.
fn small_positions(tokens: u32, largest: u32) -> Vec<Vec<u32>> {
    let starting_with = |heap: u32| {
        small_positions(tokens - heap, heap)
            .into_iter()
            .map(move |rest| [vec![heap], rest].concat())
    };
    (1..=largest.min(tokens)).flat_map(starting_with).chain([Vec::new()]).collect()
}

fn is_p(game: &str, heaps: &[u32], known: &mut HashMap<Vec<u32>, bool>) -> bool {
    let mut heaps: Vec<u32> = heaps.iter().copied().filter(|&heap| heap > 0).collect();
    heaps.sort_unstable();
    if let Some(&answer) = known.get(&heaps) {
        return answer;
    }
    let mut followers = Vec::new();
    for (index, &heap) in heaps.iter().enumerate() {
        followers.extend(
            brute::leavings(game, heap)
                .iter()
                .map(|left| [&heaps[..index], left, &heaps[index + 1..]].concat()),
        );
    }
    let answer =
        !followers.is_empty() && !followers.iter().any(|follower| is_p(game, follower, known));
    known.insert(heaps, answer);
    answer
}

/// A quotient as plain lists, so that a test can damage it.
#[derive(Clone)]
struct Table {
    products: Vec<Vec<u32>>,
    is_p: Vec<bool>,
    pretending: Vec<u32>,
}

impl Table {
    fn of(quotient: &Quotient) -> Self {
        let elements = || 0..quotient.order();
        Self {
            products: elements()
                .map(|first| elements().map(|second| quotient.product(first, second)).collect())
                .collect(),
            is_p: elements().map(|element| quotient.outcome(element) == Outcome::P).collect(),
            pretending: quotient.pretending().to_vec(),
        }
    }

    fn is_a_commutative_monoid(&self) -> bool {
        let times = |first: u32, second: u32| self.products[first as usize][second as usize];
        let elements = || 0..self.is_p.len() as u32;
        // If heaps can be regrouped, so can their products.
        let regroups =
            |a, b| self.pretending.iter().all(|&c| times(times(a, b), c) == times(a, times(b, c)));
        elements().all(|a| {
            times(0, a) == a && elements().all(|b| times(a, b) == times(b, a) && regroups(a, b))
        })
    }

    fn agrees_with(&self, outcomes: &[(Vec<u32>, bool)]) -> bool {
        let times = |product: u32, &heap: &u32| {
            self.products[product as usize][self.pretending[heap as usize] as usize]
        };
        let is_right = |(heaps, is_p): &(Vec<u32>, bool)| {
            self.is_p[heaps.iter().fold(0, times) as usize] == *is_p
        };
        self.is_a_commutative_monoid() && outcomes.iter().all(is_right)
    }
}

fn searched(game: &str, tokens: u32, largest: u32) -> Vec<(Vec<u32>, bool)> {
    let mut known = HashMap::new();
    let judge = |heaps: Vec<u32>| (heaps.clone(), is_p(game, &heaps, &mut known));
    small_positions(tokens, largest).into_iter().map(judge).collect()
}

#[test]
fn orders_and_p_portions_are_those_of_the_reference_table() {
    for row in rows(include_str!("../data/quotients.tsv")) {
        let [from, to, order, portion] =
            [1, 2, 3, 4].map(|column| row[column].parse::<u32>().unwrap());
        // The benchmark checks the last rows, which take seconds each.
        if order <= 360 {
            let solved = quotient(row[0], to);
            assert_eq!(
                (solved.order(), solved.p_portion().count() as u32),
                (order, portion),
                "{row:?}"
            );
            assert!(
                solved.orders()[from as usize..].iter().all(|&other| other == order),
                "{row:?}"
            );
        }
    }
}

#[test]
fn random_octal_games_agree_with_a_search_on_every_small_position() {
    let mut seed = 7_u32;
    let mut digit = || {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        seed >> 29
    };
    for _ in 0..120 {
        let game = format!("octal(0.{}{}{})", digit(), digit(), digit().max(1));
        // A slice of the budget is enough: the heaps that are solved by then must be right.
        let mut solver = QuotientSolver::new(&rules(&game), 12).unwrap();
        solver.advance(2_000_000);
        let solved = solver.solved_heaps();
        assert!(solved >= 3, "{game}");
        assert!(Table::of(&solver.quotient()).agrees_with(&searched(&game, 16, solved)), "{game}");
    }
}

#[test]
fn that_comparison_notices_any_one_changed_entry() {
    let (table, outcomes) =
        (Table::of(&quotient("octal(0.34)", 10)), searched("octal(0.34)", 34, 10));
    assert!(table.agrees_with(&outcomes));
    let order = table.is_p.len();
    let is_noticed = |change: &dyn Fn(&mut Table)| {
        let mut changed = table.clone();
        change(&mut changed);
        !changed.agrees_with(&outcomes)
    };
    let next = |element: &mut u32| *element = (*element + 1) % order as u32;
    for element in 0..order {
        assert!(is_noticed(&|table| table.is_p[element] ^= true), "the outcome of {element}");
        for factor in 0..order {
            assert!(
                is_noticed(&|table| next(&mut table.products[element][factor])),
                "{element} times {factor}"
            );
        }
    }
    for heap in 1..=10 {
        assert!(is_noticed(&|table| next(&mut table.pretending[heap])), "heap {heap}");
    }
}

#[test]
fn the_plain_solver_finds_quotients_of_the_same_size() {
    for (game, heaps) in
        [("kayles", 13), ("dawson", 16), ("0.71", 9), ("grundy", 18), ("lasker", 4)]
    {
        let (ours, plain) = (quotient(game, heaps), plain_quotient::solve(&rules(game), heaps));
        assert_eq!(ours.order() as usize, plain.is_p.len(), "{game}");
        assert_eq!(
            ours.p_portion().count(),
            plain.is_p.iter().filter(|&&is_p| is_p).count(),
            "{game}"
        );
    }
}

#[test]
fn a_period_is_claimed_only_when_the_theorem_proves_it() {
    let period =
        |game, heaps| quotient(game, heaps).period().map(|period| (period.start, period.length));
    assert_eq!((period("0.123", 22), period("0.123", 23)), (None, Some((5, 5))));
    assert_eq!((period("kayles", 167), period("kayles", 168)), (None, Some((71, 12))));
    assert_eq!((period("nim", 12), period("grundy", 19)), (None, None));
}

#[test]
fn large_heaps_are_judged_by_the_period() {
    let solved = quotient("0.123", 23);
    let mut known = HashMap::new();
    for heaps in [[61, 29, 8], [44, 44, 9], [50, 31, 26], [39, 38, 3]] {
        let is_p = is_p("octal(0.123)", &heaps, &mut known);
        assert_eq!(
            solved.outcome(solved.element_of(heaps).unwrap()) == Outcome::P,
            is_p,
            "{heaps:?}"
        );
    }
    let verdict = analyze(&position("octal(0.123) 9000 77 4001"), Convention::Misere).unwrap();
    assert_eq!(verdict.outcome, solved.outcome(solved.element_of([9000, 77, 4001]).unwrap()));
}

#[test]
fn a_quotient_that_outgrows_its_budget_keeps_the_heaps_that_were_solved() {
    let cut = quotient("0.6", 40);
    let last = cut.pretending().len() as u32 - 1;
    assert!(cut.is_cut_short() && last < 40 && cut.pretends(last + 1).is_none());
    assert!(Table::of(&cut).agrees_with(&searched("octal(0.6)", 24, last)));
    assert_eq!(Quotient::of(&rules("wythoff"), 3), Err(Error::NotOneHeap));
}
