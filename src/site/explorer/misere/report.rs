//! A solved quotient, in words and as files.

use std::rc::Rc;

use crate::engine::{
    Outcome, Quotient, Rules,
    quotient::{genus::Genus, shown},
    syntax::join,
};

pub(super) struct Report {
    pub rules: Rules,
    pub quotient: Quotient,
    /// Each element, as it is shown.
    pub names: Vec<String>,
    /// Such as `a² = 1`.
    pub relations: Vec<String>,
    /// The genus of the heaps from 0, as far as it is known.
    pub genera: Vec<Rc<Genus>>,
}

/// Two sums with different outcomes, which are the same heaps added to a position of each of two elements.
pub(super) struct Difference {
    pub added: Vec<u32>,
    pub sums: [(Vec<u32>, Outcome); 2],
}

impl Report {
    pub fn new(rules: &Rules, quotient: Quotient) -> Self {
        let names: Vec<String> =
            (0..quotient.order()).map(|element| shown(quotient.word(element))).collect();
        let relation = |(word, element): (Vec<u32>, u32)| {
            format!("{} = {}", shown(&word), names[element as usize])
        };
        let relations = quotient.relations().into_iter().map(relation).collect();
        Self { rules: rules.clone(), quotient, names, relations, genera: Vec::new() }
    }

    pub fn name(&self, element: u32) -> &str {
        &self.names[element as usize]
    }

    pub fn last_heap(&self) -> u32 {
        self.quotient.pretending().len() as u32 - 1
    }

    /// These heaps, as a line that a board reads.
    pub fn position(&self, heaps: &[u32]) -> String {
        format!("misère {} {}", self.rules, join(if heaps.is_empty() { &[0] } else { heaps }, " "))
    }

    /// Each heap at which the order grows, with the new order.
    pub fn growth(&self) -> Vec<(usize, u32)> {
        let orders = self.quotient.orders();
        (1..orders.len())
            .filter(|&heap| orders[heap] != orders[heap - 1])
            .map(|heap| (heap, orders[heap]))
            .collect()
    }

    pub fn difference(&self, elements: [u32; 2]) -> Option<Difference> {
        let quotient = &self.quotient;
        let other = quotient.telling_apart(elements[0], elements[1])?;
        let added = quotient.position(other);
        let sum = |element| {
            (
                [quotient.position(element), added.clone()].concat(),
                quotient.outcome(quotient.product(element, other)),
            )
        };
        Some(Difference { sums: elements.map(sum), added })
    }

    /// A row for each heap. The rules have a column, which only the first row fills.
    pub fn to_csv(&self) -> String {
        let mut csv = csv::Writer::from_writer(Vec::new());
        _ = csv.write_record(["heap", "pretends", "outcome", "order", "genus", "tame", "rules"]);
        for (heap, &element) in self.quotient.pretending().iter().enumerate() {
            let genus = self.genera.get(heap);
            _ = csv.write_record([
                heap.to_string(),
                self.quotient.name(element),
                self.quotient.outcome(element).letter().into(),
                self.quotient.orders()[heap].to_string(),
                genus.map_or(String::new(), ToString::to_string),
                genus.map_or("", |genus| if genus.is_tame { "yes" } else { "no" }).into(),
                if heap == 0 { format!("misère {}", self.rules) } else { String::new() },
            ]);
        }
        String::from_utf8_lossy(&csv.into_inner().unwrap_or_default()).into()
    }

    pub fn to_json(&self) -> String {
        self.quotient.to_json()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Convention, analyze, quotient::genus::Genera};

    fn report(rules: &str, heaps: u32) -> Report {
        let rules: Rules = rules.parse().unwrap();
        Report::new(&rules, Quotient::of(&rules, heaps).unwrap())
    }

    #[test]
    fn nim_to_heap_2_is_reported_in_full() {
        let mut nim = report("nim", 2);
        nim.genera = Genera::new(&nim.rules).take(2).collect();
        assert_eq!(nim.relations, ["a² = 1", "b³ = b"]);
        assert_eq!(nim.growth(), [(1, 2), (2, 6)]);
        let rows = "heap,pretends,outcome,order,genus,tame,rules\n0,1,N,1,0^120,yes,misère nim\n1,a,P,2,1^031,yes,\n2,b,N,6,,,\n";
        assert_eq!(nim.to_csv(), rows);
    }

    #[test]
    fn any_two_elements_are_told_apart_by_sums_that_the_search_agrees_with() {
        let game = report("0.123", 12);
        for (first, second) in
            (0..20).flat_map(|first| (0..=first).map(move |second| (first, second)))
        {
            let Some(Difference { sums, .. }) = game.difference([first, second]) else {
                assert_eq!(first, second);
                continue;
            };
            assert_ne!(sums[0].1, sums[1].1);
            for (heaps, outcome) in sums {
                let position = game.position(&heaps).replace("misère ", "").parse().unwrap();
                assert_eq!(
                    analyze(&position, Convention::Misere).unwrap().outcome,
                    outcome,
                    "{heaps:?}"
                );
            }
        }
    }
}
