//! Cells, houses, rules and positions, and the names of techniques.

mod as_read;
mod assumptions;
pub mod budget;
pub mod catalogue;
pub mod grid;
pub mod layout;
pub mod position;
pub mod random;
pub mod rules;
pub mod solution;
