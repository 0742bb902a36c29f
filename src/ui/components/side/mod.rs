//! The panel beside the stage.

mod graph;
mod moves;
mod settings;
pub(super) mod why;

use std::rc::Rc;

use graph::GraphPanel;
use moves::MoveList;
use settings::{SetupPanel, editor_panel};
use why::{WhyPanel, table_panel};
use yew::prelude::*;

use super::{Props, widgets::button};
use crate::{
    text::message,
    ui::{
        hooks::use_language,
        scene::{Panel, Side},
    },
};

#[component]
pub(super) fn SidePanel(Props { scene }: &Props<Rc<Side>>) -> Html {
    let language = &use_language();
    let (part, panel) = match &scene.panel {
        Panel::Why(why) => (Some("overlay"), html! { <WhyPanel scene={why.clone()} /> }),
        Panel::Brief(sentence, more) => (
            Some("overlay"),
            html! { <>{ why::paragraph(language, "brief", sentence) }{ button(more) }</> },
        ),
        Panel::Table(table) => (Some("overlay"), table_panel(language, table)),
        Panel::Graph(graph) => (Some("overlay"), html! { <GraphPanel scene={graph.clone()} /> }),
        Panel::Moves(moves) => (None, html! { <MoveList scene={moves.clone()} /> }),
        Panel::Setup(setup) => (None, html! { <SetupPanel scene={setup.clone()} /> }),
        Panel::Editor(editor) => (None, editor_panel(language, editor)),
    };
    html! {
        <div class="side">
            if scene.tabs.len() > 1 {
                <div class="tabs" role="group" aria-label={language.say(&message!("tab.list"))}>{ for scene.tabs.iter().map(button) }</div>
            }
            <div {part} class="panel" role="group" aria-label={language.say(&scene.name)} tabindex="0">{ panel }</div>
        </div>
    }
}
