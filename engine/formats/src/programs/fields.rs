//! The fields of setters' JSON, under their own keys or those of SudokuPad's shorthand.

use serde_json::Value;

use crate::text;

/// A key, and the same in the shorthand.
pub type Key = [&'static str; 2];
pub const CELLS: Key = ["cells", "ce"];
pub const REGIONS: Key = ["regions", "re"];
pub const CAGES: Key = ["cages", "ca"];
pub const VALUE: Key = ["value", "v"];

pub fn field(object: &Value, [key, short]: Key) -> &Value {
    object.get(key).unwrap_or(&object[short])
}

pub fn list(object: &Value, key: Key) -> &[Value] {
    field(object, key).as_array().map_or(&[], Vec::as_slice)
}

pub fn written(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Null => String::new(),
        _ => value.to_string(),
    }
}

/// Whether a value says anything. In the shorthand, an empty list reads as `[{}]`.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(is_set),
        Value::Object(fields) => !fields.is_empty(),
        _ => !matches!(written(value).as_str(), "" | "f" | "false"),
    }
}

/// The rows and columns in a list of `[row, column]`.
pub fn places(list: &Value) -> Vec<Option<(usize, usize)>> {
    let index = |value: &Value| text::number(&written(value));
    let places = list.as_array().into_iter().flatten().filter(|place| place.is_array());
    places.map(|place| index(&place[0]).zip(index(&place[1]))).collect()
}

pub fn number(value: &Value) -> Option<f64> {
    written(value).parse().ok().filter(|number: &f64| number.is_finite())
}
