//! `written`: write a proof or an explanation, which only a teacher marks.

use super::{AnswerForm, Explainer, Feedback, InASet, Judgement, Mark, OnPaper, TaskRules};
use crate::{
    play::{Answer, Attempt, Exercise, Session, Unknown},
    text::{Text, message},
};

/// The most characters in an answer.
pub(crate) const LONGEST_ESSAY: usize = 10_000;

/// Says that an answer is too long, if it is. It is never cut short.
pub(crate) fn too_long_an_essay(text: &str) -> Option<Text> {
    let count = text.chars().count();
    (count > LONGEST_ESSAY)
        .then(|| message!("feedback.long-essay", length = count, limit = LONGEST_ESSAY))
}

pub(super) struct Written;

impl TaskRules for Written {
    fn name(&self) -> &'static str {
        "written"
    }

    fn answer_form(&self) -> AnswerForm {
        AnswerForm::Essay
    }

    fn save_version(&self) -> u32 {
        3
    }

    fn judge(&self, _: &Session, exercise: &Exercise, _: &Answer) -> Result<Judgement, Unknown> {
        let text = exercise.entry(0);
        let blank = text.trim().is_empty().then(|| message!("feedback.no-essay"));
        Ok(match blank.or_else(|| too_long_an_essay(text)) {
            Some(reason) => Feedback::not_counted(reason),
            None => Feedback::new(Mark::Submitted, |_| message!("feedback.submitted")),
        }
        .into())
    }

    fn solution(&self, _: &Explainer) -> Result<Text, Unknown> {
        Ok(message!("solution.written"))
    }
}

impl InASet for Written {
    fn on_paper(&self, explainer: &Explainer) -> Result<OnPaper, Unknown> {
        Ok(OnPaper {
            question: message!("paper.task.written"),
            answer: self.solution(explainer)?,
            ..OnPaper::default()
        })
    }

    fn diagnose(&self, _: &Session, _: &Attempt) -> Result<Text, Unknown> {
        Ok(Text::default())
    }
}
