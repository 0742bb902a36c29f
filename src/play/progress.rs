//! A student's progress in the course, the puzzles and practice. docs/formats.md describes its stored form.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    AnswerForm, Task,
    puzzles::{Day, MOST_STARS, Puzzle, streak},
};
use crate::text::{Text, message};

const VERSION: u32 = 1;

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum ProgressError {
    Damaged,
    /// It comes from a later release, and must be left as it is.
    Newer,
}

/// How one exercise of the course has gone. It no longer changes once the exercise is solved.
#[derive(Clone, Copy, Default, PartialEq, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ExerciseRecord {
    #[serde(default)]
    solved: bool,
    attempts: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    gave_up: u32,
    /// Whether the reply to a wrong answer showed a right one.
    #[serde(default, skip_serializing_if = "is_default")]
    answer_shown: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub(crate) struct Progress {
    version: u32,
    /// The record of each exercise, by the id of its board.
    exercises: BTreeMap<String, ExerciseRecord>,
    /// The level of practice.
    pub level: u64,
    /// The name for the summary.
    #[serde(default)]
    pub student: String,
    /// The saves of boards that hold labels or found moves, by id. One that is not text is ignored.
    #[serde(default)]
    boards: BTreeMap<String, Value>,
    /// The most stars that each level has earned, by its id.
    #[serde(default, skip_serializing_if = "is_default")]
    puzzles: BTreeMap<String, u8>,
    /// The same for each daily puzzle, by its day.
    #[serde(default, skip_serializing_if = "is_default")]
    daily: BTreeMap<Day, u8>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: VERSION,
            exercises: BTreeMap::new(),
            level: 0,
            student: String::new(),
            boards: BTreeMap::new(),
            puzzles: BTreeMap::new(),
            daily: BTreeMap::new(),
        }
    }
}

/// The totals for a group of exercises.
#[derive(Default)]
pub(crate) struct Tally {
    pub total: u32,
    pub solved: u32,
    attempts: u32,
    gave_up: u32,
    /// Those that were solved after their answer had been seen.
    helped: u32,
}

impl Tally {
    /// Adds to a line of the summary how often the student gave up, and how many exercises they
    /// solved after seeing the answer.
    fn with_help(&self, line: Text) -> Text {
        match (self.gave_up, self.helped) {
            (0, 0) => line,
            (0, helped) => message!("course.saw-answer", line = line, helped = helped),
            (count, helped) => {
                message!("course.gave-up", line = line, count = count, helped = helped)
            }
        }
    }
}

