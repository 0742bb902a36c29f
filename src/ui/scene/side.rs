//! The panel beside the stage, and its tabs.

use std::rc::Rc;

use super::{
    Control, Editor, Entry, Graph, Look, Mex, Setup, Sheet, Why,
    graph::graph,
    settings,
    sheet::sheet,
    stage::Value,
    why::{in_brief, mex, why},
};
use crate::{
    engine::{Part, Surface, limits},
    play::{Action, Attribute, Controls, Reveal, Seat, Session, Task, Topic, cells},
    text::{Text, message},
    ui::{
        gesture::Intent,
        interaction::{Detail, Panels, Tab},
        sentences,
    },
};

/// The table grows by a row of this many heaps when it is full.
const TABLE_ROW: usize = 12;
const TABLE_SIDE: u32 = 6;
/// The most undone moves that are listed.
const UNDONE: usize = 400;

#[derive(Clone, PartialEq, Debug)]
pub struct Table {
    pub buttons: Vec<Control>,
    pub sheet: Sheet,
    pub latest: Option<Mex>,
}

#[derive(Clone, PartialEq, Debug)]
pub struct ListedMove {
    pub who: Text,
    pub made: Text,
    pub is_undone: bool,
    /// If the move threw away a win, this has the comment on it and the button to retry it.
    pub slip: Option<(Text, Option<Control>)>,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Moves {
    /// The review's summary, and the button to retry the losing move.
    pub review: Option<(Text, Option<Control>)>,
    pub first_number: usize,
    pub list: Vec<ListedMove>,
    pub note: Option<Text>,
    pub line: Option<Control>,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Panel {
    Why(Rc<Why>),
    /// One sentence, and the button that opens [`Panel::Why`].
    Brief(Text, Control),
    Table(Table),
    Graph(Rc<Graph>),
    Moves(Rc<Moves>),
    Setup(Rc<Setup>),
    Editor(Editor),
}

#[derive(Clone, PartialEq, Debug)]
pub struct Side {
    pub tabs: Vec<Control>,
    pub name: Text,
    pub panel: Panel,
}

/// The games of the sum that have lone squares or heaps to tabulate.
fn tabulated(session: &Session) -> Vec<&Part> {
    session
        .position()
        .terms()
        .into_iter()
        .map(|parts| &parts[0])
        .filter(|part| part.has_lone_parts())
        .collect()
}

/// The tabs that the board offers, each with its name.
fn tabs(session: &Session) -> Vec<(Tab, Text)> {
    let overlay = session.shows_overlay() && !session.is_preparing();
    let has_why = [Topic::Outcomes, Topic::Sum, Topic::Why, Topic::Mex]
        .into_iter()
        .any(|topic| session.setup.explains(topic));
    let has_table = session.explains(Topic::Table) && !tabulated(session).is_empty();
    let tabs = [
        (Tab::Why, has_why),
        (Tab::Table, has_table),
        (Tab::Graph, session.explains(Topic::Graph)),
    ];
    tabs.into_iter()
        .filter(|tab| overlay && tab.1)
        .map(|(tab, _)| (tab, name(session, tab)))
        .collect()
}

fn name(session: &Session, tab: Tab) -> Text {
    message!(match tab {
        Tab::Why => "tab.why",
        Tab::Table => "tab.table",
        Tab::Graph => "tab.graph",
        Tab::Moves if session.can_review() => "tab.review",
        Tab::Moves => "tab.moves",
        Tab::Setup => "tab.setup",
    })
}

/// The buttons in the heading that open the moves and the set-up, and close them again.
pub(super) fn panel_buttons(session: &Session, panels: &Panels) -> Vec<Control> {
    let button = |tab: Tab| {
        let is_open = open_tab(session, panels) == Some(tab);
        let intent = if is_open { Intent::ClosePanel } else { Intent::ShowTab(tab) };
        Control::new(name(session, tab), intent).look(Look::Choice(is_open))
    };
    vec![button(Tab::Moves), button(Tab::Setup)]
}

/// The tab that is open, if there is any.
pub(super) fn open_tab(session: &Session, panels: &Panels) -> Option<Tab> {
    let tabs = tabs(session);
    let can_open = |tab: &Tab| match tab {
        Tab::Moves | Tab::Setup => session.setup.controls == Controls::Full,
        Tab::Why | Tab::Table | Tab::Graph => tabs.iter().any(|offered| offered.0 == *tab),
    };
    // A student who has lost a game that was a task is shown where they went wrong.
    let has_lost_a_task = session.open_task().is_some_and(Task::is_a_game) && session.can_review();
    let chosen = panels.tab.filter(can_open);
    let open = chosen.or(has_lost_a_task.then_some(Tab::Moves)).or(tabs.first().map(|tab| tab.0));
    open.filter(|_| !panels.editing)
}

pub fn side(session: &Session, panels: &Panels) -> Option<Side> {
    if panels.editing {
        return Some(Side {
            tabs: Vec::new(),
            name: message!("control.edit"),
            panel: Panel::Editor(settings::editor(session, panels)),
        });
    }
    let tabs = tabs(session);
    let open = open_tab(session, panels)?;
    let name = name(session, open);
    let is_brief = panels.detail == Detail::Brief
        && session.setup.controls == Controls::Full
        && session.explains(Topic::Why);
    if open == Tab::Why && is_brief && session.revealed == Reveal::Nothing {
        let (sentence, more) = in_brief(session);
        return Some(Side { tabs: Vec::new(), name, panel: Panel::Brief(sentence, more) });
    }
    let control = |(tab, label): (Tab, Text)| {
        Control::new(label, Intent::ShowTab(tab)).look(Look::Choice(tab == open))
    };
    Some(Side {
        tabs: tabs.into_iter().map(control).collect(),
        name,
        panel: match open {
            Tab::Why => Panel::Why(why(session, panels).into()),
            Tab::Table => Panel::Table(table(session, panels)),
            Tab::Graph => Panel::Graph(graph(session, panels).into()),
            Tab::Moves => Panel::Moves(moves(session).into()),
            Tab::Setup => Panel::Setup(settings::setup(session, panels).into()),
        },
    })
}

/// The game whose table is shown, the table's cells, and how many of them are filled in.
pub(super) fn table_cells<'a>(
    session: &'a Session,
    panels: &Panels,
) -> (&'a Part, Vec<Part>, usize) {
    let games = tabulated(session);
    let chosen = games.iter().find(|part| part.term == panels.table.0);
    let (game, filled) = chosen.map_or((games[0], 0), |&part| (part, panels.table.1));
    let count = match game.rules.surface() {
        Surface::Grid => TABLE_SIDE,
        _ => (((filled / TABLE_ROW + 1) * TABLE_ROW) as u32).min(limits::SQUARES),
    };
    let parts = cells(game, count);
    let filled = filled.min(parts.len());
    (game, parts, filled)
}

fn table(session: &Session, panels: &Panels) -> Table {
    let games = tabulated(session);
    let (game, parts, filled) = table_cells(session, panels);
    let to = |label, filled| Control::new(label, Intent::Table(game.term, filled));
    let mut buttons = vec![
        to(message!("table.next"), filled + 1)
            .look(Look::Primary)
            .only_if(filled < parts.len())
            .repeating(),
        to(message!("table.back"), filled.saturating_sub(1)).only_if(filled > 0).repeating(),
        to(message!("table.fill"), parts.len()).only_if(filled < parts.len()),
    ];
    for part in games.iter().filter(|_| games.len() > 1) {
        buttons.push(
            Control::new(part.rules.full_title(), Intent::Table(part.term, 0))
                .look(Look::Choice(part.term == game.term)),
        );
    }
    let entry = |index: usize| match index < filled {
        true => Entry::Value(Value::of(session, &parts[index], true)),
        false => Entry::Blank,
    };
    let latest = filled.checked_sub(1);
    Table {
        buttons,
        sheet: sheet(&parts, latest, entry),
        latest: latest.map(|index| mex(session, &parts[index])),
    }
}

fn moves(session: &Session) -> Moves {
    let history = &session.history;
    let first = session.first_reviewed();
    let blunders = session.blunders();
    let retry = |ply: usize| {
        let control = Control::act(message!("review.retry", number = ply + 1), Action::Retry(ply));
        (session.mover(ply) != Seat::Computer).then_some(control)
    };
    let turns = if session.is_refuting() { &[] } else { history.turns() };
    let listed =
        turns.iter().enumerate().take(history.ply() + UNDONE).skip(first).map(|(ply, turn)| {
            let slip =
                blunders.iter().position(|blunder| blunder.ply == ply).map(|nth| match nth {
                    // The review's summary already explains this blunder.
                    0 => (message!("review.slip"), None),
                    _ => (
                        Text::sentences(&[
                            message!("review.slip"),
                            sentences::better(session, &blunders[nth]),
                        ]),
                        retry(ply),
                    ),
                });
            ListedMove {
                who: sentences::seat(session.mover(ply)),
                made: sentences::short_move(session, turn),
                is_undone: ply >= history.ply(),
                slip,
            }
        });
    let list: Vec<ListedMove> = listed.collect();
    let opening = || {
        (
            sentences::review(session, &blunders),
            blunders
                .first()
                .and_then(|last| retry(last.ply))
                .map(|control| control.look(Look::Primary)),
        )
    };
    let line = match session.is_on_the_line() {
        true => Control::new(message!("moves.drop"), Intent::set(Attribute::Moves, None)),
        false => Control::new(message!("moves.keep"), Intent::KeepLine),
    };
    let can_keep = session.exercise.is_none() && (history.ply() > 0 || session.is_on_the_line());
    Moves {
        review: session.can_review().then(opening),
        first_number: first + 1,
        note: match session.is_on_the_line() {
            true => Some(message!("moves.prepared")),
            false => list.is_empty().then(|| message!("moves.none")),
        },
        list,
        line: can_keep.then(|| line.look(Look::Quiet)),
    }
}
