//! A family of rules, such as `subtraction(3 of 1-7)`, from which each student gets their own.

use crate::{
    engine::syntax::{self, fold, join},
    play::{Attribute, Attributes, InputError, random::Random, read_number},
};

/// With more members than this, a set's values could be too slow to work out while dealing.
const MOST_PICKS: u32 = 20;

#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Family {
    game: String,
    picks: usize,
    /// The numbers to pick from, ascending.
    numbers: Vec<u32>,
}

impl Family {
    /// The family that a problem's `game` gives, if it is of the form `NAME(COUNT of NUMBERS)`.
    pub fn of(problem: &Attributes) -> Result<Option<Self>, InputError> {
        let text = problem.get(Attribute::Game).unwrap_or("");
        syntax::check_length(text)?;
        let text = fold(text);
        let parts = text.strip_suffix(')').and_then(|text| {
            let (game, inside) = text.split_once('(')?;
            let (count, numbers) = inside.split_once(" of ")?;
            count
                .trim()
                .starts_with(|first: char| first.is_ascii_digit())
                .then_some((game, count, numbers))
        });
        let Some((game, count, numbers)) = parts else {
            return Ok(None);
        };
        let mut numbers = syntax::read_set(numbers.trim())?;
        numbers.sort_unstable();
        numbers.dedup();
        let picks = read_number(count, 1, MOST_PICKS.min(numbers.len() as u32))? as usize;
        Ok(Some(Self { game: game.trim().into(), picks, numbers }))
    }

    fn rules(&self, members: &[u32]) -> String {
        format!("{}({})", self.game, join(members, ","))
    }

    /// The rules with the smallest numbers, and those with the largest. Settings that suit both suit the others.
    pub fn extremes(&self) -> [String; 2] {
        [&self.numbers[..self.picks], &self.numbers[self.numbers.len() - self.picks..]]
            .map(|members| self.rules(members))
    }

    pub fn draw(&self, random: &mut Random) -> String {
        let mut left = self.numbers.clone();
        let members: Vec<u32> =
            (0..self.picks).map(|_| left.remove(random.below(left.len()))).collect();
        self.rules(&members)
    }

    /// The same text however the family was written.
    pub fn description(&self) -> String {
        format!("{} of {}", self.picks, self.rules(&self.numbers))
    }
}
