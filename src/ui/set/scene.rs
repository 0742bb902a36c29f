//! From a set's session to what its header and footer show.

use crate::{
    play::homework::{SetSession, State, Work, write_hand_in},
    text::{Text, message},
};

#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct SetScene {
    pub title: String,
    /// Why the set cannot be made.
    pub error: Text,
    pub asks_name: bool,
    pub student: Option<String>,
    pub can_change_student: bool,
    /// Who was working before, and may carry on.
    pub earlier: Option<String>,
    /// The state of each problem. It is empty until they are dealt.
    pub states: Vec<State>,
    pub score: Text,
    pub hand_in: Text,
    /// Whether scores reach a platform, so that nothing need be handed in.
    pub is_reporting: bool,
    pub store_warning: Text,
    pub work_warning: Text,
}

impl SetScene {
    /// `student` is the name that the element has, which may be blank.
    pub fn new(title: &str, student: &str, session: Result<&SetSession, &Text>) -> Self {
        let identity = session.ok().and_then(SetSession::identity);
        let work = session.ok().and_then(SetSession::work);
        let typed = Some(student.trim().to_owned()).filter(|name| !name.is_empty());
        let unreadable = session.ok().and_then(|session| session.unreadable.as_ref());
        Self {
            title: title.into(),
            error: session.err().cloned().into(),
            asks_name: session.is_ok() && identity.is_none() && typed.is_none(),
            can_change_student: identity.is_none(),
            student: identity.map(|identity| identity.name).or(typed),
            states: work.iter().flat_map(|work| &work.records).map(|record| record.state).collect(),
            score: work.map(score).into(),
            hand_in: work.map(|work| hand_in(title, work)).into(),
            work_warning: unreadable
                .map(|error| message!("set.unread", problem = error.message()))
                .into(),
            ..Self::default()
        }
    }
}

fn score(work: &Work) -> Text {
    let solved = message!("set.score", solved = work.solved(), total = work.records.len());
    let left = match work.open() {
        0 => message!("set.finished"),
        count => message!("set.left", count = count),
    };
    Text::join(&[solved, left], " · ")
}

/// A line for people to read, and then the code.
pub(crate) fn hand_in(title: &str, work: &Work) -> Text {
    let set = if title.is_empty() { message!("set.untitled") } else { title.into() };
    let head = message!(
        "set.hand-in-head",
        set = set,
        name = &work.student,
        solved = work.solved(),
        total = work.records.len()
    );
    Text::join(&[head, (write_hand_in(work) + "\n").into()], "\n")
}
