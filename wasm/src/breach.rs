use wasm_bindgen::prelude::*;
use whydoku_engine::Voice;

use crate::boundary::{Answer, language, puzzle, to_js};

/// The clues and rules of a variant that the digits of a position already break.
#[wasm_bindgen(unchecked_return_type = "Breach[]")]
pub fn breaches(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Language")] lang: JsValue,
) -> Answer {
    let language = language(lang)?;
    let (position, alphabet) = puzzle(input, language)?;
    to_js(&whydoku_reason::breaches(&position, Voice::new(language, alphabet)))
}
