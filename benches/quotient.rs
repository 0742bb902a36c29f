//! Times the misère quotients natively, beside the plain solver that the tests use as their referee.
//!
//! `cargo bench --no-default-features --bench quotient`, or with a game and a heap to follow its order and time.

#[path = "../tests/engine/plain_quotient.rs"]
#[allow(dead_code)]
mod plain;

use std::{error::Error, time::Instant};

use grundy_board::engine::{Quotient, QuotientSolver, Rules};

fn seconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let started = Instant::now();
    let result = work();
    (started.elapsed().as_secs_f64(), result)
}

fn follow(rules: &Rules, heaps: u32) -> Result<(), Box<dyn Error>> {
    println!("\n| {rules}, to heap | Order | Time |\n| --- | --- | --- |");
    let started = Instant::now();
    let mut solver = QuotientSolver::new(rules, heaps)?;
    let mut order = 0;
    loop {
        let has_ended = solver.advance(10_000);
        if solver.order() != order || has_ended {
            order = solver.order();
            println!(
                "| {} | {order} | {:.3} s |",
                solver.solved_heaps(),
                started.elapsed().as_secs_f64()
            );
        }
        if has_ended {
            return Ok(());
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let [rules, heaps] = &arguments[..] {
        return follow(&rules.parse()?, heaps.parse()?);
    }
    println!("| Game | Order | Plain solver | Ours | Ratio |\n| --- | --- | --- | --- | --- |");
    for (rules, heaps) in [(Rules::kayles(), 32), (Rules::dawsons_kayles(), 29)] {
        let (ours, quotient) = seconds(|| Quotient::of(&rules, heaps));
        let (theirs, monoid) = seconds(|| plain::solve(&rules, heaps));
        let order = quotient?.order();
        assert_eq!(order as usize, monoid.is_p.len());
        println!(
            "| {rules} to heap {heaps} | {order} | {theirs:.2} s | {ours:.4} s | {:.0} |",
            theirs / ours
        );
    }
    follow(&Rules::dawsons_kayles(), 33)
}
