//! Verdicts on demand. Those with a closed rule come at once; the rest need the solver, which is
//! loaded only when used, so asking for one notes it as wanted and the asker tries again later.

use std::{cell::RefCell, rc::Rc};

use crate::engine::{Convention, Outcome, Position, Verdict};

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Unknown {
    /// The solver has not answered yet.
    Pending,
    /// The solver gave up.
    TooHard,
}

type Known = (Position, Rc<Verdict>);

#[derive(Clone)]
pub(crate) struct Oracle {
    convention: Convention,
    solved: Vec<(Position, Option<Rc<Verdict>>)>,
    /// Unsolved positions with more tokens than this count as too hard without another long wait.
    ceiling: u32,
    /// Of a sum, and of a lone part, so that explaining one heap does not cost the board's verdict.
    latest: [RefCell<Option<Known>>; 2],
    wanted: RefCell<Option<Position>>,
}

/// The search is promised to solve positions of this many tokens.
const ALWAYS_TRIED: u32 = 50;

impl Oracle {
    pub fn new(convention: Convention) -> Self {
        Self {
            convention,
            solved: Vec::new(),
            ceiling: u32::MAX,
            latest: Default::default(),
            wanted: RefCell::default(),
        }
    }

    pub fn convention(&self) -> Convention {
        self.convention
    }

    pub fn verdict(&self, position: &Position) -> Result<Rc<Verdict>, Unknown> {
        let latest = &self.latest[usize::from(position.parts().len() == 1)];
        if let Some((known, verdict)) = &*latest.borrow()
            && known == position
        {
            return Ok(verdict.clone());
        }
        if let Some(verdict) = Verdict::by_rule(position, self.convention) {
            let verdict = Rc::new(verdict);
            latest.replace(Some((position.clone(), verdict.clone())));
            return Ok(verdict);
        }
        if let Some((_, verdict)) = self.solved.iter().find(|(known, _)| known == position) {
            return verdict.clone().ok_or(Unknown::TooHard);
        }
        if position.tokens() > self.ceiling {
            return Err(Unknown::TooHard);
        }
        self.wanted.borrow_mut().get_or_insert_with(|| position.clone());
        Err(Unknown::Pending)
    }

    pub fn outcome(&self, position: &Position) -> Result<Outcome, Unknown> {
        match Outcome::by_rule(position, self.convention) {
            Some(outcome) => Ok(outcome),
            None => Ok(self.verdict(position)?.outcome),
        }
    }

    /// The first position that was asked for in vain.
    pub fn wanted(&self) -> Option<Position> {
        self.wanted.borrow().clone()
    }

    pub fn forget_wanted(&self) {
        self.wanted.take();
    }

    /// Takes the solver's answer, which is `None` if it gave up.
    pub fn learn(&mut self, position: Position, verdict: Option<Verdict>) {
        if self.convention == Convention::Normal {
            return;
        }
        if verdict.is_none() {
            self.ceiling = self.ceiling.min(position.tokens() / 4 * 3).max(ALWAYS_TRIED);
        }
        self.solved.push((position, verdict.map(Rc::new)));
    }
}
