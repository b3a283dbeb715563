use wasm_bindgen::JsError;
use whydoku_engine::{IdleSetting, Language};
use whydoku_words::message;

use crate::complaint::bad;

/// In the package, fails if an option would do nothing beside the others.
pub fn none_idle(checked: Result<(), IdleSetting>, language: Language) -> Result<(), JsError> {
    match checked {
        Err(idle) if cfg!(feature = "strict") => {
            let words = idle.message(&format!("`{}`", idle.name), language);
            Err(bad("options", message!(js_verbatim, words), language))
        }
        _ => Ok(()),
    }
}
