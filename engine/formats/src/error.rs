//! Why a record could not be read.

use whydoku_board::rules::RuleError;
use whydoku_words::{Language, Thing, message};

use crate::{limits, text};

/// A record that could not be read. It prints in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::default()))]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, from 1.
    pub line: u64,
    /// What is wrong there.
    pub cause: ReadCause,
}

/// What is wrong with a record. A `size` is the number of digits of the board that was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadCause {
    /// A puzzle on one line has `found` cells.
    Cells { found: usize, size: usize },
    /// A row of a grid has `found` cells.
    RowCells { found: usize, size: usize },
    /// A Sukaku has `found` symbols.
    Places { found: usize, size: usize },
    /// A grid has `found` rows.
    Rows { found: usize, size: usize },
    /// The `cell`, counted from 0, holds `text`, which is neither a digit nor a blank.
    Symbol { text: String, cell: usize, size: usize },
    /// `text` should name a candidate of the board, and does not.
    Candidate { text: String },
    /// The puzzle has `found` digits, and another size was asked for.
    Size { found: usize, size: usize },
    /// Sixteen lines could be one 16x16 or sixteen 4x4s.
    AmbiguousSize,
    /// Empty spreadsheet cells could lie inside the grid or around it.
    AmbiguousEdges,
    /// A spreadsheet took the puzzle for a number and rounded it to `text`.
    Rounded { text: String },
    /// `text` stands where a puzzle should.
    NotAPuzzle { text: String },
    /// The puzzle has a rule, called `text`, that is not understood.
    UnknownRule { text: String },
    /// The link is one of the program called `text`, whose puzzles are not read.
    OtherProgram { text: String },
    /// The board has so many `rows`, and another `width`.
    NotSquare { rows: usize, width: usize },
    /// The puzzle's digits run from `least` to `most`, and not from 1 to its `size`.
    OtherDigits { least: i32, most: i32, size: usize },
    /// The puzzle lets digits repeat in rows and columns.
    NoRowRule,
    /// The puzzle is several grids that share boxes.
    Overlapping,
    /// `text` tells of rules, and came once its puzzle had been given out without them.
    LateRules { text: String },
    /// The puzzle's rules are not supported, or cannot be right.
    Rules(RuleError),
    /// The board has `found` rows and columns.
    UnsupportedSize { found: usize },
    /// `text` stands where a row of a grid should.
    NotARow { text: String },
    /// The text is in the form of the program called `text`, and does not follow it.
    Damaged { text: String },
    /// A link is packed in the way called `text`, which is not understood.
    UnknownForm { text: String },
    /// A link names its jigsaw's regions by the number `text`, and does not give them.
    StockShape { text: String },
    /// A link or an id stands for a puzzle that only its program can produce.
    OnlyAnId,
    /// A short link of SudokuPad's. The text at `address` is its puzzle, and can be read.
    ShortLink { address: String },
    /// A link unpacks to more than a million characters or so.
    UnpacksTooLarge,
    /// JSON breaks off, or breaks its grammar.
    BadJson,
    /// An XML tag has no end.
    UnclosedTag,
    /// The input holds no puzzle.
    NoPuzzle,
    /// The input holds a second puzzle, and one was asked for.
    SecondPuzzle,
    /// The line is longer than `Reader::MAX_LINE`.
    LineTooLong,
    /// The input is longer than `Reader::MAX_INPUT`.
    InputTooLong,
    /// The input holds more than `Reader::MAX_RECORDS` records.
    TooManyRecords,
    /// The input is binary data, or text in another encoding that cannot be read.
    NotText,
}

impl ReadCause {
    pub(crate) fn at(self, line: u64) -> ReadError {
        ReadError { line, cause: self }
    }

    pub(crate) fn not_a_puzzle(text: &str) -> Self {
        Self::NotAPuzzle { text: text::excerpt(text) }
    }

