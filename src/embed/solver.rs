//! The solver's jobs. Each works in slices, so that it can share a thread with a page.

use wasm_bindgen::prelude::*;

use crate::engine::{
    Error, Job, Question, QuotientSolver, Request, Sequence, limits,
    notation::read_one_game_of_either_play,
};

#[wasm_bindgen]
pub struct SequenceJob(Sequence);

#[wasm_bindgen]
impl SequenceJob {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &str, count: f64) -> Result<Self, JsError> {
        if count.fract() != 0.0 {
            return Err(Error::BadCount.into());
        }
        Ok(Self(Sequence::new(&rules.parse()?, count as usize)?))
    }

    /// Computes up to `heaps` more values, and gives how many are known.
    pub fn advance(&mut self, heaps: usize) -> usize {
        self.0.advance(heaps);
        self.0.known()
    }

    pub fn values(&self, from: usize, to: usize) -> Vec<u32> {
        (from..to).map(|heap| self.0.get(heap).unwrap_or(0)).collect()
    }

    /// The start, length and saltus of a proved period, or nothing.
    pub fn period(&self) -> Vec<u32> {
        self.0.period().map_or(Vec::new(), |period| {
            vec![period.start as u32, period.length as u32, period.saltus]
        })
    }
}

/// A job that computes the answer to one solver request.
#[wasm_bindgen]
pub struct RequestJob(Job);

#[wasm_bindgen]
impl RequestJob {
    /// `share` is the fraction of the memory budget that a search may use.
    #[wasm_bindgen(constructor)]
    pub fn new(question: &str, position: &str, share: f64) -> Result<Self, JsError> {
        let question =
            Question::named(question).ok_or_else(|| JsError::new("No such question."))?;
        let request = Request { question, position: position.parse()? };
        Ok(Self(Job::new(&request, (limits::SEARCH_BYTES as f64 * share) as usize)?))
    }

    /// Runs up to `steps` steps. Returns whether the answer is complete, or `None` if memory ran out.
    pub fn advance(&mut self, steps: u32) -> Option<bool> {
        self.0.advance(steps).ok()
    }

    /// Frees a little memory, once the work is over. False when there is no more to free.
    pub fn free_some_memory(&mut self) -> bool {
        self.0.free_some_memory()
    }

    pub fn answer(&self) -> Vec<u32> {
        self.0.answer()
    }
}

/// A job that computes a misère quotient for `misereQuotient` and the explorer.
#[wasm_bindgen]
pub struct QuotientJob(QuotientSolver);

#[wasm_bindgen]
impl QuotientJob {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &str, heaps: f64) -> Result<Self, JsError> {
        if heaps.fract() != 0.0 || heaps < 0.0 {
            return Err(JsError::new(
                "The option heaps must be a whole number, which is the largest heap to solve.",
            ));
        }
        let rules = read_one_game_of_either_play(rules)?;
        Ok(Self(QuotientSolver::new(&rules, heaps as u32)?))
    }

    /// Runs about `steps` steps. Returns whether the work has ended.
    pub fn advance(&mut self, steps: u32) -> bool {
        self.0.advance(steps)
    }

    /// The largest heap that is solved, and the order so far.
    pub fn progress(&self) -> Vec<u32> {
        vec![self.0.solved_heaps(), self.0.order()]
    }

    pub fn numbers(&self) -> Vec<u32> {
        self.0.quotient().numbers().to_vec()
    }

    pub fn json(&self) -> String {
        self.0.quotient().to_json()
    }
}
