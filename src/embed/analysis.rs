//! The engine's side of `analyze`.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{element::refusal, wire};
use crate::engine::{Convention, Error, Position, Verdict};

/// Gives `[outcome, parts, text, ...edits]`, or nothing if the position needs a search and `solved`
/// does not hold its result.
///
/// `text` is the position in print, and each winning move is three edits to it: from, to, and what
/// goes between. A long position can have so many winning moves that whole copies would not fit in
/// memory, whereas JavaScript's slices share their text.
#[wasm_bindgen]
pub fn analyze(
    text: &str,
    misere: bool,
    solved: Option<Vec<u32>>,
) -> Result<Option<Array>, js_sys::Error> {
    let position: Position = text.parse().map_err(|error: Error| refusal(&error))?;
    let convention = if misere { Convention::Misere } else { Convention::Normal };
    let verdict = match (Verdict::by_rule(&position, convention), solved) {
        (Some(verdict), _) => verdict,
        (None, Some(numbers)) => {
            wire::decode(&position, &numbers).ok_or_else(|| refusal(&Error::OverBudget))?
        }
        (None, None) => return Ok(None),
    };
    let (text, spans) = position.print();
    let values = Array::new();
    for value in position.values() {
        values.push(&value.into());
    }
    let answer = Array::of3(&verdict.outcome.letter().into(), &values, &text.into());
    for step in verdict.winning_moves {
        let (part, (from, to)) = (&position.parts()[step.part], spans[step.part]);
        let mut numbers = part.with(step.leaves.0).numbers();
        if step.leaves.is_split() {
            numbers += &format!(" {}", step.leaves.1);
        }
        for edit in [from.into(), to.into(), JsValue::from(numbers)] {
            answer.push(&edit);
        }
    }
    Ok(Some(answer))
}
