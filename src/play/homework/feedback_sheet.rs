//! What one student gets back: their marks, their answers and the teacher's comments.

use super::{Row, mark_sheet::MarkSheet, shown_title};
use crate::text::{Language, Text, message};

pub(crate) struct FeedbackSheet {
    pub student: String,
    /// The set's title, the student's name and their total.
    pub heading: String,
    pub problems: Vec<ProblemFeedback>,
}

pub(crate) struct ProblemFeedback {
    /// The problem's number and its mark.
    pub heading: String,
    /// It is in Markdown, because it may be the teacher's own.
    pub question: String,
    /// The position, the answers and the comment, each on a line of its own.
    pub details: String,
}

impl MarkSheet<'_> {
    pub fn feedback_sheet(
        &self,
        title: &str,
        student: String,
        row: &Row,
        language: &Language,
    ) -> FeedbackSheet {
        let title = shown_title(title);
        let total = message!("set.points", earned = self.earned(row), total = self.total());
        FeedbackSheet {
            heading: language.say(&Text::join(&[title, Text::from(&student), total], " · ")),
            problems: self.problems().map(|index| self.feedback_on(row, index, language)).collect(),
            student,
        }
    }

    fn feedback_on(&self, row: &Row, index: usize, language: &Language) -> ProblemFeedback {
        let problem = &self.homework.problems()[index];
        let mark = match self.awaits_a_mark(row, index) {
            true => message!("sheet.unmarked"),
            false => message!("set.points", earned = self.mark(row, index), total = problem.points),
        };
        let start = &row.dealt.starts[index];
        // A table, a rule and a period are about the game, and not about one position.
        let subject = match problem.task.answer_form().table() {
            Some(_) => start.parts()[0].rules.to_string(),
            None => start.to_string(),
        };
        let mut lines = vec![Text::from(subject)];
        let answers = self.homework.answers(&row.dealt, index);
        lines.extend(answers.is_empty().then(|| message!("marking.no-answer")));
        lines.extend(answers.iter().map(|answer| answer.with_its_verdict()));
        let mistakes = Text::join(&row.mistakes[index], "; ");
        lines.extend(
            (!mistakes.is_empty()).then(|| message!("sheet.mistakes", mistakes = mistakes)),
        );
        let comment = self.comment(row, index);
        lines.extend((!comment.is_empty()).then(|| message!("sheet.comment", comment = comment)));
        ProblemFeedback {
            heading: language.say(&message!("refusal.problem", number = index + 1, problem = mark)),
            question: language.say(&problem.question().map_or(problem.task.title(), Text::from)),
            details: language.say(&Text::join(&lines, "\n")),
        }
    }
}
