//! The moves of one game, with undo and redo.

use crate::{
    engine::{Error, Move, Part, Position},
    text::Letter,
};

/// A move that was made, with its part as it stood before.
#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Turn {
    pub made: Move,
    pub from: Part,
    pub letter: Letter,
}

#[derive(Clone)]
pub(crate) struct History {
    start: Position,
    position: Position,
    /// The letter of each part's first piece. Its other pieces have the letters that follow.
    letters: Vec<Letter>,
    /// The letter that the next split will give out.
    next_letter: u32,
    /// All moves that were made. Those from index `ply` on have been undone, and can be redone.
    turns: Vec<Turn>,
    ply: usize,
}

/// The first letter of each part of a starting position, and the number of letters used.
fn first_letters(position: &Position) -> (Vec<Letter>, u32) {
    let mut letters = Vec::new();
    let mut count = 0;
    for part in position.parts() {
        letters.push(Letter(count));
        count += part.pieces().len() as u32;
    }
    (letters, count)
}

impl History {
    pub fn new(start: Position) -> Self {
        let (letters, next_letter) = first_letters(&start);
        Self { position: start.clone(), start, letters, next_letter, turns: Vec::new(), ply: 0 }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    /// How many moves are on the board.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// All moves, the undone ones too.
    /// The moves that have been made, and not undone.
    pub fn played(&self) -> impl Iterator<Item = Move> {
        self.turns()[..self.ply()].iter().map(|turn| turn.made)
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn last(&self) -> Option<&Turn> {
        self.turns[..self.ply].last()
    }

    /// A legal move from the present position, as it would go into the history.
    pub fn turn_for(&self, made: Move) -> Turn {
        Turn {
            made,
            from: self.position.parts()[made.part].clone(),
            letter: self.letters[made.part],
        }
    }

    pub fn play(&mut self, made: Move) -> Result<(), Error> {
        if !self.position.allows(made) {
            return Err(Error::IllegalMove);
        }
        self.turns.truncate(self.ply);
        self.turns.push(self.turn_for(made));
        self.seek(self.ply + 1);
        Ok(())
    }

    /// Goes back or forward to the position after `ply` moves, or as near as there is.
    pub fn seek(&mut self, ply: usize) {
        while self.ply > ply {
            self.ply -= 1;
            let Turn { made, from, .. } = &self.turns[self.ply];
            if self.position.unmake(*made, from) {
                self.letters.remove(made.part + 1);
                self.next_letter -= 1;
            }
        }
        while self.ply < ply.min(self.turns.len()) {
            let made = self.turns[self.ply].made;
            if self.position.make(made) {
                self.letters.insert(made.part + 1, Letter(self.next_letter));
                self.next_letter += 1;
            }
            self.ply += 1;
        }
    }

    /// The same game with no move made.
    pub fn restarted(&self) -> Self {
        Self::new(self.start.clone())
    }
}
