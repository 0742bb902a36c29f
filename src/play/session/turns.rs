//! Whose move it is, and moving.

use super::{Event, Session};
use crate::{
    engine::{Convention, Error, Move, Position, Request},
    play::{Answer, InputError, Opponent, Seat},
};

impl Session {
    pub(super) fn first(&self) -> Seat {
        let chosen = match &self.exercise {
            Some(exercise) if !exercise.task.is_a_game() => return Seat::You,
            Some(exercise) => exercise.starter,
            None => None,
        };
        self.setup.start_settings.first.or(chosen).unwrap_or(Seat::You)
    }

    /// Whether two people play. A finished game keeps the players that it had.
    pub fn is_for_two(&self) -> bool {
        self.finished_by_two.unwrap_or(self.setup.opponent == Opponent::Human)
    }

    /// Who makes the move that follows `ply` others.
    pub fn mover(&self, ply: usize) -> Seat {
        let opens = ply.is_multiple_of(2);
        match self.is_for_two() {
            true if opens => Seat::First,
            true => Seat::Second,
            _ if opens == (self.first() == Seat::You) => Seat::You,
            _ => Seat::Computer,
        }
    }

    /// Whether a game is being played, and not prepared or asked about.
    fn is_playing(&self) -> bool {
        !self.is_preparing() && !self.is_asking()
    }

    pub fn is_preparing(&self) -> bool {
        self.dealing || self.awaits_name() || self.awaits_starter()
    }

    pub fn turn(&self) -> Option<Seat> {
        let waiting = self.is_preparing() || (self.is_refuting() && self.scripted.is_none());
        (!waiting && !self.position().is_over()).then(|| self.mover(self.history.ply()))
    }

    pub fn winner(&self) -> Option<Seat> {
        let last_mover_wins = self.setup.start_settings.convention == Convention::Normal;
        (self.is_playing() && self.position().is_over())
            .then(|| self.mover(self.history.ply() + usize::from(last_mover_wins)))
    }

    /// Like [`Session::winner`], but there is no winner if an exercise only asked about a position
    /// that has no move.
    pub fn winner_of_play(&self) -> Option<Seat> {
        let was_asked = self.exercise.as_ref().is_some_and(|exercise| !exercise.task.is_a_game());
        self.winner().filter(|_| !was_asked || self.history.ply() > 0)
    }

    /// Whether the person at the board may move now.
    pub fn can_move(&self) -> bool {
        self.turn().is_some_and(|seat| seat != Seat::Computer)
            && self.unjudged.is_none()
            && (self.is_playing() || self.answers_by_moving())
    }

    pub fn can_hint(&self) -> bool {
        self.setup.hints && self.open_task().is_none() && self.can_move()
    }

    pub fn awaits_reply(&self) -> bool {
        self.scripted.is_some()
            || (self.is_playing() && !self.reply_held && self.turn() == Some(Seat::Computer))
    }

    /// Whether it is the computer's turn, and it waits to be told to play on.
    pub fn is_reply_held(&self) -> bool {
        self.turn() == Some(Seat::Computer) && !self.awaits_reply()
    }

    pub(super) fn play(&mut self, made: Move) -> Result<(), InputError> {
        if !self.can_move() {
            return Err(InputError::NotYourMove);
        }
        if !self.position().allows(made) {
            return Err(Error::IllegalMove.into());
        }
        if self.is_playing() {
            self.reply_held = false;
            self.make(made, self.mover(self.history.ply()));
        } else {
            self.answer(Answer::Move(made));
        }
        Ok(())
    }

    pub(super) fn make(&mut self, made: Move, by: Seat) {
        let from = self.position().print().0;
        if self.history.play(made).is_err() {
            return;
        }
        self.note_change();
        self.events.push(Event::Move { by, from, to: self.position().print().0 });
        if let Some(winner) = self.winner() {
            self.events.push(Event::Over { winner });
            self.judge_game(Answer::GameWonBy(winner));
        }
    }

    /// The computer's move in a position. The error is what the solver must answer first.
    pub(in crate::play) fn reply_to(&self, position: &Position) -> Result<Option<Move>, Request> {
        // A seed repeats its replies. With none, the same position may get another.
        let salt = if self.is_seeded() { 0 } else { self.revision };
        self.setup.opponent.choose(
            position,
            &self.oracle,
            &mut self.random(&format!("{position}\n{salt}")),
        )
    }

    pub(super) fn reply(&mut self) -> Result<(), Request> {
        if !self.reply_due {
            return Ok(());
        }
        let made = match self.scripted {
            Some(made) => Some(made),
            None => self.reply_to(self.position())?,
        };
        if let Some(made) = made {
            self.make(made, Seat::Computer);
        }
        Ok(())
    }

    /// The ply that Undo goes back to: the latest earlier turn of a person. On a prepared line it
    /// goes back one move.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.history.ply())
            .rfind(|&ply| self.mover(ply) != Seat::Computer || self.is_on_the_line())
            .filter(|_| self.is_free_to_experiment())
    }

    /// The ply that Redo goes to: the next turn of a person, or the end of the history.
    pub fn redo_target(&self) -> Option<usize> {
        let next = self.history.ply() + 1;
        let last = self.history.turns().len();
        let target =
            next + usize::from(self.mover(next) == Seat::Computer && !self.is_on_the_line());
        (next <= last && self.is_free_to_experiment()).then_some(target.min(last))
    }

    pub(super) fn seek(&mut self, ply: Option<usize>) {
        let Some(ply) = ply else {
            return;
        };
        self.history.seek(ply);
        self.rejoin_line();
        self.finished_by_two = None;
        self.reply_held |= self.is_on_the_line();
        self.note_change();
        if let Some(exercise) = self.exercise.as_mut().filter(|exercise| exercise.task.is_a_game())
        {
            exercise.feedback = None;
        }
    }

    pub(super) fn restart(&mut self) {
        self.bank_score();
        self.start_game(self.history.restarted());
        if self.open_task().is_some()
            && let Some(exercise) = &mut self.exercise
        {
            exercise.feedback = None;
            exercise.starter = None;
            exercise.refutation.clear();
        }
    }
}
