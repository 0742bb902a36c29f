//! `nim-sum`: nim-add the sizes of the heaps.

use super::{
    AnswerForm, Deal, Explainer, Feedback, InASet, Judgement, OnPaper, TaskRules,
    grundy_value::{LARGEST, is_ordinary_sum},
};
use crate::{
    engine::{Part, Position, nim_sum},
    play::{Answer, Attempt, Exercise, InputError, Session, Unknown, read_number, setup::Start},
    text::{Text, message},
};

pub(super) struct NimSum;

fn sizes(position: &Position) -> Vec<u32> {
    position.parts().iter().map(Part::heap).collect()
}

impl TaskRules for NimSum {
    fn name(&self) -> &'static str {
        "nim-sum"
    }

    fn answer_form(&self) -> AnswerForm {
        AnswerForm::Number
    }

    fn save_version(&self) -> u32 {
        3
    }

    fn check(&self, start: &Start) -> Result<(), InputError> {
        let is_on_heaps = start.games().iter().all(|rules| rules.game().heaps().is_some());
        is_on_heaps.then_some(()).ok_or(InputError::NotOneHeapGame)
    }

    fn question(&self, _: &Explainer) -> Text {
        message!("task.nim-add")
    }

    fn judge(
        &self,
        session: &Session,
        exercise: &Exercise,
        _: &Answer,
    ) -> Result<Judgement, Unknown> {
        let claim = match read_number(exercise.entry(0), 0, LARGEST) {
            Ok(claim) => claim,
            Err(error) => return Ok(Feedback::unreadable(error).into()),
        };
        let sizes = sizes(session.history.start());
        let mut feedback = match (claim ^ nim_sum(&sizes)).checked_ilog2() {
            None => Feedback::right(),
            Some(_) if is_ordinary_sum(&sizes, claim) => {
                Feedback::wrong(|_| message!("feedback.carried"))
            }
            Some(bit) => {
                Feedback::wrong(move |_| message!("feedback.column", weight = 1_u32 << bit))
            }
        };
        feedback.claimed_sum = Some(claim);
        Ok(feedback.into())
    }

    fn solution(&self, explainer: &Explainer) -> Result<Text, Unknown> {
        Ok(message!("verdict.sum", sum = nim_sum(&sizes(explainer.session.history.start()))))
    }
}

impl InASet for NimSum {
    fn deal(&self, deal: Deal) -> Result<Position, Unknown> {
        deal.evenly_by(|position| Ok(nim_sum(&sizes(position))))
    }

    fn on_paper(&self, explainer: &Explainer) -> Result<OnPaper, Unknown> {
        Ok(OnPaper {
            question: self.question(explainer),
            definition: message!("term.xor"),
            answer: self.solution(explainer)?,
            ..OnPaper::default()
        })
    }

    fn diagnose(&self, session: &Session, mistake: &Attempt) -> Result<Text, Unknown> {
        let claim = mistake.entry(0).parse().unwrap_or(0);
        let is_carried = is_ordinary_sum(&sizes(session.history.start()), claim);
        Ok(message!(if is_carried { "mistake.carried" } else { "mistake.column" }))
    }
}
