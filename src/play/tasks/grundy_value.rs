//! `grundy-value`: give the Grundy value of the position.

use super::{AnswerForm, Deal, Explainer, Feedback, InASet, Judgement, OnPaper, TaskRules};
use crate::{
    engine::{Judge, Part, Position, Rules, limits, nim_sum},
    play::{Answer, Attempt, Exercise, Session, Topic, Unknown, read_number},
    text::{Text, message},
};

/// No part's value is above its number of moves, and so no nim-sum of values is above this.
pub(super) const LARGEST: u32 =
    (limits::HEAP * limits::OCTAL_DIGITS as u32).next_power_of_two() - 1;

pub(super) struct GrundyValue;

impl TaskRules for GrundyValue {
    fn name(&self) -> &'static str {
        "grundy-value"
    }

    fn answer_form(&self) -> AnswerForm {
        AnswerForm::Number
    }

    fn question(&self, explainer: &Explainer) -> Text {
        let key =
            if knows_only_sums(explainer.session) { "task.nim-sum" } else { "task.grundy-value" };
        Text::sentences(&[message!(key), explainer.if_misere(message!("task.normal-values"))])
    }

    fn field_label(&self, session: &Session) -> Text {
        message!(if knows_only_sums(session) { "answer.nim-sum" } else { "answer.value" })
    }

    fn judge(
        &self,
        session: &Session,
        exercise: &Exercise,
        _: &Answer,
    ) -> Result<Judgement, Unknown> {
        let start = session.history.start();
        session.oracle.has_values(start)?;
        Ok(match read_number(exercise.entry(0), 0, LARGEST) {
            Ok(claim) if claim == start.grundy() => Feedback::right().into(),
            Ok(claim) => refute(session, claim),
            Err(error) => Feedback::unreadable(error).into(),
        })
    }

    fn solution(&self, explainer: &Explainer) -> Result<Text, Unknown> {
        let value = explainer.session.history.start().grundy();
        Ok(if knows_only_sums(explainer.session) {
            message!("verdict.sum", sum = value)
        } else {
            message!("solution.value", value = value)
        })
    }
}

impl InASet for GrundyValue {
    fn deal(&self, deal: Deal) -> Result<Position, Unknown> {
        let oracle = &deal.session.oracle;
        deal.evenly_by(|position| oracle.has_values(position).map(|()| position.grundy()))
    }

    fn on_paper(&self, explainer: &Explainer) -> Result<OnPaper, Unknown> {
        let (question, definition) = if knows_only_sums(explainer.session) {
            ("task.nim-sum", "term.nim-sum")
        } else {
            ("paper.task.grundy-value", "paper.define-value")
        };
        Ok(OnPaper {
            question: Text::sentences(&[
                message!(question),
                explainer.if_misere(message!("task.normal-values")),
            ]),
            definition: message!(definition),
            answer: self.solution(explainer)?,
            ..OnPaper::default()
        })
    }

    fn diagnose(&self, session: &Session, mistake: &Attempt) -> Result<Text, Unknown> {
        let start = session.history.start();
        session.oracle.has_values(start)?;
        let claim = mistake.entry(0).parse().unwrap_or(0);
        Ok(message!(if is_ordinary_sum(&start.values(), claim) {
            "mistake.carried"
        } else if claim == nim_sum(&start.parts().iter().map(Part::tokens).collect::<Vec<_>>()) {
            "mistake.sizes"
        } else if claim > start.grundy() {
            "mistake.too-high"
        } else {
            "mistake.too-low"
        }))
    }
}

/// Whether the page has taught the nim-sum of Nim heaps, and not yet the Grundy value.
pub(crate) fn knows_only_sums(session: &Session) -> bool {
    let is_nim =
        || session.history.start().terms().iter().all(|parts| parts[0].rules == Rules::nim());
    session.setup.explains(Topic::Sum) && !session.setup.explains(Topic::Values) && is_nim()
}

pub(super) fn is_ordinary_sum(numbers: &[u32], claim: u32) -> bool {
    numbers.iter().map(|&number| u64::from(number)).sum::<u64>() == u64::from(claim)
}

/// Explains why the value is not `claim`, using only the topics that the page has taught.
fn refute(session: &Session, claim: u32) -> Judgement {
    let start = session.history.start();
    let is_ordinary_sum = is_ordinary_sum(&start.values(), claim);
    if !session.setup.explains(if is_ordinary_sum { Topic::Sum } else { Topic::Mex }) {
        return Feedback::wrong(|_| message!("feedback.wrong")).into();
    }
    if is_ordinary_sum {
        return Feedback::wrong(|_| message!("feedback.carried")).into();
    }
    let a_follower_has_it = move |explainer: &Explainer| message!("feedback.follower-has", move = explainer.refuting_move(0), value = claim);
    match Judge::move_to_value(start, claim) {
        Some(made) => Feedback::wrong(a_follower_has_it).showing(&[made]),
        None => Feedback::wrong(move |_| message!("feedback.gap", claim = claim)).into(),
    }
}
