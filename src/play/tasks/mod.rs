//! The kinds of exercise. Each is one file here that implements [`TaskRules`] and [`InASet`], and one line in the
//! list below. docs/architecture.md lists the words and the page names that a new one also needs.

mod all_winning_moves;
mod answer_form;
mod dealing;
mod feedback;
mod grundy_value;
mod in_a_set;
mod label_outcomes;
mod label_values;
mod labels;
mod nim_sum;
mod outcome;
mod p_rule;
mod period;
mod win;
mod winning_move;
mod wins;
mod written;

use std::{fmt, ops::Deref};

pub(crate) use answer_form::{AnswerForm, Label};
pub(crate) use dealing::{Deal, Preference};
pub(crate) use feedback::{Explainer, Feedback, Judgement, Mark, Phrases};
pub(crate) use grundy_value::knows_only_sums;
pub(crate) use in_a_set::{InASet, OnPaper, Share};
pub(crate) use labels::cells;
pub(crate) use written::{LONGEST_ESSAY, too_long_an_essay};

use super::{Answer, Exercise, InputError, Session, Unknown, setup::Start};
use crate::{
    engine::{rules::Surface, syntax::fold},
    text::{Text, message},
};

macro_rules! tasks {
    ($($task:expr,)*) => {
        const ON_A_BOARD: &[&dyn TaskRules] = &[$(&$task),*];
        const IN_A_SET: &[&dyn InASet] = &[$(&$task),*];
    };
}

// Every task, in the order of the teacher's menu.
tasks![
    winning_move::WinningMove,
    all_winning_moves::AllWinningMoves,
    outcome::WhoWins,
    grundy_value::GrundyValue,
    label_outcomes::LabelOutcomes,
    label_values::LabelValues,
    win::Win,
    nim_sum::NimSum,
    p_rule::PRule,
    period::LeastPeriod,
    written::Written,
];

/// What one kind of exercise does on a board.
pub(crate) trait TaskRules {
    /// Its word in the `task` attribute, and in the keys of its messages.
    fn name(&self) -> &'static str;

    fn answer_form(&self) -> AnswerForm;

    /// The first version of the save format that can hold it.
    fn save_version(&self) -> u32 {
        1
    }

    /// Refuses a game that the task cannot be asked about.
    fn check(&self, _start: &Start) -> Result<(), InputError> {
        Ok(())
    }

    /// Has the solver work out what the right answer depends on, apart from who wins the position. If that shows
    /// that the question has no answer, it gives the reason.
    fn prepare(&self, _session: &Session) -> Result<Option<InputError>, Unknown> {
        Ok(None)
    }

    fn question(&self, _explainer: &Explainer) -> Text {
        message!(format!("task.{}", self.name()))
    }

    /// The label of the field that the answer is typed in, if there is one.
    fn field_label(&self, _session: &Session) -> Text {
        message!(format!("answer.{}", self.name()))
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
}

/// A task's place in the list.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Task(usize);

impl Task {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ON_A_BOARD.len()).map(Self)
    }

    /// The word of each task, in the order of [`Task::all`].
    pub fn names() -> Vec<&'static str> {
        ON_A_BOARD.iter().map(|task| task.name()).collect()
    }

    /// What the teacher's page calls it.
    pub fn title(self) -> Text {
        message!(format!("teach.task.{}", self.name()))
    }

    /// The task with this word, whatever its case, and with spaces or hyphens.
    pub fn named(word: &str) -> Option<Self> {
        let word = fold(word).replace([' ', '_'], "-");
        Self::all().find(|task| task.name() == word)
    }

    pub fn in_a_set(self) -> &'static dyn InASet {
        IN_A_SET[self.0]
    }

    /// Whether it is answered by winning a game.
    pub fn is_a_game(self) -> bool {
        self.answer_form() == AnswerForm::Game
    }

    /// Whether only a teacher can mark it.
    pub fn is_an_essay(self) -> bool {
        self.answer_form() == AnswerForm::Essay
    }
}

impl Deref for Task {
    type Target = dyn TaskRules;

    fn deref(&self) -> &Self::Target {
        ON_A_BOARD[self.0]
    }
}

impl fmt::Debug for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Refuses all but one game on heaps.
fn check_one_game_on_heaps(start: &Start) -> Result<(), InputError> {
    let is_on_heaps = start.first_game().game().heaps().is_some();
    (is_on_heaps && start.games().len() == 1).then_some(()).ok_or(InputError::NotOneHeapGame)
}

/// Opens a question about all the sizes n of one heap. A strip shows a heap as a chip on the square of its size.
fn what_n_means(session: &Session) -> Text {
    message!(if session.surface(0) == Surface::Strip { "task.chip-on-n" } else { "task.heap-of-n" })
}
