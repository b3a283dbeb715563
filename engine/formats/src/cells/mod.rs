//! From the cells of one board, wherever they were found, to its puzzle.

mod alphabet;
mod decode;
mod entry;
mod expected;
pub mod marks;
pub mod plain;
pub mod spelling;

pub use alphabet::alphabet_of;
pub use decode::{are_marks, decode};
pub use entry::{Entry, candidate, is_blank, is_symbol};
pub use expected::{Expected, rare_board};
