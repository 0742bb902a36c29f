//! A table of lone heaps, for labelling exercises and for working values out step by step.

use yew::prelude::*;

use super::{cells, columns};
use crate::{
    engine::{Part, Shape},
    ui::{
        view::{classes, number, text},
        words,
    },
};

/// Draws `parts`, each with its `content`, and arrows from the one at `current` to its followers.
pub(in crate::ui) fn sheet(
    parts: &[Part],
    current: Option<usize>,
    as_board: bool,
    content: &dyn Fn(usize) -> Html,
) -> Html {
    let followers = current.map(|index| parts[index].options().singles).unwrap_or_default();
    let side = parts.len().isqrt();
    let queens = parts[0].rules.shape() == Shape::Queen;
    let mut drawn = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let class = classes(&[
            ("slot", true),
            ("inspected", current == Some(index)),
            ("follower", followers.contains(&part.heap)),
        ]);
        let style = if queens {
            format!("grid-area:{}/{}", side - index / side, index % side + 1)
        } else {
            String::new()
        };
        drawn.push(html! {
            <div {class} part={as_board.then_some("square")} data-square={as_board.then(|| number(part.heap))} ~style={style}>
                { text("span", "number", &words::size(part)) }{ content(index) }
            </div>
        });
    }
    let style = if queens { format!("--columns:{side}") } else { columns(parts.len() as u32) };
    cells("cells sheet", style, drawn)
}
