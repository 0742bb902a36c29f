mod course;
mod exercises;
mod games;
mod limits;
mod matches;
#[cfg(feature = "classroom")]
mod progress;
mod properties;
mod reading;
mod settings;

use super::*;
use crate::engine::{Convention, Job, Outcome, Rules, analyze};

/// Stands in for the solver until nothing more is wanted.
pub(crate) fn solve(session: &mut Session) -> Vec<Event> {
    let mut events = Vec::new();
    while let Some(request) = session.waiting_for.clone() {
        let mut job = Job::new(&request, crate::engine::limits::SEARCH_BYTES).unwrap();
        while job.advance(1000) == Ok(false) {}
        events.extend(session.apply(Action::Solved(request, job.answer())));
    }
    events
}

fn open_with(query: &str, entropy: u32) -> Session {
    let mut session = Session::new(Attributes::from_query(query), entropy);
    session.settle();
    solve(&mut session);
    session
}

pub(crate) fn open(query: &str) -> Session {
    open_with(query, 1)
}

pub(crate) fn act(session: &mut Session, action: Action) -> Vec<Event> {
    [session.apply(action), solve(session)].concat()
}

pub(crate) fn play(session: &mut Session, position: &str) -> Vec<Event> {
    [session.play_to(position).unwrap(), solve(session)].concat()
}

pub(crate) fn at(session: &Session) -> String {
    session.position().to_string()
}

fn outcome(session: &Session) -> Outcome {
    analyze(session.position(), session.setup.start_settings.convention).unwrap().outcome
}
