//! Endless practice, which gets harder as answers come right.

use super::{Attribute, Attributes};
use crate::{
    engine::limits,
    text::{Text, message},
};

/// Answers in a row, each right at the first attempt, that lead to the next level.
pub(crate) const STREAK: u32 = 3;

/// Each level's title, by its key, and the boards that it chooses among. Stored progress counts levels,
/// so new ones go last.
const LADDER: [(&str, &[&str]); 23] = [
    ("practice.one-chip", &["game=scoring&counters=1&task=outcome"]),
    ("practice.two-heaps", &["game=nim&counters=2&task=winning-move"]),
    (
        "practice.nim-sums",
        &["game=nim&counters=3&heap-size=8&task=grundy-value&explain=outcomes sum why"],
    ),
    ("practice.three-heaps", &["game=nim&counters=3&task=winning-move"]),
    ("game.scoring.title", &["game=scoring&counters=3&task=winning-move"]),
    ("practice.every-win", &["game=nim&counters=4&heap-size=16&task=all-winning-moves"]),
    ("practice.subtraction", &["game=subtraction(1,3,4)&counters=3&task=winning-move"]),
    ("game.lasker.title", &["game=lasker&counters=3&task=winning-move"]),
    ("practice.misere", &["game=nim&counters=4&heap-size=4&misere&task=winning-move"]),
    ("game.kayles.title", &["game=kayles&counters=2&task=winning-move"]),
    ("game.wythoff.title", &["game=wythoff&heap-size=12&task=winning-move"]),
    ("practice.mixed", &["game=nim%2Blasker%2Bscoring&counters=3&task=all-winning-moves"]),
    ("practice.half", &["game=take(k <= n/2)&counters=2&heap-size=13&task=winning-move"]),
    (
        "game.graph.title",
        &[
            "game=graph(a>b, a>c, a>d, b>c, b>e, c>e, c>f, d>f, d>g, e>g, e>h, f>g, g>h)&task=winning-move",
        ],
    ),
    ("game.silver.title", &["game=silver&counters=4&task=winning-move"]),
    ("game.staircase.title", &["game=staircase&counters=5&task=winning-move"]),
    ("game.turtles.title", &["game=turtles&counters=4&task=winning-move"]),
    ("game.mock-turtles.title", &["game=mock-turtles&counters=4&task=winning-move"]),
    ("game.ruler.title", &["game=ruler&counters=4&task=grundy-value"]),
    // A deal shows a mid-game limit only if it is a P-position, which would give away the answer to
    // a question about the start. So this level is a whole game, which always starts at an
    // N-position.
    ("game.fibonacci.title", &["game=fibonacci&heap-size=45&task=win&first=you"]),
    // One size of bar deals few positions. These can be solved by hand, and each fills a worksheet.
    (
        "game.chomp.title",
        &[
            "game=chomp&counters=2&heap-size=7&task=winning-move",
            "game=chomp&counters=2&heap-size=10&task=winning-move",
            "game=chomp&counters=3&heap-size=5&task=winning-move",
            "game=chomp&counters=4&heap-size=4&task=winning-move",
            "game=chomp&counters=5&heap-size=5&task=winning-move",
        ],
    ),
    ("practice.bush", &["game=hackenbush&counters=2&task=grundy-value"]),
    ("game.hackenbush.title", &["game=hackenbush&task=winning-move"]),
];
/// Past the ladder these come round again and again, larger each time. Each has the key of its title, and its rules.
const ENDLESS: [(&str, &str); 4] = [
    ("game.nim.title", "nim"),
    ("game.lasker.title", "lasker"),
    ("game.scoring.title", "scoring(5)"),
    ("practice.mixed", "nim + lasker + subtraction(2,5,6)"),
];

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Practice {
    /// The level, counted from 0.
    pub level: u32,
    pub streak: u32,
}

impl Practice {
    pub fn at(level: u32) -> Self {
        Self { level, streak: 0 }
    }

    pub fn shifted(self, levels: i32) -> Self {
        Self::at(self.level.saturating_add_signed(levels))
    }

