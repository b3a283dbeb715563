//! A puzzle on its way up the ladder.

use super::rated::Rated;
use crate::catalogue::Rating;
use crate::grid::Grid;
use crate::position::Position;
use crate::techniques::{Finder, Findings};

/// A puzzle being solved in order to rate it.
pub(super) struct Climb<'a> {
    pub position: &'a mut Position,
    pub solution: &'a Grid,
    /// The hardest step so far.
    pub reached: Rating,
    pub findings: Findings<'a>,
}

impl Climb<'_> {
    /// Makes the first step that `finder` reports.
    pub fn take(&mut self, finder: Finder) -> Option<Rated> {
        let deduction = self.findings.run([finder], self.position).pop()?;
        deduction.apply(self.position);
        Some(Rated::new(deduction.rating?, deduction.technique))
    }
}
