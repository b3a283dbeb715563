//! The sentence and the shapes that a clue of a general rule brings with it.

use serde::Deserialize;
use serde_json::Value;
use whydoku_words::{Message, message};

use super::clue::Clue;
use super::error::{Checked, excerpt, fault};
use super::preface::printable;
use super::shape::Shape;
use super::sketch::Sketch;

const LONGEST_TEXT: usize = 300;
const LONGEST_LABEL: usize = 20;
/// Numbers and words, in all of one clue's shapes.
const MOST_PARTS: usize = 2_000;

/// The clue's own sentence on one line, with no stop at its end.
pub(super) fn text(clue: &Clue) -> Option<String> {
    let words: Vec<_> = clue.text.as_ref()?.split_whitespace().collect();
    printable(words.join(" ").trim_end_matches('.'), LONGEST_TEXT)
}

/// The same, as it follows the sentence of its rule.
pub(super) fn detail(_: usize, clue: &Clue) -> Option<Message> {
    text(clue).map(|text| message!(own_words, text))
}

/// Fails unless any shapes can be painted, and are few and on the board.
pub(super) fn check_shapes(size: usize, clue: &Clue) -> Checked {
    let mut parts = Vec::from_iter(clue.shapes.iter().flatten());
    for shape in &parts {
        Shape::deserialize(*shape)
            .map_err(|error| fault!(clue_unreadable, cause = excerpt(&error.to_string())))?;
    }
    for _ in 0..=MOST_PARTS {
        match parts.pop() {
            None => return Ok(()),
            Some(Value::Array(items)) => parts.extend(items),
            Some(Value::Object(fields)) => parts.extend(fields.values()),
            Some(Value::Number(number))
                if !number.as_f64().is_some_and(|it| (0.0..=size as f64).contains(&it)) =>
            {
                break;
            }
            Some(Value::String(text)) if printable(text, LONGEST_LABEL).as_ref() != Some(text) => {
                break;
            }
            _ => {}
        }
    }
    Err(fault!(clue_bad_shapes, size, letters = LONGEST_LABEL, parts = MOST_PARTS))
}

impl Sketch<'_> {
    /// The clue's own shapes, or else the `plain` drawing.
    pub fn own_or(&mut self, clue: &Clue, plain: impl FnOnce(&mut Self)) {
        let Some(shapes) = &clue.shapes else { return plain(self) };
        self.shapes.extend(shapes.iter().filter_map(|shape| Shape::deserialize(shape).ok()));
    }
}
