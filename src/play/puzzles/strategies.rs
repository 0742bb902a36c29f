//! Ways to play that take no thought. A good puzzle cannot be won by one.

use rustc_hash::FxHashMap;

use crate::{
    engine::{Convention, Outcome, Position},
    play::Session,
};

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Strategy {
    TakeTheMost,
    TakeTheLeast,
    /// Makes the two largest heaps equal. If no move does, it takes the least.
    EvenUp,
}

impl Strategy {
    pub const ALL: [Self; 3] = [Self::TakeTheMost, Self::TakeTheLeast, Self::EvenUp];

    /// Each position that the strategy might move to.
    fn choices(self, position: &Position) -> Vec<Position> {
        let followers: Vec<Position> = position.followers().collect();
        let tokens = followers.iter().map(Position::tokens);
        let tokens_left = if self == Self::TakeTheMost { tokens.min() } else { tokens.max() };
        let can_even_up =
            self == Self::EvenUp && followers.iter().any(|next| evens_up(position, next));
        let is_chosen = |next: &Position| {
            if can_even_up { evens_up(position, next) } else { Some(next.tokens()) == tokens_left }
        };
        followers.into_iter().filter(is_chosen).collect()
    }

    /// Whether a player who follows it can win the session's game, with some luck where it leaves a choice.
    pub fn can_win(self, session: &Session) -> bool {
        let any = |chances: &[f64]| chances.iter().copied().fold(0.0, f64::max);
        let mut play = Play {
            session,
            choices: &|position| self.choices(position),
            combine: &any,
            known: FxHashMap::default(),
        };
        play.chance(session.position()) > 0.0
    }
}

/// Whether a move lowers the largest heap to the size of the second largest.
fn evens_up(before: &Position, after: &Position) -> bool {
    let sizes = |position: &Position| {
        let heaps = position.parts().iter().flat_map(|part| part.state.iter().copied());
        let mut sizes: Vec<u32> = heaps.collect();
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        sizes
    };
    let (mut wanted, mut reached) = (sizes(before), sizes(after));
    if wanted.len() < 2 || wanted[0] == wanted[1] {
        return false;
    }
    wanted[0] = wanted[1];
    wanted.retain(|&size| size > 0);
    reached.retain(|&size| size > 0);
    wanted == reached
}

/// A player's games against the session's computer.
pub(super) struct Play<'a> {
    pub session: &'a Session,
    /// The positions that the player might move to.
    pub choices: &'a dyn Fn(&Position) -> Vec<Position>,
    /// The chance of a win, given the chance after each of those.
    pub combine: &'a dyn Fn(&[f64]) -> f64,
    pub known: FxHashMap<Position, f64>,
}

impl Play<'_> {
    /// The chance that the player wins from a position in which it is their turn.
    pub fn chance(&mut self, position: &Position) -> f64 {
        let last_mover_wins = self.session.setup.start_settings.convention == Convention::Normal;
        if position.is_over() {
            return f64::from(!last_mover_wins);
        }
        if let Some(&known) = self.known.get(position) {
            return known;
        }
        let chances: Vec<f64> =
            (self.choices)(position).iter().map(|next| self.chance_after_moving_to(next)).collect();
        let chance = (self.combine)(&chances);
        self.known.insert(position.clone(), chance);
        chance
    }

    fn chance_after_moving_to(&mut self, position: &Position) -> f64 {
        // The computer never gives a win back, so there is no need to play on.
        if self.session.oracle.outcome(position) != Ok(Outcome::P) {
            return 0.0;
        }
        let reply = self.session.reply_to(position).ok().flatten();
        reply.map_or(1.0, |reply| self.chance(&position.after(reply)))
    }
}
