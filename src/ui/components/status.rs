//! What has happened, and what comes next.

use yew::prelude::*;

use super::{Props, rich::rich, stage::picture};
use crate::ui::hooks::use_language;
use crate::ui::{hooks::use_focus, scene::Status};

#[component]
pub(super) fn StatusRow(Props { scene }: &Props<Status>) -> Html {
    let language = &use_language();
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
                if let Some(markdown) = scene.question.clone() { <grundy-prose part="question" {markdown} /> }
                <p ref={node} part="status" {class} tabindex="-1">
                    <span class="news">{ rich(language, &scene.news) }</span>{ " " }<b>{ rich(language, &scene.prompt) }</b>
                </p>
                if let Some(note) = &scene.note { <p class="note">{ rich(language, note) }</p> }
                <p class="spoken">{ language.say(&scene.spoken) }</p>
            </div>
            if let Some(stage) = &scene.asked { <div class="asked">{ picture(language, stage) }</div> }
            <p class="match">
                if let Some(([wins, losses], words)) = &scene.score {
                    <b class="score" role="img" aria-label={language.say(words)} title={language.say(words)}>{ format!("{wins} : {losses}") }</b>
                }
                if let Some(level) = &scene.level { <span class="level">{ language.say(level) }</span> }
            </p>
        </div>
    }
}
