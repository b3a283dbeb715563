//! Tests that need more than one of the engine's crates.

mod catalogue;
mod checker;
mod forgeries;
mod stored;
mod unread;
mod variants;

use whydoku_engine::{ExplainOptions, Solver};

fn by(solver: Solver) -> ExplainOptions {
    let mut options = ExplainOptions::default();
    options.solver = solver;
    options
}
