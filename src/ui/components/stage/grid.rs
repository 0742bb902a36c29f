//! A square board, with numbers along two of its edges.

use std::rc::Rc;

use yew::prelude::*;

use super::{labels::value_face, placed};
use crate::ui::{
    components::{Props, rich::badge},
    scene::stage::{Grid, Length, Rect, Value},
};

#[component]
pub(super) fn GridView(Props { scene: grid }: &Props<Rc<Grid>>) -> Html {
    let cell = |(rect, name, value): &(Rect, String, Option<Value>)| {
        let label = value.map(|value| {
            let class = classes!("value", value.is_p().then_some("p"));
            let grundy = value.grundy.map(|value| value.to_string());
            html! { <span part="value" {class} data-grundy={grundy}>{ value_face(value) }</span> }
        });
        html! { <div part="square" class="square" data-square={name.clone()} ~style={placed(*rect)}>{ label }</div> }
    };
    let axis = |class: &'static str| html! { <div {class}>{ for (0..grid.side).map(|line| html! { <span>{ grid.first + line }</span> }) }</div> };
    let style = format!(
        "{};--unit:{}cqi;--margin:{}cqi",
        placed(grid.rect),
        Length(grid.rect.width / grid.side as f32),
        Length(grid.margin)
    );
    html! {
        <div class="grid" ~style={style} aria-hidden="true">
            { axis("ranks") }{ axis("files") }{ badge(grid.letter) }
            { for grid.cells.iter().map(cell) }
        </div>
    }
}
