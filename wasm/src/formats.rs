use js_sys::Array;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use whydoku_board::grid::{Alphabet, Candidate, Geometry, Grid};
use whydoku_board::rules::{Preface, Rules};
use whydoku_formats::{Format, Puzzle, ReadCause, Reader, Record};
use whydoku_words::{Language, message, text};

use crate::boundary::{self, Answer, from_js, refuse, to_js};
use crate::complaint::{bad, expected};

#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct ReadOptions {
    /// The size of the puzzles; by default it is found from each.
    size: Option<usize>,
    /// The rows and columns of a box, for puzzles that do not show theirs, such as `[3, 2]`.
    r#box: Option<(usize, usize)>,
    /// The language of errors and warnings; `en` by default.
    lang: Language,
}

/// A puzzle, which any function takes as its input, or why one could not be read.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum ReadRecord<'a> {
    Puzzle {
        line: u64,
        puzzle: &'a Grid,
        /// Present for a variant.
        #[serde(skip_serializing_if = "Option::is_none")]
        rules: Option<&'a Rules>,
        /// Present if it may not be the puzzle that the input meant.
        #[serde(skip_serializing_if = "Option::is_none")]
        warning: Option<String>,
        placed: &'a [Candidate],
        eliminated: &'a [Candidate],
        alphabet: Alphabet,
        #[serde(flatten)]
        preface: Box<Preface>,
    },
    Error {
        line: u64,
        error: String,
        /// Present for a short link: the text at this address is its puzzle.
        #[serde(skip_serializing_if = "Option::is_none")]
        address: Option<&'a str>,
    },
}

impl<'a> ReadRecord<'a> {
    fn new(record: &'a Record, language: Language) -> Self {
        match record {
            Ok(puzzle) => Self::Puzzle {
                line: puzzle.line(),
                puzzle: puzzle.givens(),
                rules: puzzle.rules(),
                warning: puzzle.warning(language),
                placed: puzzle.placed(),
                eliminated: puzzle.eliminated(),
                alphabet: puzzle.alphabet(),
                preface: titled_preface(puzzle).into(),
            },
            Err(error) => Self::Error {
                line: error.line,
                error: error.message(language),
                address: match &error.cause {
                    ReadCause::ShortLink { address } => Some(address),
                    _ => None,
                },
            },
        }
    }
}

fn titled_preface(puzzle: &Puzzle) -> Preface {
    let mut preface = puzzle.preface().clone();
    preface.title = puzzle.title().map(str::to_owned);
    preface
}

/// Reads every puzzle of a text, or of a file's bytes, in order. A record that cannot be read is
/// an `{ error }` in its place, as is an input of more than 16 MiB.
#[wasm_bindgen(unchecked_return_type = "ReadRecord[]")]
pub fn read(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: JsValue,
) -> Answer {
    let ReadOptions { size, r#box, lang } = boundary::options(options)?;
    let board =
        |size| if matches!(size, 8 | 10) { Geometry::any(size) } else { Geometry::new(size) };
    let board = size.map(board).transpose().map_err(|error| refuse(error.message(lang)))?;
    let mut reader = board.map_or_else(Reader::new, Reader::with_size);
    if let Some((rows, columns)) = r#box {
        reader = reader.with_boxes(rows, columns).map_err(|error| refuse(error.text(lang)))?;
    }
    let bytes = boundary::bytes(&input).ok_or_else(|| refuse(text!(lang, js_not_an_input)))?;
    let list = Array::new();
    for record in reader.read(&bytes) {
        list.push(&to_js(&ReadRecord::new(&record, lang))?);
    }
    Ok(list.into())
}

/// Writes puzzles as one file: all those of a text or a file's bytes, a position, or a list of
/// either. Throws if any cannot be read, or has rules that the format cannot hold.
#[wasm_bindgen]
pub fn convert(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput | Uint8Array | PuzzleInput[]")]
    input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Format")] format: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ConvertOptions")] options: JsValue,
) -> Result<String, JsError> {
    let ConvertOptions { lang, as_read, on_warning } = boundary::options(options)?;
    let format: Format = from_js("format", format, lang)?;
    let inputs = if Array::is_array(&input) { Array::from(&input).to_vec() } else { vec![input] };
    let mut puzzles = Vec::new();
    for input in inputs {
        if let Some(bytes) = boundary::bytes(&input) {
            let read = whydoku_formats::read(bytes).into_iter().collect::<Result<Vec<_>, _>>();
            puzzles.extend(read.map_err(|error| refuse(error.message(lang)))?);
            continue;
        }
        let title = js_sys::Reflect::get(&input, &"title".into()).ok().and_then(|t| t.as_string());
        let (position, alphabet) = boundary::puzzle(input, lang)?;
        puzzles.push(Puzzle::new(&position, alphabet).with_title(&title.unwrap_or_default()));
    }
    if as_read {
        puzzles = puzzles.into_iter().map(Puzzle::as_read).collect();
    }
    puzzles
        .iter()
        .try_for_each(|puzzle| format.check(puzzle).map_err(|it| refuse(it.text(lang))))?;
    warn(&puzzles, format, lang, on_warning)?;
    Ok(format.write_in(&puzzles, lang))
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct ConvertOptions {
    /// The language of warnings, of errors in reading, and of the rules in a link; `en` by default.
    lang: Language,
    /// Writes a partly read puzzle as if the rules that were read were all its rules.
    as_read: bool,
    /// Called for each puzzle that may be misread, here or by the format's own program.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "(message: string, index: number) => void")]
    on_warning: JsValue,
}

fn warn(
    puzzles: &[Puzzle],
    format: Format,
    language: Language,
    listener: JsValue,
) -> Result<(), JsError> {
    if listener.is_null_or_undefined() {
        return Ok(());
    }
    let fault = || message!(js_in_field, field = "onWarning", cause = expected("a function", ""));
    let listener: js_sys::Function =
        listener.dyn_into().map_err(|_| bad("options", fault(), language))?;
    for (index, puzzle) in (0_u32..).zip(puzzles) {
        for warning in
            [puzzle.warning(language), format.warning(puzzle, language)].into_iter().flatten()
        {
            let called = listener.call2(&JsValue::UNDEFINED, &warning.into(), &index.into());
            called.map_err(|_| refuse(text!(language, js_listener_threw)))?;
        }
    }
    Ok(())
}
