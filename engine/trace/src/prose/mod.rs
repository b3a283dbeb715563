//! Sentences as plain text, and as spans that a page can colour. Their words are in `whydoku-words`.

mod facts;
mod sights;

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use whydoku_words::{Board, Mark, Thing, Writer, choices};

pub use whydoku_words::{Arg, IntoArg, Label, Message, label, message, say, text};

pub use self::facts::{Change, options};
pub use crate::catalogue::Language;
use crate::catalogue::Role;
use crate::grid::{Alphabet, Cell, Digit, Geometry, House, HouseKind};
use crate::rules::Model;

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

choices! {
    /// A way to write steps down.
    #[derive(Default)]
    pub enum Notation as "notation" {
        /// Sentences alone.
        #[default]
        Words = "words",
        /// Also one line a step, as forums write it.
        Eureka = "eureka",
    }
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

/// The standing facts that a reader has been told, which need not be said again.
#[derive(Clone, Default)]
pub struct Told(Vec<Arg>);

/// Sentences being written about a board, with `say!`.
pub struct Prose(Writer, Rc<RefCell<Told>>);

impl Prose {
    pub fn new(geometry: Geometry, voice: Voice) -> Self {
        let board = Board { size: geometry.size() as u8, symbols: voice.alphabet.symbols() };
        Self(Writer::new(voice.language, Some(board)), Rc::default())
    }

    /// The same for a text that may name a box, where a jigsaw's have no numbers to go by.
    pub fn under(model: &Model, voice: Voice) -> Self {
        let (geometry, houses) = (model.geometry(), model.houses());
        let region = |index: usize| {
            let cells = houses.cells_of(House::new(HouseKind::Box, index));
            match houses.houses_holding(cells).next() {
                Some(House { kind: HouseKind::Row, index }) => Thing::Row(index),
                Some(House { kind: HouseKind::Column, index }) => Thing::Column(index),
                _ => cells.first().map_or(Thing::Box(index as u8), |cell| geometry.place(cell)),
            }
        };
        let mut prose = Self::new(geometry, voice);
        prose.regions = model.rules().regions().map(|_| std::array::from_fn(region));
        prose
    }

    /// Whether the reader has been told about `topic`.
    pub fn has_told(&self, topic: impl IntoArg) -> bool {
        self.1.borrow().0.contains(&topic.into_arg())
    }

    /// Whether they have yet to be, which the caller then sees to.
    pub fn is_news(&self, topic: impl IntoArg) -> bool {
        let topic = topic.into_arg();
        let is_news = !self.has_told(&topic);
        self.1.borrow_mut().0.extend(is_news.then_some(topic));
        is_news
    }

    /// Exchanges what its reader has been told for `told`.
    pub(crate) fn swap_told(&self, told: &mut Told) {
        std::mem::swap(&mut *self.1.borrow_mut(), told);
    }

    /// An empty text for the same reader.
    pub fn blank(&self) -> Self {
        Self(self.0.blank(), Rc::clone(&self.1))
    }

    /// The plain text, and the same as spans.
    pub fn finish(self) -> (String, Vec<Span>) {
        let (text, marks) = self.0.finish();
        let plain = |words: &str| Span { text: words.to_owned(), ..Span::default() };
        let (mut spans, mut done) = (Vec::with_capacity(2 * marks.len() + 1), 0);
        for Mark { range, thing, role } in marks {
            if done < range.start {
                spans.push(plain(&text[done..range.start]));
            }
            done = range.end;
            let words = if (thing, role) == (None, None) { PARAGRAPH_BREAK } else { &text[range] };
            let mut span = Span { role, ..plain(words) };
            match thing {
                Some(Thing::Cell(cell)) => span.cell = Some(Cell::new(cell.into())),
                Some(Thing::Digit(digit)) => span.digit = Digit::new(digit + 1),
                Some(Thing::Row(at)) => (span.house, span.index) = (Some(HouseKind::Row), Some(at)),
                Some(Thing::Column(at)) => {
                    (span.house, span.index) = (Some(HouseKind::Column), Some(at))
                }
                Some(Thing::Box(at)) => (span.house, span.index) = (Some(HouseKind::Box), Some(at)),
                Some(Thing::CellAt(..)) | None => {}
            }
            spans.push(span);
        }
        if done < text.len() {
            spans.push(plain(&text[done..]));
        }
        (text, spans)
    }

    /// The plain text.
    pub fn into_text(self) -> String {
        self.0.finish().0
    }
}

impl Deref for Prose {
    type Target = Writer;

    fn deref(&self) -> &Writer {
        &self.0
    }
}

impl DerefMut for Prose {
    fn deref_mut(&mut self) -> &mut Writer {
        &mut self.0
    }
}

#[cfg(test)]
mod tests;
