use super::{
    hosts::{Browser, Moodle, Network},
    *,
};
use crate::play::random::Random;

const TWO: [&str; 2] = ["task=outcome&game=nim", "task=winning-move&game=kayles"];
const TABLE: &str = "task=label-values&game=nim&heap-size=13";

fn begin(set: &Set, name: &str, browser: &Browser, platform: Box<dyn Platform>) -> SetSession {
    let homework = Homework::new(set, decompose).unwrap();
    let mut session = SetSession::new(homework, Box::new(browser.clone()), platform);
    session.begin(&session.student(false, name).unwrap()).unwrap();
    session
}

fn tab(problems: &[&str], name: &str, browser: &Browser) -> SetSession {
    begin(&set(problems), name, browser, Box::new(NoPlatform(Delivery::ByHand)))
}

fn in_moodle(problems: &[&str], browser: &Browser, moodle: &Moodle) -> SetSession {
    begin(&set(problems), "", browser, moodle.launch())
}

fn board_of(session: &SetSession, index: usize) -> Session {
    let (assignment, setup, saved) = session.board(index).unwrap();
    open_problem(assignment, &setup, &saved)
}

fn work_in(session: &mut SetSession, index: usize, work: impl Fn(&mut Session)) -> Vec<usize> {
    let mut board = board_of(session, index);
    assert!(session.observe(index, &board.save()).is_empty());
    work(&mut board);
    session.observe(index, &board.save())
}

fn give_up(board: &mut Session) {
    act(board, Action::GiveUp);
}

fn guess(value: u32) -> impl Fn(&mut Session) {
    move |board| {
        act(board, Action::Enter(0, value.to_string()));
        act(board, Action::Answer(Answer::Entries));
    }
}

fn states(session: &SetSession) -> Vec<State> {
    session.work().unwrap().records.iter().map(|record| record.state).collect()
}

fn marked(session: &mut SetSession) -> Vec<State> {
    let hand_in = write_hand_in(session.work().unwrap());
    mark(&mut session.homework, &hand_in).unwrap()
}

#[test]
fn two_tabs_add_to_the_same_work_and_the_first_to_close_a_problem_counts() {
    let browser = Browser::default();
    let mut first = tab(&TWO, "Ada", &browser);
    let mut second = tab(&TWO, "Ada", &browser);
    assert!(browser.0.borrow().is_empty());
    assert!(work_in(&mut first, 0, answer).is_empty());
    assert_eq!(work_in(&mut second, 1, answer), [0]);
    assert_eq!(work_in(&mut first, 1, give_up), [1]);
    assert_eq!(states(&tab(&TWO, "Ada", &browser)), [State::Solved; 2]);
}

#[test]
fn labels_typed_in_one_tab_outlast_an_answer_in_another() {
    let (browser, problems) = (Browser::default(), [TABLE, TWO[0]]);
    let mut typing = tab(&problems, "Ada", &browser);
    let mut other = tab(&problems, "Ada", &browser);
    for cell in 0..12 {
        work_in(&mut typing, 0, |board| drop(act(board, Action::Enter(cell, "7".into()))));
        other.catch_up();
    }
    work_in(&mut other, 1, answer);
    assert_eq!(tab(&problems, "Ada", &browser).work().unwrap().records[0].entries, ["7"; 12]);
}

#[test]
fn wrong_labels_come_back_with_their_feedback_and_cost_no_second_attempt() {
    let browser = Browser::default();
    work_in(&mut tab(&[TABLE], "Ada", &browser), 0, |board| {
        (1..13).for_each(|cell| drop(act(board, Action::Enter(cell, cell.to_string()))));
        guess(5)(board);
    });
    let mut reloaded = tab(&[TABLE], "Ada", &browser);
    let feedback = board_of(&reloaded, 0).exercise.unwrap().feedback;
    assert_eq!(feedback.and_then(|feedback| feedback.wrong_cell), Some(0));
    for (value, attempts) in [(5, 1), (6, 2)] {
        work_in(&mut reloaded, 0, guess(value));
        assert_eq!(reloaded.work().unwrap().records[0].attempts, attempts);
    }
}

