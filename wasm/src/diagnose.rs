use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use whydoku_engine::{self as engine, Diagnoser, Diagnosis, Position};

use crate::boundary::{self, Answer, puzzle_as, to_js};
use crate::reading::with_cause;

/// The work of one slice: some tens of milliseconds.
const SLICE: u64 = 20_000;

/// How long a diagnosis may take.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct DiagnoseOptions {
    /// The work allowed, in search nodes of about a microsecond; 20 million by default.
    budget: Option<u64>,
    /// Answers a partly read puzzle as if the rules that were read were all its rules.
    as_read: bool,
}

fn request(
    input: JsValue,
    options: JsValue,
) -> Result<(Position, engine::DiagnoseOptions), JsError> {
    let DiagnoseOptions { budget, as_read } = boundary::options(options)?;
    let mut options = engine::DiagnoseOptions::default();
    options.budget = budget.unwrap_or(options.budget);
    Ok((puzzle_as(input, as_read, Default::default())?.0, options))
}

/// Finds what is wrong with a puzzle's givens and clues, and the changes that would leave one solution.
#[wasm_bindgen(unchecked_return_type = "Diagnosis & Unknown")]
pub fn diagnose(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "DiagnoseOptions")] options: JsValue,
) -> Answer {
    let (position, options) = request(input, options)?;
    with_cause(&engine::diagnose(&position, &options)?, &position)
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
        let (position, options) = request(input, options)?;
        Ok(Self(Diagnoser::new(&position, &options)?))
    }

    #[wasm_bindgen(unchecked_return_type = "DiagnosisSoFar")]
    pub fn advance(&mut self) -> Answer {
        let done = !self.0.advance(SLICE);
        to_js(&DiagnosisSoFar { diagnosis: self.0.diagnosis(), done })
    }
}
