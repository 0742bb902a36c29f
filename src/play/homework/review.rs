//! A student's answers to one problem, as a teacher goes through them.

use super::{DealtSet, Homework, Problem, Record, State};
use crate::{
    engine::Position,
    play::{AnswerForm, Attempt, Seat, query, save::write_moves},
    text::{Text, message},
};

/// The most positions of a game that are listed.
const LISTED: usize = 12;

#[derive(Clone, PartialEq, Debug)]
pub(crate) struct GivenAnswer {
    pub words: Text,
    /// It is `None` for an answer that has not been judged.
    pub is_right: Option<bool>,
    attempt: Attempt,
}

impl GivenAnswer {
    pub fn with_its_verdict(&self) -> Text {
        let key = match self.is_right {
            Some(true) => "sheet.right",
            Some(false) => "sheet.wrong",
            None => "sheet.answer",
        };
        message!(key, answer = &self.words)
    }
}

impl Homework {
    /// The wrong answers in order, and then the last answer, or what the student had begun.
    pub fn answers(&self, dealt: &DealtSet, index: usize) -> Vec<GivenAnswer> {
        let (problem, record) = (&self.problems[index], &dealt.work.records[index]);
        let last = problem.last_attempt(record);
        let is_blank = last.moves.is_empty() && last.found == 0 && last.entries.concat().is_empty();
        let is_solved = record.state == State::Solved;
        let repeats_a_mistake = record.mistakes.last().is_some_and(|mistake| {
            (mistake.found, &mistake.entries) == (last.found, &last.entries)
                && (last.moves.is_empty() || mistake.moves == last.moves)
        });
        let is_shown = !record.is_abridged && (is_solved || !is_blank && !repeats_a_mistake);
        let wrong = record.mistakes.iter().map(|mistake| (mistake.clone(), Some(false)));
        let given = |(attempt, is_right)| GivenAnswer {
            words: problem.in_words(&dealt.starts[index], record, &attempt),
            is_right,
            attempt,
        };
        wrong.chain(is_shown.then_some((last, is_solved.then_some(true)))).map(given).collect()
    }

    /// The attributes and the save of a board that shows the student's position, and judges this answer again.
    pub fn replay(
        &self,
        dealt: &DealtSet,
        index: usize,
        answer: Option<&GivenAnswer>,
    ) -> (String, String) {
        let problem = &self.problems[index];
        let form = problem.task.answer_form();
        let attempt = answer.map(|answer| answer.attempt.clone()).unwrap_or_default();
        let found = dealt.work.records[index].moves.iter().take(attempt.found as usize).copied();
        let record = Record {
            starter: attempt.starter,
            moves: if form == AnswerForm::Game { attempt.moves.clone() } else { found.collect() },
            entries: attempt.entries,
            ..Record::default()
        };
        let (setup, mut saved) = problem.board(&dealt.starts[index], &record, true);
        if answer.is_some_and(|answer| answer.is_right.is_some()) {
            query::append(
                &mut saved,
                "judge",
                &write_moves(&mut attempt.moves.into_iter().take(1)),
            );
        }
        (setup, saved)
    }
}

impl Problem {
    fn last_attempt(&self, record: &Record) -> Attempt {
        let finds_moves = self.task.answer_form() == AnswerForm::SeveralMoves;
        Attempt {
            starter: record.starter,
            found: if finds_moves { record.moves.len() as u32 } else { 0 },
            moves: if finds_moves { Vec::new() } else { record.moves.clone() },
            entries: self.judged(&record.entries).to_vec(),
        }
    }

    fn in_words(&self, start: &Position, record: &Record, attempt: &Attempt) -> Text {
        let reached =
            |&made| start.play(made).ok().map(|position| Text::from(position.to_string()));
        match self.task.answer_form() {
            AnswerForm::OneMove | AnswerForm::SeveralMoves => {
                let found = &record.moves[..record.moves.len().min(attempt.found as usize)];
                let moves = if attempt.moves.is_empty() { found } else { &attempt.moves };
                match moves.iter().take(LISTED).filter_map(reached).collect::<Vec<_>>() {
                    positions if positions.is_empty() => message!("answer.none"),
                    positions => message!(
                        "marking.moved-to",
                        positions = Text::some_of(positions, moves.len())
                    ),
                }
            }
            AnswerForm::Game => {
                let mut position = start.clone();
                let mut play = |&made| {
                    position = position.play(made).ok()?;
                    Some(Text::from(position.to_string()))
                };
                let positions: Vec<Text> =
                    attempt.moves.iter().take(LISTED).map_while(&mut play).collect();
                let starter = attempt.starter.map(|seat| {
                    message!(if seat == Seat::You {
                        "answer.i-start"
                    } else {
                        "answer.computer-starts"
                    })
                });
                Text::join(&[starter.into(), Text::some_of(positions, attempt.moves.len())], ": ")
            }
            AnswerForm::Labels(_) => {
                let labels =
                    attempt.entries.iter().map(|entry| if entry.is_empty() { "?" } else { entry });
                labels.collect::<Vec<_>>().join(" ").into()
            }
            AnswerForm::Outcome
            | AnswerForm::Number
            | AnswerForm::Pattern(_)
            | AnswerForm::Essay => attempt.entry(0).into(),
        }
    }
}
