use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use whydoku_engine::{self as engine, Diagnoser, Diagnosis};

use crate::boundary::{self, Answer, puzzle, to_js};

/// The work of one slice: some tens of milliseconds.
const SLICE: u64 = 20_000;

/// Finds what is wrong with a puzzle's givens and clues, and the changes that would leave one solution.
#[wasm_bindgen(unchecked_return_type = "Diagnosis")]
pub fn diagnose(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "DiagnoseOptions")] options: JsValue,
) -> Answer {
    to_js(&engine::diagnose(&puzzle(input)?.0, &boundary::options(options)?)?)
}

/// What is known so far. Once `done`, the diagnosis is complete or its budget is spent.
#[derive(Serialize, Tsify)]
struct DiagnosisSoFar {
    diagnosis: Diagnosis,
    done: bool,
}

/// A diagnosis in slices, so that a worker can report each and be stopped between them.
#[wasm_bindgen]
pub struct DiagnosisStream(Diagnoser);

#[wasm_bindgen]
impl DiagnosisStream {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "DiagnoseOptions")] options: JsValue,
    ) -> Result<Self, JsError> {
        let (position, options) = (puzzle(input)?.0, boundary::options(options)?);
        Ok(Self(Diagnoser::new(&position, &options)?))
    }

    #[wasm_bindgen(unchecked_return_type = "DiagnosisSoFar")]
    pub fn advance(&mut self) -> Answer {
        let done = !self.0.advance(SLICE);
        to_js(&DiagnosisSoFar { diagnosis: self.0.diagnosis(), done })
    }
}
