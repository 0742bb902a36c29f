use super::*;

fn verdicts(events: Vec<Event>) -> Vec<(bool, u32)> {
    let answer = |event| match event {
        Event::Answer { correct, attempts, .. } => Some((correct?, attempts)),
        _ => None,
    };
    events.into_iter().filter_map(answer).collect()
}

fn answer(session: &mut Session, answer: Answer) -> Vec<(bool, u32)> {
    verdicts(act(session, Action::Answer(answer)))
}

fn enter(session: &mut Session, entries: &str) -> Vec<(bool, u32)> {
    for (index, entry) in entries.split(' ').enumerate() {
        act(session, Action::Enter(index, entry.into()));
    }
    answer(session, Answer::Entries)
}

#[test]
fn a_wrong_move_is_refuted_and_any_right_one_solves() {
    for right in ["13 9 19 23", "13 17 11 23", "13 17 19 15"] {
        let mut session = open("task=winning-move&position=nim 13 17 19 23&show-grundy");
        assert_eq!(verdicts(play(&mut session, "12 17 19 23")), [(false, 1)]);
        act(&mut session, Action::Reply);
        assert_eq!(
            (outcome(&session), session.shows_overlay(), session.can_hint()),
            (Outcome::P, false, false)
        );
        assert_eq!(verdicts(play(&mut session, right)), [(true, 2)]);
        assert!(session.shows_overlay() && !session.awaits_reply());
    }
}

#[test]
fn there_is_none_is_right_only_in_a_p_position() {
    assert_eq!(
        answer(&mut open("task=winning-move&position=kayles 9&misere"), Answer::NoMore),
        [(true, 1)]
    );
    let mut session = open("task=winning-move&position=kayles 9");
    assert_eq!(answer(&mut session, Answer::NoMore), [(false, 1)]);
    assert_eq!(at(&session), "kayles 4 4");
}

#[test]
fn all_winning_moves_need_each_one_but_not_its_twins() {
    let mut session = open("task=all-winning-moves&position=lasker 2 5 7");
    for text in ["2 5 6 1", "2 5 1 6", "2 5 2 5"] {
        assert_eq!(verdicts(play(&mut session, text)), []);
    }
    assert_eq!(answer(&mut session, Answer::NoMore), [(false, 1)]);
    play(&mut session, "2 5 4 3");
    assert_eq!(answer(&mut session, Answer::NoMore), [(true, 2)]);

    let mut session = open("task=all-winning-moves&position=1 1 1");
    play(&mut session, "1 1 0");
    assert_eq!(answer(&mut session, Answer::NoMore), [(true, 1)]);
}

#[test]
fn outcomes_values_and_labels_are_checked() {
    let mut session = open("task=outcome&position=nim 1 2 3");
    assert_eq!(answer(&mut session, Answer::Outcome(Outcome::N)), [(false, 1)]);
    act(&mut session, Action::Reply);
    assert_eq!((session.history.ply(), session.refutation().ply()), (0, 2));
    assert_eq!(answer(&mut session, Answer::Outcome(Outcome::P)), [(true, 2)]);

    let mut session = open("task=grundy-value&position=nim 10000 6383");
    assert_eq!(enter(&mut session, "x"), []);
    assert_eq!(enter(&mut session, "5"), [(false, 1)]);
    assert_eq!(session.position().to_string(), "nim 10000 6383");
    assert_eq!(session.refutation().position().grundy(), 5);
    assert_eq!(enter(&mut session, "16383"), [(true, 2)]);

    let mut session = open("task=label-outcomes&heap-size=6&misere");
    assert_eq!(enter(&mut session, "P N"), []);
    assert_eq!(enter(&mut session, "P N N N P N"), [(false, 1)]);
    assert_eq!(enter(&mut session, "N P N N N P"), [(true, 2)]);
    assert_eq!(
        enter(&mut open("task=label-values&game=lasker&heap-size=6"), "0 1 2 4 3 5"),
        [(true, 1)]
    );
}

