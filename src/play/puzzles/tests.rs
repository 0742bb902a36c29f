use std::collections::BTreeSet;

use super::{
    strategies::{Play, Strategy},
    *,
};
use crate::{
    engine::{Outcome, Position},
    play::{Session, tests::open},
};

fn board(puzzle: Puzzle) -> Session {
    open(&puzzle.attributes().to_query())
}

/// The exact chance that a player who picks each move at random beats the computer.
fn chance_of_random_play(session: &Session) -> f64 {
    let mean = |chances: &[f64]| chances.iter().sum::<f64>() / chances.len() as f64;
    let all = |position: &Position| position.followers().collect();
    Play { session, choices: &all, combine: &mean, known: Default::default() }
        .chance(session.position())
}

#[test]
fn the_measures_agree_with_cases_that_can_be_worked_by_hand() {
    let session = |position: &str| open(&board_at(position).to_query());
    assert_eq!(chance_of_random_play(&session("nim 4")), 0.25);
    // One of the two first moves wins, the computer then takes 1, and one of the last two wins.
    assert_eq!(chance_of_random_play(&session("scoring(2) 4")), 0.25);
    assert_eq!(chance_of_random_play(&session("nim 3 3")), 0.0);
    let winners =
        |position: &str| Strategy::ALL.map(|strategy| strategy.can_win(&session(position)));
    assert_eq!(winners("nim 4"), [true, false, false]);
    assert_eq!(winners("nim 7 4"), [false, false, true]);
    assert_eq!(winners("misère nim 2"), [false, true, true]);
}

#[test]
fn every_level_can_be_won_and_is_less_likely_to_be_won_by_luck_than_the_last() {
    for world in &WORLDS {
        let mut last_chance = 1.0;
        for puzzle in world.puzzles() {
            let session = board(puzzle);
            assert!(session.setting_errors.is_empty(), "{}", puzzle.id());
            assert_eq!(
                session.oracle.outcome(session.position()),
                Ok(Outcome::N),
                "{}",
                puzzle.id()
            );
            let chance = chance_of_random_play(&session);
            assert!(
                0.0 < chance && chance < last_chance,
                "{}: {chance} after {last_chance}",
                puzzle.id()
            );
            last_chance = chance;
        }
        assert!(last_chance < 1.0 / 50.0, "{}: {last_chance}", world.name);
    }
}

#[test]
fn from_the_third_level_on_no_thoughtless_strategy_wins_unless_it_is_the_worlds_idea() {
    for world in &WORLDS {
        for (puzzle, strategy) in world
            .puzzles()
            .skip(2)
            .flat_map(|puzzle| Strategy::ALL.map(|strategy| (puzzle, strategy)))
        {
            let is_the_idea = world.name == "copycat" && strategy == Strategy::EvenUp;
            assert!(
                is_the_idea || !strategy.can_win(&board(puzzle)),
                "{}: {strategy:?}",
                puzzle.id()
            );
        }
    }
}

#[test]
fn each_world_has_its_words_its_picture_and_its_lesson() {
    for world in &WORLDS {
        assert!(["title", "teaser", "tip", "idea"].iter().all(|what| !world.text(what).is_empty()));
        assert!(
            include_str!("../../../static/pages/learn.html")
                .contains(&format!(r#"class="lesson" id="{}""#, world.lesson))
        );
        assert!(
            include_str!("../../../static/pictures.svg")
                .contains(&format!(r#"<view id="{}""#, world.picture))
        );
    }
}

#[test]
fn ids_and_days_keep_their_positions() {
    let rows: Vec<&str> = include_str!("../../../tests/data/puzzles.tsv").lines().skip(1).collect();
    assert!(rows.len() >= 64 + 14);
    for (id, position) in rows.iter().map(|row| row.split_once('\t').unwrap()) {
        let puzzle = id.parse().map_or_else(|_| Puzzle::named(id, 0).unwrap(), Puzzle::Daily);
        assert_eq!(puzzle.attributes().get(Attribute::Position), Some(position), "{id}");
    }
    assert_eq!(Puzzle::named(" Race 2.", 0).map(Puzzle::id).as_deref(), Some("race-2"));
    assert_eq!(
        (Puzzle::named("race-9", 0), Puzzle::named("daily", 7)),
        (None, Some(Puzzle::Daily(7)))
    );
    assert_eq!(
        Puzzle::named("race-8", 0).and_then(Puzzle::next).map(Puzzle::id).as_deref(),
        Some("copycat-1")
    );
}

#[test]
fn each_daily_puzzle_of_ten_weeks_can_be_won_and_takes_thought() {
    let mut positions = BTreeSet::new();
    for day in 20_818..20_888 {
        let session = board(Puzzle::Daily(day));
        assert_eq!(session.oracle.outcome(session.position()), Ok(Outcome::N), "{day}");
        assert!(!Strategy::ALL.iter().any(|strategy| strategy.can_win(&session)), "{day}");
        positions.insert(session.position().to_string());
    }
    assert!(positions.len() > 55, "{}", positions.len());
}

#[test]
fn stars_and_streaks_are_counted() {
    let stars = |took_a_hint, tried_again| Help { took_a_hint, tried_again }.stars();
    assert_eq!(
        [stars(false, false), stars(true, false), stars(false, true), stars(true, true)],
        [3, 2, 2, 1]
    );
    let is_solved = |day| [3, 5, 6, 7].contains(&day);
    assert_eq!([7, 8, 9, 3, 0].map(|today| streak(today, is_solved)), [3, 3, 0, 1, 0]);
}
