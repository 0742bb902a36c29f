//! Properties of the parsers, for the fuzz targets and the seeded tests. Each panics if it
//! fails to hold.

use super::{
    Attributes, Session, Task,
    homework::{self, Homework, Set, Work, saved_set::SavedSet},
};
use crate::engine::{Position, Rules};

/// Whatever parses prints to text that parses to the same position.
pub fn notation(text: &str) {
    if let Ok(position) = text.parse::<Position>() {
        assert_eq!(position.to_string().parse(), Ok(position), "{text:?}");
    }
}

/// A condition that parses can be tried on any heap, and prints to one that allows the same moves.
pub fn condition(text: &str) {
    if let Ok(rules) = Rules::take(text) {
        let printed =
            rules.to_string().parse::<Rules>().unwrap_or_else(|error| panic!("{text:?}: {error}"));
        let moves = |rules: &Rules| {
            Position::new(rules, &[0, 1, 12, 1000]).map(|heaps| heaps.moves().collect::<Vec<_>>())
        };
        assert_eq!((&printed, moves(&printed)), (&rules, moves(&rules)), "{text:?}");
    }
}

/// Any query gives a game, whose link opens the same start with no error.
pub fn query(text: &str) {
    let mut session = Session::new(Attributes::from_query(text), 1);
    session.settle();
    let mut reopened = Session::new(Attributes::from_query(&session.link()), 1);
    reopened.settle();
    assert_eq!(reopened.setting_errors, [], "{text:?}");
    assert_eq!(reopened.history.start(), session.history.start(), "{text:?}");
}

/// A save either opens and then saves the same again, or changes nothing.
pub fn save(text: &str) {
    let mut session = Session::new(Attributes::default(), 1);
    session.settle();
    let before = session.save();
    if session.load(text).is_ok() {
        // An answer that is judged as the save opens may be refuted on the board, and a refutation is not kept.
        assert!(session.load(&session.save()).is_ok(), "{text:?}");
        let saved = session.save();
        assert!(session.load(&saved).is_ok(), "{text:?}");
        assert_eq!(session.save(), saved, "{text:?}");
    } else {
        assert_eq!(session.save(), before, "{text:?}");
    }
}

/// A set that parses can be written as a link and read back unchanged, and validating it does not
/// panic.
pub fn set(text: &str) {
    if let Ok(set) = Set::from_query(text) {
        assert_eq!(Set::from_query(&set.to_query()).as_ref(), Ok(&set), "{text:?}");
        _ = Homework::new(&set, str::to_owned);
    }
}

/// Work that parses can be written and read back unchanged, put on boards, and marked. The text is
/// given a valid checksum first, because a fuzzer would never find one by chance.
pub fn work(text: &str) {
    let body = text.split("&check=").next().unwrap_or(text);
    let Ok(work) = Work::read(&Work::with_check(body)) else {
        return;
    };
    assert_eq!(Work::read(&work.write()).as_ref(), Ok(&work), "{text:?}");
    let set = Set {
        credit: "partial".into(),
        problems: Task::all()
            .filter(|task| task.name() != "period")
            .map(|task| Attributes::from_query(&format!("game=nim&task={}", task.name())).into())
            .collect(),
        ..Set::default()
    };
    let mut homework = Homework::new(&set, str::to_owned).expect("the set is sound");
    let mut dealt =
        homework.deal(homework.student("Sam").expect("it is a name")).expect("Nim needs no solver");
    let ids = dealt.work.ids.iter().copied().take(work.records.len()).collect();
    dealt.work.merge(Work { ids, ..work });
    for index in 0..dealt.starts.len() {
        let saved = homework.board(&dealt, index).1;
        assert!(homework.record_after(&dealt, index, &saved).is_some(), "{text:?}");
        for answer in homework.answers(&dealt, index) {
            homework.replay(&dealt, index, Some(&answer));
        }
    }
    let marked = homework.mark_one(&homework::write_hand_in(&dealt.work)).expect("it is whole");
    assert!(marked.dealt.work.solved() <= dealt.work.solved(), "{text:?}");
}

/// What the teacher's browser keeps of a set can be written and read back unchanged.
pub fn saved_set(text: &str) {
    if let Ok(saved) = SavedSet::read(text) {
        assert_eq!(SavedSet::read(&saved.write()).as_ref(), Ok(&saved), "{text:?}");
    }
}

/// Searching any text for hand-ins does not panic, and each one found has a valid line number.
pub fn hand_in(text: &str) {
    for found in homework::find_hand_ins(text).unwrap_or_default() {
        assert!((1..=text.lines().count()).contains(&found.line), "{text:?}");
        _ = found.work.map(|work| Work::read(&work));
    }
    let set = Set { problems: vec![Default::default()], ..Set::default() };
    homework::Gradebook::default().search(&set, &"mail".into(), text);
}