#[test]
fn names_that_differ_only_in_their_accents_keep_their_own_work() {
    let browser = Browser::default();
    work_in(&mut tab(&TWO, "Zoé", &browser), 0, give_up);
    let mut plain = tab(&TWO, "Zoe", &browser);
    assert_eq!(plain.namesake().as_deref(), Some("Zoé"));
    work_in(&mut plain, 0, answer);
    assert_eq!(states(&tab(&TWO, " zoe.", &browser))[0], State::Solved);
    assert_eq!(states(&tab(&TWO, "ZOÉ", &browser))[0], State::GivenUp);
}

#[test]
fn work_that_cannot_be_read_is_reported_and_set_aside() {
    let browser = Browser::default();
    work_in(&mut tab(&TWO, "Ada", &browser), 0, answer);
    browser.0.borrow_mut().values_mut().for_each(|text| *text = "grundy-work=9".into());
    let mut session = tab(&TWO, "Ada", &browser);
    work_in(&mut session, 1, answer);
    assert_eq!(session.unreadable, Some(HomeworkError::Newer));
    let stored = browser.0.borrow();
    assert!(stored.iter().any(|(key, text)| key.ends_with("#unread") && text == "grundy-work=9"));
}

#[test]
fn the_platform_names_the_student_before_the_page_and_the_last_visit() {
    let session = tab(&TWO, "Ada", &Browser::default());
    assert_eq!(session.student(true, " ").as_deref(), Some("Last"));
    assert_eq!(session.student(true, "Page").as_deref(), Some("Page"));
    let session = in_moodle(&TWO, &Browser::default(), &Moodle::default());
    assert_eq!(session.student(true, "Page").as_deref(), Some("s17"));
    assert_eq!(session.work().unwrap().author(), "Doe, Jo (s17)");
}

#[test]
fn a_change_of_attempts_lowers_no_mark_and_closes_no_problem() {
    let browser = Browser::default();
    let problems = ["task=grundy-value&position=nim 1 2", "task=grundy-value&position=nim 1 4"];
    let mut session = tab(&problems, "Ada", &browser);
    for (index, value) in [(0, 8), (0, 9), (0, 3), (1, 8), (1, 9)] {
        work_in(&mut session, index, guess(value));
    }
    let fewer = Set { attempts: "2".into(), ..set(&problems) };
    let mut session = begin(&fewer, "Ada", &browser, Box::new(NoPlatform(Delivery::ByHand)));
    assert_eq!(marked(&mut session), [State::Solved, State::Open]);
    assert_eq!(board_of(&session, 1).attempts_left(), Some(1));
    work_in(&mut session, 1, guess(5));
    assert_eq!(marked(&mut session), [State::Solved; 2]);
}

#[test]
fn a_score_that_moodle_lost_arrives_with_the_next_answer_a_resend_or_a_relaunch() {
    for way in ["answer", "resend", "relaunch"] {
        let (browser, moodle) = Default::default();
        let mut session = in_moodle(&TWO, &browser, &moodle);
        moodle.set_network(Network::Lossy);
        work_in(&mut session, 0, answer);
        moodle.set_network(Network::Up);
        match way {
            "answer" => drop(work_in(&mut session, 1, give_up)),
            "resend" => session.report(),
            _ => drop(in_moodle(&TWO, &browser, &moodle)),
        }
        assert_eq!(moodle.field("core.score.raw"), "50", "{way}");
    }
}

#[test]
fn an_earned_score_outlasts_a_replaced_package_and_lost_work() {
    for problems in [&TWO[..], &[TWO[1], TWO[0]]] {
        let moodle = Moodle::default();
        work_in(&mut in_moodle(&TWO, &Browser::default(), &moodle), 0, answer);
        if problems == TWO {
            moodle.0.borrow_mut().fields.remove("suspend_data");
        }
        let mut session = in_moodle(problems, &Browser::default(), &moodle);
        work_in(&mut session, 0, give_up);
        assert_eq!(moodle.field("core.score.raw"), "50");
        assert_eq!(session.earlier_score(), Some(0.5));
    }
}

