//! Boards: their geometry, their givens, and the sets that index them.

mod alphabet;
mod args;
mod gathering;
mod geometry;
mod givens;
mod houses;
mod numbering;
mod sets;
mod units;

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
pub enum GridError {
    /// No board has this size.
    #[error("there is no board of size {0}; the sizes are 4, 6, 9, 12 and 16")]
    Size(usize),
    /// No board has this many cells.
    #[error("the line has {0} cells; a board has 16, 36, 81, 144 or 256")]
    Length(usize),
    /// A symbol is neither `.` nor a digit of the board.
    #[error("{symbol:?} is not a digit of a {size}x{size} board")]
    Symbol {
        /// The symbol as written.
        symbol: char,
        /// The size of the board.
        size: usize,
    },
    /// A cell name is malformed or lies off the board.
    #[error("{name:?} is not a cell of a {size}x{size} board; cells are named like r2c3")]
    CellName {
        /// The name as written.
        name: String,
        /// The size of the board.
        size: usize,
    },
    /// A candidate lies off the board.
    #[error("digit {digit} in cell {cell} is off a {size}x{size} board")]
    OffBoard {
        /// The cell, counted from 0.
        cell: usize,
        /// The digit, counted from 1.
        digit: u8,
        /// The size of the board.
        size: usize,
    },
    /// Not even a variant has this size.
    #[error("there is no board of size {0}; a variant's size is from 4 to 16")]
    VariantSize(usize),
}
