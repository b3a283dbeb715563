//! Reading and writing files, as a module that the page loads on first use.

#[path = "../../src/boundary.rs"]
#[allow(dead_code, reason = "this module needs only a part of it")]
mod boundary;
#[path = "../../src/complaint.rs"]
mod complaint;
#[path = "../../src/formats.rs"]
mod formats;
#[path = "../../src/keys.rs"]
mod keys;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

/// A file's text as the reader sees it, unless it is not text.
#[wasm_bindgen(js_name = textOf)]
pub fn text_of(bytes: &[u8]) -> Option<String> {
    whydoku_formats::text_of(bytes)
}
