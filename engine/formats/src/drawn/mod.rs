//! Puzzles laid out for the eye. `scan` judges each line, once `paste` has taken off what was put
//! around its cells; `rows` gathers rows into grids.

pub mod boxes;
pub mod columns;
mod fields;
mod large_board;
pub mod line;
mod long_lines;
pub mod paste;
mod rows;
pub mod scan;
mod sheet;
mod suspects;
mod words;

pub use large_board::LargeBoard;
pub use long_lines::LongLines;
pub use rows::Rows;
pub use sheet::Row;
pub use suspects::Suspects;