impl Progress {
    pub fn read(text: &str) -> Result<Self, ProgressError> {
        let json: Value = serde_json::from_str(text).map_err(|_| ProgressError::Damaged)?;
        match json["version"].as_u64() {
            Some(version) if version > VERSION.into() => Err(ProgressError::Newer),
            Some(1) => serde_json::from_value(json).map_err(|_| ProgressError::Damaged),
            _ => Err(ProgressError::Damaged),
        }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Whether the two hold the same work. Typing a name is not work.
    pub fn has_the_work_of(&self, other: &Self) -> bool {
        *self == Self { student: self.student.clone(), ..other.clone() }
    }

    pub fn board(&self, id: &str) -> Option<&str> {
        self.boards.get(id)?.as_str()
    }

    pub fn keep_board(&mut self, id: &str, saved: Option<&str>) {
        match saved {
            Some(saved) => self.boards.insert(id.into(), saved.into()),
            None => self.boards.remove(id),
        };
    }

    /// The most stars that a puzzle has earned. It is 0 until the puzzle is solved.
    pub fn stars(&self, puzzle: Puzzle) -> u8 {
        let stars = match puzzle {
            Puzzle::Level(..) => self.puzzles.get(&puzzle.id()),
            Puzzle::Daily(day) => self.daily.get(&day),
        };
        stars.map_or(0, |&stars| stars.min(MOST_STARS))
    }

    /// A replay can add stars, and never takes any away.
    pub fn award(&mut self, puzzle: Puzzle, stars: u8) {
        let best = stars.max(self.stars(puzzle));
        match puzzle {
            Puzzle::Level(..) => self.puzzles.insert(puzzle.id(), best),
            Puzzle::Daily(day) => self.daily.insert(day, best),
        };
    }

    pub fn streak(&self, today: Day) -> u32 {
        streak(today, |day| self.stars(Puzzle::Daily(day)) > 0)
    }

    fn record(&mut self, id: &str, change: impl FnOnce(&mut ExerciseRecord)) {
        let record = self.exercises.entry(id.into()).or_default();
        if !record.solved {
            change(record);
        }
    }

    pub fn tally(&self, ids: &[String]) -> Tally {
        let mut tally = Tally { total: ids.len() as u32, ..Tally::default() };
        for record in ids.iter().filter_map(|id| self.exercises.get(id)) {
            tally.solved += u32::from(record.solved);
            tally.attempts = tally.attempts.saturating_add(record.attempts);
            tally.gave_up = tally.gave_up.saturating_add(record.gave_up);
            tally.helped += u32::from(record.solved && (record.gave_up > 0 || record.answer_shown));
        }
        tally
    }

    /// The words that lead an exercise's caption.
    pub fn mark(&self, id: &str) -> Text {
        match self.tally(&[id.into()]) {
            Tally { solved: 0, .. } => message!("course.exercise"),
            Tally { helped: 1.., .. } => message!("course.helped"),
            Tally { attempts: count @ 2.., .. } => message!("course.solved-in", count = count),
            Tally { .. } => message!("course.solved"),
        }
    }

    /// The text that a student hands in. Each lesson is its title and the ids of its exercises.
    pub fn summary(&self, lessons: &[(String, Vec<String>)]) -> Text {
        let all =
            self.tally(&lessons.iter().flat_map(|lesson| lesson.1.clone()).collect::<Vec<_>>());
        let name = self.student.trim();
        let key = if name.is_empty() { "course.head" } else { "course.named-head" };
        let mut lines =
            vec![all.with_help(message!(key, name = name, solved = all.solved, total = all.total))];
        for (title, ids) in lessons {
            let tally = self.tally(ids);
            let line = message!(
                "course.line",
                title = title,
                solved = tally.solved,
                total = tally.total,
                count = tally.attempts
            );
            lines.push(tally.with_help(line));
        }
        Text::join(&lines, "\n")
    }
}

/// Turns the events of the course's boards into progress. Each method takes the id of the board.
#[derive(Default)]
pub(crate) struct Recorder {
    /// The boards whose present game has been counted as an attempt.
    counted: Vec<String>,
    /// The board that the computer has just moved on, and the position that it moved from.
    computer_move: Option<(String, String)>,
}

impl Recorder {
    /// A game counts from its first move, so that one which is left by a reload counts too.
    pub fn student_moved(&mut self, progress: &mut Progress, id: &str, task: Task) {
        self.computer_move = None;
        if task.is_a_game() && !self.counted.iter().any(|counted| counted == id) {
            self.counted.push(id.into());
            progress.record(id, |record| record.attempts = record.attempts.saturating_add(1));
        }
    }

    pub fn computer_moved(&mut self, id: &str, from: &str) {
        self.computer_move = Some((id.into(), from.into()));
    }

    /// `position` is the one that the question is about.
    pub fn answered(
        &mut self,
        progress: &mut Progress,
        id: &str,
        task: Task,
        is_right: bool,
        position: &str,
    ) {
        let was_counted = self.end_game(id);
        // The board refutes "There is none" by making a winning move from the position in question.
        let shows_a_win =
            matches!(task.answer_form(), AnswerForm::OneMove | AnswerForm::SeveralMoves)
                && self.computer_move.take() == Some((id.into(), position.into()));
        progress.record(id, |record| {
            record.solved = is_right;
            record.attempts = record.attempts.saturating_add(u32::from(!was_counted));
            record.answer_shown |= shows_a_win && !is_right;
        });
    }

    pub fn gave_up(&mut self, progress: &mut Progress, id: &str) {
        self.end_game(id);
        progress.record(id, |record| record.gave_up = record.gave_up.saturating_add(1));
    }

    /// True if the board's game had been counted.
    fn end_game(&mut self, id: &str) -> bool {
        let before = self.counted.len();
        self.counted.retain(|counted| counted != id);
        self.counted.len() < before
    }
}
