//! Questions, and what is said about answers.

use super::{
    explain::{mex, outcome_alone},
    names::{lone, short_move, some_of, title},
};
use crate::{
    engine::{Convention, Error, Move, Outcome, Part, Position, Rules, Solution},
    play::{Exercise, Feedback, Session, Stage, Task, Topic, Unknown, Word, are_twins},
    text::{Text, message},
};

/// The most winning moves and labels that a solution names.
const NAMED_MOVES: usize = 6;
const NAMED_LABELS: usize = 36;

/// Whether the page has taught the nim-sum of Nim heaps, and not yet the Grundy value.
pub fn knows_only_sums(session: &Session) -> bool {
    let is_nim =
        || session.history.start().terms().iter().all(|parts| parts[0].rules == Rules::nim());
    session.setup.explains(Topic::Sum) && !session.setup.explains(Topic::Values) && is_nim()
}

/// The answer to a value task.
pub fn value_of_the_start(session: &Session) -> Text {
    let value = session.history.start().grundy();
    match knows_only_sums(session) {
        true => message!("verdict.sum", sum = value),
        false => message!("solution.value", value = value),
    }
}

pub(super) fn question(session: &Session) -> Option<Text> {
    let task = session.open_task().filter(|&task| task != Task::Win || session.awaits_starter())?;
    let question = match task {
        _ if session.is_refuting() => {
            message!("task.moved-on", position = super::position(&session.at_the_start()))
        }
        Task::GrundyValue if knows_only_sums(session) => message!("task.nim-sum"),
        _ => message!(format!("task.{}", task.word())),
    };
    Some(Text::sentences(&[question, scope(session, task)]))
}

/// Which game of a sum a question is about, and under which convention, where that is not plain.
pub fn scope(session: &Session, task: Task) -> Text {
    let terms = session.history.start().terms();
    let game = (matches!(task, Task::LabelOutcomes | Task::LabelValues) && terms.len() > 1)
        .then(|| message!("task.first-game", game = title(&terms[0][0].rules)));
    let convention = match task {
        _ if session.setup.origin.convention == Convention::Normal => None,
        Task::GrundyValue | Task::LabelValues => Some(message!("task.normal-values")),
        Task::LabelOutcomes => Some(message!("task.misere-outcomes")),
        _ => None,
    };
    Text::sentences(&[game.into(), convention.into()])
}

/// A set's number for the problem, and how it stands.
pub fn standing(session: &Session) -> Option<Text> {
    let (number, count) = (session.assignment?.number, session.attempts_left()?);
    Some(match session.exercise.as_ref()?.stage {
        Stage::Open => message!("problem.open", number = number, count = count),
        Stage::Solved => message!("problem.solved", number = number),
        Stage::GivenUp if count == 0 => message!("problem.failed", number = number),
        Stage::GivenUp => message!("problem.given-up", number = number),
    })
}

/// Up to `most` winning moves, of which no two count as one, and how many there are like that.
pub fn distinct_wins(start: &Position, solution: &Solution, most: usize) -> (Vec<Move>, usize) {
    // Twins among so many are not worth looking for.
    const COMPARED: usize = 200;
    let (mut wins, mut total) = (Vec::new(), solution.count());
    for &win in solution.listed().iter().take(COMPARED) {
        match wins.iter().any(|&known| are_twins(start, known, win)) {
            true => total -= 1,
            false => wins.push(win),
        }
    }
    wins.truncate(most);
    (wins, total)
}

/// Some moves from the start, out of `total`.
fn opening_moves(session: &Session, moves: &[Move], total: usize) -> Text {
    let start = session.history.restarted();
    some_of(
        moves
            .iter()
            .take(NAMED_MOVES)
            .map(|&made| short_move(session, &start.turn_for(made)))
            .collect(),
        total,
    )
}

