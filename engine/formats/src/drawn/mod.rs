//! Puzzles laid out for the eye. `scan` judges each line, once `paste` has taken off what was put
//! around its cells; `rows` gathers rows into grids.

pub mod boxes;
pub mod columns;
mod fields;
pub mod line;
mod long_lines;
pub mod paste;
mod row;
mod rows;
pub mod scan;
mod sheet;
mod suspects;
mod words;

pub use long_lines::{LongLines, Taken};
pub use row::Row;
pub use rows::Rows;
pub use suspects::Suspects;
