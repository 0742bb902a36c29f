//! Requests for work that is too slow for the page's main thread. A board sends them to the solver,
//! which is a separate wasm file, so the question travels as text and the answer as plain numbers.

use super::{
    Error, Move, Outcome, Part, Period, PeriodicValues, Position, Search, Sequence, Verdict, limits,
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
}

impl Question {
    pub fn word(self) -> &'static str {
        match self {
            Self::Values => "values",
            Self::Verdict => "verdict",
            Self::Outcomes => "outcomes",
            Self::Period => "period",
        }
    }

    pub fn named(word: &str) -> Option<Self> {
        [Self::Values, Self::Verdict, Self::Outcomes, Self::Period]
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
    /// Stores the answer to [`Question::Values`] in the table of the position's rules.
    pub fn keep_values(&self, values: Vec<u32>) {
        if let Some(table) = self.position.parts()[0].rules.game().table() {
            table.keep(values);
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
            Self::Period(sequence) => sequence.period().map_or(Vec::new(), |period| {
                let first = sequence.values().take(period.start + period.length);
                [period.start as u32].into_iter().chain(first).collect()
            }),
        }
    }
}
