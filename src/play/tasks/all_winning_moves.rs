//! `all-winning-moves`: make each winning move in turn, and then say that those are all.

use super::{
    AnswerForm, Deal, Explainer, Feedback, InASet, Judgement, OnPaper, Share, TaskRules, wins,
};
use crate::{
    engine::{Move, Position},
    play::{Action, Answer, Attempt, Exercise, Session, Unknown},
    text::{Text, message},
};

pub(super) struct AllWinningMoves;

impl TaskRules for AllWinningMoves {
    fn name(&self) -> &'static str {
        "all-winning-moves"
    }

    fn answer_form(&self) -> AnswerForm {
        AnswerForm::SeveralMoves
    }

    fn judge(
        &self,
        session: &Session,
        exercise: &Exercise,
        answer: &Answer,
    ) -> Result<Judgement, Unknown> {
        let Answer::Move(made) = *answer else {
            return wins::judge_no_more(session, &exercise.found);
        };
        if let Some(refutation) = wins::refute(session, made)? {
            return Ok(refutation);
        }
        if exercise
            .found
            .iter()
            .any(|&found| wins::are_equivalent(session.history.start(), found, made))
        {
            return Ok(Feedback::not_counted(message!("feedback.found-already")).into());
        }
        Ok(Judgement { found: Some(made), ..Feedback::found().into() })
    }

    fn solution(&self, explainer: &Explainer) -> Result<Text, Unknown> {
        wins::solution(explainer)
    }
}

impl InASet for AllWinningMoves {
    /// Only one deal in four is a P-position, because "There is none" is an easy guess.
    fn deal(&self, deal: Deal) -> Result<Position, Unknown> {
        deal.p_once_in(4)
    }

    fn on_paper(&self, explainer: &Explainer) -> Result<OnPaper, Unknown> {
        Ok(OnPaper {
            question: message!("paper.task.all-winning-moves"),
            answer: wins::key(explainer)?,
            ..OnPaper::default()
        })
    }

    fn replay(&self, moves: &[Move], _: &[String]) -> Vec<Action> {
        moves.iter().copied().map(Action::Play).chain([Action::Answer(Answer::NoMore)]).collect()
    }

    /// Each move that does not win cancels one that does, so that trying moves at random does not pay.
    fn partial_credit(
        &self,
        session: &Session,
        found: &[Move],
        mistakes: &[Attempt],
    ) -> Result<Share, Unknown> {
        let start = session.history.start();
        let solution = session.oracle.solution(start)?;
        let wins =
            found.iter().filter(|&&made| start.allows(made) && solution.wins_by(start, made));
        let right = wins::without_twins(start, wins.copied()).len();
        let wrong = mistakes.iter().filter(|mistake| !mistake.moves.is_empty()).count();
        Ok(Share::new(right.saturating_sub(wrong), wins::distinct(start, &solution).1))
    }

    fn diagnose(&self, session: &Session, mistake: &Attempt) -> Result<Text, Unknown> {
        wins::diagnose(session, mistake)
    }
}
