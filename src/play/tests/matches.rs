//! One game after another: the score, taking back, and prepared lines.

use super::*;
use crate::engine::Surface;

fn edit(attribute: Attribute, text: &str) -> Action {
    Action::Edit(attribute, Some(text.into()))
}

fn wins(session: &Session) -> [u32; 2] {
    session.score().map(|side| side.1)
}

#[test]
fn the_score_counts_each_finished_game_once() {
    let mut session = open("position=nim 2");
    play(&mut session, "0");
    assert_eq!(wins(&session), [1, 0]);
    act(&mut session, Action::Undo);
    assert_eq!(wins(&session), [0, 0]);
    act(&mut session, Action::Redo);
    act(&mut session, Action::Restart);
    play(&mut session, "1");
    act(&mut session, Action::Reply);
    assert_eq!(wins(&session), [1, 1]);
    act(&mut session, edit(Attribute::Misere, ""));
    assert_eq!(wins(&session), [1, 1]);
}

#[test]
fn whatever_replaces_a_game_can_be_taken_back() {
    for action in [
        Action::Restart,
        Action::NewDeal,
        edit(Attribute::Game, "kayles"),
        edit(Attribute::Counters, "5"),
        edit(Attribute::Misere, ""),
        edit(Attribute::First, "computer"),
        edit(Attribute::Position, "wythoff 3 4"),
    ] {
        let mut session = open("position=nim 3 4 5&opponent=human");
        play(&mut session, "1 4 5");
        let saved = session.save();
        session.apply_reversibly(action.clone());
        assert!(session.replaced_a_game_under_way(), "{action:?}");
        session.apply_reversibly(Action::TakeBack);
        assert_eq!((session.save(), session.can_take_back()), (saved, false), "{action:?}");
    }
}

#[test]
fn a_finished_game_keeps_its_winner_when_the_opponent_changes() {
    for (from, to, winner) in [("perfect", "human", Seat::You), ("human", "casual", Seat::First)] {
        let mut session = open(&format!("position=nim 2&opponent={from}"));
        play(&mut session, "0");
        act(&mut session, edit(Attribute::Opponent, to));
        let mut copy = open("");
        copy.load(&session.save()).unwrap();
        assert_eq!([session.winner(), copy.winner()], [Some(winner); 2]);
        act(&mut session, Action::Restart);
        assert_eq!(session.is_for_two(), to == "human");
    }
}

#[test]
fn a_prepared_line_opens_at_its_start_and_goes_move_by_move() {
    for line in ["nim 1 4 5; nim 1 4 2; nim 1 3 2", "1 4 5;1, 4, 2 ; (1, 3, 2);"] {
        let mut session = open(&format!("position=nim 3 4 5&moves={line}"));
        for expected in ["nim 3 4 5", "nim 1 4 5", "nim 1 4 2", "nim 1 3 2"] {
            assert_eq!((at(&session).as_str(), session.awaits_reply()), (expected, false));
            act(&mut session, Action::Redo);
        }
        assert!(open(&session.link()).is_on_the_line());
        act(&mut session, Action::PlayOn);
        assert!(session.awaits_reply());
    }
}

#[test]
fn a_bad_line_names_its_move() {
    for (query, cause) in [
        ("position=nim 3 4&moves=3 3; 2 2", "Move 2 of the line"),
        ("game=nim&moves=3 3", "needs a position"),
        ("position=nim 3 4&moves=3 3&task=win", "no task"),
    ] {
        let message = open(query).setting_errors[0].1.to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_view_changes_the_surface_where_the_game_has_both_and_never_the_deal() {
    for (query, view, surface) in [
        ("game=subtraction(1,3)", "heaps", Surface::Piles),
        ("game=nim", "strip", Surface::Strip),
        ("game=silver", "heaps", Surface::Strip),
        ("position=nim 500", "strip", Surface::Piles),
    ] {
        let session = open(&format!("{query}&seed=a&view={view}"));
        assert_eq!(session.surface(0), surface, "{query}");
        assert_eq!(at(&session), at(&open(&format!("{query}&seed=a"))));
    }
}

#[test]
fn a_save_of_version_2_opens_and_only_a_new_game_needs_it() {
    let mut session = open("position=nim 3&view=strip");
    assert!(session.save().starts_with("grundy-save=1&"));
    let saved = include_str!("../../../tests/data/saves-v2.txt").lines().next().unwrap();
    session.load(saved).unwrap();
    assert_eq!(
        (at(&session).as_str(), session.turn()),
        ("silver 2 5 7 + nim 3", Some(Seat::Second))
    );
    assert_eq!(session.save(), saved);
    assert_eq!(session.load(&saved.replace("save=2", "save=3")), Err(InputError::NewerSave));
}

#[test]
fn dials_speak_of_the_largest_heap_and_of_queens() {
    let dials = |session: &Session| {
        [Attribute::HeapSize, Attribute::Counters]
            .map(|deal_field| session.setting(deal_field, false))
    };
    let mut session = open("position=nim 12 19 27");
    act(&mut session, Action::SetDealField(Attribute::Counters, "4".into()));
    assert_eq!(dials(&session), ["27", "4"]);
    act(&mut session, Action::SetDealField(Attribute::HeapSize, "200".into()));
    assert!(session.form_error.as_ref().unwrap().1.to_string().contains("from 1 to 199"));
    act(&mut session, Action::SetDealField(Attribute::HeapSize, "1".into()));
    assert_eq!(at(&session), "nim 1 1 1 1");

    let mut session = open("game=wythoff");
    assert_eq!(dials(&session), ["10", "1"]);
    act(&mut session, Action::SetDealField(Attribute::Counters, "3".into()));
    assert_eq!(session.position().parts().len(), 3);
}
