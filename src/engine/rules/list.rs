//! The one list of games. The notation, the gallery, the teacher's form and the tests all read it.

use super::{
    Listing, chomp, coins, divide, euclid, fibonacci, graph, hackenbush, heaps, silver, staircase,
    wythoff,
};

/// Every game that the notation knows, in the order of the gallery.
pub(crate) const GAMES: &[Listing] = &[
    heaps::scoring::LISTING,
    heaps::subtraction::LISTING,
    heaps::nim::LISTING,
    heaps::lasker::LISTING,
    heaps::octal::KAYLES,
    heaps::octal::DAWSON,
    heaps::grundy::LISTING,
    heaps::octal::LISTING,
    heaps::take::LISTING,
    wythoff::LISTING,
    divide::LISTING,
    euclid::LISTING,
    graph::LISTING,
    silver::LISTING,
    staircase::LISTING,
    coins::TURTLES,
    coins::TWINS,
    coins::MOCK_TURTLES,
    coins::RULER,
    fibonacci::LISTING,
    chomp::LISTING,
    hackenbush::LISTING,
];

/// Other names that books use, and what they stand for.
pub(crate) const SYNONYMS: &[(&str, &str)] = &[
    ("nimble", "scoring"),
    ("dawson-chess", "octal(0.137)"),
    ("empty-and-divide", "divide"),
    ("turning-turtles", "turtles"),
    ("green-hackenbush", "hackenbush"),
];
