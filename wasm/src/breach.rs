use wasm_bindgen::prelude::*;
use whydoku_engine::{Language, Voice};

use crate::boundary::{Answer, from_js, puzzle, to_js};

/// The clues and rules of a variant that the digits of a position already break.
#[wasm_bindgen(unchecked_return_type = "Breach[]")]
pub fn breaches(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Language")] lang: JsValue,
) -> Answer {
    let language: Option<Language> = from_js("language", lang)?;
    let (position, alphabet) = puzzle(input)?;
    to_js(&whydoku_reason::breaches(&position, Voice::new(language.unwrap_or_default(), alphabet)))
}
