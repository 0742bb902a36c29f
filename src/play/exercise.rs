//! Checked exercises: what counts as an answer, and the refutation of a wrong one.

use super::{
    Problem, Seat, Task,
    oracle::{Oracle, Unknown},
    random::Random,
    read_number,
};
use crate::engine::{Judge, Move, Outcome, Part, Position, Surface, limits};

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Stage {
    Open,
    Solved,
    GivenUp,
}

/// What a board knows of the set that it is in.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Assignment {
    /// The problem's number, from 1.
    pub number: u32,
    /// The wrong answers that close it.
    pub attempts: u32,
}

#[derive(Clone, PartialEq, Debug)]
pub(crate) enum Answer {
    Move(Move),
    /// There is no winning move, or none but those found.
    NoMore,
    Outcome(Outcome),
    /// What stands in the exercise's entries.
    Entries,
}

#[derive(Clone, PartialEq, Debug)]
pub(crate) enum Feedback {
    Right,
    /// One more winning move is on the list.
    Found,
    FoundAlready,
    /// This very answer has been refuted before.
    TriedAlready,
    /// The move has a winning reply.
    Answered,
    /// The move was the last, under misère.
    LastMove,
    /// A winning move was overlooked.
    WinExists,
    /// The position is P, as one move and its reply illustrate.
    AllLose,
    /// The position has no move, which decides it.
    NoMove,
    /// A follower has the claimed value.
    FollowerHas(u32),
    /// No follower has some value below the claimed one.
    Gap(u32),
    /// The claim is the ordinary sum of the values.
    Carried,
    /// The first wrong cell, and how many are wrong.
    Mislabelled(usize, usize),
    Unreadable(Problem),
    /// This many cells are blank.
    Unfinished(usize),
    /// This many labels are right, and the rest are beyond the search.
    PartlyMarked(usize),
    Lost,
    /// The game was lost by the choice of who starts.
    WrongStarter,
    Unsolvable,
}

