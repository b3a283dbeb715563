use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use whydoku_engine::{DEFAULT_SOLVE_BUDGET, count_within, solve_within};
use whydoku_kernel::default_count_budget;

use crate::boundary::{self, Answer, puzzle_as, whole_number, whole_puzzle};
use crate::reading::with_cause;

/// How long `solve`, `count` and `candidates` may search.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct SolveOptions {
    /// The work allowed; ten million is about a second, and `Infinity` never gives up.
    budget: Option<f64>,
    /// Answers a partly read puzzle as if the rules that were read were all its rules.
    as_read: bool,
}

/// The budget, if there is one, and `asRead`.
pub fn asked(options: JsValue) -> Result<(Option<u64>, bool), JsError> {
    // `puzzles.map(solve)` passes an index.
    let options = if options.as_f64().is_some() { JsValue::UNDEFINED } else { options };
    let SolveOptions { budget, as_read } = boundary::options(options)?;
    Ok((budget.map(|budget| whole_number("budget", budget)).transpose()?, as_read))
}

/// Says whether a puzzle has no solution, one or several, and gives the first; or that this is
/// unknown, as it is only partly read. Throws if the budget ends first.
#[wasm_bindgen(unchecked_return_type = "Solved & Unknown")]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions | number")] options: JsValue,
) -> Answer {
    let (budget, as_read) = asked(options)?;
    let (position, _) = puzzle_as(input, as_read, Default::default())?;
    with_cause(&solve_within(&position, budget.unwrap_or(DEFAULT_SOLVE_BUDGET))?, &position)
}

/// Counts a puzzle's solutions, stopping at `limit`. Throws if the budget ends first, or if the
/// puzzle is only partly read.
#[wasm_bindgen]
pub fn count(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] limit: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: JsValue,
) -> Result<f64, JsError> {
    let (budget, as_read) = asked(options)?;
    let (position, limit) = (whole_puzzle(input, as_read)?, whole_number("limit", limit)?);
    Ok(count_within(&position, limit, budget.unwrap_or(default_count_budget(limit)))? as f64)
}