#[test]
fn winning_needs_the_right_choice_of_who_starts() {
    let mut session = open("task=win&position=nim 1 1");
    assert_eq!(session.turn(), None);
    act(&mut session, Action::ChooseStarter(Seat::You));
    play(&mut session, "0 1");
    assert_eq!(verdicts(act(&mut session, Action::Reply)), [(false, 1)]);
    act(&mut session, Action::Restart);
    act(&mut session, Action::ChooseStarter(Seat::Computer));
    act(&mut session, Action::Reply);
    assert_eq!(verdicts(play(&mut session, "0 0")), [(true, 2)]);
    assert!(
        (0..20).all(|entropy| outcome(&open_with("task=win&first=you", entropy)) == Outcome::N)
    );
}

#[test]
fn tasks_deal_p_and_n_about_equally() {
    for game in ["scoring", "nim", "lasker", "wythoff", "kayles&misere"] {
        let is_p = |&entropy: &u32| {
            outcome(&open_with(&format!("task=outcome&game={game}"), entropy)) == Outcome::P
        };
        assert!((80..=120).contains(&(0..200).filter(is_p).count()), "{game}");
    }
}

#[test]
fn giving_up_is_reported_and_costs_an_attempt_if_the_exercise_is_opened_again() {
    let mut session = open("task=grundy-value&position=nim 1 2");
    let given_up = Event::GiveUp {
        task: Task::named("grundy-value").unwrap(),
        attempts: 0,
        position: "nim 1 2".into(),
    };
    assert!(act(&mut session, Action::GiveUp).contains(&given_up));
    act(&mut session, Action::Reopen);
    assert!(!session.shows_overlay());
    assert_eq!(enter(&mut session, "3"), [(true, 2)]);
}

#[test]
fn a_game_that_is_abandoned_is_an_attempt() {
    let mut session = open("task=win&position=nim 3 5&first=you");
    assert_eq!(verdicts(act(&mut session, Action::Restart)), []);
    play(&mut session, "3 4");
    assert_eq!(verdicts(act(&mut session, Action::Restart)), [(false, 1)]);

    let mut session = open("task=win&position=nim 3 5");
    act(&mut session, Action::ChooseStarter(Seat::Computer));
    act(&mut session, Action::Reply);
    assert_eq!(verdicts(act(&mut session, Action::Restart)), [(false, 1)]);
}

#[test]
fn a_variant_changes_a_seeded_deal() {
    let start = |variant| at(&open(&format!("game=nim&counters=6&seed=x{variant}")));
    assert_eq!((start(""), start("&variant=A")), (start("&variant="), start("&variant= a")));
    assert!(start("") != start("&variant=a") && start("&variant=a") != start("&variant=b"));
}

#[test]
fn a_wrong_value_or_outcome_leaves_the_position_on_the_board_and_marks_the_move() {
    let mut session = open("position=lasker 8 9 8&task=grundy-value");
    act(&mut session, Action::Enter(0, "10".into()));
    act(&mut session, Action::Answer(Answer::Entries));
    let marked = session.position().after(session.marked_move().unwrap());
    assert_eq!((at(&session), marked.grundy()), ("lasker 8 9 8".into(), 10));

    let mut session = open("position=nim 1 2&task=outcome");
    act(&mut session, Action::Answer(Answer::Outcome(Outcome::P)));
    assert_eq!(
        (at(&session), session.refutation().position().to_string()),
        ("nim 1 2".into(), "nim 1 1".into())
    );
    act(&mut session, Action::Answer(Answer::Outcome(Outcome::N)));
    assert_eq!(session.marked_move(), None);
}

#[test]
fn each_saved_typed_answer_opens_with_its_entry_and_its_attempts() {
    let saves = include_str!("../../../tests/data/saves-v3-tasks.txt");
    let expected = [
        ("nim-sum", "12", 1),
        ("p-rule", "n mod 7 = 0", 1),
        ("period", "14", 1),
        ("written", "Copy each move & win.\nZoé", 0),
    ];
    assert_eq!(saves.lines().count(), expected.len());
    for (saved, (task, entry, attempts)) in saves.lines().zip(expected) {
        let mut session = open("");
        session.load(saved).unwrap();
        solve(&mut session);
        let exercise = session.exercise.as_ref().unwrap();
        assert_eq!(
            (exercise.task.name(), exercise.entry(0), exercise.attempts),
            (task, entry, attempts)
        );
        assert_eq!(session.save(), saved);
    }
}
