use wasm_bindgen::prelude::*;
use whydoku_engine::{Cell, Geometry};
use whydoku_words::{Language, text};

use crate::boundary::{Answer, only_keys, refuse, to_js};
use crate::explain::{path_keys_but, request};

/// Only the steps that one cell needs. The cell is a name such as `r4c5`, or an index from 0.
#[wasm_bindgen(unchecked_return_type = "Trace")]
pub fn why(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Cell | string")] cell: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ExplainOptions")] options: JsValue,
) -> Answer {
    only_keys(&options, &path_keys_but(&["solver"]))?;
    let (position, options) = request(input, options)?;
    let cell = cell_on(position.geometry(), &cell, options.voice.language).map_err(refuse)?;
    let trace = whydoku_engine::why(&position, cell, &options);
    to_js(&trace.with_layout(&position, options.voice.language))
}

fn cell_on(geometry: Geometry, cell: &JsValue, language: Language) -> Result<Cell, String> {
    if let Some(name) = cell.as_string() {
        return geometry.cell_named(&name).map_err(|error| error.message(language));
    }
    let mut cells = geometry.cells().iter();
    let found = cells.find(|known| cell.as_f64() == Some(known.index() as f64));
    found.ok_or_else(|| text!(language, js_not_a_cell, last = geometry.cell_count() - 1))
}
