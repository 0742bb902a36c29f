//! A table of lone heaps, for labelling exercises and for working values out step by step.

use yew::prelude::*;

use super::{cells, columns};
use crate::{
    engine::{Part, Shape},
    ui::{
        markup::{classes, list, number, tag, text, when},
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
            "slot",
            when(current == Some(index), "inspected"),
            when(followers.contains(&part.heap), "follower"),
        ]);
        let style = if queens {
            format!("grid-area:{}/{}", side - index / side, index % side + 1)
        } else {
            String::new()
        };
        drawn.push(tag!(
            "div",
            [
                "class" = class,
                "part" = when(as_board, "square"),
                "data-square" = when(as_board, &number(part.heap)),
                "style" = style
            ],
            list(vec![text("span", "number", &words::size(part)), content(index)])
        ));
    }
    let style = if queens { format!("--columns:{side}") } else { columns(parts.len() as u32) };
    cells("cells sheet", style, drawn)
}
