//! The solver's two jobs. Each works in slices, so that it can share a thread with a page.

use wasm_bindgen::prelude::*;

use super::wire;
use crate::engine::{Error, Search, Sequence};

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

#[wasm_bindgen]
pub struct MisereJob(Search);

#[wasm_bindgen]
impl MisereJob {
    #[wasm_bindgen(constructor)]
    pub fn new(position: &str) -> Result<Self, JsError> {
        Ok(Self(Search::new(&position.parse()?)))
    }

    /// The verdict once it is complete; no numbers if memory ran out.
    pub fn advance(&mut self, steps: u32) -> Option<Vec<u32>> {
        self.0.advance(steps).map_or(Some(Vec::new()), |verdict| verdict.as_ref().map(wire::encode))
    }
}
