//! The graph of the position.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    text::message,
    ui::{
        components::{Props, rich::rich, send_some, stage::value_face, widgets::button},
        geometry::{Length, Rect},
        hooks::{use_centred, use_language, use_shared},
        scene::{Graph, Node},
    },
};

const KINDS: [&str; 3] = ["plain", "wins", "played"];

fn arrows(node: &Node) -> Html {
    let kind = |(class, (shafts, heads)): (&'static str, &(String, String))| {
        html! { <g {class}><path class="way" d={shafts.clone()} /><path d={heads.clone()} /></g> }
    };
    html! { <svg viewBox="0 0 1 1" aria-hidden="true">{ for KINDS.into_iter().zip(&node.arrows).map(kind) }</svg> }
}

#[component]
pub(super) fn GraphPanel(Props { scene }: &Props<Rc<Graph>>) -> Html {
    let language = &use_language();
    let send = use_shared().send;
    let present =
        scene.nodes.iter().find(|node| node.is_current).map(|node| (node.rect, scene.widen.look));
    let (scroller, current) = use_centred(present);
    let node = |node: &Node| {
        let Rect { x, y, width, height } = node.rect;
        let intent = node.intent.clone();
        let style = format!(
            "left:{}em;top:{}em;width:{}em;height:{}em",
            Length(x),
            Length(y),
            Length(width),
            Length(height)
        );
        let class =
            classes!("node", node.value.is_p().then_some("p"), node.is_traced.then_some("traced"));
        html! {
            <li class={classes!(node.is_current.then_some("current"))}>
                if !scene.is_list { { arrows(node) } }
                <button ref={if node.is_current { current.clone() } else { NodeRef::default() }} type="button" {class} ~style={if scene.is_list { String::new() } else { style }}
                    title={language.say(&node.name)} aria-current={node.is_current.then_some("true")}
                    aria-disabled={intent.is_none().then_some("true")} tabindex={(intent.is_none() && !node.is_current).then_some("-1")}
                    onclick={send_some(&send, move |_| intent.clone())}>
                    <span>{ language.say(&node.label) }</span>{ " " }<span class="verdicts">{ value_face(node.value) }</span>
                </button>
            </li>
        }
    };
    let size = if scene.is_list {
        String::new()
    } else {
        format!("width:{}em;height:{}em", Length(scene.size.0), Length(scene.size.1))
    };
    html! {
        <div class={classes!("graph", scene.is_list.then_some("followers"))}>
            <div class="graph-head"><p class="aside">{ rich(language, &scene.note) }</p>{ scene.deepen.as_ref().map(button) }<span class="widen">{ button(&scene.widen) }</span></div>
            if !scene.nodes.is_empty() {
                <div ref={scroller} class="graph-scroller">
                    <ul aria-label={language.say(&message!("graph.list"))} ~style={size}>
                        { for scene.nodes.iter().map(node) }
                    </ul>
                </div>
                <p class="aside">{ rich(language, &message!(if scene.is_list { "graph.followers-key" } else { "graph.key" })) }</p>
            }
        </div>
    }
}
