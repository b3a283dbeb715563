use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use whydoku_engine::{Geometry, Level, Position, RateError, Rated, minutes};

use crate::boundary::{self, Answer, to_js};

/// How hard a puzzle is.
#[derive(Serialize, Tsify)]
pub struct Difficulty {
    #[serde(flatten)]
    rated: Rated,
    /// False if the budget or logic ended first: the puzzle is then at least this hard.
    complete: bool,
    /// How long a regular player takes over it, if it is a classic 9x9.
    #[tsify(type = "number | null")]
    minutes: Option<f64>,
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct RateOptions {
    /// Rates a partly read puzzle as if the rules that were read were all its rules.
    as_read: bool,
}

/// Rates a classic on the Sudoku Explainer scale, and gives a variant's level. Throws unless it has exactly one solution.
#[wasm_bindgen(unchecked_return_type = "Difficulty")]
pub fn rate(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RateOptions | number")] options: JsValue,
) -> Answer {
    // `puzzles.map(rate)` passes an index.
    let options = if options.as_f64().is_some() { JsValue::UNDEFINED } else { options };
    let position =
        boundary::whole_puzzle(puzzle, boundary::options::<RateOptions>(options)?.as_read)?;
    difficulty(&position, whydoku_engine::rate(&position))
}

/// As `rate`, but it leaves a variant incomplete as soon as that is known to be extreme.
#[wasm_bindgen(js_name = rateBriefly, unchecked_return_type = "Difficulty")]
pub fn rate_briefly(#[wasm_bindgen(unchecked_param_type = "Setup")] puzzle: JsValue) -> Answer {
    let position = boundary::whole_puzzle(puzzle, false)?;
    difficulty(&position, whydoku_reason::rate_briefly(&position))
}

fn difficulty(position: &Position, found: Result<Rated, RateError>) -> Answer {
    match found {
        Ok(rated) => to_js(&Difficulty { rated, complete: true, minutes: minutes(position) }),
        Err(RateError::GaveUp(rated)) => {
            to_js(&Difficulty { rated, complete: false, minutes: None })
        }
        Err(error) => Err(error.into()),
    }
}

/// The levels that puzzles of this size can have, from the easiest.
#[wasm_bindgen(unchecked_return_type = "Level[]")]
pub fn levels(#[wasm_bindgen(unchecked_param_type = "number")] size: JsValue) -> Answer {
    let size = boundary::whole_number("size", size)?;
    to_js(&Level::offered(Geometry::new(usize::try_from(size).unwrap_or(usize::MAX))?))
}
