//! The games that have no heaps, but whose lone pieces have values: coin-turning games, and games on two numbers.

use yew::prelude::*;

use super::sentences;
use crate::engine::{Part, Rules, Square, Surface, limits, rules::Presentation};

const SIDES: std::ops::RangeInclusive<usize> = 4..=40;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Heaps,
    Coins,
    Pairs,
}

impl Kind {
    pub fn of(rules: &Rules) -> Option<Self> {
        if rules.game().heaps().is_some() {
            Some(Self::Heaps)
        } else if rules.game().listing().presentation == Presentation::Coins {
            Some(Self::Coins)
        } else {
            (rules.surface() == Surface::Grid).then_some(Self::Pairs)
        }
    }
}

pub(super) fn lone(rules: &Rules, square: Square) -> Option<Part> {
    Some(Part { term: 0, rules: rules.clone(), state: rules.game().squares().lone(square)? })
}

/// The value of a lone head in each place, from the left.
pub(super) fn values_of_heads(rules: &Rules, count: usize) -> Vec<u32> {
    (0..limits::COINS)
        .take(count)
        .filter_map(|place| Some(lone(rules, (place, 0))?.grundy()))
        .collect()
}

#[derive(Properties, PartialEq)]
pub(super) struct PairsProps {
    pub rules: Rules,
    /// About how many pairs to show.
    pub count: usize,
    /// It is given the position of the pair that is chosen.
    pub play: Callback<String>,
}

/// A map of a game on two numbers, in which larger values have more colour.
#[component]
pub(super) fn PairsMap(PairsProps { rules, count, play }: &PairsProps) -> Html {
    let first = rules.game().squares().first_square();
    let numbers = first..first + count.isqrt().clamp(*SIDES.start(), *SIDES.end()) as u32;
    let parts = |y| numbers.clone().filter_map(move |x| lone(rules, (x, y)));
    let largest =
        numbers.clone().flat_map(parts).map(|part| part.grundy()).max().unwrap_or(0).max(1);
    let cell = |part: Part| {
        let (value, position) = (part.grundy(), part.alone().to_string());
        html! {
            <td><button type="button" class={classes!((value == 0).then_some("p"))} ~style={format!("--share:{}%", 45 * value / largest)}
                aria-label={sentences::pair(part.pieces()[0], value)} onclick={play.reform(move |_| position.clone())}>{ value }</button></td>
        }
    };
    html! {
        <>
            <p id="map">{ sentences::MAP }</p>
            <div class="scrolls">
                <table class="values map" aria-labelledby="map">
                    <tbody>{ for numbers.clone().rev().map(|y| html! { <tr><th scope="row">{ y }</th>{ for parts(y).map(cell) }</tr> }) }</tbody>
                    <tfoot><tr><td />{ for numbers.clone().map(|x| html! { <th scope="col">{ x }</th> }) }</tr></tfoot>
                </table>
            </div>
        </>
    }
}