pub fn feedback(session: &Session, exercise: &Exercise) -> Text {
    // The reply that completes a refutation comes after a pause.
    let refutation = session.refutation();
    let shown = |ply: usize| {
        let turn = refutation.turns().get(ply).filter(|_| ply < refutation.ply());
        turn.map_or("…".into(), |turn| short_move(session, turn))
    };
    let feedback = match (&exercise.feedback, exercise.stage) {
        _ if session.is_checking() => return message!("feedback.checking"),
        (_, Stage::GivenUp) if session.attempts_left() == Some(0) => {
            return message!("feedback.failed", solution = solution(session, exercise.task));
        }
        (_, Stage::GivenUp) => {
            return message!("feedback.given-up", solution = solution(session, exercise.task));
        }
        (None, Stage::Solved) => &Feedback::Right,
        (None, Stage::Open) => return found(session, exercise),
        (Some(feedback), _) => feedback,
    };
    match *feedback {
        Feedback::Right => message!("feedback.right", solution = solution(session, exercise.task)),
        Feedback::Found => found(session, exercise),
        Feedback::FoundAlready => message!("feedback.found-already"),
        Feedback::TriedAlready => message!("feedback.tried-already"),
        Feedback::Answered => message!("feedback.answered", move = shown(0), reply = shown(1)),
        Feedback::LastMove => message!("feedback.last-move"),
        Feedback::WinExists if refutation.ply() == 0 => message!("feedback.win-hidden"),
        Feedback::WinExists => message!("feedback.win-exists", move = shown(0)),
        Feedback::AllLose if refutation.position().is_over() && refutation.ply() == 1 => {
            message!("feedback.all-lose-last", move = shown(0))
        }
        Feedback::AllLose => message!("feedback.all-lose", move = shown(0), reply = shown(1)),
        Feedback::NoMove => message!("feedback.no-move", convention = super::convention(session)),
        Feedback::Carried if session.setup.explains(Topic::Sum) => message!("feedback.carried"),
        Feedback::Carried => message!("feedback.wrong"),
        Feedback::FollowerHas(_) | Feedback::Gap(_) if !session.setup.explains(Topic::Mex) => {
            message!("feedback.wrong")
        }
        Feedback::FollowerHas(claim) => {
            message!("feedback.follower-has", move = shown(0), value = claim)
        }
        Feedback::Gap(claim) => message!("feedback.gap", claim = claim),
        Feedback::Mislabelled(first, wrong) => mislabelled(session, exercise.task, first, wrong),
        Feedback::Unreadable(ref problem) => problem.message(),
        Feedback::Unfinished(blank) => message!("feedback.unfinished", count = blank),
        Feedback::PartlyMarked(right) => message!("feedback.partly-marked", count = right),
        Feedback::Lost => message!("feedback.lost"),
        Feedback::WrongStarter => message!("feedback.wrong-starter"),
        Feedback::Unsolvable => Error::OverBudget.message(),
    }
}

fn found(session: &Session, exercise: &Exercise) -> Text {
    match exercise.found.len() {
        0 => Text::default(),
        count => message!(
            "feedback.found",
            count = count,
            moves = opening_moves(session, &exercise.found, count)
        ),
    }
}

fn mislabelled(session: &Session, task: Task, first: usize, wrong: usize) -> Text {
    let Some(cell) = session.cells().into_iter().nth(first) else {
        return Text::default();
    };
    let reason = match task {
        // The reason holds the right label.
        _ if session.assignment.is_some() => Text::default(),
        Task::LabelValues if session.setup.explains(Topic::Mex) => mex(&cell),
        Task::LabelOutcomes if session.setup.explains(Topic::Outcomes) => {
            outcome_alone(session, &cell)
        }
        _ => Text::default(),
    };
    message!(
        "feedback.mislabelled",
        count = wrong,
        lone = lone(&cell, session.surface(0)),
        reason = reason
    )
}

fn solution(session: &Session, task: Task) -> Text {
    let start = session.history.start();
    let labels = |labels: Vec<Text>| {
        let total = labels.len();
        message!(
            "solution.labels",
            labels = some_of(labels.into_iter().take(NAMED_LABELS).collect(), total)
        )
    };
    let solved = match task {
        _ if !session.has_values() => None,
        Task::GrundyValue => Some(value_of_the_start(session)),
        Task::LabelValues | Task::LabelOutcomes => {
            right_labels(session, task, &session.cells()).ok().map(labels)
        }
        _ => session.oracle.solution(start).ok().map(|solution| {
            let (wins, total) = distinct_wins(start, &solution, NAMED_MOVES);
            let moves = opening_moves(session, &wins, total);
            match (task, solution.outcome, total) {
                (Task::Win, Outcome::P, _) => message!("solution.second-wins"),
                (_, outcome, 0) => message!("solution.no-win", outcome = outcome.letter()),
                (Task::Win, ..) => message!("solution.first-wins", moves = moves),
                _ => message!("solution.wins", moves = moves),
            }
        }),
    };
    solved.unwrap_or_default()
}

/// What a labelling task wants for each cell. Outcomes stop short where the solver's budget does.
pub fn right_labels(session: &Session, task: Task, cells: &[Part]) -> Result<Vec<Text>, Unknown> {
    if task == Task::LabelValues {
        return Ok(cells.iter().map(|cell| cell.grundy().into()).collect());
    }
    let outcomes = session.oracle.lone_outcomes(cells)?;
    Ok(outcomes.iter().map(|outcome| outcome.letter().into()).collect())
}
