//! What the solver must answer before the scenes can show all that they should.
//!
//! A scene only reads what the oracle already knows, and shows "?" for the rest. The board sends the first
//! request that this finds to the solver, and draws again when the answer comes.

use super::{graph, side};
use crate::{
    engine::{Convention, Part, Request, Surface},
    play::{Session, cells, request_in},
    ui::interaction::{Panels, Tab},
};

pub fn next_request(session: &Session, panels: &Panels) -> Option<Request> {
    // Under normal play the values decide everything, and the session itself asks for those.
    if session.waiting_for.is_some()
        || session.setup.start_settings.convention == Convention::Normal
    {
        return session.waiting_for.clone();
    }
    let search = |position: &_| request_in(session.oracle.outcome(position));
    let for_the_start = || {
        (session.exercise.is_some() && !session.is_labelling())
            .then(|| search(session.history.start()))
    };
    let for_labels = || lone_parts(session, panels).iter().find_map(|part| search(&part.alone()));
    let for_the_graph = || {
        let is_open = side::open_tab(session, panels) == Some(Tab::Graph);
        is_open.then(|| graph::positions_to_search(session, panels).iter().find_map(search))
    };
    // Kayles has a rule that gives its verdicts, so only the overlay needs its quotient.
    let for_the_overlay = || {
        (session.shows_overlay() && !session.is_decided_by_values())
            .then(|| session.position().request_for_a_quotient())?
    };
    for_the_start()
        .flatten()
        .or_else(for_the_overlay)
        .or_else(for_labels)
        .or_else(|| for_the_graph().flatten())
        .or_else(|| for_the_review(session))
}

/// The lone squares and heaps whose outcome is shown or explained.
fn lone_parts(session: &Session, panels: &Panels) -> Vec<Part> {
    let wrong_cell =
        session.exercise.as_ref().and_then(|exercise| exercise.feedback.as_ref()?.wrong_cell);
    let mut parts: Vec<Part> =
        wrong_cell.and_then(|index| session.cells().into_iter().nth(index)).into_iter().collect();
    if !session.shows_overlay() {
        return parts;
    }
    parts.extend(panels.inspected.clone());
    if side::open_tab(session, panels) == Some(Tab::Table) {
        let (_, table, filled) = side::table_cells(session, panels);
        parts.extend(table.into_iter().take(filled));
    }
    // The parts are searched only once the position is solved. If it is too hard, more searches would
    // only keep the solver busy.
    if session.oracle.outcome(session.position()).is_ok() {
        for (term, own) in session.position().terms().into_iter().enumerate() {
            match session.surface(term) {
                Surface::Strip | Surface::Places => {
                    parts.extend(cells(&own[0], session.strip_length(term)))
                }
                Surface::Piles | Surface::Pins => parts.extend_from_slice(own),
                // A row of coins has a label for the whole row, and one for a lone head on each place.
                Surface::Own => {
                    parts.extend_from_slice(own);
                    parts.extend(cells(&own[0], own[0].state.len() as u32));
                }
                // A game on a grid needs no search.
                Surface::Grid => {}
            }
        }
    }
    parts
}

fn for_the_review(session: &Session) -> Option<Request> {
    if !session.can_review() {
        return None;
    }
    let mut history = session.history.clone();
    (session.first_reviewed()..session.history.ply()).rev().chain([0]).find_map(|ply| {
        history.seek(ply);
        request_in(session.oracle.outcome(history.position()))
    })
}
