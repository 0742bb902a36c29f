//! The ways in which a student gives an answer.

use crate::{
    engine::{Move, Outcome, syntax::fold},
    play::Answer,
};

/// How a student gives an answer. The board has controls for each of these, and tasks may share one.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum AnswerForm {
    /// By making one move, or saying that none will do.
    OneMove,
    /// By making moves one after another, and then saying that those are all.
    SeveralMoves,
    /// By choosing P or N.
    Outcome,
    /// By typing a number.
    Number,
    /// By labelling each cell of a table.
    Labels(Label),
    /// By playing a whole game against the computer.
    Game,
    /// By typing something about all of a game's heaps. A table, which is not judged, is there to work in.
    Pattern(Label),
    /// By writing for the teacher. Meanwhile the board can be played on.
    Essay,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Label {
    Outcome,
    Value,
}

impl AnswerForm {
    pub fn takes(self, answer: &Answer) -> bool {
        match self {
            Self::OneMove | Self::SeveralMoves => {
                matches!(answer, Answer::Move(_) | Answer::NoMore)
            }
            Self::Outcome => matches!(answer, Answer::Outcome(_)),
            Self::Number | Self::Labels(_) | Self::Pattern(_) | Self::Essay => {
                *answer == Answer::Entries
            }
            // The session submits the result of a game itself, when the game ends.
            Self::Game => false,
        }
    }

    /// The answer that is given by this move, or else by the exercise's first entry, if there is such an answer.
    pub fn answer(self, made: Option<Move>, entry: &str) -> Option<Answer> {
        match self {
            Self::OneMove | Self::SeveralMoves => Some(made.map_or(Answer::NoMore, Answer::Move)),
            Self::Outcome => match fold(entry).trim_end_matches('.') {
                "p" | "p-position" | "p position" => Some(Answer::Outcome(Outcome::P)),
                "n" | "n-position" | "n position" => Some(Answer::Outcome(Outcome::N)),
                _ => None,
            },
            Self::Number | Self::Labels(_) | Self::Pattern(_) | Self::Essay => {
                Some(Answer::Entries)
            }
            Self::Game => None,
        }
    }

    /// Whether the pieces stay where they are while the student answers.
    pub fn is_still(self) -> bool {
        match self {
            Self::Outcome | Self::Number | Self::Labels(_) | Self::Pattern(_) => true,
            Self::OneMove | Self::SeveralMoves | Self::Game | Self::Essay => false,
        }
    }

    /// Whether the whole answer is one text, which is the exercise's first entry.
    pub fn is_typed(self) -> bool {
        match self {
            Self::Number | Self::Pattern(_) | Self::Essay => true,
            Self::OneMove | Self::SeveralMoves | Self::Outcome | Self::Labels(_) | Self::Game => {
                false
            }
        }
    }

    /// If a table stands in place of the position: what its cells take, and the entry that its first cell is.
    pub fn table(self) -> Option<(Label, usize)> {
        match self {
            Self::Labels(label) => Some((label, 0)),
            Self::Pattern(label) => Some((label, 1)),
            Self::OneMove | Self::SeveralMoves | Self::Outcome => None,
            Self::Number | Self::Game | Self::Essay => None,
        }
    }
}
