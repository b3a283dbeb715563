//! Sentences in every language, as plain text and as spans that a page can colour.
//!
//! A sentence is written with [`say!`], its translations side by side:
//!
//! ```text
//! say!(telling.text,
//!     en: "In {rows}, {digit a} fits only in {columns or}.",
//!     pt_br: "{rows em}, o {digit} só cabe {columns or em}.",
//!     rows = rows.role(Role::Base), digit, columns = columns.role(Role::Cover));
//! ```
//!
//! A term is a cell, digit or house, a set or slice of them, a number or a [`Phrase`]. Lists are
//! joined with "and". Words after a term's name change how it is written:
//!
//! | Word | Effect |
//! | --- | --- |
//! | `or`, `nor` | joins the list with that word |
//! | `a` | English article before each digit: "a 5", "an 8" |
//! | `s` | English plural of each digit: "5s" |
//! | `o`, `em`, `de` | Portuguese article, or its contraction, before each house or digit |
//!
//! Sentences are spaced and capitalised automatically.

mod sights;
mod template;
mod term;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

pub use template::{check_template, say};
pub use term::{IntoTerm, Item, Term};

pub use crate::catalogue::{Language, Phrase};
use crate::catalogue::{Role, UnknownName};
use crate::grid::{Alphabet, Cell, Digit, Geometry, HouseKind};

/// How explanations are worded for one reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    /// The language of the sentences.
    pub language: Language,
    /// How digits are written in them.
    pub alphabet: Alphabet,
    /// What each step says besides its sentences.
    pub notation: Notation,
}

/// A way to write steps down.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = unknown_notation)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Notation {
    /// Sentences alone.
    #[default]
    Words,
    /// Also one line a step, as forums write it.
    Eureka,
}

fn unknown_notation(name: &str) -> UnknownName {
    UnknownName::new("notation", name, Notation::VARIANTS)
}

impl Voice {
    /// Sentences in `language`, with digits in `alphabet`.
    pub fn new(language: Language, alphabet: Alphabet) -> Self {
        Self { language, alphabet, notation: Notation::Words }
    }
}

/// A run of text, with the thing on the board that it names, if any.
///
/// A span whose text is a line break ends a paragraph; in plain text it is a space.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Span {
    /// The words.
    pub text: String,
    /// The cell named.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<Cell>,
    /// The digit named.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digit: Option<Digit>,
    /// The kind of house named.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub house: Option<HouseKind>,
    /// Which house of that kind, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub index: Option<u8>,
    /// The colour that it shares with marks in the drawing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
}

const PARAGRAPH_BREAK: &str = "\n";

/// Text being written.
pub struct Prose {
    geometry: Geometry,
    voice: Voice,
    spans: Vec<Span>,
    text: String,
    /// Where in `text` the words that no span holds yet begin.
    pending: usize,
    starts_sentence: bool,
}

impl Prose {
    pub fn new(geometry: Geometry, voice: Voice) -> Self {
        let (spans, text) = (Vec::new(), String::new());
        Self { geometry, voice, spans, text, pending: 0, starts_sentence: true }
    }

    /// An empty text for the same reader.
    pub fn blank(&self) -> Self {
        Self::new(self.geometry, self.voice)
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Ends the paragraph.
    pub fn paragraph(&mut self) {
        self.flush();
        self.text.push(' ');
        self.pending = self.text.len();
        self.spans.push(Span { text: PARAGRAPH_BREAK.to_owned(), ..Span::default() });
    }

    /// Makes the next words go on with a sentence that was begun elsewhere.
    pub fn continue_sentence(&mut self) {
        self.starts_sentence = false;
    }

    /// Adds what was written apart.
    pub fn append(&mut self, other: &Self) {
        if !self.text.is_empty() && !self.text.ends_with(' ') && !other.is_empty() {
            self.text.push(' ');
        }
        self.flush();
        self.pending += other.pending;
        self.text.push_str(&other.text);
        self.spans.extend_from_slice(&other.spans);
        self.starts_sentence = other.starts_sentence;
    }

    /// The plain text, and the same as spans.
    pub fn finish(mut self) -> (String, Vec<Span>) {
        self.flush();
        (self.text, self.spans)
    }

    /// Plain words, capitalised where they start a sentence.
    fn words(&mut self, words: &str) {
        let mut letters = words.chars();
        let Some(first) = letters.next() else { return };
        if self.starts_sentence && first != ' ' {
            self.text.extend(first.to_uppercase());
            self.text.push_str(letters.as_str());
            self.starts_sentence = false;
        } else {
            self.text.push_str(words);
        }
        let trimmed = words.trim_end_matches(' ');
        if !trimmed.is_empty() {
            self.starts_sentence = trimmed.ends_with(['.', '?', '!']);
        }
    }

    /// Makes a span like `named` of whatever `write` adds.
    fn named(&mut self, named: Span, write: impl FnOnce(&mut Self)) {
        self.flush();
        write(self);
        self.spans.push(Span { text: self.text[self.pending..].to_owned(), ..named });
        self.pending = self.text.len();
        self.starts_sentence = false;
    }

    fn flush(&mut self) {
        if self.pending < self.text.len() {
            self.spans.push(Span { text: self.text[self.pending..].to_owned(), ..Span::default() });
            self.pending = self.text.len();
        }
    }
}

#[cfg(test)]
mod tests;