    pub(crate) fn unknown_rule(text: &str) -> Self {
        Self::UnknownRule { text: text::excerpt(text) }
    }

    /// A square board of a size that is not supported. A Samurai's five grids span 21 cells.
    pub(crate) fn unsupported(size: usize) -> Self {
        if size == 21 { Self::Overlapping } else { Self::UnsupportedSize { found: size } }
    }

    pub(crate) fn damaged(program: &str) -> Self {
        Self::Damaged { text: program.to_owned() }
    }

    /// Whether any run of figures could have this fault, be it a puzzle or not.
    pub(crate) fn is_about_cells(&self) -> bool {
        use ReadCause::*;
        matches!(
            self,
            Cells { .. } | RowCells { .. } | Rows { .. } | Symbol { .. } | Rounded { .. }
        ) || matches!(self, NotAPuzzle { .. } | NotARow { .. } | AmbiguousEdges | OnlyAnId)
            || matches!(self, UnsupportedSize { found: ..17 } | ShortLink { .. })
    }

    pub(crate) fn no_candidate(text: &str) -> Self {
        Self::Candidate { text: text::excerpt(text) }
    }
}

impl ReadError {
    /// The line and the cause, such as "line 3 has 80 cells; a 9x9 needs 81".
    pub fn message(&self, language: Language) -> String {
        use ReadCause::*;
        let line = self.line;
        let place = |cell, size| Thing::CellAt((cell / size) as u8, (cell % size) as u8);
        let message = match &self.cause {
            Cells { found, size } => message!(read_cells, line, found, size, cells = size * size),
            RowCells { found, size } => message!(read_row_cells, line, found, size),
            Places { found, size } => {
                message!(read_places, line, found, size, places = size.pow(3))
            }
            Rows { found, size } => message!(read_rows, line, found, size),
            Symbol { text, cell, size } => {
                message!(read_symbol, line, text, cell = place(*cell, *size), size)
            }
            Candidate { text } => message!(read_candidate, line, text),
            Size { found, size } => message!(read_size, line, found, size),
            AmbiguousSize => message!(read_ambiguous_size, line),
            AmbiguousEdges => message!(read_ambiguous_edges, line),
            Rounded { text } => message!(read_rounded, line, text),
            NotAPuzzle { text } => message!(read_not_a_puzzle, line, text),
            UnknownRule { text } => message!(read_unknown_rule, line, text),
            OtherProgram { text } => message!(read_other_program, line, text),
            NotSquare { rows, width } => message!(read_not_square, line, rows, width),
            OtherDigits { least, most, size } => {
                message!(read_other_digits, line, least, most, size)
            }
            NoRowRule => message!(read_no_row_rule, line),
            Overlapping => message!(read_overlapping, line),
            LateRules { text } => message!(read_late_rules, line, text),
            Rules(fault) => message!(read_rules, line, fault),
            UnsupportedSize { found } => message!(read_unsupported_size, line, found),
            NotARow { text } => message!(read_not_a_row, line, text),
            Damaged { text } => message!(read_damaged, text, line),
            UnknownForm { text } => message!(read_unknown_form, line, text),
            StockShape { text } => message!(read_stock_shape, line, text),
            OnlyAnId => message!(read_only_an_id, line),
            ShortLink { address } => message!(read_short_link, line, address),
            UnpacksTooLarge => message!(read_unpacks_too_large, line, limit = limits::UNPACKED),
            BadJson => message!(read_bad_json, line),
            UnclosedTag => message!(read_unclosed_tag, line),
            NoPuzzle => message!(read_no_puzzle, line),
            SecondPuzzle => message!(read_second_puzzle, line),
            LineTooLong => message!(read_line_too_long, line, limit = limits::LINE >> 20),
            InputTooLong => message!(read_input_too_long, limit = limits::INPUT >> 20),
            TooManyRecords => message!(read_too_many_records, limit = limits::RECORDS),
            NotText => message!(read_not_text, line),
        };
        message.text(language)
    }
}
