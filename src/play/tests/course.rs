//! The games beyond plain heaps, in a session.

use super::*;
use crate::engine::{Question, rules::GAMES};

#[test]
fn every_game_deals_at_any_setting_and_each_deal_has_a_move_and_reads_back() {
    for listing in GAMES.iter().filter(|listing| listing.save_version > 1) {
        let rules = (listing.make)(listing.example).unwrap();
        for (size, counters) in [(3, 1), (4, 64), (200, 1), (200, 64)] {
            let session = open(&format!("game={rules}&heap-size={size}&counters={counters}"));
            assert_eq!(
                (&session.setting_errors[..], session.position().is_over()),
                (&[][..], false),
                "{rules} {size} {counters}"
            );
            assert_eq!(at(&session).parse().as_ref(), Ok(session.position()));
        }
        let deals: Vec<Session> =
            (0..12).map(|entropy| open_with(&format!("game={rules}"), entropy)).collect();
        assert!(deals.iter().all(|deal| outcome(deal) == Outcome::N), "{rules}");
        assert!(deals.iter().any(|deal| at(deal) != at(&deals[0])), "{rules}");
    }
}

#[test]
fn a_save_of_each_new_game_has_version_2_and_opens_where_it_was_left() {
    let saves: Vec<&str> = include_str!("../../../tests/data/saves-v2.txt").lines().collect();
    let mut session = open("");
    session.load(saves[1]).unwrap();
    assert_eq!(
        at(&session),
        "take(k <= n/2) 7 + subtraction(squares) 1 + octal(0.1[7]) 2 3 + fibonacci(4) 11 + staircase 3 3 1 + mock-turtles HTHT \
         + chomp 3 1 + graph(a>b, a>c, b>c) c b + hackenbush 0-1 0-3"
    );
    assert_eq!(session.save(), saves[1]);
    for position in ["subtraction(squares) 9", "octal(0.[7]) 9", "take(k = 1) 9", "chomp 2"] {
        assert!(
            open(&format!("position={position}")).save().starts_with("grundy-save=2&"),
            "{position}"
        );
    }
}

#[test]
fn a_save_of_a_game_on_pairs_has_version_3_and_opens_where_it_was_left() {
    let saved = include_str!("../../../tests/data/saves-v3.txt").trim_end();
    let mut session = open("");
    session.load(saved).unwrap();
    assert_eq!(at(&session), "divide 2 6 + euclid 4 7");
    assert_eq!(session.save(), saved);
}

#[test]
fn large_tables_are_left_to_the_solver_and_small_ones_are_not() {
    let wanted = |position: &str| {
        let mut session = Session::new(Attributes::from_query(&format!("position={position}")), 1);
        session.settle();
        let question = session.waiting_for.clone().map(|request| request.question);
        solve(&mut session);
        assert!(session.has_values() && session.waiting_for.clone().is_none(), "{position}");
        question
    };
    for position in
        ["chomp 10x10", "take(k <= n/2) 1000", "octal(0.[7]) 1000", "subtraction(primes) 10000"]
    {
        assert_eq!(wanted(position), Some(Question::Values), "{position}");
    }
    for position in
        ["chomp 5x10", "misere chomp 4x7", "take(k <= n/2) 200", "misere fibonacci 1000"]
    {
        assert_eq!(wanted(position), None, "{position}");
    }
}

#[test]
fn the_dials_count_what_each_game_is_made_of() {
    let dials = |session: &Session| {
        [Attribute::HeapSize, Attribute::Counters]
            .map(|deal_field| session.setting(deal_field, false))
            .join(" ")
    };
    for (position, before, after) in [
        ("chomp 4 4", "4 2", "4 5"),
        ("turtles THHTTT", "6 2", "6 5"),
        ("hackenbush 0-1 1-2 1-3 0-4 4-5 5-6", "6 2", "6 5"),
        ("staircase 1 7", "7 2", "7 5"),
    ] {
        let mut session = open(&format!("position={position}"));
        assert_eq!(dials(&session), before);
        act(&mut session, Action::SetDealField(Attribute::Counters, "5".into()));
        assert_eq!(dials(&session), after);
    }
}

#[test]
fn labelling_is_for_games_with_lone_parts_and_is_refused_for_the_rest() {
    for (game, labels) in [
        ("graph(a>b, a>c, b>c)", &["0", "1", "2"][..]),
        ("ruler&heap-size=4", &["1", "2", "1", "4"]),
    ] {
        let mut session = open(&format!("task=label-values&game={game}"));
        for (index, label) in labels.iter().enumerate() {
            act(&mut session, Action::Enter(index, label.to_string()));
        }
        act(&mut session, Action::Answer(Answer::Entries));
        assert_eq!(session.exercise.unwrap().feedback.unwrap().correct(), Some(true), "{game}");
    }
    for game in ["chomp", "hackenbush", "staircase"] {
        assert_eq!(
            open(&format!("task=label-values&game={game}")).setting_errors,
            [(Attribute::Task, InputError::NothingToLabel)]
        );
    }
}

#[test]
fn cutting_either_of_two_twin_edges_is_one_winning_move() {
    let mut session = open("task=all-winning-moves&position=hackenbush 0-1 0-1 0-1");
    play(&mut session, "0-1 0-1");
    act(&mut session, Action::Answer(Answer::NoMore));
    assert_eq!(session.exercise.unwrap().feedback.unwrap().correct(), Some(true));
}

#[test]
fn the_value_of_any_game_can_be_given() {
    for listing in GAMES {
        let mut session =
            open(&format!("task=grundy-value&game={}", (listing.make)(listing.example).unwrap()));
        let value = session.position().grundy().to_string();
        act(&mut session, Action::Enter(0, value));
        act(&mut session, Action::Answer(Answer::Entries));
        assert_eq!(
            session.exercise.unwrap().feedback.unwrap().correct(),
            Some(true),
            "{}",
            listing.name
        );
    }
}
