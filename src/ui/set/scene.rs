//! From a set's session to what its header and footer show.

use crate::{
    play::homework::{Delivery, SetSession, State, Work, shown_title, write_hand_in},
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
    pub delivery: Delivery,
    /// Says that written answers must be handed in, whatever a platform is sent.
    pub essay_note: Text,
    /// Says that the platform keeps a higher score from before.
    pub earlier_score: Text,
    /// Says that the work may not be kept, or may not count.
    pub warning: Text,
    /// Why earlier work could not be opened.
    pub unreadable: Text,
    /// A name that is spelt almost the same, and has work in this browser.
    pub namesake: Option<String>,
}

impl SetScene {
    /// `student` is the name that the element has, which may be blank.
    pub fn new(
        title: &str,
        student: &str,
        session: Result<&SetSession, &Text>,
        has_storage: bool,
    ) -> Self {
        let identity = session.ok().and_then(|session| session.platform.identity());
        let delivery = session.map(SetSession::delivery).unwrap_or_default();
        let earlier_score = session.ok().and_then(SetSession::earlier_score);
        let work = session.ok().and_then(SetSession::work);
        let typed = Some(student.trim().to_owned()).filter(|name| !name.is_empty());
        let unreadable = session.ok().and_then(|session| session.unreadable.as_ref());
        let may_have_mistyped = identity.is_none() && work.is_some_and(|work| !work.has_answers());
        Self {
            title: title.into(),
            delivery,
            warning: Text::sentences(&[
                warning(delivery, has_storage),
                session
                    .is_ok_and(SetSession::has_an_essay_in_one_browser)
                    .then(|| message!("set.long-essay"))
                    .into(),
            ]),
            earlier_score: earlier_score
                .map(|score| {
                    message!("set.earlier-score", percent = (100.0 * score).round() as u32)
                })
                .into(),
            essay_note: (session.is_ok_and(|session| session.homework.has_essays())
                && !matches!(delivery, Delivery::ByHand | Delivery::NotFound))
            .then(|| message!("set.essays"))
            .into(),
            namesake: session.ok().filter(|_| may_have_mistyped).and_then(SetSession::namesake),
            error: session.err().cloned().into(),
            asks_name: session.is_ok() && identity.is_none() && typed.is_none(),
            can_change_student: identity.is_none(),
            student: identity.map(|identity| identity.name).or(typed),
            states: work.iter().flat_map(|work| &work.records).map(|record| record.state).collect(),
            score: work.map(score).into(),
            hand_in: work.map(|work| hand_in(title, work)).into(),
            unreadable: unreadable
                .map(|error| message!("set.unread", problem = error.message()))
                .into(),
            ..Self::default()
        }
    }
}

fn warning(delivery: Delivery, has_storage: bool) -> Text {
    let of_the_platform = match delivery {
        Delivery::ByHand | Delivery::Offered | Delivery::Passed => None,
        Delivery::Failed => Some("set.lms-failed"),
        Delivery::NoCredit => Some("set.no-credit"),
        Delivery::Ended => Some("set.lms-ended"),
        Delivery::NotFound => Some("set.no-lms"),
    };
    // While a platform keeps the work, the browser's copy is only a spare.
    let is_at_risk = !has_storage && !matches!(delivery, Delivery::Passed | Delivery::NoCredit);
    let keys = of_the_platform.into_iter().chain(is_at_risk.then_some("set.no-storage"));
    Text::sentences(&keys.map(|key| message!(key)).collect::<Vec<_>>())
}

fn score(work: &Work) -> Text {
    let solved = message!("set.score", solved = work.solved(), total = work.records.len());
    let left = match work.open() {
        0 => message!("set.finished"),
        count => message!("set.left", count = count),
    };
    let points = work
        .is_weighted()
        .then(|| message!("set.points", earned = work.earned(), total = work.total()));
    Text::join(&[solved, points.into(), left], " · ")
}

/// A line for people to read, and then the code.
pub(crate) fn hand_in(title: &str, work: &Work) -> Text {
    let set = shown_title(title);
    let head = message!(
        "set.hand-in-head",
        set = set,
        name = work.author(),
        solved = work.solved(),
        total = work.records.len()
    );
    Text::join(&[head, (write_hand_in(work) + "\n").into()], "\n")
}