    /// The state after an answer. `attempts` counts the answers to that exercise, including this
    /// one.
    pub fn answered(self, correct: bool, attempts: u32) -> Self {
        match self.streak + 1 {
            _ if !correct || attempts > 1 => Self::at(self.level),
            STREAK => self.shifted(1),
            streak => Self { streak, ..self },
        }
    }

    /// After an exercise was given up, or skipped.
    pub fn given_up(self) -> Self {
        Self::at(self.level)
    }

    pub fn title(self) -> Text {
        if let Some(level) = LADDER.get(self.level as usize) {
            return message!(level.0);
        }
        let (game, counters, size) = self.endless();
        message!("practice.endless", game = message!(game.0), count = counters, largest = size - 1)
    }

    /// Past the ladder: the game, the number of heaps, and the size that they stay below.
    fn endless(self) -> ((&'static str, &'static str), u32, u32) {
        let beyond = self.level.saturating_sub(LADDER.len() as u32);
        let counters = (4 + beyond / ENDLESS.len() as u32).min(limits::COUNTERS);
        let size = beyond.saturating_mul(4).saturating_add(20).min(limits::SQUARES);
        (ENDLESS[beyond as usize % ENDLESS.len()], counters, size)
    }

    /// The set-up of an exercise. `entropy` is any number, and chooses among the level's boards.
    pub fn attributes(self, entropy: u32) -> Attributes {
        if let Some((_, boards)) = LADDER.get(self.level as usize) {
            return Attributes::from_query(boards[entropy as usize % boards.len()]);
        }
        let ((_, rules), counters, size) = self.endless();
        let mut attributes = Attributes::from_query(&format!(
            "task=winning-move&counters={counters}&heap-size={size}"
        ));
        attributes.set(Attribute::Game, Some(rules));
        attributes
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{engine::Position, play::tests::open};

    /// The starts of 300 exercises at the level with this title.
    fn starts(title: &str) -> Vec<Position> {
        let level = LADDER.iter().position(|level| level.0 == title).unwrap();
        let start = |seed: u32| {
            let query = Practice::at(level as u32).attributes(seed).to_query();
            open(&format!("{query}&seed={seed}")).position().clone()
        };
        (0..300).map(start).collect()
    }

    #[test]
    fn three_first_answers_in_a_row_lead_on_and_anything_else_breaks_the_streak() {
        let right = |practice: Practice| practice.answered(true, 1);
        let two = right(right(Practice::at(4)));
        assert_eq!((two, right(two)), (Practice { level: 4, streak: 2 }, Practice::at(5)));
        assert_eq!(
            [two.given_up(), two.answered(false, 1), two.answered(true, 2)],
            [Practice::at(4); 3]
        );
        assert_eq!(Practice::at(0).shifted(-1), Practice::at(0));
    }

    #[test]
    fn every_level_has_a_title_and_deals_an_exercise() {
        for practice in (0..30).chain([u32::MAX]).map(Practice::at) {
            assert!(!practice.title().is_empty(), "{practice:?}");
            let boards = LADDER.get(practice.level as usize).map_or(1, |level| level.1.len());
            for entropy in 0..boards as u32 {
                let session = open(&practice.attributes(entropy).to_query());
                assert!(
                    session.setting_errors.is_empty() && session.open_task().is_some(),
                    "{practice:?}"
                );
            }
        }
    }

    #[test]
    fn no_two_of_the_first_hundred_levels_share_a_title() {
        let titles: BTreeSet<String> =
            (0..100).map(|level| Practice::at(level).title().in_english()).collect();
        assert_eq!(titles.len(), 100);
    }

    #[test]
    fn the_fibonacci_level_deals_openings_that_can_be_won() {
        for start in starts("game.fibonacci.title") {
            // The notation puts a mid-game limit in brackets.
            assert!(start.grundy() != 0 && !start.to_string().contains('('), "{start}");
        }
    }

    #[test]
    fn the_chomp_level_has_many_positions_of_each_outcome() {
        let bars = starts("game.chomp.title");
        let distinct = |is_p: bool| {
            let alike = bars.iter().filter(|bar| (bar.grundy() == 0) == is_p);
            alike.map(Position::to_string).collect::<BTreeSet<_>>().len()
        };
        let (p, n) = (distinct(true), distinct(false));
        assert!(p >= 10 && n >= 20, "{p} P-positions and {n} N-positions");
    }
}
