//! Requests for work that is too slow for the page's main thread. A board sends them to the solver,
//! which is a separate wasm file, so the question travels as text and the answer as plain numbers.

use super::{
    Error, Move, Outcome, Part, Period, PeriodicValues, Position, Quotient, QuotientSolver, Search,
    Sequence, Verdict, limits,
};

#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Question {
    /// The table of values that the position's one part needs.
    Values,
    /// The misère verdict: 1 for P or 0 for N, then three numbers for each winning move. No numbers
    /// if the search gave up.
    Verdict,
    /// The misère outcome of each part alone, 1 for P or 0 for N, as far as the search got.
    Outcomes,
    /// The period of the values of the position's game: its start, and then the values to the end of its first
    /// repeat. No numbers if none is proved.
    Period,
    /// The misère quotient of the heaps up to the position's one heap, or of as many as a board can wait for.
    Quotient,
}

impl Question {
    pub fn word(self) -> &'static str {
        match self {
            Self::Values => "values",
            Self::Verdict => "verdict",
            Self::Outcomes => "outcomes",
            Self::Period => "period",
            Self::Quotient => "quotient",
        }
    }

    pub fn named(word: &str) -> Option<Self> {
        [Self::Values, Self::Verdict, Self::Outcomes, Self::Period, Self::Quotient]
            .into_iter()
            .find(|question| question.word() == word)
    }
}

#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Request {
    pub question: Question,
    pub position: Position,
}

impl Request {
    /// Stores the answer to [`Question::Values`] or [`Question::Quotient`] with the position's rules.
    pub fn keep_with_the_rules(&self, numbers: Vec<u32>) {
        let game = self.position.parts()[0].rules.game();
        match (game.heaps(), game.table()) {
            (Some(heaps), _) if self.question == Question::Quotient => heaps
                .keep_quotient(Quotient::from_numbers(numbers).unwrap_or_else(Quotient::given_up)),
            (_, Some(table)) => table.keep(numbers),
            (_, None) => {}
        }
    }

    /// Reads the answer to [`Question::Period`].
    pub fn periodic_values(numbers: &[u32]) -> Option<PeriodicValues> {
        let (&start, first) = numbers.split_first()?;
        let length = first.len().checked_sub(start as usize).filter(|&length| length > 0)?;
        Some(PeriodicValues {
            period: Period::new(start as usize, length, 0),
            first: first.to_vec(),
        })
    }

    /// Reads the answer to [`Question::Verdict`].
    pub fn verdict(&self, numbers: &[u32]) -> Option<Verdict> {
        let (is_p, moves) = numbers.split_first()?;
        let winning_moves: Vec<Move> = moves.as_chunks().0.iter().map(Move::from_numbers).collect();
        (winning_moves.iter().all(|&win| self.position.allows(win)))
            .then_some(Verdict { outcome: Outcome::p_if(*is_p == 1), winning_moves })
    }
}

/// The solver's work on a request, which can stop after any step and go on later.
pub(crate) enum Job {
    /// A table of heaps is made by the faster code that makes sequences.
    Sequence(Sequence),
    Table(Part),
    Verdict(Search),
    Outcomes(Search),
    Period(Sequence),
    Quotient(QuotientSolver),
}

impl Job {
    /// A search gives up once it holds `most_bytes`.
    pub fn new(Request { question, position }: &Request, most_bytes: usize) -> Result<Self, Error> {
        let first = &position.parts()[0];
        Ok(match question {
            Question::Values if first.rules.game().heaps().is_none() => Self::Table(first.clone()),
            Question::Values => {
                Self::Sequence(Sequence::new(&first.rules, first.heap() as usize + 1)?)
            }
            Question::Verdict => Self::Verdict(Search::new(position, most_bytes)),
            Question::Outcomes => Self::Outcomes(Search::new(position, most_bytes)),
            Question::Period => Self::Period(Sequence::new(&first.rules, limits::PERIOD_SEQUENCE)?),
            Question::Quotient => {
                Self::Quotient(QuotientSolver::for_a_board(&first.rules, first.heap()))
            }
        })
    }

    /// Does about `steps` more steps. True once the answer is complete.
    ///
    /// # Errors
    /// [`Error::OverBudget`] if a search is out of memory.
    pub fn advance(&mut self, steps: u32) -> Result<bool, Error> {
        match self {
            Self::Sequence(sequence) | Self::Period(sequence) => {
                Ok(sequence.advance(steps as usize))
            }
            Self::Table(part) => {
                Ok(part.rules.game().table().is_none_or(|table| table.advance(&part.state, steps)))
            }
            Self::Quotient(solver) => Ok(solver.advance(steps)),
            Self::Verdict(search) => search.advance(steps),
            Self::Outcomes(search) => search.advance_alone(steps),
        }
    }

    /// Frees a little of a finished job's memory. Returns false once there is no more to free.
    pub fn free_some_memory(&mut self) -> bool {
        match self {
            Self::Verdict(search) | Self::Outcomes(search) => search.free_some_memory(),
            _ => false,
        }
    }

    /// The answer, as far as it is known.
    pub fn answer(&self) -> Vec<u32> {
        let number = |outcome: Outcome| u32::from(outcome == Outcome::P);
        match self {
            Self::Sequence(sequence) => sequence.values().collect(),
            Self::Table(part) => {
                part.rules.game().table().map(|table| table.numbers()).unwrap_or_default()
            }
            Self::Verdict(search) => search.verdict().map_or(Vec::new(), |verdict| {
                let moves = verdict.winning_moves.iter().flat_map(|win| win.to_numbers());
                [number(verdict.outcome)].into_iter().chain(moves).collect()
            }),
            Self::Outcomes(search) => search.lone_outcomes().iter().copied().map(number).collect(),
            Self::Quotient(solver) => solver.quotient().numbers().to_vec(),
            Self::Period(sequence) => sequence.period().map_or(Vec::new(), |period| {
                let first = sequence.values().take(period.start + period.length);
                [period.start as u32].into_iter().chain(first).collect()
            }),
        }
    }
}
