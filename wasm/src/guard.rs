//! The words of the package's guard, `js/guarding.js`.

use wasm_bindgen::prelude::wasm_bindgen;
use whydoku_words::{Language, text};

/// Why the argument at `place`, from 1, could not be copied. `fault` is a case of the message
/// `js-unreadable-argument`. A language would have been among the arguments, so none is known.
#[wasm_bindgen(js_name = unreadableArgument)]
pub fn unreadable_argument(place: usize, fault: &str, detail: &str) -> String {
    text!(Language::default(), js_unreadable_argument, place, fault, detail)
}
