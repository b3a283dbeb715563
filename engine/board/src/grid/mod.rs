//! Boards: their geometry, their givens, and the sets that index them.

mod alphabet;
mod args;
pub mod cover;
mod gathering;
mod geometry;
mod givens;
mod houses;
mod numbering;
mod sets;
mod units;

use whydoku_words::{Language, text};

pub use alphabet::Alphabet;
pub use geometry::Geometry;
pub use givens::Grid;
pub use houses::Houses;
pub use numbering::CandidateId;
pub use sets::Slots;
pub use sets::{CellSet, DigitSet, Members};
pub use units::{Candidate, Cell, Digit, House, HouseKind};

/// The number of digits on the largest board.
pub const MAX_SIZE: usize = 16;
/// The number of cells on the largest board.
pub const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;
/// The number of candidates on the largest board.
pub const MAX_CANDIDATES: usize = MAX_CELLS * MAX_SIZE;
/// One more than the largest [`House::id`].
pub const MAX_HOUSES: usize = 3 * MAX_SIZE;

/// Why a board could not be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::default()))]
pub enum GridError {
    /// No board has this size.
    Size(usize),
    /// No board has this many cells.
    Length(usize),
    /// A symbol is neither `.` nor a digit of the board.
    Symbol {
        /// The symbol as written.
        symbol: char,
        /// The size of the board.
        size: usize,
    },
    /// A cell name is malformed or lies off the board.
    CellName {
        /// The name as written.
        name: String,
        /// The size of the board.
        size: usize,
    },
    /// A candidate lies off the board.
    OffBoard {
        /// The cell, counted from 0.
        cell: usize,
        /// The digit, counted from 1.
        digit: u8,
        /// The size of the board.
        size: usize,
    },
    /// Not even a variant has this size.
    VariantSize(usize),
}

impl GridError {
    /// The cause, in words.
    pub fn message(&self, language: Language) -> String {
        match *self {
            Self::Size(size) => text!(language, grid_size, size),
            Self::Length(cells) => text!(language, grid_length, cells),
            Self::Symbol { symbol, size } => {
                text!(language, grid_symbol, symbol = format!("{symbol:?}"), size)
            }
            Self::CellName { ref name, size } => {
                text!(language, grid_cell_name, name = format!("{name:?}"), size)
            }
            Self::OffBoard { cell, digit, size } => {
                text!(language, grid_off_board, cell, digit, size)
            }
            Self::VariantSize(size) => text!(language, grid_variant_size, size),
        }
    }
}
