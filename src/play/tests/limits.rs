//! The largest games.

use super::*;
use crate::engine::{Judge, Position, Question, Solution};

#[test]
fn a_slow_table_is_left_to_the_solver_and_play_need_not_wait_for_it() {
    let slow = format!("position=octal(4.{}) 1500 3&show-grundy", "7".repeat(32));
    let mut session = Session::new(Attributes::from_query(&slow), 1);
    session.settle();
    assert_eq!(session.waiting_for.clone().map(|request| request.question), Some(Question::Values));
    assert!(!session.shows_overlay() && session.play_to("1500 2").is_ok());
    assert_eq!(session.apply(Action::Reply), []);
    solve(&mut session);
    assert!(session.shows_overlay());
    assert_eq!((session.turn(), outcome(&session)), (Some(Seat::You), Outcome::P));
    assert_eq!(session.position().values(), at(&session).parse::<Position>().unwrap().values());

    let mut quick = Session::new(Attributes::from_query("position=kayles 900 %2B nim 10000"), 1);
    quick.settle();
    assert_eq!(quick.waiting_for.clone(), None);
}

#[test]
fn a_board_holds_no_more_tokens_than_play_can_reach() {
    let heaps = |count: usize| format!("position=lasker{}", " 5000".repeat(count));
    assert_eq!(open(&heaps(128)).setting_errors, []);
    assert_eq!(
        open(&(heaps(128) + " 1")).setting_errors,
        [(Attribute::Position, InputError::TooManyTokens)]
    );
    let saved = open(&heaps(128)).save().replace("5000", "5001");
    assert_eq!(open("").load(&saved), Err(InputError::TooManyTokens));
}

#[test]
fn a_solution_that_lists_few_wins_still_knows_them_all() {
    for text in ["kayles 700 3 90", "lasker 999 1000 5", "grundy 300 41", "nim 3 4 5"] {
        let position: Position = text.parse().unwrap();
        let wins = analyze(&position, Convention::Normal).unwrap().winning_moves;
        let solution = Solution::from(Judge::new(&position, Convention::Normal).unwrap());
        assert_eq!((0..).map_while(|place| solution.nth(place)).collect::<Vec<_>>(), wins);
        assert_eq!(
            position.moves().filter(|&step| solution.wins_by(&position, step)).collect::<Vec<_>>(),
            wins
        );
        assert_eq!(solution.find(|step| Some(&step) == wins.last()), wins.last().copied());
        assert_eq!(solution.count(), wins.len());
        assert!(solution.listed().len() < 45);
    }
}

#[test]
fn the_longest_rules_and_a_very_long_game_open_from_their_saves() {
    let sets: Vec<String> =
        (1..=64).map(|first| format!("subtraction({first}-{})", first + 999)).collect();
    let sets = open(&format!("counters=64&game={}", sets.join("%2B")));
    assert_eq!(open(&sets.link()).position(), sets.position());

    let mut long = open(&format!("opponent=human&position=nim{}", " 10000".repeat(10)));
    for ply in 0..90_000 {
        let left = crate::engine::HeapsLeft(9999 - ply / 10, 0);
        long.history.play(crate::engine::Move::new(ply as usize % 10, left)).unwrap();
    }
    for session in [sets, long] {
        let mut copy = open("");
        copy.load(&session.save()).unwrap();
        assert_eq!(
            (copy.position(), copy.history.ply()),
            (session.position(), session.history.ply())
        );
    }
}

#[test]
fn labels_share_one_search_and_those_beyond_it_are_left_unmarked() {
    let [mut session, mut cut_short] = [(); 2].map(|()| {
        let query = "task=label-outcomes&game=dawson&position=3&heap-size=6&misere";
        let mut session = Session::new(Attributes::from_query(query), 1);
        for (index, label) in ["N", "N", "P", "P", "N", "N"].into_iter().enumerate() {
            session.apply(Action::Enter(index, label.into()));
        }
        session.apply(Action::Answer(Answer::Entries));
        // No quotient is found, so the search is needed.
        session.apply(Action::Solved(session.waiting_for.clone().unwrap(), Vec::new()));
        session
    });
    assert!(session.is_checking());
    let request = session.waiting_for.clone().unwrap();
    assert_eq!((request.question, request.position.parts().len()), (Question::Outcomes, 6));
    let feedback = |session: &Session| {
        session.exercise.as_ref().unwrap().feedback.as_ref().map(Feedback::correct)
    };
    cut_short.apply(Action::Solved(request, vec![0, 0, 1]));
    assert_eq!(feedback(&cut_short), Some(None));
    solve(&mut session);
    assert_eq!(feedback(&session), Some(Some(true)));
}

#[test]
fn a_new_deal_reaches_as_high_as_the_given_heaps_unless_it_is_seeded() {
    for (query, size) in [("", Some(28)), ("&seed=a", None), ("&heap-size=5", Some(5))] {
        let mut session = open(&format!("position=nim 12 19 27{query}"));
        act(&mut session, Action::NewDeal);
        assert_eq!(session.setup.heap_size, size, "{query}");
    }
}
