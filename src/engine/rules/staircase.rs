//! Staircase Nim: move any number of coins from one step to the next below. From step 1 they leave.
//!
//! A state is the coins on each step, from step 1 up. A choice is a step, and how many coins stay on it.

use super::{
    Abilities, Dealer, Game, Listing, Moves, Pool, Presentation, Rules, Shortcuts, Surface,
};
use crate::{
    engine::{Choice, Error, Remains, State, limits},
    text::message,
};

pub(super) const LISTING: Listing = Listing {
    name: "staircase",
    second_word: "nim",
    example: None,
    picture: &[3, 1, 4, 2],
    save_version: 2,
    presentation: Presentation::Staircase,
    make: |_| Ok(Rules::staircase()),
};

/// The most coins that a deal puts on a step, when that is not set.
const USUAL_COINS: u32 = 5;

impl Rules {
    /// Staircase Nim. Its numbers are the coins on each step, from the lowest, and make one part.
    pub fn staircase() -> Self {
        Self::of(Staircase)
    }
}

struct Staircase;

impl Game for Staircase {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn read(&self, steps: &[u32]) -> Result<Vec<State>, Error> {
        let coins = steps.iter().copied().fold(0, u32::saturating_add);
        if steps.len() > limits::STEPS as usize || coins > limits::STAIRCASE_COINS {
            return Err(Error::bad_numbers(message!(
                "game.staircase.limit",
                steps = limits::STEPS,
                coins = limits::STAIRCASE_COINS
            )));
        }
        Ok(vec![steps.into()])
    }

    fn moves(&self, steps: &State) -> Moves {
        let choices = (1..)
            .zip(steps.iter())
            .flat_map(|(step, &coins)| (0..coins).map(move |stay| Choice(step, stay)));
        Moves::Listed(choices.collect())
    }

    fn after(&self, steps: &State, Choice(step, stay): Choice) -> Remains {
        let mut steps = steps.to_vec();
        let index = step as usize - 1;
        let moved = std::mem::replace(&mut steps[index], stay) - stay;
        if index > 0 {
            steps[index - 1] += moved;
        }
        (steps[..].into(), None)
    }

    fn can_move(&self, steps: &State) -> bool {
        self.tokens(steps) > 0
    }

    /// The total number of steps that the coins must still go down.
    fn tokens(&self, steps: &State) -> u32 {
        steps.iter().zip(1..).map(|(coins, step)| coins * step).sum()
    }

    /// The odd steps are Nim heaps.
    fn value(&self, steps: &State) -> Option<u32> {
        Some(steps.iter().step_by(2).fold(0, |sum, coins| sum ^ coins))
    }

    fn pool(&self, counters: u32, size: Option<u32>) -> Option<Pool> {
        let [most_coins, most_steps] = self.deal_limits();
        Some(Pool::of_size(size.unwrap_or(USUAL_COINS).min(most_coins), counters.min(most_steps)))
    }

    fn surfaces(&self) -> &'static [Surface] {
        &[Surface::Own]
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities { shortcuts: Some(self), dealer: Some(self), ..Abilities::default() }
    }
}

impl Shortcuts for Staircase {
    fn allows(&self, steps: &State, Choice(step, stay): Choice) -> bool {
        steps.get((step as usize).wrapping_sub(1)).is_some_and(|&coins| stay < coins)
    }
}

impl Dealer for Staircase {
    /// Always puts at least one coin on the top step.
    fn deal(&self, pool: &Pool, below: &mut dyn FnMut(usize) -> usize) -> Vec<State> {
        let mut steps: Vec<u32> =
            (1..pool.picks).map(|_| below(pool.size as usize + 1) as u32).collect();
        steps.push(1 + below(pool.size as usize) as u32);
        vec![steps[..].into()]
    }

    fn deal_limits(&self) -> [u32; 2] {
        [limits::STAIRCASE_COINS / limits::STEPS, limits::STEPS]
    }

    fn measure(&self, steps: &State) -> Option<[u32; 2]> {
        Some([steps.iter().copied().max()?, steps.len() as u32])
    }
}