impl Feedback {
    /// Whether the answer was right, if it counts as an attempt.
    pub fn correct(&self) -> Option<bool> {
        match self {
            Self::Right => Some(true),
            Self::Found
            | Self::FoundAlready
            | Self::TriedAlready
            | Self::Unreadable(_)
            | Self::Unfinished(_)
            | Self::PartlyMarked(_)
            | Self::Unsolvable => None,
            _ => Some(false),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub task: Task,
    pub stage: Stage,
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
}

/// The lone parts to label or tabulate for a game: squares or heaps from 0 to `count` - 1, a grid
/// with that side, or all of its named places.
pub(crate) fn cells(like: &Part, count: u32) -> Vec<Part> {
    if like.rules.surface() == Surface::Places {
        return like
            .rules
            .game()
            .places()
            .into_iter()
            .filter_map(|place| like.lone(place))
            .collect();
    }
    let rows = if like.rules.surface() == Surface::Grid { count } else { 1 };
    (0..count * rows).filter_map(|index| like.lone((index % count, index / count))).collect()
}

/// The feedback, and the moves that show it on the board.
type Judgement = (Feedback, Vec<Move>);

impl Exercise {
    pub fn new(task: Task) -> Self {
        Self {
            task,
            stage: Stage::Open,
            attempts: 0,
            feedback: None,
            refutation: Vec::new(),
            found: Vec::new(),
            entries: Vec::new(),
            starter: None,
            refuted: Vec::new(),
        }
    }

    pub fn entry(&self, index: usize) -> &str {
        self.entries.get(index).map_or("", String::as_str)
    }

    pub(super) fn judge(
        &self,
        answer: &Answer,
        start: &Position,
        cells: &[Part],
        oracle: &Oracle,
    ) -> Result<Judgement, Unknown> {
        match *answer {
            Answer::Move(made) => self.judge_move(made, start, oracle),
            Answer::NoMore => {
                Ok(match oracle.solution(start)?.find(|made| !self.has_found(start, made)) {
                    Some(missed) => (Feedback::WinExists, vec![missed]),
                    None => (Feedback::Right, vec![]),
                })
            }
            Answer::Outcome(claim) => judge_outcome(claim, start, oracle),
            Answer::Entries if self.task == Task::GrundyValue => {
                oracle.has_values(start)?;
                Ok(judge_value(self.entry(0), start))
            }
            Answer::Entries => Ok((self.judge_labels(cells, oracle)?, vec![])),
        }
    }

    fn has_found(&self, start: &Position, made: Move) -> bool {
        self.found.iter().any(|&found| are_twins(start, found, made))
    }

    fn judge_move(
        &self,
        made: Move,
        start: &Position,
        oracle: &Oracle,
    ) -> Result<Judgement, Unknown> {
        if !oracle.solution(start)?.wins_by(start, made) {
            return Ok(match oracle.solution(&start.after(made))?.nth(0) {
                Some(reply) => (Feedback::Answered, vec![made, reply]),
                None => (Feedback::LastMove, vec![made]),
            });
        }
        Ok(match self.task {
            Task::WinningMove => (Feedback::Right, vec![made]),
            _ if self.has_found(start, made) => (Feedback::FoundAlready, vec![]),
            _ => (Feedback::Found, vec![]),
        })
    }

    fn judge_labels(&self, cells: &[Part], oracle: &Oracle) -> Result<Feedback, Unknown> {
        let blank = (0..cells.len()).filter(|&index| self.entry(index).is_empty()).count();
        if blank > 0 {
            return Ok(Feedback::Unfinished(blank));
        }
        let mut marks = Vec::new();
        if self.task == Task::LabelOutcomes {
            let outcomes = oracle.lone_outcomes(cells)?.into_iter().enumerate();
            marks.extend(outcomes.map(|(index, outcome)| self.entry(index) == outcome.letter()));
        } else {
            for (index, cell) in cells.iter().enumerate() {
                match read_number(self.entry(index), 0, limits::HEAP) {
                    Ok(value) => marks.push(value == cell.grundy()),
                    Err(problem) => return Ok(Feedback::Unreadable(problem)),
                }
            }
        }
        Ok(match marks.iter().position(|&right| !right) {
            Some(first) => {
                Feedback::Mislabelled(first, marks.iter().filter(|&&right| !right).count())
            }
            None if marks.len() < cells.len() => Feedback::PartlyMarked(marks.len()),
            None => Feedback::Right,
        })
    }
}

/// Equal parts cannot always be told apart, so a move counts for all that leave the same of one.
pub(crate) fn are_twins(start: &Position, one: Move, other: Move) -> bool {
    let parts = start.parts();
    let left = |made: Move| {
        let part = &parts[made.part];
        part.after(part.rules.game().listed_form(made.choice))
            .map(|left| left.essence())
            .collect::<Vec<_>>()
    };
    parts[one.part] == parts[other.part] && left(one) == left(other)
}

fn judge_outcome(claim: Outcome, start: &Position, oracle: &Oracle) -> Result<Judgement, Unknown> {
    let solution = oracle.solution(start)?;
    if claim == solution.outcome {
        return Ok((Feedback::Right, vec![]));
    }
    if let Some(win) = solution.nth(0) {
        return Ok((Feedback::WinExists, vec![win]));
    }
    if start.is_over() {
        return Ok((Feedback::NoMove, vec![]));
    }
    let best = super::Opponent::Perfect
        .choose(start, oracle, &mut Random::new(""))
        .ok_or(Unknown::Pending)?;
    let mut line = vec![best];
    line.extend(oracle.solution(&start.after(best))?.nth(0));
    Ok((Feedback::AllLose, line))
}

fn judge_value(text: &str, start: &Position) -> Judgement {
    // No value passes the moves of one part, and so no nim-sum of them passes this.
    const LARGEST: u32 = (limits::HEAP * limits::OCTAL_DIGITS as u32).next_power_of_two() - 1;
    let claim = match read_number(text, 0, LARGEST) {
        Ok(claim) => claim,
        Err(problem) => return (Feedback::Unreadable(problem), vec![]),
    };
    let sum = start.grundy();
    if claim == sum {
        return (Feedback::Right, vec![]);
    }
    if start.values().iter().map(|&value| u64::from(value)).sum::<u64>() == u64::from(claim) {
        return (Feedback::Carried, vec![]);
    }
    match Judge::move_to_value(start, claim) {
        Some(made) => (Feedback::FollowerHas(claim), vec![made]),
        None => (Feedback::Gap(claim), vec![]),
    }
}
