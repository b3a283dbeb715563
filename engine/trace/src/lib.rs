//! What a solver says: deductions with their truths, their sentences and drawings, and whole traces.

pub mod prose;
pub mod step;
pub mod trace;

use whydoku_board::{budget, catalogue, grid, position, rules};
