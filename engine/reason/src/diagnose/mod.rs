//! What is wrong with a puzzle that lacks a single solution, and the slips that would explain it.

mod claim;
mod core;
mod diagnosis;
mod edit;
mod oracle;
mod run;
mod text;
mod witnesses;

use crate::kernel::GaveUp;
use crate::position::Position;
pub use diagnosis::{DiagnoseOptions, Diagnosis, Repair, Slip, SuspectClue};
pub use run::Diagnoser;

/// Finds what is wrong with the givens and clues of a position. [`Diagnoser`] does the same in slices.
///
/// It fails if even the verdict is beyond the budget, which never happens to classic givens.
///
/// ```
/// use whydoku_engine::{Cell, DiagnoseOptions, Digit, Grid, Verdict, diagnose};
///
/// let puzzle: Grid = "1.1..4.22.4..3.1".parse()?;
/// let diagnosis = diagnose(&puzzle.into(), &DiagnoseOptions::default())?;
/// assert_eq!(diagnosis.verdict, Verdict::None);
/// assert_eq!(diagnosis.clashes, [[Cell::new(0), Cell::new(2)]]);
/// assert!(diagnosis.repairs.iter().any(|r| (r.cell, r.digit) == (Cell::new(2), Digit::new(3))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn diagnose(position: &Position, options: &DiagnoseOptions) -> Result<Diagnosis, GaveUp> {
    let mut diagnoser = Diagnoser::new(position, options)?;
    diagnoser.advance(u64::MAX);
    Ok(diagnoser.diagnosis())
}

#[cfg(test)]
mod tests;
