//! The card that ends a game of free play.

use super::{Control, Look};
use crate::{
    play::{Action, Controls, Keyword, Opponent, Seat, Session},
    text::{Text, message},
    ui::{gesture::Intent, interaction::Interaction, sentences},
};

#[derive(Clone, PartialEq, Debug)]
pub struct ResultCard {
    pub title: Text,
    pub words: Text,
    /// Whether a person has won.
    pub is_win: bool,
    pub buttons: Vec<Control>,
}

pub fn result(session: &Session, interaction: &Interaction) -> Option<ResultCard> {
    // An exercise has feedback of its own, and a prepared line is only being shown.
    let is_a_game =
        session.exercise.is_none() && !session.is_on_the_line() && !interaction.panels.editing;
    let winner = session.winner().filter(|_| {
        is_a_game && session.can_review() && session.setup.controls != Controls::None
    })?;
    let losing_move = (winner != Seat::You).then(|| sentences::losing_move(session)).flatten();
    let is_solved = session.oracle.outcome(session.history.start()).is_ok();
    let words = match (&losing_move, winner) {
        (Some((_, sentence)), _) => sentence.clone(),
        (None, Seat::You) if is_solved && session.setup.opponent == Opponent::Perfect => {
            message!("result.perfect")
        }
        (None, Seat::Computer) if is_solved => message!("result.no-chance"),
        (None, Seat::Computer) => Text::default(),
        (None, Seat::You | Seat::First | Seat::Second) => message!("result.well-played"),
    };
    let retry =
        losing_move.map(|(ply, _)| Control::act(message!("result.retry"), Action::Retry(ply)));
    let again = if session.is_dealt() { Action::NewDeal } else { Action::Restart };
    let mut buttons: Vec<Control> = retry
        .into_iter()
        .chain([Control::new(message!("result.again"), Intent::Act(again))])
        .collect();
    buttons[0].look = Look::Primary;
    Some(ResultCard {
        title: message!(format!("result.title.{}", winner.word())),
        words,
        is_win: winner != Seat::Computer,
        buttons,
    })
}
