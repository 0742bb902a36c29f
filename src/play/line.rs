//! A prepared line as text: the position after each move, separated by semicolons.

use super::{InputError, history::History};
use crate::engine::{Convention, Error, Move, Position, notation::Line};

/// The move from `from` to the position in `text`, which may leave out the rules of a single game.
pub(super) fn move_to(from: &Position, text: &str, convention: Convention) -> Result<Move, Error> {
    let only_game = (from.terms().len() == 1).then(|| &from.parts()[0].rules);
    let line = Line::read(text, only_game)?;
    if line.misere && convention == Convention::Normal {
        return Err(Error::Misere);
    }
    from.move_to(&line.position()?)
}

pub(super) fn read(
    start: &Position,
    text: &str,
    convention: Convention,
) -> Result<Vec<Move>, InputError> {
    let mut position = start.clone();
    let mut line = Vec::new();
    for entry in text.split([';', '；']).filter(|entry| !entry.trim().is_empty()) {
        let made = move_to(&position, entry, convention)
            .map_err(|error| InputError::BadLine(line.len() + 1, error))?;
        position.make(made);
        line.push(made);
    }
    Ok(line)
}

impl History {
    /// The moves on the board, as a prepared line. It stops short once it is too long to read back.
    pub fn as_line(&self) -> String {
        let mut position = self.start().clone();
        let mut text = String::new();
        for turn in &self.turns()[..self.ply()] {
            position.make(turn.made);
            text += if text.is_empty() { "" } else { "; " };
            text += &position.to_string();
            if text.len() > crate::engine::limits::LINE {
                break;
            }
        }
        text
    }
}
