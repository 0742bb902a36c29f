//! Coin-turning games: turn a head to tails, and with it some coins to its left.
//!
//! A state has 1 for each head and 0 for each tail. A choice has a bit for each coin that is turned.

use super::{
    Abilities, Dealer, Game, Listing, Moves, Pieces, Pool, Presentation, Rules, Shortcuts,
    Spelling, Square, Surface,
};
use crate::{
    engine::{Choice, Error, Remains, State, limits, syntax::excerpt},
    text::message,
};

const fn listing(
    name: &'static str,
    picture: &'static [u32],
    make: fn(Option<&str>) -> Result<Rules, Error>,
) -> Listing {
    Listing {
        name,
        second_word: "",
        example: None,
        picture,
        save_version: 2,
        presentation: Presentation::Coins,
        make,
    }
}

pub(super) const TURTLES: Listing =
    listing("turtles", &[0, 1, 0, 0, 1], |_| Ok(Rules::turning_turtles()));
pub(super) const TWINS: Listing = listing("twins", &[0, 0, 1, 1, 0], |_| Ok(Rules::twins()));
pub(super) const MOCK_TURTLES: Listing =
    listing("mock-turtles", &[1, 0, 1, 0, 1], |_| Ok(Rules::mock_turtles()));
pub(super) const RULER: Listing = listing("ruler", &[0, 1, 1, 1, 0], |_| Ok(Rules::ruler()));

/// The coins in a deal, when that is not set.
const USUAL_COINS: u32 = 8;

/// In all four games, the numbers are the coins from the left, 1 for a head and 0 for a tail. The
/// whole row is one part.
impl Rules {
    /// Turning Turtles: one more coin may be turned.
    pub fn turning_turtles() -> Self {
        Self::of(Coins::Turtles)
    }

    /// Twins: exactly one more coin is turned.
    pub fn twins() -> Self {
        Self::of(Coins::Twins)
    }

    /// Mock Turtles: up to two more coins may be turned.
    pub fn mock_turtles() -> Self {
        Self::of(Coins::MockTurtles)
    }

    /// Ruler: any unbroken run of coins that ends at the head is turned.
    pub fn ruler() -> Self {
        Self::of(Coins::Ruler)
    }
}

enum Coins {
    Turtles,
    Twins,
    MockTurtles,
    Ruler,
}

fn heads(coins: &[u32]) -> u64 {
    coins.iter().rfold(0, |heads, &coin| heads << 1 | u64::from(coin))
}

fn places(mut coins: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = (coins != 0).then(|| coins.trailing_zeros())?;
        coins &= coins - 1;
        Some(place)
    })
}

impl Coins {
    /// The nim-sum of the values that heads on these places have alone.
    fn worth(&self, coins: u64) -> u32 {
        let alone = |place: u32| match self {
            Self::Turtles => place + 1,
            Self::Twins => place,
            Self::MockTurtles => 2 * place + u32::from(place.count_ones().is_multiple_of(2)),
            Self::Ruler => 1 << (place + 1).trailing_zeros(),
        };
        places(coins).fold(0, |sum, place| sum ^ alone(place))
    }
}

impl Spelling for Coins {
    fn read(&self, text: &str) -> Result<Vec<u32>, Error> {
        let plain = text.replace("heads", "h").replace("tails", "t");
        let coin = |letter| match letter {
            'h' => Ok(1),
            't' => Ok(0),
            _ => Err(Error::bad_numbers(message!("game.coins.letters", text = excerpt(text)))),
        };
        plain.chars().filter(|&sign| !" ,-()[]".contains(sign)).map(coin).collect()
    }

    fn write(&self, coins: &[u32]) -> String {
        coins.iter().map(|&coin| if coin == 0 { 'T' } else { 'H' }).collect()
    }
}

