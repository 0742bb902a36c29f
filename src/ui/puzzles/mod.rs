//! The two screens of `puzzles.html`: the map of worlds, and one puzzle.

mod level;
mod map;

pub(crate) use level::{Ending, Level, LevelIntent, LevelProps};
pub(crate) use map::{Map, MapProps};
use yew::prelude::*;

use crate::{
    play::puzzles::{MOST_STARS, Puzzle},
    text::{Text, message},
};

fn address(puzzle: Puzzle) -> String {
    format!("puzzles.html?puzzle={}", puzzle.id())
}

fn name(puzzle: Puzzle) -> Text {
    match puzzle {
        Puzzle::Level(world, index) => {
            message!("puzzles.level", world = world.text("title"), number = index + 1)
        }
        Puzzle::Daily(_) => message!("puzzles.daily"),
    }
}

/// "2 stars".
fn stars_in_words(stars: u8) -> Text {
    message!("puzzles.stars", count = u32::from(stars))
}

/// "★★☆".
fn star_signs(stars: u8) -> String {
    (0..MOST_STARS).map(|index| if index < stars { '★' } else { '☆' }).collect()
}

fn picture(name: &str) -> Html {
    html! { <img src={format!("pictures.svg#{name}")} alt="" width="160" height="80" /> }
}
