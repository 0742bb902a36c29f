//! What a task says about an answer.

use std::rc::Rc;

use crate::{
    engine::{Convention, Move, Part, Position},
    play::{InputError, Session, Turn},
    text::{Text, message},
};

/// The words for moves and cells. They depend on how a game is drawn, so the board supplies them.
pub(crate) trait Phrases {
    /// A move in short form, such as "B 7 → 4".
    fn short_move(&self, session: &Session, turn: &Turn) -> Text;
    /// The name of a cell, such as "Square 7".
    fn cell(&self, session: &Session, cell: &Part) -> Text;
    fn why_it_has_its_value(&self, cell: &Part) -> Text;
    fn why_it_has_its_outcome(&self, session: &Session, cell: &Part) -> Text;
    /// The rule for the last move, such as "Whoever moves last wins."
    fn convention(&self, session: &Session) -> Text;
}

/// What a task needs to put a question or its feedback into words.
pub(crate) struct Explainer<'a> {
    pub session: &'a Session,
    pub phrases: &'a dyn Phrases,
}

impl Explainer<'_> {
    /// The name of a move from the start.
    pub fn opening_move(&self, made: Move) -> Text {
        self.phrases.short_move(self.session, &self.session.history.restarted().turn_for(made))
    }

    /// The name of a move of the refutation, counted from 0. The reply comes after a pause, and is "…" until then.
    pub fn refuting_move(&self, ply: usize) -> Text {
        let refutation = self.session.refutation();
        let turn = refutation.turns().get(ply).filter(|_| ply < refutation.ply());
        turn.map_or("…".into(), |turn| self.phrases.short_move(self.session, turn))
    }

    /// The sentence, if the game is under misère play.
    pub fn if_misere(&self, sentence: Text) -> Text {
        (self.session.setup.start_settings.convention == Convention::Misere)
            .then_some(sentence)
            .into()
    }

    /// The right answer to the exercise, if it is known.
    pub fn solution(&self) -> Text {
        let exercise = self
            .session
            .exercise
            .as_ref()
            .filter(|_| self.session.has_values() && self.session.shows_answer());
        exercise.and_then(|exercise| exercise.task.solution(self).ok()).into()
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Mark {
    Right,
    Wrong,
    /// The same wrong answer has been given before, and costs no further attempt.
    Repeated,
    /// The answer is kept for a teacher to mark.
    Submitted,
    /// The answer is unfinished or cannot be judged, and costs no attempt.
    NotCounted,
}

#[derive(Clone)]
pub(crate) struct Feedback {
    pub mark: Mark,
    /// The first cell of a table that has a wrong label.
    pub wrong_cell: Option<usize>,
    /// A position that shows the answer to be wrong, and is pictured with the words.
    pub counterexample: Option<Position>,
    /// A nim-sum of the heaps, which is shown under their binary columns.
    pub claimed_sum: Option<u32>,
    /// The words are chosen when they are shown, because a refutation's reply comes later than its mark.
    words: Rc<dyn Fn(&Explainer) -> Text>,
}

impl Feedback {
    pub(super) fn new(mark: Mark, words: impl Fn(&Explainer) -> Text + 'static) -> Self {
        Self {
            mark,
            wrong_cell: None,
            counterexample: None,
            claimed_sum: None,
            words: Rc::new(words),
        }
    }

    pub fn right() -> Self {
        Self::new(Mark::Right, |explainer| {
            message!("feedback.right", solution = explainer.solution())
        })
    }

    /// The same feedback for an answer that is given again, and so costs no attempt.
    pub fn repeated(self) -> Self {
        let first = self.words;
        let words = move |explainer: &Explainer| {
            Text::sentences(&[first(explainer), message!("feedback.tried-already")])
        };
        Self { mark: Mark::Repeated, words: Rc::new(words), ..self }
    }

    pub fn wrong(words: impl Fn(&Explainer) -> Text + 'static) -> Self {
        Self::new(Mark::Wrong, words)
    }

    pub fn not_counted(words: Text) -> Self {
        Self::new(Mark::NotCounted, move |_| words.clone())
    }

    /// For a move that has been added to the exercise's list.
    pub fn found() -> Self {
        Self::new(Mark::NotCounted, super::wins::found_so_far)
    }

    pub fn unreadable(error: InputError) -> Self {
        Self::not_counted(error.message())
    }

    pub fn words(&self, explainer: &Explainer) -> Text {
        (self.words)(explainer)
    }

    /// Whether the answer was right, if it counts as an attempt.
    pub fn correct(&self) -> Option<bool> {
        match self.mark {
            Mark::Right => Some(true),
            Mark::Wrong => Some(false),
            Mark::Repeated | Mark::Submitted | Mark::NotCounted => None,
        }
    }
}

pub(crate) struct Judgement {
    pub feedback: Feedback,
    /// Up to two moves from the start, which the board shows with the feedback.
    pub line: Vec<Move>,
    /// A move to add to the exercise's list.
    pub found: Option<Move>,
}

impl Feedback {
    pub fn showing(self, line: &[Move]) -> Judgement {
        Judgement { feedback: self, line: line.to_vec(), found: None }
    }
}

impl From<Feedback> for Judgement {
    fn from(feedback: Feedback) -> Self {
        feedback.showing(&[])
    }
}
