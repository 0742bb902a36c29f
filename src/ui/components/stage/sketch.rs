//! What a game's view has drawn. The style sheet gives each shape its look.

use std::rc::Rc;

use yew::prelude::*;

use super::{labels::ValueLabel, marks::svg, placed};
use crate::text::Language;
use crate::ui::hooks::use_language;
use crate::ui::{
    components::{rich::hue, send_some},
    gesture::{Intent, Key},
    hooks::{use_focus, use_shared},
    scene::stage::{Length, Sketched, SpotButton},
    views::{Form, Highlight, Shape},
};

#[derive(Properties, PartialEq)]
pub(super) struct SketchProps {
    pub sketch: Rc<Sketched>,
    /// Set while something in it is being dragged.
    pub carried: Option<NodeRef>,
}

fn shapes(language: &Language, shapes: &[Shape]) -> Html {
    let (mut paths, mut boxes) = (Vec::new(), Vec::new());
    for Shape { class, highlight, form } in shapes {
        let highlight = match highlight {
            Highlight::Plain => None,
            Highlight::Aimed => Some("aimed"),
            Highlight::Marked => Some("marked"),
        };
        let class = classes!(*class, highlight);
        match form {
            Form::Path(data) => paths.push(html! { <path {class} d={data.clone()} /> }),
            Form::Box(rect, text) => {
                let style = format!("{};font-size:{}cqi", placed(*rect), Length(rect.height));
                boxes.push(
                    html! { <div {class} ~style={style}><span>{ language.say(text) }</span></div> },
                );
            }
        }
    }
    html! { <>{ svg("paths", paths.into_iter().collect()) }{ for boxes }</> }
}

#[component]
pub(super) fn SketchView(SketchProps { sketch, carried }: &SketchProps) -> Html {
    let language = &use_language();
    let class = classes!(
        "sketch",
        hue(sketch.letter),
        sketch.is_carried.then_some("carried"),
        sketch.is_hinted.then_some("hinted"),
        sketch.is_edited.then_some("editing"),
    );
    let button = |button: &SpotButton| {
        html! { <SpotView key={format!("{} {}", button.spot.0, button.spot.1)} button={button.clone()} sketch={sketch.clone()} /> }
    };
    let (fading, revision) = &sketch.fading;
    html! {
        <div ref={carried.clone().unwrap_or_default()} {class}>
            <div class="shapes" aria-hidden="true">{ shapes(language, &sketch.shapes) }</div>
            <>{ for [html! { <div key={*revision} class="shapes fading" aria-hidden="true">{ shapes(language, fading) }</div> }] }</>
            <>{ for sketch.buttons.iter().map(button) }</>
            { for sketch.labels.iter().map(|(rect, button)| html! { <ValueLabel button={button.clone()} style={placed(*rect)} /> }) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SpotProps {
    button: SpotButton,
    sketch: Rc<Sketched>,
}

#[component]
fn SpotView(SpotProps { button, sketch }: &SpotProps) -> Html {
    let language = &use_language();
    let send = use_shared().send;
    let node = use_focus(button.focus);
    let spot = button.spot;
    let part = sketch.part;
    // The stage handles pointer presses, because it can tell a tap from a drag. This handles only
    // clicks from a key or a screen reader.
    let onclick = send_some(&send, move |event: MouseEvent| {
        (event.detail() == 0).then_some(Intent::PressSpot { part, spot })
    });
    let sketch = sketch.clone();
    let onkeydown = send_some(&send, move |event: KeyboardEvent| {
        match super::labels::take_key(&event, false)? {
            Key::Arrow(right, up) => {
                Some(Intent::Visit { part, up, next: sketch.next(spot, (right, up)) })
            }
            Key::Digit(_) => None,
        }
    });
    html! {
        <button ref={node} type="button" class="spot" data-spot={format!("{} {}", spot.0, spot.1)} ~style={placed(button.rect)}
            aria-label={language.say(&button.name)} aria-pressed={button.is_pressed.to_string()}
            tabindex={(!button.is_tab_stop).then_some("-1")} {onclick} {onkeydown} />
    }
}
