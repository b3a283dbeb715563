//! Boards: their geometry, their givens, and the sets that index them.

mod alphabet;
mod args;
pub mod cover;
mod error;
mod gathering;
mod geometry;
mod givens;
mod houses;
mod numbering;
mod sets;
mod units;

pub use alphabet::Alphabet;
pub use error::GridError;
pub use geometry::Geometry;
pub use givens::Grid;
pub use houses::Houses;
pub use numbering::CandidateId;
pub use sets::{CellSet, DigitSet, Members, Slots};
pub use units::{Candidate, Cell, Digit, House, HouseKind};

/// The number of digits on the largest board.
pub const MAX_SIZE: usize = 16;
/// The number of cells on the largest board.
pub const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;
/// The number of candidates on the largest board.
pub const MAX_CANDIDATES: usize = MAX_CELLS * MAX_SIZE;
/// One more than the largest [`House::id`].
pub const MAX_HOUSES: usize = 3 * MAX_SIZE;
