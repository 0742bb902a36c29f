//! Fibonacci Nim: a pile, in the bundles of its Zeckendorf sum.

use super::View;
use crate::{
    engine::{Choice, HeapsLeft, Part, rules::fibonacci::zeckendorf, syntax::join},
    text::{Letter, Text, message},
    ui::interaction::Spot,
};

pub struct Fibonacci;

/// The most that may be taken now.
fn most(part: &Part) -> u32 {
    part.canonical_state()[1]
}

impl View for Fibonacci {
    fn summary(&self, part: &Part) -> Text {
        match part.heap() {
            0 => "0".into(),
            heap => format!("{heap} (≤{})", most(part)).into(),
        }
    }

    fn reminder(&self, part: &Part, letter: Letter) -> Option<Text> {
        part.can_move()
            .then(|| message!("game.fibonacci.reminder", count = most(part), piece = letter))
    }

    fn bundles(&self, part: &Part) -> Vec<(u32, bool)> {
        let terms = zeckendorf(part.heap());
        terms.iter().map(|term| (*term, Some(term) == terms.last())).collect()
    }

    fn explain_outcome(&self, part: &Part) -> Option<Text> {
        let terms = zeckendorf(part.heap());
        let smallest = *terms.last()?;
        let most = most(part);
        let heap = part.heap();
        let sum = match terms.len() {
            1 => message!("game.fibonacci.one-bundle", heap = heap),
            _ => message!("game.fibonacci.bundles", heap = heap, sum = join(&terms, " + ")),
        };
        let reach = match smallest <= most {
            true => message!("game.fibonacci.in-reach", smallest = smallest),
            false => message!("game.fibonacci.out-of-reach", smallest = smallest, most = most),
        };
        Some(Text::sentences(&[sum, reach]))
    }

    /// Every winning move takes some of the smallest bundles, whole.
    fn explain_win(&self, part: &Part, win: Choice) -> Option<Text> {
        let taken = part.heap() - HeapsLeft::from(win).total();
        let bundles = zeckendorf(taken);
        if bundles.len() == 1 {
            return self.explain_outcome(part);
        }
        Some(Text::sentences(&[
            message!(
                "game.fibonacci.bundles",
                heap = part.heap(),
                sum = join(&zeckendorf(part.heap()), " + ")
            ),
            message!("game.fibonacci.several-in-reach", bundles = join(&bundles, " + ")),
        ]))
    }

    /// Each heap has its own limit, and so is its own game of the sum.
    fn editor_buttons(&self, parts: &[Part], _: Option<Spot>) -> Vec<(Text, Option<String>)> {
        vec![(message!("piles.add"), Some(format!("{} + {} 4", parts[0].alone(), parts[0].rules)))]
    }
}
