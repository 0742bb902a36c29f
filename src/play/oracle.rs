//! Answers who wins a position. Quick answers are computed at once. For a slow one, the oracle
//! returns a request for the solver, which is loaded on demand. Once [`Oracle::learn`] has the
//! solver's reply, asking again gives the answer.

use std::{cell::RefCell, rc::Rc};

use crate::engine::{
    Convention, Judge, Move, Outcome, Part, PeriodicValues, Position, Question, Request, Rules,
    Solution, syntax,
};

#[derive(Clone, PartialEq, Debug)]
pub(crate) enum Unknown {
    /// The solver must answer this first.
    Pending(Request),
    /// The solver gave up.
    TooHard,
}

/// The request that a result waits for, if it does.
pub(crate) fn request_in<T>(result: Result<T, Unknown>) -> Option<Request> {
    match result {
        Err(Unknown::Pending(request)) => Some(request),
        Ok(_) | Err(Unknown::TooHard) => None,
    }
}

type Known = (Position, Rc<Solution>);

pub(crate) struct Oracle {
    convention: Convention,
    searched: Vec<(Position, Option<Rc<Solution>>)>,
    /// The parts that were last searched one by one, and the outcomes of as many as were solved.
    searched_alone: Option<(Position, Vec<Outcome>)>,
    /// The games whose period has been looked for.
    periods: Vec<(Rules, Option<Rc<PeriodicValues>>)>,
    /// Unsolved positions with more tokens than this are treated as too hard, without running
    /// another long search.
    ceiling: u32,
    /// The latest solution for a sum, and the latest for a single part. They are cached apart, so
    /// that explaining one heap does not evict the board's solution.
    latest: [RefCell<Option<Known>>; 2],
}

/// Heaps with at most this many tokens in all are always searched, even after another search has
/// given up.
const ALWAYS_TRIED: u32 = 50;

impl Oracle {
    pub fn new(convention: Convention) -> Self {
        Self {
            convention,
            searched: Vec::new(),
            searched_alone: None,
            periods: Vec::new(),
            ceiling: u32::MAX,
            latest: Default::default(),
        }
    }

    pub fn convention(&self) -> Convention {
        self.convention
    }

    /// Checks that the position's Grundy values can be read without a long computation. Call this
    /// before reading them.
    pub fn has_values(&self, position: &Position) -> Result<(), Unknown> {
        position.prepare_values().map_err(Unknown::Pending)
    }

    fn judge(&self, position: &Position) -> Result<Option<Judge>, Unknown> {
        self.has_values(position)?;
        match Judge::new(position, self.convention) {
            None => position
                .request_for_a_quotient()
                .map_or(Ok(None), |request| Err(Unknown::Pending(request))),
            judge => Ok(judge),
        }
    }

    pub fn solution(&self, position: &Position) -> Result<Rc<Solution>, Unknown> {
        let latest = &self.latest[usize::from(position.parts().len() == 1)];
        if let Some((known, solution)) = &*latest.borrow()
            && known == position
        {
            return Ok(solution.clone());
        }
        let Some(judge) = self.judge(position)? else {
            return self.search(position);
        };
        let solution = Rc::new(Solution::from(judge));
        latest.replace(Some((position.clone(), solution.clone())));
        Ok(solution)
    }

    fn search(&self, position: &Position) -> Result<Rc<Solution>, Unknown> {
        if let Some((_, solution)) = self.searched.iter().find(|(known, _)| known == position) {
            return solution.clone().ok_or(Unknown::TooHard);
        }
        // Splits can make a position too long for the solver to read.
        if position.tokens() > self.ceiling || syntax::check_length(&position.to_string()).is_err()
        {
            return Err(Unknown::TooHard);
        }
        Err(Unknown::Pending(Request { question: Question::Verdict, position: position.clone() }))
    }

    pub fn outcome(&self, position: &Position) -> Result<Outcome, Unknown> {
        match self.judge(position)? {
            Some(judge) => Ok(judge.outcome()),
            None => Ok(self.search(position)?.outcome),
        }
    }

    /// Finds one winning move, at less cost than a [`Solution`]. It prefers a move that lowers a
    /// part's value.
    pub fn simplest_winning_move(&self, position: &Position) -> Result<Option<Move>, Unknown> {
        match self.judge(position)? {
            Some(judge) => Ok(judge.simplest_winning_move()),
            None => Ok(self.search(position)?.nth(0)),
        }
    }

    /// The outcome of each of these parts played alone. They share one search and one budget, so
    /// the list ends before the first part that the budget does not cover.
    pub fn lone_outcomes(&self, parts: &[Part]) -> Result<Vec<Outcome>, Unknown> {
        let position = Position::of(parts.to_vec());
        self.has_values(&position)?;
        let by_rule = parts.iter().map(|part| Outcome::by_rule(&part.alone(), self.convention));
        match (by_rule.collect(), &self.searched_alone) {
            (Some(outcomes), _) => Ok(outcomes),
            (None, Some((known, outcomes))) if *known == position => Ok(outcomes.clone()),
            _ => Err(Unknown::Pending(
                position
                    .request_for_a_quotient()
                    .unwrap_or(Request { question: Question::Outcomes, position }),
            )),
        }
    }

    /// All the values of a part's game. They are too hard if no period is proved.
    pub fn periodic_values(&self, part: &Part) -> Result<Rc<PeriodicValues>, Unknown> {
        match self.periods.iter().find(|known| known.0 == part.rules) {
            Some((_, values)) => values.clone().ok_or(Unknown::TooHard),
            None => Err(Unknown::Pending(Request {
                question: Question::Period,
                position: part.alone(),
            })),
        }
    }

    /// Takes the solver's answer.
    pub fn learn(&mut self, request: Request, numbers: Vec<u32>) {
        match request.question {
            Question::Values | Question::Quotient => request.keep_with_the_rules(numbers),
            Question::Period => {
                let rules = request.position.parts()[0].rules.clone();
                self.periods.push((rules, Request::periodic_values(&numbers).map(Rc::new)));
            }
            Question::Outcomes => {
                let outcomes = numbers.iter().map(|&is_p| Outcome::p_if(is_p == 1)).collect();
                self.searched_alone = Some((request.position, outcomes));
            }
            Question::Verdict => {
                let verdict = request.verdict(&numbers);
                if verdict.is_none() {
                    let on_heaps = request
                        .position
                        .parts()
                        .iter()
                        .all(|part| part.rules.game().heaps().is_some());
                    let floor = if on_heaps { ALWAYS_TRIED } else { 0 };
                    self.ceiling = self.ceiling.min(request.position.tokens() / 4 * 3).max(floor);
                }
                self.searched
                    .push((request.position, verdict.map(|verdict| Rc::new(verdict.into()))));
            }
        }
    }
}
