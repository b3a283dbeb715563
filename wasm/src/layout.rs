use wasm_bindgen::prelude::*;
use whydoku_board::layout::Layout;
use whydoku_engine::Geometry;

use crate::boundary::{Answer, language, puzzle, to_js};

/// The layout of each classic board, the smallest first.
#[wasm_bindgen(js_name = classicLayouts, unchecked_return_type = "Layout[]")]
pub fn classic_layouts() -> Answer {
    let layouts = Geometry::SIZES.iter().map(|&size| Geometry::new(size).map(Layout::classic));
    to_js(&layouts.collect::<Result<Vec<_>, _>>()?)
}

/// Which cells of a puzzle belong together, with a variant's rules in words and its clues as shapes.
#[wasm_bindgen(unchecked_return_type = "Layout")]
pub fn layout(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Language")] lang: JsValue,
) -> Answer {
    let language = language(lang)?;
    to_js(&Layout::of(puzzle(input, language)?.0.model(), language))
}
