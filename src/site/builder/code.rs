//! Tick boxes that make an octal code.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::{
    engine::{limits, rules::Code},
    text::{Language, Text, message},
};

const COLUMNS: [&str; 4] =
    ["builder.nothing", "builder.one-heap", "builder.two-heaps", "builder.digit"];

#[derive(Clone, PartialEq)]
pub(super) struct Ticks {
    /// The digits of the code, starting with the one before the point.
    digits: Vec<u8>,
    /// How many of the last digits repeat.
    repeating: usize,
}

impl Default for Ticks {
    /// Kayles, with a row to spare.
    fn default() -> Self {
        Self { digits: vec![0, 7, 7, 0], repeating: 0 }
    }
}

impl Ticks {
    pub fn notation(&self) -> String {
        let written = |digits: &[u8]| digits.iter().map(u8::to_string).collect::<String>();
        let (first, block) = self.digits[1..].split_at(self.digits.len() - 1 - self.repeating);
        let block = if block.is_empty() { String::new() } else { format!("[{}]", written(block)) };
        format!("octal({}.{}{block})", self.digits[0], written(first))
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct CodeProps {
    pub ticks: Ticks,
    pub changed: Callback<Ticks>,
    pub language: Language,
}

/// Returns a listener that applies `change` to a copy of the ticks and sends the result.
fn changing<E: 'static>(
    props: &CodeProps,
    change: impl Fn(&mut Ticks, E) + 'static,
) -> Callback<E> {
    let ticks = props.ticks.clone();
    props.changed.reform(move |event| {
        let mut next = ticks.clone();
        change(&mut next, event);
        next
    })
}

fn tick_name(amount: usize, bit: u8) -> Text {
    match (amount, bit) {
        (0, _) => message!("builder.tick.split"),
        (_, Code::NOTHING) => message!("builder.tick.nothing", amount = amount),
        (_, Code::ONE_HEAP) => message!("builder.tick.one-heap", amount = amount),
        _ => message!("builder.tick.two-heaps", amount = amount),
    }
}

fn repeated_rows(count: usize) -> Text {
    if count == 0 {
        message!("builder.no-row")
    } else {
        message!("builder.last-rows", count = count)
    }
}

#[component]
pub(super) fn CodeForm(props: &CodeProps) -> Html {
    let language = &props.language;
    let Ticks { digits, repeating } = &props.ticks;
    let tick = |take: usize, bit: u8| {
        let onchange = changing(props, move |ticks, _| ticks.digits[take] ^= bit);
        html! { <input type="checkbox" checked={digits[take] & bit != 0} {onchange} aria-label={language.say(&tick_name(take, bit))} /> }
    };
    let row = |take: usize| {
        html! {
            <tr>
                <th scope="row">{ language.say(&message!("builder.take", amount = take)) }</th>
                { for [Code::NOTHING, Code::ONE_HEAP, Code::TWO_HEAPS].map(|bit| html! { <td>{ tick(take, bit) }</td> }) }
                <td>{ digits[take] }</td>
            </tr>
        }
    };
    let is_full = digits.len() > limits::OCTAL_DIGITS;
    let add = changing(props, move |ticks, _| ticks.digits.extend((!is_full).then_some(0)));
    let repeat = changing(props, |ticks, event: Event| {
        ticks.repeating =
            event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize;
    });
    html! {
        <>
            <table>
                <caption>{ language.say(&message!("builder.caption")) }</caption>
                <thead><tr><td />{ for COLUMNS.map(|key| language.say(&message!(key))).map(|title| html! { <th scope="col">{ title }</th> }) }</tr></thead>
                <tbody>{ for (1..digits.len()).map(row) }</tbody>
            </table>
            <label class="row">{ tick(0, Code::TWO_HEAPS) }{ language.say(&tick_name(0, Code::TWO_HEAPS)) }</label>
            <div class="row">
                <button type="button" aria-disabled={is_full.to_string()} onclick={add}>{ language.say(&message!("builder.add-row")) }</button>
                <label class="row">
                    { language.say(&message!("builder.repeat")) }
                    <select onchange={repeat}>
                        { for (0..digits.len()).map(|count| html! { <option selected={count == *repeating}>{ language.say(&repeated_rows(count)) }</option> }) }
                    </select>
                </label>
            </div>
        </>
    }
}
