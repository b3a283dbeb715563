//! Refusals of arguments. serde's, which speak of Rust's types, get the words of JavaScript.

use js_sys::Reflect;
use wasm_bindgen::{JsError, JsValue};
use whydoku_words::{Language, Message, message, text};

/// The language that an options object asks for, however wrong the rest of it is.
pub fn language_of(options: &JsValue) -> Language {
    let tag = options.is_object().then(|| Reflect::get(options, &"lang".into()).ok()?.as_string());
    tag.flatten().and_then(|tag| tag.parse().ok()).unwrap_or_default()
}

/// The error for the argument called `what`, which is a case of the message `js-bad`.
pub fn bad(what: &str, cause: Message, language: Language) -> JsError {
    JsError::new(&text!(language, js_bad, what, cause))
}

/// What is wrong with an argument, naming the field.
pub fn complaint(error: &serde_path_to_error::Error<serde_wasm_bindgen::Error>) -> Message {
    let cause = match error.inner().to_string().strip_prefix("Error: ") {
        Some(cause) => in_plain_words(cause),
        // JavaScript's own error, from the attempt to iterate over a value.
        None => expected("a sequence", ""),
    };
    match error.path().iter().next() {
        Some(_) => message!(js_in_field, field = error.path().to_string(), cause),
        None => cause,
    }
}

pub fn in_plain_words(cause: &str) -> Message {
    let (kind, rest) = cause.split_once(": ").unwrap_or_default();
    if let ("invalid type" | "invalid value", Some((found, wanted))) =
        (kind, rest.rsplit_once(", expected "))
    {
        expected(wanted, found)
    } else if let Some((name, choices)) =
        cause.strip_prefix("unknown variant ").and_then(|it| it.split_once(", expected "))
    {
        let choices = Vec::from_iter(choices.split([' ', ',']).filter(|it| it.starts_with('`')));
        message!(js_unknown_name, name, choices)
    } else if let Some(field) = cause.strip_prefix("missing field ") {
        message!(js_missing_field, field)
    } else if cause.contains("untagged enum") {
        message!(js_wrong_type)
    } else if cause.contains("BigInt") {
        message!(js_too_large)
    } else if cause.ends_with(", expected 1") {
        // An object in place of a name is read as one field that names the choice.
        expected("variant identifier", "")
    } else {
        message!(js_verbatim, words = cause)
    }
}

/// From what serde calls the type that was `wanted`, and the value that was `found`.
pub fn expected(wanted: &str, found: &str) -> Message {
    let wanted = match wanted {
        "u8" => message!(js_byte),
        "u16" | "u32" | "u64" | "usize" => message!(js_count),
        "i8" | "i16" | "i32" | "i64" => message!(js_integer),
        "f32" | "f64" => message!(js_number),
        "a string" => message!(js_text),
        "a boolean" => message!(js_boolean),
        "a function" => message!(js_function),
        _ if wanted == "a map" || wanted.starts_with("struct ") => message!(js_object),
        _ if wanted == "variant identifier" || wanted.starts_with("enum ") => message!(js_name),
        _ if wanted == "a sequence" || wanted.contains("tuple") => message!(js_list),
        words => message!(js_verbatim, words),
    };
    // Other values have only a debugging form.
    let kinds = ["integer ", "floating point ", "boolean ", "string "];
    let found = kinds.iter().find_map(|kind| found.strip_prefix(kind));
    message!(
        js_expected,
        wanted,
        found = found.map(|it| it.trim_matches('`').trim_end_matches(".0"))
    )
}
