//! The Silver Dollar game: the gaps within pairs of coins are its hidden heaps.

use super::{HiddenHeap, View};
use crate::{
    engine::Part,
    text::{Letter, message},
};

pub struct Silver;

impl View for Silver {
    fn hidden_heaps(&self, part: &Part, first: Letter) -> Vec<HiddenHeap> {
        let coins = &part.state;
        let letter = |coin: usize| Letter(first.0 + coin as u32);
        let gap = |right: usize| {
            let (name, from) = match right.checked_sub(1) {
                Some(left) => (
                    message!("game.silver.gap", left = letter(left), right = letter(right)),
                    coins[left] + 1,
                ),
                None => (message!("game.silver.first-gap", right = letter(right)), 0),
            };
            HiddenHeap { name, size: coins[right] - from, ends_at: Some(coins[right]) }
        };
        (1 - coins.len() % 2..coins.len()).step_by(2).map(gap).collect()
    }
}
