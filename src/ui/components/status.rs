//! What has happened, and what comes next.

use yew::prelude::*;

use super::{Props, rich::rich, stage::picture};
use crate::ui::{hooks::use_focus, scene::Status};

#[component]
pub(super) fn StatusRow(Props { scene }: &Props<Status>) -> Html {
    let node = use_focus(scene.focus);
    let class = classes!(
        "status",
        scene.is_question.then_some("question"),
        scene.is_waiting.then_some("waiting"),
        scene.won.map(|won| if won { "won" } else { "lost" }),
    );
    html! {
        <div class="status-row">
            <div role="status">
                <p ref={node} part="status" {class} tabindex="-1">
                    <span class="news">{ rich(&scene.news) }</span>{ " " }<b>{ rich(&scene.prompt) }</b>
                </p>
                if let Some(note) = &scene.note { <p class="note">{ rich(note) }</p> }
                <p class="spoken">{ scene.spoken.to_string() }</p>
            </div>
            if let Some(stage) = &scene.asked { <div class="asked">{ picture(stage) }</div> }
            <p class="match">
                if let Some(([wins, losses], words)) = &scene.score {
                    <b class="score" role="img" aria-label={words.to_string()} title={words.to_string()}>{ format!("{wins} : {losses}") }</b>
                }
                if let Some(level) = &scene.level { <span class="level">{ level.to_string() }</span> }
            </p>
        </div>
    }
}
