//! `win`: beat the computer. The student chooses who starts, unless `first` says.

use super::{
    AnswerForm, Deal, Explainer, Feedback, InASet, Judgement, OnPaper, TaskRules, wins::Wins,
};
use crate::{
    engine::{Move, Outcome, Position},
    play::{Action, Answer, Attempt, Exercise, Opponent, Seat, Session, Unknown},
    text::{Text, message},
};

pub(super) struct Win;

impl TaskRules for Win {
    fn name(&self) -> &'static str {
        "win"
    }

    fn answer_form(&self) -> AnswerForm {
        AnswerForm::Game
    }

    fn judge(
        &self,
        session: &Session,
        exercise: &Exercise,
        answer: &Answer,
    ) -> Result<Judgement, Unknown> {
        let was_lost_from_the_start = |starter| {
            session.oracle.outcome(session.history.start())
                == Ok(Outcome::p_if(starter == Seat::You))
        };
        let feedback = match answer {
            Answer::GameWonBy(Seat::You) => Feedback::right(),
            Answer::GameWonBy(_) if exercise.starter.is_some_and(was_lost_from_the_start) => {
                Feedback::wrong(|_| message!("feedback.wrong-starter"))
            }
            _ => Feedback::wrong(|_| message!("feedback.lost")),
        };
        Ok(feedback.into())
    }

    fn solution(&self, explainer: &Explainer) -> Result<Text, Unknown> {
        Ok(who_should_start(&Wins::for_a_board(explainer)?))
    }
}

impl InASet for Win {
    fn deal(&self, deal: Deal) -> Result<Position, Unknown> {
        let Some(first) = deal.session.setup.start_settings.first else {
            return deal.p_once_in(2);
        };
        // The student has no choice of who starts, so only one outcome lets them win.
        let winnable = Outcome::p_if(first == Seat::Computer);
        deal.with_outcome(winnable, winnable)
    }

    fn can_be_solved(&self, session: &Session, start: &Position) -> Result<bool, Unknown> {
        match session.setup.start_settings.first {
            Some(first) if session.setup.opponent == Opponent::Perfect => {
                Ok(session.oracle.outcome(start)? == Outcome::p_if(first == Seat::Computer))
            }
            _ => Ok(true),
        }
    }

    fn on_paper(&self, explainer: &Explainer) -> Result<OnPaper, Unknown> {
        let wins = Wins::for_paper(explainer)?;
        let must_start = explainer.session.setup.start_settings.first == Some(Seat::You);
        Ok(OnPaper {
            question: message!(if must_start {
                "paper.task.winning-move"
            } else {
                "paper.task.win"
            }),
            answer: Text::sentences(&[who_should_start(&wins), wins.equivalent_moves(explainer)]),
            ..OnPaper::default()
        })
    }

    fn replay(&self, moves: &[Move], _: &[String]) -> Vec<Action> {
        moves.iter().copied().map(Action::PlayOrReply).collect()
    }

    fn diagnose(&self, session: &Session, mistake: &Attempt) -> Result<Text, Unknown> {
        let outcome = session.oracle.outcome(session.history.start())?;
        let loser = if outcome == Outcome::P { Seat::You } else { Seat::Computer };
        Ok(message!(if mistake.starter == Some(loser) {
            "mistake.starter"
        } else {
            "mistake.lost"
        }))
    }
}

fn who_should_start(wins: &Wins) -> Text {
    if wins.solution.outcome == Outcome::P {
        return message!("solution.second-wins");
    }
    wins.none().unwrap_or_else(|| message!("solution.first-wins", moves = wins.names.clone()))
}
