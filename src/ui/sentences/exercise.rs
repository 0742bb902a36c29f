//! An exercise's question and its feedback. The task chooses the sentences, and this names their moves and cells.

use super::{
    explain::{mex, outcome_alone},
    names::{lone, short_move},
};
use crate::{
    engine::Part,
    play::{Attribute, Exercise, ExerciseState, Explainer, Feedback, Phrases, Session, Task, Turn},
    text::{Text, message},
};

struct BoardPhrases;

impl Phrases for BoardPhrases {
    fn short_move(&self, session: &Session, turn: &Turn) -> Text {
        short_move(session, turn)
    }

    fn cell(&self, session: &Session, cell: &Part) -> Text {
        lone(cell, session.surface(0))
    }

    fn why_it_has_its_value(&self, cell: &Part) -> Text {
        mex(cell)
    }

    fn why_it_has_its_outcome(&self, session: &Session, cell: &Part) -> Text {
        outcome_alone(session, cell)
    }

    fn convention(&self, session: &Session) -> Text {
        super::convention(session)
    }
}

pub fn explainer(session: &Session) -> Explainer<'_> {
    Explainer { session, phrases: &BoardPhrases }
}

/// A closed problem of a set keeps its question, until the student plays on.
pub fn closed_question(session: &Session) -> Option<Text> {
    let exercise = session.exercise.as_ref()?;
    (session.assignment.is_some() && session.has_just_closed()).then(|| {
        let question = wording(session, exercise.task);
        (!question.is_empty()).then(|| message!("task.closed", question = question)).into()
    })
}

/// The task's own question, unless the teacher's stands in its place.
fn wording(session: &Session, task: Task) -> Text {
    session.setup.question.is_none().then(|| task.question(&explainer(session))).into()
}

pub(super) fn question(session: &Session) -> Option<Text> {
    if let Some(question) = closed_question(session) {
        return Some(question);
    }
    let task = session.open_task().filter(|task| !task.is_a_game() || session.awaits_starter())?;
    Some(if session.is_refuting() {
        message!("task.moved-on", position = super::position(&session.at_the_start()))
    } else {
        wording(session, task)
    })
}

/// Returns the problem's number in its set, and whether it is open, solved, failed or given up.
pub fn standing(session: &Session) -> Option<Text> {
    let number = session.assignment?.number;
    let count = session.attempts_left()?;
    let exercise = session.exercise.as_ref()?;
    let state = match exercise.state {
        _ if exercise.task.is_an_essay() => message!("problem.written", number = number),
        ExerciseState::Open => message!("problem.open", number = number, count = count),
        ExerciseState::Solved => message!("problem.solved", number = number),
        ExerciseState::GivenUp if count == 0 => message!("problem.failed", number = number),
        ExerciseState::GivenUp => message!("problem.given-up", number = number),
    };
    let points =
        session.attribute(Attribute::Points).map(|count| message!("problem.points", count = count));
    Some(Text::join(&[state, points.into()], " · "))
}

pub fn feedback(session: &Session, exercise: &Exercise) -> Text {
    let explainer = explainer(session);
    match (exercise.state, &exercise.feedback) {
        _ if session.is_checking() => message!("feedback.checking"),
        (ExerciseState::GivenUp, _) if !session.shows_answer() => {
            message!(if session.attempts_left() == Some(0) {
                "feedback.failed-unshown"
            } else {
                "feedback.unshown"
            })
        }
        (ExerciseState::GivenUp, _) if session.attempts_left() == Some(0) => {
            message!("feedback.failed", solution = explainer.solution())
        }
        (ExerciseState::GivenUp, _) => {
            message!("feedback.given-up", solution = explainer.solution())
        }
        (_, Some(feedback)) => feedback.words(&explainer),
        // A save does not hold the feedback, so these stand in for it after a reload.
        (ExerciseState::Solved, None) => Feedback::right().words(&explainer),
        (ExerciseState::Open, None) if exercise.task.is_an_essay() && exercise.attempts > 0 => {
            message!("feedback.submitted")
        }
        (ExerciseState::Open, None) => Feedback::found().words(&explainer),
    }
}
