//! Reading puzzles as people store them, and writing them.
//!
//! Bytes become `lines` of text. `parser` hands JSON, XML and tables to their libraries
//! (`structured`), and `values` or a `header` finds their puzzles. All other text is the `flow`:
//! each line is in some program's own form (`programs`), or `drawn` for the eye. Every path ends in
//! a board's `cells`, and grids that only add to the puzzle before them join it (`records`).
//! The rules of a puzzle that its setter only drew are worked out from its `artwork`, and
//! `publish` draws them again for other programs.

mod artwork;
mod as_lines;
mod cells;
mod drawn;
mod error;
mod flow;
mod header;
mod hearsay;
mod kept_model;
mod limits;
mod lines;
mod parser;
mod programs;
mod publish;
mod puzzle;
mod reader;
mod records;
mod structured;
#[cfg(test)]
mod tests;
mod text;
mod values;
mod warning;
mod write;

pub use error::{ReadCause, ReadError};
pub use lines::text_of;
pub use puzzle::{Puzzle, Record};
pub use reader::Reader;
pub use write::Format;

/// Reads every puzzle of a text or file in any supported format, in order.
///
/// An input of more than [`Reader::MAX_INPUT`] bytes is refused; a [`Reader`] takes any length.
pub fn read(input: impl AsRef<[u8]>) -> Vec<Record> {
    Reader::new().read(input.as_ref())
}

/// Reads a text that holds exactly one puzzle.
pub fn read_one(input: impl AsRef<[u8]>) -> Record {
    let mut records = read(input).into_iter();
    let first = records.next().unwrap_or(Err(ReadCause::NoPuzzle.at(1)))?;
    match records.next().transpose()? {
        Some(second) => Err(ReadCause::SecondPuzzle.at(second.line())),
        None => Ok(first),
    }
}
