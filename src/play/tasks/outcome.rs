//! `outcome`: say whether the position is P or N.

use super::{AnswerForm, Deal, Explainer, Feedback, InASet, Judgement, OnPaper, TaskRules, wins};
use crate::{
    engine::{Move, Outcome, Position},
    play::{Action, Answer, Attempt, Exercise, Opponent, Session, Unknown, random::Random},
    text::{Text, message},
};

pub(super) struct WhoWins;

impl TaskRules for WhoWins {
    fn name(&self) -> &'static str {
        "outcome"
    }

    fn answer_form(&self) -> AnswerForm {
        AnswerForm::Outcome
    }

    fn judge(
        &self,
        session: &Session,
        _: &Exercise,
        answer: &Answer,
    ) -> Result<Judgement, Unknown> {
        let solution = session.oracle.solution(session.history.start())?;
        if *answer == Answer::Outcome(solution.outcome) {
            return Ok(Feedback::right().into());
        }
        match solution.nth(0) {
            Some(win) => Ok(wins::overlooked(session, win)),
            None => show_that_no_move_wins(session),
        }
    }

    fn solution(&self, explainer: &Explainer) -> Result<Text, Unknown> {
        wins::solution(explainer)
    }
}

impl InASet for WhoWins {
    /// There are only two possible answers, so a second attempt could not be wrong.
    fn attempts(&self, _: u32) -> u32 {
        1
    }

    fn deal(&self, deal: Deal) -> Result<Position, Unknown> {
        deal.p_once_in(2)
    }

    fn on_paper(&self, explainer: &Explainer) -> Result<OnPaper, Unknown> {
        Ok(OnPaper {
            question: message!("paper.task.outcome"),
            answer: wins::key(explainer)?,
            ..OnPaper::default()
        })
    }

    fn replay(&self, _: &[Move], entries: &[String]) -> Vec<Action> {
        let is_claimed =
            |outcome: &Outcome| entries.first().is_some_and(|entry| entry == outcome.letter());
        let claim = [Outcome::P, Outcome::N].into_iter().filter(is_claimed);
        claim.map(|claim| Action::Answer(Answer::Outcome(claim))).collect()
    }

    fn diagnose(&self, _: &Session, mistake: &Attempt) -> Result<Text, Unknown> {
        Ok(message!(if mistake.entry(0) == "P" { "mistake.said-p" } else { "mistake.said-n" }))
    }
}

/// Gives the computer's best try as an example, with the reply that beats it.
fn show_that_no_move_wins(session: &Session) -> Result<Judgement, Unknown> {
    let start = session.history.start();
    let best = Opponent::Perfect.choose(start, &session.oracle, &mut Random::new(""));
    let Some(best) = best.map_err(Unknown::Pending)? else {
        let no_move = |explainer: &Explainer| {
            message!(
                "feedback.no-move",
                convention = explainer.phrases.convention(explainer.session)
            )
        };
        return Ok(Feedback::wrong(no_move).into());
    };
    let ends_the_game = |explainer: &Explainer| message!("feedback.all-lose-last", move = explainer.refuting_move(0));
    let is_answered = |explainer: &Explainer| message!("feedback.all-lose", move = explainer.refuting_move(0), reply = explainer.refuting_move(1));
    Ok(match session.oracle.solution(&start.after(best))?.nth(0) {
        Some(reply) => Feedback::wrong(is_answered).showing(&[best, reply]),
        None => Feedback::wrong(ends_the_game).showing(&[best]),
    })
}
