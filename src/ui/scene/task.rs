//! An exercise's answer controls and its feedback.

use std::rc::Rc;

use super::{
    Columns, Control, Field, Look, Typed,
    stage::{self, Stage},
    why,
};
use crate::{
    engine::Outcome,
    play::{
        Action, Answer, AnswerForm, Exercise, ExerciseState, Feedback, Label, Seat, Session,
        too_long_an_essay,
    },
    text::{Text, message},
    ui::{gesture::Intent, interaction::Interaction, sentences},
};

#[derive(Clone, PartialEq, Debug)]
pub struct Task {
    pub field: Option<Field>,
    pub answers: Vec<Control>,
    pub give_up: Option<Control>,
    pub another: Option<Control>,
    pub again: Option<Control>,
    pub feedback: Text,
    pub correct: Option<bool>,
    /// The heaps in binary, above the nim-sum that the student gave.
    pub columns: Option<Columns>,
    /// A picture of the position on which the last answer fails.
    pub counterexample: Option<Rc<Stage>>,
    /// Whether it is answered with the pieces left where they are.
    pub is_still: bool,
}

pub fn name_form(session: &Session, interaction: &Interaction) -> Option<Field> {
    session.awaits_name().then(|| Field {
        numeric: false,
        ..Field::number(message!("answer.name"), interaction.name.clone(), Typed::Name)
    })
}

pub fn task(session: &Session, interaction: &Interaction) -> Option<Task> {
    let exercise = session.exercise.as_ref().filter(|_| !session.awaits_name())?;
    let is_open = exercise.state == ExerciseState::Open;
    let form = exercise.task.answer_form();
    if is_open && interaction.is_giving_up {
        return Some(give_up_question(exercise));
    }
    // In a set it cannot be undone, so the board asks first.
    let intent = if session.assignment.is_some() {
        Intent::AskToGiveUp(true)
    } else {
        Intent::Act(Action::GiveUp)
    };
    let give_up = Control::new(message!("answer.give-up"), intent).look(Look::Quiet);
    let can_deal = !is_open && session.is_dealt() && !session.is_seeded();
    Some(Task {
        field: (is_open && form.is_typed()).then(|| answer_field(session, exercise)),
        answers: if is_open { answers(session, exercise) } else { Vec::new() },
        give_up: (is_open && form != AnswerForm::Essay).then(|| give_up.only_if(!session.dealing)),
        another: can_deal.then(|| Control::act(message!("answer.another"), Action::NewDeal)),
        again: session.can_reopen().then(|| Control::act(message!("answer.again"), Action::Reopen)),
        feedback: sentences::feedback(session, exercise),
        correct: exercise
            .feedback
            .as_ref()
            .and_then(Feedback::correct)
            .filter(|_| !session.is_checking()),
        columns: (exercise.feedback.as_ref())
            .and_then(|feedback| feedback.claimed_sum)
            .filter(|_| is_open || session.has_just_closed())
            .map(|claim| why::columns_of_sizes(session, claim)),
        counterexample: (exercise.feedback.as_ref())
            .and_then(|feedback| feedback.counterexample.as_ref())
            .map(|position| Rc::new(stage::picture(&session.showing(position)))),
        is_still: form.is_still(),
    })
}

fn answer_field(session: &Session, exercise: &Exercise) -> Field {
    let text = exercise.entry(0);
    let field = Field::number(exercise.task.field_label(session), text.into(), Typed::Entry(0));
    match exercise.task.answer_form() {
        AnswerForm::Pattern(Label::Outcome) => {
            Field { numeric: false, typed: Typed::Rule, ..field }
        }
        AnswerForm::Essay => {
            Field { numeric: false, typed: Typed::Essay, error: too_long_an_essay(text), ..field }
        }
        _ => field,
    }
}

/// "Keep trying" takes the place of "Give up", so that a second press on the same spot does no harm.
fn give_up_question(exercise: &Exercise) -> Task {
    Task {
        field: None,
        answers: vec![Control::act(message!("answer.really-give-up"), Action::GiveUp)],
        give_up: Some(
            Control::new(message!("answer.keep-trying"), Intent::AskToGiveUp(false))
                .look(Look::Primary),
        ),
        another: None,
        again: None,
        feedback: message!("feedback.give-up-question"),
        correct: None,
        columns: None,
        counterexample: None,
        is_still: exercise.task.answer_form().is_still(),
    }
}

fn answers(session: &Session, exercise: &Exercise) -> Vec<Control> {
    use AnswerForm::{Essay, Game, Labels, Number, OneMove, Pattern, SeveralMoves};
    let primary =
        |label, action| Control::act(label, action).look(Look::Primary).only_if(!session.dealing);
    let answer = |label, answer| primary(label, Action::Answer(answer));
    match exercise.task.answer_form() {
        Essay => vec![answer(message!("answer.submit"), Answer::Entries)],
        _ if session.winner().is_some() || session.is_refuting() => {
            vec![primary(message!("answer.again"), Action::Restart)]
        }
        OneMove | SeveralMoves if exercise.found.is_empty() => {
            vec![answer(message!("answer.none"), Answer::NoMore).look(Look::Plain)]
        }
        OneMove | SeveralMoves => vec![answer(message!("answer.all"), Answer::NoMore)],
        AnswerForm::Outcome => vec![
            answer(message!("answer.p"), Answer::Outcome(Outcome::P)),
            answer(message!("answer.n"), Answer::Outcome(Outcome::N)),
        ],
        Number | Labels(_) | Pattern(_) => {
            vec![answer(message!("answer.check"), Answer::Entries)]
        }
        Game if session.awaits_starter() => vec![
            primary(message!("answer.i-start"), Action::ChooseStarter(Seat::You)),
            primary(message!("answer.computer-starts"), Action::ChooseStarter(Seat::Computer)),
        ],
        Game => Vec::new(),
    }
}
