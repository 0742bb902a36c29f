//! `label-outcomes`: label each lone square or heap P or N.

use super::{
    AnswerForm, Explainer, Feedback, InASet, Judgement, Label, OnPaper, Share, TaskRules, labels,
};
use crate::{
    engine::{Move, Part},
    play::{Answer, Attempt, Exercise, InputError, Session, Topic, Unknown, setup::Start},
    text::{Text, message},
};

pub(super) struct LabelOutcomes;

impl TaskRules for LabelOutcomes {
    fn name(&self) -> &'static str {
        "label-outcomes"
    }

    fn answer_form(&self) -> AnswerForm {
        AnswerForm::Labels(Label::Outcome)
    }

    fn check(&self, start: &Start) -> Result<(), InputError> {
        labels::check(start)
    }

    fn question(&self, explainer: &Explainer) -> Text {
        let note = explainer.if_misere(message!("task.misere-outcomes"));
        Text::sentences(&[
            message!("task.label-outcomes"),
            labels::which_game(explainer.session),
            note,
        ])
    }

    fn judge(
        &self,
        session: &Session,
        exercise: &Exercise,
        _: &Answer,
    ) -> Result<Judgement, Unknown> {
        let cells = session.cells();
        if let Some(feedback) = labels::unfinished(exercise, cells.len()) {
            return Ok(feedback.into());
        }
        let outcomes = session.oracle.lone_outcomes(&cells)?.into_iter().enumerate();
        let marks: Vec<bool> =
            outcomes.map(|(index, outcome)| exercise.entry(index) == outcome.letter()).collect();
        Ok(match labels::mislabelled(&cells, &marks, reason) {
            Some(feedback) => feedback.into(),
            // The other cells are beyond the misère search.
            None if marks.len() < cells.len() => {
                Feedback::not_counted(message!("feedback.partly-marked", count = marks.len()))
                    .into()
            }
            None => Feedback::right().into(),
        })
    }

    fn solution(&self, explainer: &Explainer) -> Result<Text, Unknown> {
        right_labels(explainer.session).map(labels::solution)
    }
}

impl InASet for LabelOutcomes {
    fn on_paper(&self, explainer: &Explainer) -> Result<OnPaper, Unknown> {
        let question = [
            message!("paper.task.label-outcomes"),
            explainer.if_misere(message!("task.misere-outcomes")),
        ];
        labels::on_paper(explainer.session, question, right_labels(explainer.session)?)
    }

    fn partial_credit(
        &self,
        session: &Session,
        _: &[Move],
        mistakes: &[Attempt],
    ) -> Result<Share, Unknown> {
        Ok(labels::partial_credit(&right_labels(session)?, mistakes))
    }

    fn diagnose(&self, session: &Session, mistake: &Attempt) -> Result<Text, Unknown> {
        Ok(labels::diagnose(session, &right_labels(session)?, mistake))
    }
}

/// The right label of each cell. The list ends early if the solver ran out of budget.
fn right_labels(session: &Session) -> Result<Vec<String>, Unknown> {
    let outcomes = session.oracle.lone_outcomes(&session.cells())?;
    Ok(outcomes.iter().map(|outcome| outcome.letter().into()).collect())
}

fn reason(explainer: &Explainer, cell: &Part) -> Option<Text> {
    let session = explainer.session;
    session
        .setup
        .explains(Topic::Outcomes)
        .then(|| explainer.phrases.why_it_has_its_outcome(session, cell))
}
