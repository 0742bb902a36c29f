//! The engine, through its public items, against brute force and published tables.
#![cfg(not(target_arch = "wasm32"))]

mod brute;
mod conditions;
mod constructors;
mod course;
mod kayles;
mod notation;
mod outcomes;
mod pairs;
mod plain_quotient;
mod quotients;
mod sequences;

use grundy_board::engine::{Convention, Outcome, Position, analyze};

/// The rows of a table in `tests/data`, less its heading.
fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<Vec<&str>> =
        table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    rows
}

fn position(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn solve(text: &str, convention: Convention) -> (Outcome, Vec<String>) {
    let start = position(text);
    let verdict = analyze(&start, convention).unwrap();
    let moves = verdict.winning_moves.iter();
    (verdict.outcome, moves.map(|&step| start.play(step).unwrap().to_string()).collect())
}
