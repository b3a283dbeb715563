//! Reads a Sudoku puzzle, and the player's progress, from a photo or a screenshot.
//!
//! ```no_run
//! # let (width, height, pixels) = (0, 0, Vec::new());
//! let picture = whydoku_scan::Picture::from_rgba(width, height, pixels)?;
//! let largest = &picture.scan()?[0];
//! println!("{}, of which {} cells need a look", largest.puzzle, largest.doubtful.len());
//! # Ok::<(), whydoku_scan::ScanError>(())
//! ```

#![warn(missing_docs)]

#[cfg(feature = "decode")]
mod decode;
mod drawings;
mod error;
mod file;
mod find;
mod jpeg;
mod limits;
mod picture;
mod plane;
mod read;
mod scan;
mod search;

pub use error::ScanError;
pub use file::{format_of, inspect, undecodable};
pub use limits::{MAX_BYTES, MAX_PIXELS};
pub use picture::{Picture, WORKING_SIDE};
pub use scan::{Corners, Scan};
pub use search::Choice;
