//! The puzzle of the day. Everyone must get the same one in every release, so its deal may never change.

use super::{board_at, strategies::Strategy};
use crate::play::{Attribute, Attributes, Session};

/// A calendar date, as the number of days after 1 January 1970.
pub(crate) type Day = u32;

/// One for each day of the week, from Thursday, which day 0 was.
const SETTINGS: [&str; 7] = [
    "game=wythoff&heap-size=12",
    "game=silver&counters=4&heap-size=13",
    "game=lasker&counters=3&heap-size=8",
    "game=nim%2Bscoring(3)&counters=3&heap-size=10",
    "game=scoring(3)&counters=2&heap-size=14",
    "game=nim&counters=3&heap-size=10",
    "game=kayles&counters=2&heap-size=9",
];
/// After this many deals, one that can be won with no thought will do.
const DEALS: u32 = 40;

/// The day's position, in the notation. The player who starts can win it.
pub(super) fn position(day: Day) -> String {
    let deal = |number: u32| {
        let mut attributes = Attributes::from_query(SETTINGS[day as usize % SETTINGS.len()]);
        attributes.set(Attribute::Seed, Some(&format!("daily {day} {number}")));
        let mut session = Session::new(attributes, 0);
        session.settle();
        session.position().to_string()
    };
    let takes_thought = |position: &String| {
        let session = Session::new(board_at(position), 0);
        !Strategy::ALL.iter().any(|strategy| strategy.can_win(&session))
    };
    (0..DEALS).map(deal).find(takes_thought).unwrap_or_else(|| deal(0))
}

/// The days in a row whose puzzles are solved. A streak lasts until today's puzzle has been missed.
pub(crate) fn streak(today: Day, is_solved: impl Fn(Day) -> bool) -> u32 {
    let last = if is_solved(today) { today } else { today.saturating_sub(1) };
    (0..=last).rev().take_while(|&day| is_solved(day)).count() as u32
}
