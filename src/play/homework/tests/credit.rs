//! Sets that are given for credit: keys, points, partial credit and fair deals.

use super::*;
use crate::play::{
    Attribute,
    homework::editing::{Edit, SetEditor},
};

fn keyed(problems: &[&str]) -> Set {
    Set { key: "k1".into(), ..set(problems) }
}

fn partial(problems: &[&str]) -> Homework {
    Homework::new(
        &Set { credit: "partial".into(), attempts: "1".into(), ..keyed(problems) },
        decompose,
    )
    .unwrap()
}

fn starts(homework: &mut Homework, name: &str) -> Vec<String> {
    deal(homework, name).starts.iter().map(Position::to_string).collect()
}

fn marked_score(homework: &mut Homework, work: &Work) -> f64 {
    let text = write_hand_in(work);
    with_the_solver(homework, |homework| homework.mark_one(&text)).unwrap().dealt.work.score()
}

const WEEK: [&str; 3] =
    ["game=nim&task=outcome", "game=kayles&task=winning-move", "game=lasker&task=grundy-value"];

#[test]
fn a_class_s_hand_ins_are_marked_after_two_edits_of_a_live_set() {
    for given in [keyed(&WEEK), set(&WEEK)] {
        let mut before = Homework::new(&given, decompose).unwrap();
        let mut editor = SetEditor::new(given.clone(), "a visit");
        editor.note_given_out(Some(given));
        for edit in [
            Edit::Title("Week one".into()),
            Edit::Type(Attribute::Question, "Who *wins*?".into()),
            Edit::Type(Attribute::Points, "3".into()),
            Edit::Shift { up: false },
            Edit::Add,
        ] {
            editor.apply(edit);
        }
        assert_eq!(editor.reopened(), [0; 0]);
        let mut reworded = Homework::new(&editor.set, decompose).unwrap();
        editor.apply(Edit::Select(0));
        editor.apply(Edit::Type(Attribute::HeapSize, "7".into()));
        assert_eq!(editor.reopened(), [0]);
        let mut changed =
            Homework::new(&Set::from_query(&editor.set.to_query()).unwrap(), decompose).unwrap();

        for name in class(25) {
            let (old, new) = (starts(&mut before, &name), starts(&mut reworded, &name));
            assert_eq!([&new[1], &new[0], &new[2]], [&old[0], &old[1], &old[2]], "{name}");
            assert_eq!(starts(&mut changed, &name)[1..], new[1..], "{name}");
            let hand_in = write_hand_in(&solved(&mut before, &name).work);
            let (solved, open) = (State::Solved, State::Open);
            assert_eq!(mark(&mut reworded, &hand_in), Ok(vec![solved, solved, solved, open]));
            assert_eq!(mark(&mut changed, &hand_in), Ok(vec![open, solved, solved, open]));
        }
    }
}

#[test]
fn a_copy_of_a_set_has_its_own_deals_and_takes_none_of_its_hand_ins() {
    let mut editor = SetEditor::new(keyed(&WEEK), "a visit");
    let mut first = Homework::new(&editor.set, decompose).unwrap();
    editor.apply(Edit::Copy);
    let mut copy = Homework::new(&editor.set, decompose).unwrap();
    assert_ne!(starts(&mut copy, "Ada"), starts(&mut first, "Ada"));
    assert_eq!(
        mark(&mut copy, &write_hand_in(&solved(&mut first, "Ada").work)),
        Err(HomeworkError::Foreign)
    );
}

#[test]
fn points_weigh_the_score() {
    let mut homework = homework(&[
        "game=nim&task=outcome&points=3",
        "game=nim&task=outcome",
        "task=written&points=4",
    ]);
    let mut dealt = deal(&mut homework, "Ada");
    work_on(&homework, &mut dealt, 0, answer);
    work_on(&homework, &mut dealt, 2, answer);
    assert_eq!(marked_score(&mut homework, &dealt.work), 3.0 / 8.0);
}

