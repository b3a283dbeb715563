//! Reading pictures, as a module that the page and the package load on first use.

#[cfg(feature = "decode")]
#[path = "../../src/complaint.rs"]
mod complaint;
#[cfg(feature = "decode")]
#[path = "../../src/guard.rs"]
mod guard;
#[cfg(feature = "decode")]
#[path = "../../src/keys.rs"]
mod keys;
#[cfg(feature = "decode")]
mod package;
mod page;

use serde::Serialize;
use wasm_bindgen::prelude::*;
use whydoku_board::catalogue::Language;
use whydoku_scan::ScanError;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// An `Error` in the caller's language, with a `code` for programs.
fn refusal(error: &ScanError, language: Language) -> JsValue {
    let thrown = JsValue::from(js_sys::Error::new(&error.message(language)));
    js_sys::Reflect::set(&thrown, &"code".into(), &error.id().into()).map_or_else(|e| e, |_| thrown)
}
