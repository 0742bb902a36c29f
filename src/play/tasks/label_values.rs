//! `label-values`: give the Grundy value of each lone square or heap.

use super::{
    AnswerForm, Explainer, Feedback, InASet, Judgement, Label, OnPaper, Share, TaskRules, labels,
};
use crate::{
    engine::{Move, Part, limits},
    play::{
        Answer, Attempt, Exercise, InputError, Session, Topic, Unknown, read_number, setup::Start,
    },
    text::{Text, message},
};

pub(super) struct LabelValues;

impl TaskRules for LabelValues {
    fn name(&self) -> &'static str {
        "label-values"
    }

    fn answer_form(&self) -> AnswerForm {
        AnswerForm::Labels(Label::Value)
    }

    fn check(&self, start: &Start) -> Result<(), InputError> {
        labels::check(start)
    }

    fn question(&self, explainer: &Explainer) -> Text {
        let note = explainer.if_misere(message!("task.normal-values"));
        Text::sentences(&[
            message!("task.label-values"),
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
        let mut marks = Vec::new();
        for (index, cell) in cells.iter().enumerate() {
            match read_number(exercise.entry(index), 0, limits::HEAP) {
                Ok(value) => marks.push(value == cell.grundy()),
                Err(error) => return Ok(Feedback::unreadable(error).into()),
            }
        }
        Ok(labels::mislabelled(&cells, &marks, reason).unwrap_or_else(Feedback::right).into())
    }

    fn solution(&self, explainer: &Explainer) -> Result<Text, Unknown> {
        Ok(labels::solution(right_labels(explainer.session)))
    }
}

impl InASet for LabelValues {
    fn on_paper(&self, explainer: &Explainer) -> Result<OnPaper, Unknown> {
        let question = [
            message!("paper.task.label-values"),
            explainer.if_misere(message!("task.normal-values")),
        ];
        let table = labels::on_paper(explainer.session, question, right_labels(explainer.session))?;
        Ok(OnPaper { definition: message!("paper.define-value"), ..table })
    }

    fn partial_credit(
        &self,
        session: &Session,
        _: &[Move],
        mistakes: &[Attempt],
    ) -> Result<Share, Unknown> {
        Ok(labels::partial_credit(&right_labels(session), mistakes))
    }

    fn diagnose(&self, session: &Session, mistake: &Attempt) -> Result<Text, Unknown> {
        Ok(labels::diagnose(session, &right_labels(session), mistake))
    }
}

fn right_labels(session: &Session) -> Vec<String> {
    session.cells().iter().map(|cell| cell.grundy().to_string()).collect()
}

fn reason(explainer: &Explainer, cell: &Part) -> Option<Text> {
    explainer
        .session
        .setup
        .explains(Topic::Mex)
        .then(|| explainer.phrases.why_it_has_its_value(cell))
}
