//! The kinds of exercise. Each is one file here that implements [`TaskRules`], and one line in [`TASKS`].
//! docs/architecture.md lists the words and the page names that a new one also needs.

mod all_winning_moves;
mod dealing;
mod feedback;
mod grundy_value;
mod label_outcomes;
mod label_values;
mod labels;
mod outcome;
mod win;
mod winning_move;
mod wins;

use std::{fmt, ops::Deref};

pub(crate) use dealing::Deal;
pub(crate) use feedback::{Explainer, Feedback, Judgement, Phrases};
pub(crate) use grundy_value::knows_only_sums;
pub(crate) use labels::cells;

use super::{Action, Answer, Exercise, InputError, Session, Unknown, setup::Start};
use crate::{
    engine::{Move, Position, syntax::fold},
    text::{Text, message},
};

/// Every task, in the order of the teacher's menu.
pub(crate) const TASKS: &[Task] = &[
    Task(&winning_move::WinningMove),
    Task(&all_winning_moves::AllWinningMoves),
    Task(&outcome::WhoWins),
    Task(&grundy_value::GrundyValue),
    Task(&label_outcomes::LabelOutcomes),
    Task(&label_values::LabelValues),
    Task(&win::Win),
];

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
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Label {
    Outcome,
    Value,
}

/// The text of a task on a printed worksheet and its answer key.
#[derive(Default)]
pub(crate) struct OnPaper {
    pub question: Text,
    /// The definition of a word in the question, which a board would show when the word is tapped.
    pub definition: Text,
    pub answer: Text,
    /// The right label of each cell, if the answer is a table.
    pub labels: Vec<Text>,
}

/// All that is particular to one kind of exercise.
pub(crate) trait TaskRules {
    /// Its word in the `task` attribute, and in the keys of its messages.
    fn name(&self) -> &'static str;

    fn answer_form(&self) -> AnswerForm;

    /// Refuses a game that the task cannot be asked about.
    fn check(&self, _start: &Start) -> Result<(), InputError> {
        Ok(())
    }

    /// The attempts that a student gets, in a set that allows this many.
    fn attempts(&self, allowed: u32) -> u32 {
        allowed
    }

    /// One student's position in a set. Work is marked by dealing again, so a released deal must never change.
    fn deal(&self, deal: Deal) -> Result<Position, Unknown>;

    /// Whether a student who makes no mistake gets this position right.
    fn can_be_solved(&self, _session: &Session, _start: &Position) -> Result<bool, Unknown> {
        Ok(true)
    }

    fn question(&self, _explainer: &Explainer) -> Text {
        message!(format!("task.{}", self.name()))
    }

    /// The label of the field that the answer is typed in, if there is one.
    fn field_label(&self, _session: &Session) -> Text {
        Text::default()
    }

    /// Judges an answer that fits the task's [`AnswerForm`].
    fn judge(
        &self,
        session: &Session,
        exercise: &Exercise,
        answer: &Answer,
    ) -> Result<Judgement, Unknown>;

    /// The right answer, which the board shows once the exercise is closed.
    fn solution(&self, explainer: &Explainer) -> Result<Text, Unknown>;

    fn on_paper(&self, explainer: &Explainer) -> Result<OnPaper, Unknown>;

    /// The actions that give the answer stored as these moves and entries. Marking replays them.
    fn replay(&self, moves: &[Move], entries: &[String]) -> Vec<Action>;
}

#[derive(Clone, Copy)]
pub(crate) struct Task(&'static dyn TaskRules);

impl Task {
    /// The word of each task, in the order of [`TASKS`].
    pub fn names() -> Vec<&'static str> {
        TASKS.iter().map(|task| task.name()).collect()
    }

    /// The task with this word, whatever its case, and with spaces or hyphens.
    pub fn named(word: &str) -> Option<Self> {
        let word = fold(word).replace([' ', '_'], "-");
        TASKS.iter().copied().find(|task| task.name() == word)
    }

    /// Whether it is played as a game, and asks no question about the position.
    pub fn is_a_game(self) -> bool {
        self.answer_form() == AnswerForm::Game
    }
}

impl Deref for Task {
    type Target = dyn TaskRules;

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl PartialEq for Task {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl fmt::Debug for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl AnswerForm {
    pub fn takes(self, answer: &Answer) -> bool {
        match self {
            Self::OneMove | Self::SeveralMoves => {
                matches!(answer, Answer::Move(_) | Answer::NoMore)
            }
            Self::Outcome => matches!(answer, Answer::Outcome(_)),
            Self::Number | Self::Labels(_) => *answer == Answer::Entries,
            // The session submits the result of a game itself, when the game ends.
            Self::Game => false,
        }
    }

    /// Whether the pieces stay where they are while the student answers.
    pub fn is_still(self) -> bool {
        match self {
            Self::Outcome | Self::Number | Self::Labels(_) => true,
            Self::OneMove | Self::SeveralMoves | Self::Game => false,
        }
    }
}
