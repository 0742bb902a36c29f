//! The engine's side of `analyze`. It works in slices, and says when it needs the solver.

use wasm_bindgen::prelude::*;

use crate::engine::{
    Convention, Error, Judge, Position, Question, Request, Verdict, WinFinder, notation::Line,
};

/// How many moves one slice tries. That takes a few milliseconds.
const SLICE: usize = 1_000_000;

#[wasm_bindgen]
pub struct Analysis {
    position: Position,
    convention: Convention,
    wanted: Option<Request>,
    finder: Option<WinFinder>,
    verdict: Option<Verdict>,
    /// Where each part lies in the text that was last given out, in UTF-16 units as JavaScript counts.
    spans: Vec<(usize, usize)>,
}

#[wasm_bindgen]
impl Analysis {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, misere: bool) -> Result<Self, JsError> {
        let line = Line::read(text, None)?;
        let convention =
            if misere || line.misere { Convention::Misere } else { Convention::Normal };
        Ok(Self {
            position: line.position()?,
            convention,
            wanted: None,
            finder: None,
            verdict: None,
            spans: Vec::new(),
        })
    }

    /// Does one slice of the work, or records a solver request in `wanted`. Returns true once the
    /// analysis is complete.
    pub fn advance(&mut self) -> Result<bool, JsError> {
        if self.finder.is_none() && self.verdict.is_none() {
            self.wanted = self.position.prepare_values().err();
            if self.wanted.is_some() {
                return Ok(false);
            }
            self.finder = Judge::new(&self.position, self.convention).map(WinFinder::new);
            if self.finder.is_none() {
                let search =
                    || Request { question: Question::Verdict, position: self.position.clone() };
                self.wanted = Some(self.position.request_for_a_quotient().unwrap_or_else(search));
            }
        }
        if let Some(finder) = &mut self.finder
            && finder.advance(SLICE)?
        {
            self.verdict = self.finder.take().map(|finder| finder.verdict);
        }
        Ok(self.verdict.is_some())
    }

    /// The question and the position to put to the solver, if it is needed.
    pub fn wanted(&self) -> Option<Vec<String>> {
        self.wanted.as_ref().map(super::request_text)
    }

    /// Takes the solver's answer.
    pub fn learn(&mut self, numbers: Vec<u32>) -> Result<(), JsError> {
        match self.wanted.take() {
            Some(request) if request.question != Question::Verdict => {
                request.keep_with_the_rules(numbers)
            }
            Some(request) => {
                self.verdict = Some(request.verdict(&numbers).ok_or(Error::OverBudget)?)
            }
            None => {}
        }
        Ok(())
    }

    pub fn outcome(&self) -> Option<String> {
        Some(self.verdict.as_ref()?.outcome.letter().into())
    }

    pub fn values(&self) -> Vec<u32> {
        self.position.values()
    }

    /// Returns the position in the notation, and records where each part lies in that text.
    pub fn text(&mut self) -> String {
        let (text, mut spans) = self.position.print();
        let (mut bytes, mut units) = (0, 0);
        for end in spans.iter_mut().flat_map(|(from, to)| [from, to]) {
            units += text[bytes..*end].encode_utf16().count();
            (bytes, *end) = (*end, units);
        }
        self.spans = spans;
        text
    }

    /// Returns up to `count` winning moves, starting at index `first`, as edits to [`Analysis::text`].
    /// Each edit is one line of the form `start,end,replacement`. A copy of a long text for every move
    /// would not fit in memory, whereas JavaScript's string slices share their storage.
    pub fn edits(&self, first: usize, count: usize) -> String {
        let moves = self.verdict.iter().flat_map(|verdict| &verdict.winning_moves);
        let edits = moves.skip(first).take(count).map(|win| {
            let (from, to) = self.spans[win.part];
            let left = self.position.parts()[win.part].after(win.choice);
            format!(
                "{from},{to},{}",
                left.map(|part| part.rules.write(&part.state)).collect::<String>()
            )
        });
        edits.collect::<Vec<_>>().join("\n")
    }
}
