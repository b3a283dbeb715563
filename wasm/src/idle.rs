use wasm_bindgen::JsError;
use whydoku_engine::IdleSetting;

/// In the package, fails if an option would do nothing beside the others.
pub fn none_idle(checked: Result<(), IdleSetting>) -> Result<(), JsError> {
    match checked {
        Err(idle) if cfg!(feature = "strict") => {
            Err(JsError::new(&format!("bad options: `{}` {}", idle.name, idle.reason)))
        }
        _ => Ok(()),
    }
}
