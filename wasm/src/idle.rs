use wasm_bindgen::JsError;
use whydoku_engine::{IdleSetting, Language};

/// In the package, fails if an option would do nothing beside the others.
pub fn none_idle(checked: Result<(), IdleSetting>) -> Result<(), JsError> {
    match checked {
        Err(idle) if cfg!(feature = "strict") => {
            let refusal = idle.message(&format!("`{}`", idle.name), Language::default());
            Err(JsError::new(&format!("bad options: {refusal}")))
        }
        _ => Ok(()),
    }
}
