//! From the session and the interaction to what is drawn. A scene is plain values: the components that draw
//! it know no rules, and redraw only what differs. Nothing here touches the DOM.

mod bar;
mod frame;
mod graph;
mod needs;
#[cfg(test)]
mod needs_tests;
mod result;
mod settings;
mod sheet;
mod side;
pub(super) mod stage;
mod task;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod touch_tests;
mod why;
mod widgets;

pub(super) use bar::{Bar, bar};
pub(super) use frame::{Controls, Heading, Status, controls, heading, pager, status};
pub(super) use graph::{Graph, Node};
pub(super) use needs::next_request;
pub(super) use result::{ResultCard, result};
pub(super) use settings::{Card, EditedPiece, Editor, Setup, gallery};
pub(super) use sheet::{Entry, Sheet, Slot, labelling};
pub(super) use side::{ListedMove, Moves, Panel, Side, Table, side};
pub(super) use task::{Task, name_form, task};
pub(super) use why::{Columns, Mex, Why};
pub(super) use widgets::{Control, Field, Look, Menu, Switch, Typed};
