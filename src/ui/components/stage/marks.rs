//! What is drawn over the pieces.

use yew::prelude::*;

use super::placed;
use crate::text::{Language, message};
use crate::ui::{
    components::rich::hue,
    scene::stage::{Arrow, ArrowKind, Cue, Length, Marks},
};

/// An SVG layer in the stage's units. Content outside its view box is still drawn.
pub(super) fn svg(class: &'static str, children: Html) -> Html {
    html! { <svg class={classes!("layer", class)} viewBox="0 0 1 1" aria-hidden="true">{ children }</svg> }
}

fn arrow(Arrow { kind, shaft, head }: &Arrow) -> Html {
    let class = match *kind {
        ArrowKind::Main(letter) => classes!("arrow", "main", hue(letter)),
        ArrowKind::Other(letter) => classes!("arrow", "other", hue(letter)),
        ArrowKind::Follower => classes!("arrow", "follower"),
    };
    html! { <g {class}><path class="shaft" d={shaft.clone()} /><path d={head.clone()} /></g> }
}

const POINTING_HAND: &str = "M9 13V4a2 2 0 0 1 4 0v6l6 1.5q2 .5 2 3L20 22h-9l-6-7q0-3 4 0z";

fn cue(language: &Language, Cue { letter, from, to }: &Cue) -> Html {
    let style = format!(
        "{};--size:{}cqi;--travel:{}cqi",
        placed(*from),
        Length(from.width),
        Length(to.x - from.x)
    );
    html! {
        <div class={classes!("cue", hue(*letter))} ~style={style}>
            <b>{ language.say(&message!("board.cue")) }</b>
            <i><svg viewBox="0 0 24 24"><path d={POINTING_HAND} /></svg></i>
        </div>
    }
}

pub(super) fn marks(language: &Language, marks: &Marks) -> Html {
    let ghosts = marks.ghosts.iter().map(|(rect, letter)| html! { <i class={classes!("ghost", hue(*letter))} ~style={placed(*rect)} /> });
    let previews = marks.previews.iter().map(|(rect, text, is_p)| {
        html! { <span class={classes!("preview", is_p.then_some("p"))} ~style={placed(*rect)}><b>{ text }</b></span> }
    });
    html! {
        <div class="marks" aria-hidden="true">
            if !marks.hidden.is_empty() {
                { svg("hidden-heaps", html! { <path d={marks.hidden.clone()} /> }) }
            }
            { for marks.brackets.iter().map(|(rect, size)| html! { <span class="bracket" ~style={placed(*rect)}><b>{ *size }</b></span> }) }
            if !marks.legal.is_empty() { { svg("legal", html! { <path d={marks.legal.clone()} /> }) } }
            if let Some((rect, is_legal)) = marks.aim { <i class={classes!("aim", (!is_legal).then_some("illegal"))} ~style={placed(rect)} /> }
            { for ghosts }
            { for previews }
            { marks.cue.as_ref().map(|shown| cue(language, shown)) }
            if !marks.arrows.is_empty() { { svg("arrows", marks.arrows.iter().map(arrow).collect()) } }
            if let Some((rect, words)) = &marks.caption { <b class="advice" ~style={placed(*rect)}>{ language.say(words) }</b> }
        </div>
    }
}
