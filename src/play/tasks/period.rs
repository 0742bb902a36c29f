//! `period`: give the least period of a game's Grundy values.

use std::rc::Rc;

use super::{AnswerForm, Explainer, Feedback, InASet, Judgement, Label, OnPaper, TaskRules};
use crate::{
    engine::{PeriodicValues, limits, rules::Recurrence},
    play::{Answer, Attempt, Exercise, InputError, Session, Unknown, read_number, setup::Start},
    text::{Text, message},
};

pub(super) struct LeastPeriod;

fn values(session: &Session) -> Result<Rc<PeriodicValues>, Unknown> {
    session.oracle.periodic_values(&session.history.start().parts()[0])
}

impl TaskRules for LeastPeriod {
    fn name(&self) -> &'static str {
        "period"
    }

    fn answer_form(&self) -> AnswerForm {
        AnswerForm::Pattern(Label::Value)
    }

    fn save_version(&self) -> u32 {
        3
    }

    fn check(&self, start: &Start) -> Result<(), InputError> {
        super::check_one_game_on_heaps(start)?;
        let may_be_proved = |recurrence| match recurrence {
            Recurrence::Closed(_, period) => period.saltus == 0,
            Recurrence::Subtraction(_) => true,
            Recurrence::TakeAndBreak(code) => !code.unequal,
            Recurrence::Endless(_) | Recurrence::Plain { .. } => false,
        };
        let heaps = start.first_game().game().heaps();
        heaps
            .filter(|heaps| may_be_proved(heaps.rules.recurrence()))
            .map(drop)
            .ok_or(InputError::NoPeriod)
    }

    fn prepare(&self, session: &Session) -> Result<Option<InputError>, Unknown> {
        match values(session) {
            Err(Unknown::TooHard) => Ok(Some(InputError::NoPeriod)),
            found => found.map(|_| None),
        }
    }

    fn question(&self, explainer: &Explainer) -> Text {
        let note = explainer.if_misere(message!("task.normal-values"));
        let subject = super::what_n_means(explainer.session);
        Text::sentences(&[subject, message!("task.period"), note, message!("task.table-helps")])
    }

    fn judge(
        &self,
        session: &Session,
        exercise: &Exercise,
        _: &Answer,
    ) -> Result<Judgement, Unknown> {
        let typed = exercise.entry(0).to_ascii_lowercase();
        let number = typed.trim().trim_start_matches("period").trim_start_matches([' ', '=', ':']);
        let claim = match read_number(number, 1, limits::SEQUENCE as u32) {
            Ok(claim) => claim as usize,
            Err(error) => return Ok(Feedback::unreadable(error).into()),
        };
        let values = values(session)?;
        let (start, length) = (values.period.start, values.period.length);
        let differs = |&heap: &usize| values.get(heap) != values.get(heap + claim);
        let words = match (start..start + length).find(differs) {
            None if claim == length => return Ok(Feedback::right().into()),
            None => message!("feedback.multiple", claim = claim),
            Some(heap) => message!(
                "feedback.no-repeat",
                heap = heap,
                value = values.get(heap),
                later = heap + claim,
                other = values.get(heap + claim),
            ),
        };
        Ok(Feedback::wrong(move |_| words.clone()).into())
    }

    fn solution(&self, explainer: &Explainer) -> Result<Text, Unknown> {
        let period = values(explainer.session)?.period;
        Ok(message!("solution.period", length = period.length, start = period.start))
    }
}

impl InASet for LeastPeriod {
    fn on_paper(&self, explainer: &Explainer) -> Result<OnPaper, Unknown> {
        let values = values(explainer.session)?;
        Ok(OnPaper {
            question: self.question(explainer),
            definition: message!("paper.define-value"),
            answer: self.solution(explainer)?,
            labels: (0..explainer.session.cells().len())
                .map(|heap| values.get(heap).into())
                .collect(),
        })
    }

    fn diagnose(&self, session: &Session, mistake: &Attempt) -> Result<Text, Unknown> {
        let length = values(session)?.period.length as u32;
        let claim = read_number(mistake.entry(0), 1, u32::MAX);
        let is_a_multiple = claim.is_ok_and(|claim| claim.is_multiple_of(length));
        Ok(message!(if is_a_multiple { "mistake.multiple" } else { "mistake.no-period" }))
    }
}