impl Game for Coins {
    fn listing(&self) -> &'static Listing {
        match self {
            Self::Turtles => &TURTLES,
            Self::Twins => &TWINS,
            Self::MockTurtles => &MOCK_TURTLES,
            Self::Ruler => &RULER,
        }
    }

    fn read(&self, coins: &[u32]) -> Result<Vec<State>, Error> {
        if coins.len() > limits::COINS as usize || coins.iter().any(|&coin| coin > 1) {
            return Err(Error::bad_numbers(message!("game.coins.limit", limit = limits::COINS)));
        }
        Ok(vec![coins.into()])
    }

    fn moves(&self, coins: &State) -> Moves {
        let mut turns: Vec<u64> = Vec::new();
        for place in places(heads(coins)) {
            let head = 1 << place;
            turns.extend((!matches!(self, Self::Twins)).then_some(head));
            for other in (0..place).rev().map(|other| 1 << other) {
                match self {
                    Self::Ruler => turns.push(head | (head - other)),
                    _ => turns.push(head | other),
                }
                if matches!(self, Self::MockTurtles) {
                    turns.extend(places(other - 1).map(|third| head | other | 1 << third));
                }
            }
        }
        Moves::Listed(turns.into_iter().map(Choice::from).collect())
    }

    fn after(&self, coins: &State, choice: Choice) -> Remains {
        let mut coins = coins.to_vec();
        places(choice.into()).for_each(|place| coins[place as usize] ^= 1);
        (coins[..].into(), None)
    }

    fn can_move(&self, coins: &State) -> bool {
        self.tokens(coins) > u32::from(matches!(self, Self::Twins))
    }

    /// The number of coins up to and including the last head.
    fn tokens(&self, coins: &State) -> u32 {
        coins.iter().rposition(|&coin| coin == 1).map_or(0, |last| last as u32 + 1)
    }

    fn value(&self, coins: &State) -> Option<u32> {
        Some(self.worth(heads(coins)))
    }

    fn pool(&self, counters: u32, size: Option<u32>) -> Option<Pool> {
        let size = size.unwrap_or(USUAL_COINS.max(2 * counters)).min(limits::COINS);
        Some(Pool::of_size(size, counters.min(size)))
    }

    fn surfaces(&self) -> &'static [Surface] {
        &[Surface::Own]
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            spelling: Some(self),
            shortcuts: Some(self),
            dealer: Some(self),
            pieces: Some(self),
            ..Abilities::default()
        }
    }
}

impl Shortcuts for Coins {
    fn allows(&self, coins: &State, choice: Choice) -> bool {
        let turned = u64::from(choice);
        let Some(last) =
            turned.checked_ilog2().filter(|&last| coins.get(last as usize) == Some(&1))
        else {
            return false;
        };
        match self {
            Self::Turtles => turned.count_ones() <= 2,
            Self::Twins => turned.count_ones() == 2,
            Self::MockTurtles => turned.count_ones() <= 3,
            Self::Ruler => turned.trailing_zeros() + turned.count_ones() == last + 1,
        }
    }

    fn choice_that_leaves(&self, coins: &State, remains: &Remains) -> Option<Choice> {
        Some((heads(coins) ^ heads(&remains.0)).into())
    }

    fn value_change(&self, _: &State, choice: Choice) -> Option<u32> {
        Some(self.worth(choice.into()))
    }
}

impl Dealer for Coins {
    /// The first head that is dealt avoids place 0, where it would have no move in Twins.
    fn deal(&self, pool: &Pool, below: &mut dyn FnMut(usize) -> usize) -> Vec<State> {
        let mut coins = vec![0; pool.size as usize];
        let mut free = Vec::from_iter(1..pool.size as usize);
        for nth in 0..pool.picks {
            free.extend((nth == 1).then_some(0));
            coins[free.swap_remove(below(free.len()))] = 1;
        }
        vec![coins[..].into()]
    }

    fn deal_limits(&self) -> [u32; 2] {
        [limits::COINS; 2]
    }

    fn measure(&self, coins: &State) -> Option<[u32; 2]> {
        Some([coins.len() as u32, coins.iter().sum()])
    }
}

impl Pieces for Coins {
    /// The row counts as one piece, which stands on its last head.
    fn pieces(&self, coins: &State) -> Vec<Square> {
        vec![(self.tokens(coins).saturating_sub(1), 0)]
    }

    /// One head, with tails to its left.
    fn lone(&self, (place, _): Square) -> Option<State> {
        (place < limits::COINS).then(|| {
            (0..=place).map(|coin| u32::from(coin == place)).collect::<Vec<_>>()[..].into()
        })
    }
}