#[test]
fn a_new_attempt_keeps_what_was_given_up_and_a_preview_shows_and_keeps_nothing() {
    let (browser, moodle): (Browser, Moodle) = Default::default();
    let mut preview = begin(&set(&TWO), "", &browser, moodle.launch_in_mode("browse"));
    work_in(&mut preview, 0, answer);
    assert_eq!(preview.delivery(), Delivery::NoCredit);
    assert!(!board_of(&preview, 0).shows_answer() && !board_of(&preview, 0).shows_overlay());
    assert!(browser.0.borrow().is_empty() && moodle.0.borrow().fields.is_empty());

    work_in(&mut in_moodle(&TWO, &browser, &moodle), 0, give_up);
    assert_eq!(states(&in_moodle(&TWO, &browser, &Moodle::default()))[0], State::GivenUp);
}

#[test]
fn work_that_is_too_long_for_the_platform_is_still_marked_in_full() {
    let problems = ["game=nim&heap-size=200&task=label-values"; 8];
    let (browser, moodle) = Default::default();
    let mut session = in_moodle(&problems, &browser, &moodle);
    (0..7).for_each(|index| drop(work_in(&mut session, index, answer)));
    for (browser, is_abridged) in [(browser, false), (Browser::default(), true)] {
        let mut session = in_moodle(&problems, &browser, &moodle);
        assert_eq!(marked(&mut session)[..7], [State::Solved; 7]);
        let records = &session.work().unwrap().records;
        assert_eq!(records.iter().any(|record| record.is_abridged), is_abridged);
    }
}

#[test]
fn the_page_the_platform_and_the_marking_agree_whatever_happens() {
    let problems =
        [TWO[0], TWO[1], "task=grundy-value&game=nim", "task=grundy-value&game=lasker", TABLE];
    for seed in 0..40 {
        let mut random = Random::new(&seed.to_string());
        let (browser, moodle) = Default::default();
        let mut tabs = [(); 2].map(|()| in_moodle(&problems, &browser, &moodle));
        let mut earned = BTreeSet::new();
        for _ in 0..random.below(25) {
            let session = &mut tabs[random.below(2)];
            let index = random.below(problems.len());
            let value = 90 + random.below(3) as u32;
            match random.below(10) {
                0..=5 if states(session)[index] != State::Open => {}
                0..=2 => drop(work_in(session, index, answer)),
                3 | 4 => drop(work_in(session, index, guess(value))),
                5 => drop(work_in(session, index, give_up)),
                6 => *session = in_moodle(&problems, &browser, &moodle),
                7 => drop(session.catch_up()),
                _ => moodle
                    .set_network([Network::Up, Network::Lossy, Network::Refusing][random.below(3)]),
            }
            earned.extend(
                (0..problems.len()).filter(|&index| states(session)[index] == State::Solved),
            );
        }
        // The network comes back, and each tab sends its score again as it closes.
        moodle.set_network(Network::Up);
        for session in &mut tabs {
            session.catch_up();
            session.report();
            assert_ne!(session.delivery(), Delivery::Failed, "{seed}");
        }
        let percent: f64 = moodle.field("core.score.raw").parse().unwrap_or(0.0);
        assert_eq!(percent, 20.0 * earned.len() as f64, "{seed}");
        let on_the_page = states(&tabs[0]);
        assert_eq!(tabs[0].work().unwrap().solved(), earned.len(), "{seed}");
        assert_eq!(states(&tabs[1]), on_the_page, "{seed}");
        assert_eq!(marked(&mut tabs[0]), on_the_page, "{seed}");
        assert_eq!(
            states(&in_moodle(&problems, &Browser::default(), &moodle)),
            on_the_page,
            "{seed}"
        );
    }
}
