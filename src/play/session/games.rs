//! One game after another: the running score, and taking back whatever replaced a game.

use super::{Action, Event, Session};
use crate::play::{Attribute, Seat, history::History};

/// How many replaced games can be brought back, and how many drafts.
const KEPT: usize = 20;

/// A game that a player's action has replaced.
pub(super) struct Replaced {
    saved: String,
    earlier_wins: [u32; 4],
    was_under_way: bool,
    /// Whether it was an intermediate step while a position was being set up.
    is_draft: bool,
}

impl Session {
    /// Puts a new game on the board, with its prepared line ready to step through.
    pub(super) fn start_game(&mut self, history: History) {
        self.history = history;
        self.restore_line(0);
        self.games = self.games.wrapping_add(1);
        self.finished_by_two = None;
        self.replaced.clear();
        self.reply_held = self.is_on_the_line();
        self.note_change();
    }

    /// Makes the prepared line the game's moves, with `ply` of them on the board.
    fn restore_line(&mut self, ply: usize) {
        self.history.seek(0);
        for &made in &self.setup.start_settings.line {
            // The line was checked against the start when it was read.
            _ = self.history.play(made);
        }
        self.history.seek(ply);
    }

    /// How many of the moves on the board are the first moves of the prepared line.
    fn moves_on_the_line(&self) -> usize {
        let played = self.history.turns()[..self.history.ply()].iter().map(|turn| turn.made);
        played
            .zip(&self.setup.start_settings.line)
            .take_while(|(played, prepared)| played == *prepared)
            .count()
    }

    /// Brings the rest of the prepared line back, once every move that left it has been taken back.
    pub(super) fn rejoin_line(&mut self) {
        let ply = self.history.ply();
        if ply < self.setup.start_settings.line.len() && self.moves_on_the_line() == ply {
            self.restore_line(ply);
        }
    }

    pub fn can_follow_line(&self) -> bool {
        self.moves_on_the_line() < self.setup.start_settings.line.len()
    }

    pub(super) fn follow_line(&mut self) {
        if self.can_follow_line() {
            let next = self.moves_on_the_line() + 1;
            self.restore_line(next);
            self.seek(Some(next));
        }
    }

    /// Whether the moves, done and undone, are just those of the prepared line.
    pub fn is_on_the_line(&self) -> bool {
        let line = &self.setup.start_settings.line;
        let turns = self.history.turns();
        !line.is_empty()
            && line.len() == turns.len()
            && line.iter().zip(turns).all(|(&made, turn)| made == turn.made)
    }

    /// Adds the game that is about to be replaced to the running score, if it was played to its
    /// end.
    pub(super) fn bank_score(&mut self) {
        self.earlier_wins = self.wins();
    }

    fn wins(&self) -> [u32; 4] {
        let mut wins = self.earlier_wins;
        let counts = self.exercise.is_none() && self.history.ply() > 0 && !self.is_on_the_line();
        if let Some(winner) = counts.then(|| self.winner()).flatten() {
            wins[winner as usize] += 1;
        }
        wins
    }

    /// The two sides, each with the games that it has won on this board.
    pub fn score(&self) -> [(Seat, u32); 2] {
        let seats = if self.is_for_two() {
            [Seat::First, Seat::Second]
        } else {
            [Seat::You, Seat::Computer]
        };
        seats.map(|seat| (seat, self.wins()[seat as usize]))
    }

    /// Applies a player's action. If that replaces the game, [`Action::TakeBack`] brings it back.
    pub fn apply_reversibly(&mut self, action: Action) -> Vec<Event> {
        self.apply_and_keep(action, false)
    }

    /// Like [`Session::apply_reversibly`], but the replaced game is a draft, which is kept only
    /// until [`Session::forget_drafts`].
    pub fn apply_to_a_draft(&mut self, action: Action) -> Vec<Event> {
        self.apply_and_keep(action, true)
    }

    fn apply_and_keep(&mut self, action: Action, is_draft: bool) -> Vec<Event> {
        let replaces = match action {
            Action::Restart => self.exercise.is_none() && self.history.ply() > 0,
            Action::NewDeal
            | Action::PlayRules(_)
            | Action::Edit(..)
            | Action::SetDealField(..) => true,
            _ => false,
        };
        if !replaces {
            return self.apply(action);
        }
        let mut replaced = std::mem::take(&mut self.replaced);
        let was_under_way = self.history.ply() > 0 && self.winner().is_none();
        let games = self.games;
        let before = Replaced {
            saved: self.save(),
            earlier_wins: self.earlier_wins,
            was_under_way: was_under_way
                || (is_draft && replaced.last().is_some_and(|game| game.was_under_way)),
            is_draft,
        };
        let events = self.apply(action);
        if self.games != games {
            replaced.push(before);
        }
        let first_alike = replaced.iter().position(|game| game.is_draft == is_draft).unwrap_or(0);
        if replaced.len() - first_alike > KEPT {
            replaced.remove(first_alike);
        }
        self.replaced = replaced;
        events
    }

    pub fn has_drafts(&self) -> bool {
        self.replaced.last().is_some_and(|game| game.is_draft)
    }

    pub fn forget_drafts(&mut self) {
        self.replaced.retain(|game| !game.is_draft);
    }

    pub fn can_take_back(&self) -> bool {
        !self.replaced.is_empty()
    }

    /// Whether the game that was replaced had a move in it.
    pub fn replaced_a_game_under_way(&self) -> bool {
        self.replaced.last().is_some_and(|game| game.was_under_way)
    }

    pub(super) fn take_back(&mut self) {
        let Some(game) = self.replaced.pop() else {
            return;
        };
        let Ok(mut earlier) = self.read_save(&game.saved) else {
            return;
        };
        // Taking back a game keeps the current display settings.
        let mut attributes = earlier.requested.clone();
        for look in [Attribute::ShowGrundy, Attribute::Controls, Attribute::Theme] {
            attributes.set(look, self.requested.get(look));
        }
        earlier.configure(attributes);
        earlier.replaced = std::mem::take(&mut self.replaced);
        self.earlier_wins = game.earlier_wins;
        self.replace_with(earlier);
    }
}
