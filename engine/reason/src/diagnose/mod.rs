//! What is wrong with a puzzle that lacks a single solution, and the slips that would explain it; and
//! what a puzzle that has one could do without.

mod claim;
mod core;
mod diagnosis;
mod edit;
mod oracle;
mod run;
mod spare;
mod text;
mod witnesses;

use crate::kernel::GaveUp;
use crate::position::Position;
pub use diagnosis::{DiagnoseOptions, Diagnosis, Repair, Slip, Spare, SuspectClue};
pub use run::Diagnoser;

/// Finds what is wrong with the givens and clues of a position. [`Diagnoser`] does the same in slices.
///
/// It fails if even the verdict is beyond the budget, which never happens to classic givens.
pub fn diagnose(position: &Position, options: &DiagnoseOptions) -> Result<Diagnosis, GaveUp> {
    let mut diagnoser = Diagnoser::new(position, options)?;
    diagnoser.advance(u64::MAX);
    Ok(diagnoser.diagnosis())
}

#[cfg(test)]
mod tests;
