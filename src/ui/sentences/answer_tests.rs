//! The questions whose answers are typed as text: a rule, a period, a nim-sum and a written answer.

use super::feedback;
use crate::play::{
    Action, Answer, Event,
    tests::{act, open},
};

/// The verdict on `text`, and what the board then says.
fn typed(query: &str, text: &str) -> (Option<bool>, String) {
    let mut session = open(query);
    act(&mut session, Action::Enter(0, text.into()));
    let events = act(&mut session, Action::Answer(Answer::Entries));
    let verdict = events.iter().find_map(|event| {
        if let Event::Answer { correct, .. } = event { Some(*correct) } else { None }
    });
    (verdict.flatten(), feedback(&session, session.exercise.as_ref().unwrap()).to_string())
}

#[test]
fn any_rule_that_picks_the_p_positions_is_right() {
    let query = "task=p-rule&game=subtraction(1,3,4)";
    for rule in [
        "n mod 7 in {0,2}",
        "n ≡ 0 or 2 (mod 7)",
        "n % 7 == 0 || n % 7 == 2",
        "n mod 14 in {0, 2, 7, 9}",
    ] {
        let (verdict, said) = typed(query, rule);
        assert!(verdict == Some(true) && said.contains("from 0 to 10000"), "{rule}: {said}");
    }
    assert_eq!(typed("task=p-rule&game=scoring(3)&misere", "n mod 4 = 1").0, Some(true));
    assert_eq!(typed("task=p-rule&game=scoring(1)", "N is even").0, Some(true));
    assert_eq!(typed("task=p-rule&game=scoring(4)", "Multiples of 5").0, Some(true));
}

#[test]
fn a_wrong_rule_is_shown_its_smallest_counterexample() {
    let query = "task=p-rule&game=subtraction(1,3,4)";
    for (rule, heap) in
        [("n mod 7 = 0", 2), ("even(n)", 4), ("n mod 7 in {0,2} and n < 9000", 9002)]
    {
        let (verdict, said) = typed(query, rule);
        assert!(verdict == Some(false) && said.contains(&format!("n = {heap}.")), "{rule}: {said}");
    }
    for unread in ["", "k = 2", "n mod"] {
        assert_eq!(typed(query, unread).0, None, "{unread}");
    }
}

#[test]
fn only_the_least_period_is_right_and_a_multiple_is_told_so() {
    let query = "task=period&game=kayles";
    assert_eq!([typed(query, "12").0, typed(query, "Period = 12").0], [Some(true); 2]);
    for (claim, is_a_multiple) in [("24", true), ("6", false), ("13", false)] {
        let (verdict, said) = typed(query, claim);
        assert_eq!(
            (verdict, said.contains("multiple")),
            (Some(false), is_a_multiple),
            "{claim}: {said}"
        );
    }
}

#[test]
fn a_nim_sum_is_of_the_sizes_whatever_the_game() {
    for game in ["nim", "kayles"] {
        let query = format!("task=nim-sum&position={game} 13 12 8");
        assert_eq!([typed(&query, "9").0, typed(&query, "33").0], [Some(true), Some(false)]);
    }
}

#[test]
fn a_written_answer_is_kept_whole_and_never_judged() {
    let text = "Pair them: a, b & c.\n\n100% “sure” <b>";
    let mut session = open("task=written&position=nim 3 3");
    act(&mut session, Action::Enter(0, text.into()));
    act(&mut session, Action::Answer(Answer::Entries));
    let mut reopened = open("");
    reopened.load(&session.save()).unwrap();
    assert_eq!(reopened.exercise.as_ref().unwrap().entry(0), text);
    assert_eq!(typed("task=written&position=nim 3 3", text).0, None);
}
