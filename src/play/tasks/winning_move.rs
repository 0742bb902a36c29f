//! `winning-move`: make one winning move, or say that there is none.

use super::{AnswerForm, Deal, Explainer, Feedback, InASet, Judgement, OnPaper, TaskRules, wins};
use crate::{
    engine::{Move, Position},
    play::{Action, Answer, Attempt, Exercise, Session, Unknown},
    text::{Text, message},
};

pub(super) struct WinningMove;

impl TaskRules for WinningMove {
    fn name(&self) -> &'static str {
        "winning-move"
    }

    fn answer_form(&self) -> AnswerForm {
        AnswerForm::OneMove
    }

    fn judge(
        &self,
        session: &Session,
        _: &Exercise,
        answer: &Answer,
    ) -> Result<Judgement, Unknown> {
        let Answer::Move(made) = *answer else {
            return wins::judge_no_more(session, &[]);
        };
        Ok(wins::refute(session, made)?.unwrap_or_else(|| Feedback::right().showing(&[made])))
    }

    fn solution(&self, explainer: &Explainer) -> Result<Text, Unknown> {
        wins::solution(explainer)
    }
}

impl InASet for WinningMove {
    /// Only one deal in four is a P-position, because "There is none" is an easy guess.
    fn deal(&self, deal: Deal) -> Result<Position, Unknown> {
        deal.p_once_in(4)
    }

    fn on_paper(&self, explainer: &Explainer) -> Result<OnPaper, Unknown> {
        Ok(OnPaper {
            question: message!("paper.task.winning-move"),
            answer: wins::key(explainer)?,
            ..OnPaper::default()
        })
    }

    fn replay(&self, moves: &[Move], _: &[String]) -> Vec<Action> {
        vec![moves.first().map_or(Action::Answer(Answer::NoMore), |&made| Action::Play(made))]
    }

    fn diagnose(&self, session: &Session, mistake: &Attempt) -> Result<Text, Unknown> {
        wins::diagnose(session, mistake)
    }
}
