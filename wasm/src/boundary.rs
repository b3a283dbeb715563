//! Values on their way into and out of JavaScript.

use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::Tsify;
use wasm_bindgen::{JsCast, JsError, JsValue};
use whydoku_board::grid::{Alphabet, Candidate, Grid};
use whydoku_board::position::Position;
use whydoku_board::rules::{Model, Preface, RuleError, Rules};
use whydoku_formats::Reader;
use whydoku_words::{Language, message, text};

use crate::complaint::{bad, complaint, language_of};
use crate::keys;

/// A value for JavaScript, or an `Error` that names the cause.
pub type Answer = Result<JsValue, JsError>;

pub fn refuse(words: String) -> JsError {
    JsError::new(&words)
}

/// Its `reason` names no clue, for an editor in which the one at fault is being drawn.
fn refuse_rules(error: &RuleError, language: Language) -> JsError {
    let refusal = refuse(error.message(language));
    let reason = error.reason().text(language);
    _ = Reflect::set(&refusal.clone().into(), &"reason".into(), &reason.into());
    refusal
}

pub fn to_js(value: &impl Serialize) -> Answer {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// Reads an options object, in which everything is optional, the object included.
pub fn options<T: DeserializeOwned + Default>(value: JsValue) -> Result<T, JsError> {
    only_keys(&value, keys::of::<T>())?;
    some_options(value)
}

/// In the package, fails if the options have any other key.
pub fn only_keys(options: &JsValue, known: &[&str]) -> Result<(), JsError> {
    if cfg!(feature = "strict") { keys::check(options, known) } else { Ok(()) }
}

/// As [`options`], from an object that may hold other keys too.
pub fn some_options<T: DeserializeOwned + Default>(value: JsValue) -> Result<T, JsError> {
    let language = language_of(&value);
    if Array::is_array(&value) {
        return Err(bad("options", message!(js_list_for_object), language));
    }
    if value.is_null_or_undefined() {
        Ok(T::default())
    } else {
        from_js("options", value, language)
    }
}

pub fn from_js<T: DeserializeOwned>(
    what: &str,
    value: JsValue,
    language: Language,
) -> Result<T, JsError> {
    let value = serde_wasm_bindgen::Deserializer::from(without_undefined_fields(value));
    serde_path_to_error::deserialize(value).map_err(|error| bad(what, complaint(&error), language))
}

/// A language that is an argument of its own, and may be left out.
pub fn language(lang: JsValue) -> Result<Language, JsError> {
    Ok(from_js::<Option<_>>("language", lang, Language::default())?.unwrap_or_default())
}

/// TypeScript lets an optional field be `undefined`, which serde does not take for absent.
fn without_undefined_fields(value: JsValue) -> JsValue {
    if !value.is_object() || Array::is_array(&value) {
        return value;
    }
    let defined = Object::entries(value.unchecked_ref())
        .to_vec()
        .into_iter()
        .filter(|entry| !entry.unchecked_ref::<Array>().get(1).is_undefined());
    Object::from_entries(&defined.collect::<Array>()).map_or(value, Object::into)
}

/// Givens, and any moves made since.
#[derive(Serialize, serde::Deserialize, Tsify)]
pub struct Setup {
    pub puzzle: Grid,
    #[serde(default)]
    pub rules: Rules,
    #[serde(default)]
    pub placed: Vec<Candidate>,
    #[serde(default)]
    pub eliminated: Vec<Candidate>,
    #[serde(default)]
    pub alphabet: Alphabet,
}

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const PUZZLE_INPUT: &str = "/** Text in any format that holds one puzzle, or a position. */
export type PuzzleInput = string | Setup;
export interface Setup extends Preface {}";

/// The one way in for puzzles: a `PuzzleInput` as a position, with the alphabet it was written in.
pub fn puzzle(input: JsValue, language: Language) -> Result<(Position, Alphabet), JsError> {
    if let Some(text) = bytes(&input) {
        if cfg!(not(feature = "formats")) {
            // Without the reader, text is a puzzle in the line form.
            return Ok((str::from_utf8(&text)?.parse::<Grid>()?.into(), Alphabet::default()));
        }
        let puzzle = whydoku_formats::read_one(text).map_err(|it| refuse(it.message(language)))?;
        return Ok((puzzle.position(), puzzle.alphabet()));
    }
    if !input.is_object() {
        return Err(refuse(text!(language, js_not_a_puzzle)));
    }
    let has =
        |key: &str| Reflect::get(&input, &key.into()).is_ok_and(|it| !it.is_null_or_undefined());
    let preface =
        Preface::is_among(has).then(|| from_js("puzzle", input.clone(), language)).transpose()?;
    let Setup { puzzle, rules, placed, eliminated, alphabet } = from_js("puzzle", input, language)?;
    let model = Model::new(puzzle.geometry(), rules).map_err(|it| refuse_rules(&it, language))?;
    let model = whydoku_kernel::prefaced(model, &puzzle, preface.unwrap_or_default());
    let position = Position::under(&model, &puzzle, &placed, &eliminated);
    Ok((position.map_err(|it| refuse(it.message(language)))?, alphabet))
}

/// [`puzzle`], and with `as_read` taken to have no other rules than those that were read.
pub fn puzzle_as(
    input: JsValue,
    as_read: bool,
    language: Language,
) -> Result<(Position, Alphabet), JsError> {
    let (position, alphabet) = puzzle(input, language)?;
    Ok((if as_read { position.as_read() } else { position }, alphabet))
}

/// [`puzzle_as`], for an answer that has no way to say `unknown` but an `Error`.
pub fn whole_puzzle(input: JsValue, as_read: bool) -> Result<Position, JsError> {
    let (position, _) = puzzle_as(input, as_read, Language::default())?;
    let notice = position.model().preface().notice(Language::default());
    notice.map_or(Ok(position), |notice| Err(JsError::new(&notice)))
}

/// The bytes of a text or a `Uint8Array`, cut just past the reader's limit so that a huge input
/// is refused without being copied.
pub fn bytes(input: &JsValue) -> Option<Vec<u8>> {
    let most = Reader::MAX_INPUT as u32 + 1;
    match input.dyn_ref::<js_sys::JsString>() {
        Some(text) => Some(String::from(text.slice(0, most)).into_bytes()),
        None => Some(input.dyn_ref::<js_sys::Uint8Array>()?.subarray(0, most).to_vec()),
    }
}

/// A count that JavaScript passed as a number; `Infinity` is the largest. `what` is a case of the
/// message `js-not-whole`.
///
/// The package's exports take it as a `JsValue`: as an `f64`, `null` and `""` would arrive as 0.
pub fn whole_number(what: &str, value: impl Into<JsValue>) -> Result<u64, JsError> {
    let whole = value.into().as_f64().filter(|value| *value >= 0.0 && value.floor() == *value);
    let refusal = || refuse(text!(Language::default(), js_not_whole, what));
    whole.map(|value| value as u64).ok_or_else(refusal)
}
