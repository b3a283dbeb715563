//! Partly read puzzles.

use js_sys::Object;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use whydoku_engine::{Grid, Language, Position, Preface, Rules};

use crate::boundary::{Answer, language, puzzle_as, to_js};

/// Why a verdict is `unknown`. No other verdict has these.
#[derive(Serialize, Tsify)]
pub struct Unknown<'a> {
    /// The names of what was not read.
    #[tsify(optional, type = "string[]")]
    unread: &'a [String],
    /// The same in a sentence.
    #[tsify(optional)]
    message: String,
}

/// An answer with a verdict, and its cause if that is `unknown`.
pub fn with_cause(answer: &impl Serialize, position: &Position) -> Answer {
    let (answer, preface) = (to_js(answer)?, position.model().preface());
    if let Some(message) = preface.notice(Language::default()) {
        let cause = to_js(&Unknown { unread: &preface.unread, message })?;
        Object::assign(answer.unchecked_ref::<Object>(), cause.unchecked_ref::<Object>());
    }
    Ok(answer)
}

/// A puzzle once its preface has been weighed against its rules.
#[derive(Serialize, Tsify)]
pub struct Weighed<'a> {
    puzzle: Grid,
    rules: &'a Rules,
    #[serde(flatten)]
    preface: &'a Preface,
    /// Each thing that was not read, in a few words.
    words: Vec<String>,
}

/// The page's way to learn whether a puzzle is whole as it now stands, or to take it as read.
#[wasm_bindgen(unchecked_return_type = "Weighed")]
pub fn weigh(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Language")] lang: JsValue,
    as_read: bool,
) -> Answer {
    let language = language(lang)?;
    let (position, _) = puzzle_as(input, as_read, language)?;
    let (rules, preface) = (position.model().rules(), position.model().preface());
    let words = preface.unread_in_words(language);
    to_js(&Weighed { puzzle: position.givens(), rules, preface, words })
}
