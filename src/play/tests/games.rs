use super::*;
use crate::engine::Question;

const GAMES: [&str; 10] = [
    "scoring",
    "subtraction(2,5,6)",
    "nim",
    "lasker",
    "kayles",
    "dawson",
    "grundy",
    "wythoff",
    "silver",
    "nim%2Bkayles%2Bscoring",
];

/// Where the computer moves to from a position, once for each of `tries` boards.
fn replies(query: &str, tries: u32) -> Vec<String> {
    let reply = |entropy| {
        let mut session = open_with(&format!("first=computer&{query}"), entropy);
        act(&mut session, Action::Reply);
        at(&session)
    };
    (0..tries).map(reply).collect()
}

#[test]
fn a_deal_can_be_won_and_one_slip_loses_it() {
    for (game, entropy) in GAMES.iter().flat_map(|game| (0..8).map(move |entropy| (game, entropy)))
    {
        let query = format!(
            "game={game}&misere={}&first={}",
            entropy % 2,
            Seat::WORDS[entropy as usize / 2 % 2]
        );
        let mut session = open_with(&query, entropy);
        assert!(!session.position().is_over(), "{query}");
        let mut slip = entropy >= 4;
        let mut expected = Seat::You;
        while session.winner().is_none() {
            if session.awaits_reply() {
                act(&mut session, Action::Reply);
                continue;
            }
            let verdict =
                analyze(session.position(), session.setup.start_settings.convention).unwrap();
            assert_eq!(
                verdict.outcome == Outcome::N,
                expected == Seat::You,
                "{query} at {}",
                at(&session)
            );
            let losing =
                session.position().moves().find(|&step| !verdict.winning_moves.contains(&step));
            if slip && losing.is_some() {
                (slip, expected) = (false, Seat::Computer);
            }
            let step =
                if expected == Seat::You { verdict.winning_moves[0] } else { losing.unwrap() };
            act(&mut session, Action::Play(step));
        }
        assert_eq!(session.winner(), Some(expected), "{query}");
        session.blunders();
        solve(&mut session);
        assert_eq!(session.blunders().len(), usize::from(expected == Seat::Computer), "{query}");
    }
}

#[test]
fn a_deal_with_no_choice_still_has_a_move() {
    assert_eq!(at(&open("heap-size=2&counters=2")), "scoring(3) 1 1");
    assert_eq!(outcome(&open("game=nim&heap-size=200&counters=64&first=computer")), Outcome::P);
    assert!(!open("game=subtraction(9000)").position().is_over());
}

#[test]
fn the_perfect_opponent_varies_among_its_wins() {
    let mut seen = replies("position=nim 13 17 19 23", 40);
    seen.sort();
    seen.dedup();
    assert_eq!(seen, ["nim 13 17 11 23", "nim 13 17 19 15", "nim 13 9 19 23"]);
}

#[test]
fn when_lost_it_takes_little_and_leaves_one_winning_reply() {
    for reply in replies("position=nim 3 5 6", 20) {
        assert_eq!(reply.parse::<crate::engine::Position>().unwrap().tokens(), 13, "{reply}");
        assert_eq!(
            analyze(&reply.parse().unwrap(), Convention::Normal).unwrap().winning_moves.len(),
            1,
            "{reply}"
        );
    }
}

#[test]
fn weaker_opponents_err_at_their_stated_rate_but_finish() {
    for (level, expected) in [("strong", 250), ("casual", 1000)] {
        let errors = replies(&format!("position=nim 3 4 5&opponent={level}"), 2000)
            .into_iter()
            .filter(|to| to != "nim 1 4 5");
        assert!(errors.count().abs_diff(expected) < 70, "{level}");
        assert_eq!(replies(&format!("position=nim 9 0&opponent={level}"), 30), ["nim 0 0"; 30]);
        assert_eq!(
            replies(&format!("position=nim 9 1&misere&opponent={level}"), 30),
            ["nim 0 1"; 30]
        );
    }
}

#[test]
fn undo_and_redo_go_by_your_own_turns_and_cancel_a_reply() {
    let mut session = open("position=nim 3 4 5");
    play(&mut session, "nim 1 4 5");
    assert_eq!(session.play_to("nim 0 4 5"), Err(InputError::NotYourMove));
    act(&mut session, Action::Undo);
    assert_eq!(act(&mut session, Action::Reply), []);
    act(&mut session, Action::Redo);
    act(&mut session, Action::Reply);
    let later = at(&session);
    act(&mut session, Action::Undo);
    assert_eq!((at(&session).as_str(), session.turn()), ("nim 3 4 5", Some(Seat::You)));
    act(&mut session, Action::Redo);
    assert_eq!((at(&session), session.turn()), (later, Some(Seat::You)));
}

#[test]
fn the_winner_follows_the_convention() {
    for (query, winner) in [
        ("", Seat::You),
        ("misere", Seat::Computer),
        ("opponent=human", Seat::First),
        ("opponent=human&misere", Seat::Second),
    ] {
        let mut session = open(&format!("position=subtraction(2) 3&{query}"));
        assert_eq!(play(&mut session, "1").last(), Some(&Event::Over { winner }));
        assert_eq!((session.turn(), session.play_to("0")), (None, Err(InputError::GameOver)));
    }
    assert_eq!(open("position=nim 0&misere").winner(), Some(Seat::You));
}

#[test]
fn past_the_solvers_budget_play_goes_on() {
    let mut session =
        Session::new(Attributes::from_query("position=dawson 900 800&misere&first=computer"), 1);
    session.settle();
    for question in [Question::Quotient, Question::Verdict] {
        let request = session.waiting_for.clone().unwrap();
        assert_eq!(request.question, question);
        session.apply(Action::Solved(request, Vec::new()));
    }
    session.apply(Action::Reply);
    assert_eq!(session.turn(), Some(Seat::You));
    assert_eq!(session.oracle.outcome(session.position()), Err(Unknown::TooHard));
}

/// Seeds are promised to give the same game in every release.
#[test]
fn seeded_games_never_change() {
    for row in include_str!("../../../tests/data/seeds.tsv").lines().skip(1) {
        let (query, expected) = row.split_once('\t').unwrap();
        let mut session = open_with(query, 77);
        act(&mut session, Action::Name("Ada".into()));
        let mut seen = vec![at(&session)];
        while session.turn().is_some() && session.exercise.is_none() && seen.len() < 5 {
            let step = session.position().moves().last().unwrap();
            let action = if session.awaits_reply() { Action::Reply } else { Action::Play(step) };
            act(&mut session, action);
            seen.push(at(&session));
        }
        assert_eq!(seen.join("; "), expected, "{query}");
    }
}

#[test]
fn a_board_plays_misere_by_the_quotient_at_any_size() {
    for (position, is_exact) in [
        ("octal(0.123) 9000 77 4001", true),
        ("dawson 20 19 18 17 16 15 14 13 12 11 10", true),
        ("dawson 3 %2B grundy 5", false),
    ] {
        let mut session = open(&format!("position={position}&misere"));
        assert_eq!(session.quotient().is_some(), is_exact, "{position}");
        let win = session.oracle.solution(session.position()).unwrap().listed().first().copied();
        act(&mut session, Action::Play(win.unwrap()));
        assert_eq!(session.oracle.outcome(session.position()), Ok(Outcome::P), "{position}");
    }
}
