//! Piles of tokens on a shelf.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    labels::{HandleButton, ValueLabel},
    placed, translated,
};
use crate::{
    text::message,
    ui::{
        components::{rich::hue, send_some},
        gesture::Intent,
        hooks::{use_language, use_shared},
        interaction::Target,
        scene::stage::{Length, Pile, PileFace, Rect, Token},
    },
};

const SCISSORS: &str =
    "M3 7a3 3 0 1 0 6 0 3 3 0 0 0-6 0m0 10a3 3 0 1 0 6 0 3 3 0 0 0-6 0M8.5 9 21 18M8.5 15 21 6";

#[derive(Properties, PartialEq)]
pub(super) struct PilesProps {
    pub shelves: Vec<Rect>,
    pub piles: Vec<Pile>,
    pub carried: NodeRef,
}

#[component]
pub(super) fn Piles(PilesProps { shelves, piles, carried }: &PilesProps) -> Html {
    let pile = |Pile { part, rect, face, is_hinted, has_moved, is_new }: &Pile| {
        let class = classes!(
            "pile",
            hue(face.handle.letter),
            is_hinted.then_some("hinted"),
            has_moved.then_some("moved"),
            is_new.then_some("new"),
            face.is_carried.then_some("carried"),
        );
        html! {
            <div key={face.handle.letter.0} part="heap" {class} data-part={part.to_string()} data-heap={face.handle.size.to_string()}
                ~style={translated(*rect)}>
                <Tokens face={face.clone()} carried={face.is_carried.then(|| carried.clone())} />
                <Foot face={face.clone()} part={*part} carried={face.scissors_are_carried.then(|| carried.clone())} />
            </div>
        }
    };
    html! {
        <div class="piles">
            { for shelves.iter().map(|shelf| html! { <div class="shelf" ~style={placed(*shelf)} /> }) }
            <>{ for piles.iter().map(pile) }</>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct TokensProps {
    face: Rc<PileFace>,
    carried: Option<NodeRef>,
}

#[component]
fn Tokens(TokensProps { face, carried }: &TokensProps) -> Html {
    let token = |token: &Token| {
        let count = token.to - token.from;
        let class = classes!(
            "token",
            (count > 1).then_some("block"),
            (face.counts_in_fives && token.from / 5 % 2 == 1).then_some("other-five"),
            token.is_aimed.then_some("aimed"),
            token.is_parted.then_some("parted"),
            token.is_marked.then_some("marked"),
        );
        let style =
            (token.thickness != 1.0).then(|| format!("--thickness:{}", Length(token.thickness)));
        html! { <span key={token.from} part="token" {class} ~style={style.unwrap_or_default()} data-from={token.from.to_string()}>if count > 1 { <b>{ count }</b> }</span> }
    };
    let bundle = |&(size, is_odd): &(u32, bool)| {
        html! { <span class={classes!(is_odd.then_some("odd"))} ~style={format!("--size:{size}")}>{ size }</span> }
    };
    let leaving = face.leaving.map(|(count, revision)| {
        html! { <span key={revision} class="leaving">{ for (0..count).map(|_| html! { <span class="token" /> }) }</span> }
    });
    let style = format!(
        "--width:{}cqi;--pitch:{}cqi;--lift:{}cqi;bottom:{}cqi",
        Length(face.width),
        Length(face.pitch),
        Length(face.lift),
        Length(face.base)
    );
    html! {
        <div class="column" ~style={style} aria-hidden="true">
            <div ref={carried.clone().unwrap_or_default()} class="tokens">
                <>{ for face.tokens.iter().map(token) }</>
                <>{ for leaving }</>
            </div>
            if !face.bundles.is_empty() { <div class="bundles">{ for face.bundles.iter().map(bundle) }</div> }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct FootProps {
    face: Rc<PileFace>,
    part: usize,
    carried: Option<NodeRef>,
}

/// What is under the shelf: the pile's letter and size, its value, and its scissors.
#[component]
fn Foot(&FootProps { ref face, part, ref carried }: &FootProps) -> Html {
    let language = &use_language();
    let send = use_shared().send;
    // The stage handles pointer presses, because it can tell a tap from a drag. This handles only
    // clicks from a key or a screen reader.
    let cut = send_some(&send, move |event: MouseEvent| {
        (event.detail() == 0).then_some(Intent::Tap(Target::Scissors { part }))
    });
    html! {
        <>
            <div class="foot" ~style={format!("height:{}cqi", Length(face.base))}><HandleButton handle={face.handle.clone()} {part} /></div>
            if let Some((rect, button)) = &face.value { <ValueLabel button={button.clone()} style={placed(*rect)} /> }
            if let Some((rect, in_use)) = face.scissors {
                <button ref={carried.clone().unwrap_or_default()} type="button" ~style={placed(rect)} onclick={cut}
                    class={classes!("scissors", carried.is_some().then_some("held"))} aria-pressed={in_use.to_string()}
                    aria-label={language.say(&message!("board.split", piece = face.handle.letter))}>
                    <svg class="icon" viewBox="0 0 24 24"><path d={SCISSORS} /></svg>
                </button>
            }
        </>
    }
}
