use wasm_bindgen::prelude::*;
use whydoku_engine::Language;

use crate::boundary::{Answer, puzzle, to_js};

/// What some cells of a position can total and hold. One cell stands for its cage, if it has one.
#[wasm_bindgen(unchecked_return_type = "Combinations | null")]
pub fn combinations(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    cells: &[u32],
) -> Answer {
    let (position, _) = puzzle(input, Language::default())?;
    let chosen = position.houses().cells().iter().filter(|it| cells.contains(&(it.index() as u32)));
    to_js(&whydoku_reason::combinations(&position, chosen.collect()))
}
