//! An exercise's answer controls and its feedback.

use super::{Control, Field, Look, Typed};
use crate::{
    engine::Outcome,
    play::{self, Action, Answer, Exercise, Feedback, Seat, Session, Stage},
    text::{Text, message},
    ui::{hand::Hand, words},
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
    /// Whether it is answered with the pieces left where they are.
    pub is_still: bool,
}

pub fn name_form(session: &Session, hand: &Hand) -> Option<Field> {
    session.awaits_name().then(|| Field {
        numeric: false,
        ..Field::number(message!("answer.name"), hand.name.clone(), Typed::Name)
    })
}

pub fn task(session: &Session, hand: &Hand) -> Option<Task> {
    use play::Task::{AllWinningMoves, GrundyValue, Win, WinningMove};
    let exercise = session.exercise.as_ref().filter(|_| !session.awaits_name())?;
    let is_open = exercise.stage == Stage::Open;
    let asks_value = is_open && exercise.task == GrundyValue;
    let give_up = Control::act(message!("answer.give-up"), Action::GiveUp).look(Look::Quiet);
    let can_deal = !is_open && session.is_dealt() && !session.is_seeded();
    Some(Task {
        field: asks_value.then(|| {
            let label = message!(if words::knows_only_sums(session) {
                "answer.nim-sum"
            } else {
                "answer.value"
            });
            Field::number(label, exercise.entry(0).into(), Typed::Entry(0))
        }),
        answers: if is_open { answers(session, exercise) } else { Vec::new() },
        // It lies beside Cancel, and in a set it cannot be taken back.
        give_up: is_open.then(|| {
            give_up
                .only_if(!session.dealing && (hand.pick.is_none() || session.assignment.is_none()))
        }),
        another: can_deal.then(|| Control::act(message!("answer.another"), Action::NewDeal)),
        again: session.can_reopen().then(|| Control::act(message!("answer.again"), Action::Reopen)),
        feedback: words::feedback(session, exercise),
        correct: exercise
            .feedback
            .as_ref()
            .and_then(Feedback::correct)
            .filter(|_| !session.is_checking()),
        is_still: !matches!(exercise.task, WinningMove | AllWinningMoves | Win),
    })
}

fn answers(session: &Session, exercise: &Exercise) -> Vec<Control> {
    use play::Task::{AllWinningMoves, GrundyValue, LabelOutcomes, LabelValues, Win, WinningMove};
    let primary =
        |label, action| Control::act(label, action).look(Look::Primary).only_if(!session.dealing);
    let answer = |label, answer| primary(label, Action::Answer(answer));
    match exercise.task {
        _ if session.winner().is_some() || session.is_refuting() => {
            vec![primary(message!("answer.again"), Action::Restart)]
        }
        WinningMove | AllWinningMoves if exercise.found.is_empty() => {
            vec![answer(message!("answer.none"), Answer::NoMore).look(Look::Plain)]
        }
        WinningMove | AllWinningMoves => vec![answer(message!("answer.all"), Answer::NoMore)],
        play::Task::Outcome => vec![
            answer(message!("answer.p"), Answer::Outcome(Outcome::P)),
            answer(message!("answer.n"), Answer::Outcome(Outcome::N)),
        ],
        GrundyValue | LabelOutcomes | LabelValues => {
            vec![answer(message!("answer.check"), Answer::Entries)]
        }
        Win if session.awaits_starter() => vec![
            primary(message!("answer.i-start"), Action::ChooseStarter(Seat::You)),
            primary(message!("answer.computer-starts"), Action::ChooseStarter(Seat::Computer)),
        ],
        Win => Vec::new(),
    }
}
