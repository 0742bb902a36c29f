//! How far a student has got with an exercise. `tasks` has what is particular to each kind.

use super::{Feedback, Seat, Task};
use crate::engine::{Move, Outcome};

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum ExerciseState {
    Open,
    Solved,
    GivenUp,
}

/// What a board knows of the set that it is in.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Assignment {
    /// The problem's number, from 1.
    pub number: u32,
    /// How many wrong answers it takes to close the problem.
    pub attempts: u32,
    /// Whether the right answer is shown once the problem is closed.
    pub shows_answer: bool,
    /// Whether the entries that the board opens with were checked at an earlier visit, and were wrong.
    pub was_checked: bool,
}

#[derive(Clone, PartialEq, Debug)]
pub(crate) enum Answer {
    Move(Move),
    /// There is no winning move, or none but those found.
    NoMore,
    Outcome(Outcome),
    /// The answer is whatever is in [`Exercise::entries`].
    Entries,
    GameWonBy(Seat),
    /// The student has left a game before its end.
    GameLeft,
}

/// One answer, as a set keeps it for the teacher to see.
#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct Attempt {
    pub starter: Option<Seat>,
    /// How many winning moves had been found before it.
    pub found: u32,
    /// The move that was made, or the game that was played.
    pub moves: Vec<Move>,
    pub entries: Vec<String>,
}

impl Attempt {
    pub fn entry(&self, index: usize) -> &str {
        self.entries.get(index).map_or("", String::as_str)
    }
}

#[derive(Clone)]
pub(crate) struct Exercise {
    pub task: Task,
    pub state: ExerciseState,
    pub attempts: u32,
    pub feedback: Option<Feedback>,
    /// The moves that show why the last answer was wrong, in a task whose pieces stay where they are.
    pub refutation: Vec<Move>,
    /// The winning moves found so far.
    pub found: Vec<Move>,
    /// What the student has typed or chosen: one value, or a label for each cell.
    pub entries: Vec<String>,
    /// In `win`, who the student said should start.
    pub starter: Option<Seat>,
    /// Each wrong answer, with the entries and the number of moves found when it was given.
    pub refuted: Vec<(Answer, Vec<String>, usize)>,
    /// The starter and the moves of the last wrong answer, which the board may no longer show.
    pub last_mistake: Option<(Option<Seat>, Vec<Move>)>,
}

impl Exercise {
    pub fn new(task: Task) -> Self {
        Self {
            task,
            state: ExerciseState::Open,
            attempts: 0,
            feedback: None,
            refutation: Vec::new(),
            found: Vec::new(),
            entries: Vec::new(),
            starter: None,
            refuted: Vec::new(),
            last_mistake: None,
        }
    }

    /// An answer with all that it depends on, as [`Exercise::refuted`] holds it.
    pub fn in_full(&self, answer: Answer) -> (Answer, Vec<String>, usize) {
        let judged = if self.task.answer_form().is_typed() { 1 } else { usize::MAX };
        (answer, self.entries.iter().take(judged).cloned().collect(), self.found.len())
    }

    pub fn entry(&self, index: usize) -> &str {
        self.entries.get(index).map_or("", String::as_str)
    }
}
