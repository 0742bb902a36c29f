//! `grundy-value`: give the Grundy value of the position.

use super::{AnswerForm, Deal, Explainer, Feedback, Judgement, OnPaper, TaskRules};
use crate::{
    engine::{Judge, Move, Position, Rules, limits},
    play::{Action, Answer, Exercise, Session, Topic, Unknown, read_number, setup::Start},
    text::{Text, message},
};

/// A deal chooses among this many positions.
const CANDIDATES: usize = 128;
/// No part's value is above its number of moves, and so no nim-sum of values is above this.
const LARGEST: u32 = (limits::HEAP * limits::OCTAL_DIGITS as u32).next_power_of_two() - 1;

pub(super) struct GrundyValue;

impl TaskRules for GrundyValue {
    fn name(&self) -> &'static str {
        "grundy-value"
    }

    fn answer_form(&self) -> AnswerForm {
        AnswerForm::Number
    }

    /// Each value that turns up is as likely as any other, so that none is worth a guess.
    fn deal(&self, deal: Deal) -> Result<Position, Unknown> {
        let Start::Dealt(recipe) = deal.start() else {
            return Ok(deal.any());
        };
        let mut one_of_each: Vec<(u32, Position)> = Vec::new();
        for _ in 0..CANDIDATES {
            let position = recipe.draw(deal.random);
            deal.session.oracle.has_values(&position)?;
            let value = position.grundy();
            if one_of_each.iter().all(|known| known.0 != value) && (deal.is_new)(&position) {
                one_of_each.push((value, position));
            }
        }
        let chosen = deal.random.below(one_of_each.len());
        Ok(one_of_each.into_iter().nth(chosen).map_or_else(|| deal.any(), |chosen| chosen.1))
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

    fn replay(&self, _: &[Move], entries: &[String]) -> Vec<Action> {
        super::labels::typed_and_checked(entries)
    }
}

/// Whether the page has taught the nim-sum of Nim heaps, and not yet the Grundy value.
pub(crate) fn knows_only_sums(session: &Session) -> bool {
    let is_nim =
        || session.history.start().terms().iter().all(|parts| parts[0].rules == Rules::nim());
    session.setup.explains(Topic::Sum) && !session.setup.explains(Topic::Values) && is_nim()
}

/// Explains why the value is not `claim`, using only the topics that the page has taught.
fn refute(session: &Session, claim: u32) -> Judgement {
    let start = session.history.start();
    let is_ordinary_sum =
        start.values().iter().map(|&value| u64::from(value)).sum::<u64>() == u64::from(claim);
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
