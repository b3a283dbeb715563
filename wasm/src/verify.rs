use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use whydoku_engine::{Claim, Flaw};
use whydoku_words::message;

use crate::boundary::{Answer, to_js};
use crate::complaint::in_plain_words;

/// Whether a trace holds.
#[derive(Serialize, Tsify)]
pub struct Verified {
    ok: bool,
    /// The first thing that is wrong with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    flaw: Option<String>,
    /// The step that has the flaw, from 1, if a step has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<usize>,
}

/// Checks all that a trace, or its JSON, asserts. Throws if it is not a trace at all.
#[wasm_bindgen(unchecked_return_type = "Verified")]
pub fn verify(#[wasm_bindgen(unchecked_param_type = "Trace | string")] trace: JsValue) -> Answer {
    // The package has turned an object into JSON, so both are read as the command reads them.
    let json = trace.as_string().unwrap_or_default();
    let claim: Claim =
        serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(|error| {
            let cause = error.to_string();
            let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(words, _)| words);
            let cause = if error.is_data() { in_plain_words(cause) } else { message!(js_not_json) };
            message!(js_not_a_trace, cause)
        })?;
    let flaw = whydoku_engine::verify(&claim).err();
    let step = if let Some(Flaw::Step { number, .. }) = flaw { Some(number) } else { None };
    to_js(&Verified { ok: flaw.is_none(), flaw: flaw.map(|flaw| flaw.to_string()), step })
}
