use wasm_bindgen::prelude::*;
use whydoku_engine::{Cell, Geometry};

use crate::boundary::{Answer, only_keys, to_js};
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
    to_js(&whydoku_engine::why(&position, cell_on(position.geometry(), &cell)?, &options))
}

fn cell_on(geometry: Geometry, cell: &JsValue) -> Result<Cell, JsError> {
    if let Some(name) = cell.as_string() {
        return Ok(geometry.cell_named(&name)?);
    }
    let mut cells = geometry.cells().iter();
    cells.find(|known| cell.as_f64() == Some(known.index() as f64)).ok_or_else(|| {
        let last = geometry.cell_count() - 1;
        JsError::new(&format!("the cell must be a name such as r4c5, or an index from 0 to {last}"))
    })
}
