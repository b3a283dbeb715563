use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use whydoku_engine::{CandidateSearch, Candidates, DEFAULT_SOLVE_BUDGET};

use crate::boundary::{Answer, to_js, whole_puzzle};
use crate::solve::asked;

/// The work of one slice: some tens of milliseconds.
const SLICE: u64 = 200_000;

fn search(input: JsValue, options: JsValue) -> Result<CandidateSearch, JsError> {
    let (budget, as_read) = asked(options)?;
    let position = whole_puzzle(input, as_read)?;
    Ok(CandidateSearch::new(&position, budget.unwrap_or(DEFAULT_SOLVE_BUDGET))?)
}

/// Finds the digits that each cell has in some solution. Throws if the puzzle is only partly read.
#[wasm_bindgen(unchecked_return_type = "Candidates")]
pub fn candidates(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions | number")] options: JsValue,
) -> Answer {
    let mut search = search(input, options)?;
    search.advance(u64::MAX);
    to_js(&search.candidates())
}

/// What is known so far. Once `done`, it is complete or the budget is spent.
#[derive(Serialize, Tsify)]
struct CandidatesSoFar {
    found: Candidates,
    done: bool,
}

/// The search in slices, so that a worker can report each and be stopped between them.
#[wasm_bindgen]
pub struct CandidateStream(CandidateSearch);

#[wasm_bindgen]
impl CandidateStream {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: JsValue,
    ) -> Result<Self, JsError> {
        search(input, options).map(Self)
    }

    #[wasm_bindgen(unchecked_return_type = "CandidatesSoFar")]
    pub fn advance(&mut self) -> Answer {
        let done = !self.0.advance(SLICE);
        to_js(&CandidatesSoFar { found: self.0.candidates(), done })
    }
}