fn score_of_labels(
    homework: &mut Homework,
    name: &str,
    mut label: impl FnMut(usize, u32) -> u32,
) -> f64 {
    let mut dealt = deal(homework, name);
    let cells = board(homework, &dealt, 0).cells();
    let labels: Vec<u32> =
        cells.iter().enumerate().map(|(index, cell)| label(index, cell.grundy())).collect();
    work_on(homework, &mut dealt, 0, |session| {
        for (index, label) in labels.iter().enumerate() {
            act(session, Action::Enter(index, label.to_string()));
        }
        act(session, Action::Answer(Answer::Entries));
    });
    marked_score(homework, &dealt.work)
}

#[test]
fn a_table_that_is_nearly_right_earns_most_and_a_guess_earns_next_to_nothing() {
    let mut homework = partial(&["game=scoring(3)&task=label-values&heap-size=13&counters=1"]);
    // A constant guess gets 4 of the 13 cells, so 12 right is 8 of the other 9.
    let one_slip =
        score_of_labels(&mut homework, "Ada", |index, value| value + u32::from(index == 12));
    assert!((one_slip - 8.0 / 9.0).abs() < 0.01, "{one_slip}");
    for guess in 0..4 {
        assert_eq!(score_of_labels(&mut homework, "Ada", |_, _| guess), 0.0);
    }
    let mut random = crate::play::random::Random::new("guesses");
    let total: f64 = class(100)
        .map(|name| score_of_labels(&mut homework, &name, |_, _| random.below(4) as u32))
        .sum();
    assert!(total / 100.0 < 0.06, "{total}");
}

#[test]
fn two_of_three_winning_moves_earn_their_share() {
    let mut homework = partial(&["position=nim 3 5 7&task=all-winning-moves"]);
    let mut dealt = deal(&mut homework, "Ada");
    work_on(&homework, &mut dealt, 0, |session| {
        play(session, "2 5 7");
        play(session, "3 4 7");
        act(session, Action::Answer(Answer::NoMore));
    });
    assert!((marked_score(&mut homework, &dealt.work) - 2.0 / 3.0).abs() < 0.01);
}

#[test]
fn a_keyed_set_deals_no_empty_or_cancelling_heaps() {
    let problems = ["outcome", "winning-move", "grundy-value", "win"]
        .map(|task| format!("game=nim&counters=3&heap-size=8&task={task}"));
    let mut homework =
        Homework::new(&keyed(&problems.each_ref().map(String::as_str)), decompose).unwrap();
    for name in class(100) {
        for start in deal(&mut homework, &name).starts {
            let heaps: BTreeSet<u32> = start.values().into_iter().collect();
            assert!(heaps.len() == 3 && !heaps.contains(&0), "{start}");
        }
    }
}

#[test]
fn each_student_gets_their_own_rules_from_a_family() {
    let mut homework = Homework::new(
        &keyed(&["game=subtraction(3 of 1-7)&task=label-values&counters=1"]),
        decompose,
    )
    .unwrap();
    let mut rules = BTreeSet::new();
    for name in class(25) {
        let dealt = solved(&mut homework, &name);
        rules.insert(dealt.starts[0].parts()[0].rules.to_string());
        assert_eq!(marked_score(&mut homework, &dealt.work), 1.0);
    }
    assert!(
        rules.len() >= 14 && rules.iter().all(|rules| rules.matches(',').count() == 2),
        "{rules:?}"
    );
}

#[test]
fn what_version_2_stored_still_opens_deals_and_marks() {
    let link = include_str!("../../../../tests/data/set-v2.txt").trim();
    let set = Set::from_query(link).unwrap();
    assert_eq!(set.to_query(), link);
    let mut homework = Homework::new(&set, decompose).unwrap();
    for line in include_str!("../../../../tests/data/deals-v2.tsv").lines() {
        let (name, dealt) = line.split_once('\t').unwrap();
        assert_eq!(starts(&mut homework, name).join("\t"), dealt);
    }
    let text = include_str!("../../../../tests/data/work-v2.txt").trim();
    let work = homework.read_work(text).unwrap();
    assert_eq!((work.write().as_str(), work.records[0].mistakes.len()), (text, 1));
    let states =
        mark(&mut homework, include_str!("../../../../tests/data/hand-in-v1-work-v2.txt")).unwrap();
    assert_eq!(states, [vec![State::Solved; 10], vec![State::Submitted]].concat());
}
