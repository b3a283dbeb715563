//! Text with a grammar, taken apart by its library. Nothing here knows what a puzzle is.

pub mod json;
mod link;
mod node;
pub mod table;
pub mod xml;

pub use link::Link;
pub use node::{Branch, Node};
