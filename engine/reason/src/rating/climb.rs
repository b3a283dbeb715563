//! A puzzle on its way up the ladder.

use crate::catalogue::{Rating, Technique};
use crate::grid::Grid;
use crate::position::Position;
use crate::techniques::{Finder, Findings};

/// A place on the ladder.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Height {
    pub rating: Rating,
    pub technique: Technique,
}

impl Height {
    pub(super) fn new(rating: Rating, technique: Technique) -> Self {
        Self { rating, technique }
    }
}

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
    pub fn take(&mut self, finder: Finder) -> Option<Height> {
        let deduction = self.findings.run([finder], self.position).pop()?;
        deduction.apply(self.position);
        Some(Height::new(deduction.rating?, deduction.technique))
    }
}
