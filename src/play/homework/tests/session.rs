use std::{cell::RefCell, rc::Rc};

use super::*;

/// One store that several tabs share.
#[derive(Clone, Default)]
struct Shared {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    scores: Rc<RefCell<Vec<Option<f64>>>>,
    student_id: Option<&'static str>,
}

impl WorkStore for Shared {
    fn identity(&self) -> Option<Identity> {
        self.student_id.map(|id| Identity { id: id.into(), name: "Lovelace, Ada".into() })
    }

    fn last_student(&self) -> Option<String> {
        Some("Last".into())
    }

    fn capacity(&self) -> usize {
        usize::MAX
    }

    fn load(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn save(&self, work: SavedWork) {
        self.texts.borrow_mut().insert(work.key, work.text);
        self.scores.borrow_mut().push(work.score);
    }

    fn set_aside(&self, key: &str, text: &str) {
        self.texts.borrow_mut().insert(format!("{key}#unread"), text.into());
    }
}

fn tab(store: &Shared) -> SetSession {
    let problems = ["task=outcome&game=nim", "task=winning-move&game=kayles"];
    let mut session = SetSession::new(homework(&problems), Box::new(store.clone()));
    session.begin("Ada").unwrap();
    session
}

fn solve_problem(session: &mut SetSession, index: usize) -> Vec<usize> {
    let mut board = board(&session.homework, session.dealt.as_ref().unwrap(), index);
    assert!(session.observe(index, &board.save()).is_empty());
    answer(&mut board);
    session.observe(index, &board.save())
}

#[test]
fn two_tabs_add_to_the_same_work_and_nothing_is_saved_before_an_answer() {
    let store = Shared::default();
    let (mut first, mut second) = (tab(&store), tab(&store));
    assert!(solve_problem(&mut first, 0).is_empty());
    assert_eq!(solve_problem(&mut second, 1), [0]);
    assert_eq!(first.merge_stored_work(), [1]);
    assert_eq!(*store.scores.borrow(), [Some(0.5), Some(1.0)]);
    assert_eq!(tab(&store).work().unwrap().solved(), 2);
}

#[test]
fn work_that_cannot_be_read_is_reported_and_set_aside() {
    let store = Shared::default();
    solve_problem(&mut tab(&store), 0);
    store.texts.borrow_mut().values_mut().for_each(|text| *text = "grundy-work=9".into());
    let mut session = tab(&store);
    solve_problem(&mut session, 1);
    assert_eq!(session.unreadable, Some(HomeworkError::Newer));
    assert!(
        store
            .texts
            .borrow()
            .iter()
            .any(|(key, text)| key.ends_with("#unread") && text == "grundy-work=9")
    );
}

#[test]
fn the_platform_names_the_student_before_the_host_the_page_and_the_last_visit() {
    let session = tab(&Shared::default());
    let work =
        |names_the_student| HostWork { text: session.work().unwrap().write(), names_the_student };
    assert_eq!(session.student(None, " ").as_deref(), Some("Last"));
    assert_eq!(session.student(Some(&work(false)), "Page").as_deref(), Some("Page"));
    assert_eq!(session.student(Some(&work(true)), "Page").as_deref(), Some("Ada"));
    let in_a_platform = tab(&Shared { student_id: Some("s17"), ..Shared::default() });
    assert_eq!(in_a_platform.student(Some(&work(true)), "Page").as_deref(), Some("s17"));
}
