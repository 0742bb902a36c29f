//! Once the solver has answered all that `next_request` asks, no scene lacks an outcome.

use super::{Entry, Panel, next_request, side, stage};
use crate::{
    engine::{Job, limits},
    play::{Action, Session, tests::open},
    ui::interaction::{Interaction, Panels, Tab},
};

/// Stands in for the solver until the scenes need nothing more.
pub(super) fn answer_requests(session: &mut Session, panels: &Panels) {
    while let Some(request) = next_request(session, panels) {
        let mut job = Job::new(&request, limits::SEARCH_BYTES).unwrap();
        while job.advance(1000) == Ok(false) {}
        session.apply(Action::Solved(request, job.answer()));
    }
}

/// Everything that the board draws, as text in which an unknown outcome is `Some(None)`.
fn drawn(session: &Session, interaction: &Interaction) -> String {
    let values = match side(session, &interaction.panels).map(|side| side.panel) {
        Some(Panel::Graph(graph)) => graph.nodes.iter().map(|node| node.value).collect(),
        Some(Panel::Table(table)) => {
            let value =
                |entry: Entry| if let Entry::Value(value) = entry { Some(value) } else { None };
            table.sheet.slots.into_iter().filter_map(|slot| value(slot.entry)).collect()
        }
        _ => Vec::new(),
    };
    format!(
        "{values:?} {:?}",
        stage::stage(session, interaction, stage::Room::new((900.0, 400.0), 15.0))
    )
}

#[test]
fn every_outcome_that_is_shown_under_misere_play_gets_searched() {
    let positions = [
        "dawson 9 7 12",
        "grundy 9 8",
        "take(k <= n/2) 9 7",
        "graph(a>b, a>c, b>c, c>d) a b",
        "silver 2 5 7",
        "turtles THHTH",
        "octal(0.123) 9 + nim 4",
    ];
    let mut lacked_outcomes = 0;
    for position in positions {
        for tab in [Tab::Why, Tab::Table, Tab::Graph] {
            let mut session =
                open(&format!("position={}&misere&show-grundy", position.replace('+', "%2B")));
            let mut interaction = Interaction::default();
            interaction.panels.tab = Some(tab);
            interaction.panels.table = (0, 8);
            lacked_outcomes +=
                usize::from(drawn(&session, &interaction).contains("outcome: Some(None)"));
            answer_requests(&mut session, &interaction.panels);
            assert!(
                !drawn(&session, &interaction).contains("outcome: Some(None)"),
                "{position}, {tab:?}"
            );
        }
    }
    assert!(lacked_outcomes > 8, "only {lacked_outcomes} of these needed the solver");
}
