//! Text with a grammar, taken apart by its library. Nothing here knows what a puzzle is.

pub mod json;
mod link;
mod literal;
pub mod markup;
mod node;
pub mod table;

pub use link::Link;
pub use literal::{Literal, spelled_out};
pub use node::{Branch, Node};
