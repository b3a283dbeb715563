//! The digits that each cell has in some solution.
//!
//! Each candidate that no solution so far has shown is probed: a search with it placed either
//! rules it out, or finds a solution, which shows many others too.

mod classic;

use serde::Serialize;

use crate::GaveUp;
use crate::grid::{Cell, Digit, DigitSet, Geometry};
use crate::position::Position;
use crate::variant::RuleProbes;
use classic::ClassicProbes;

/// The digits that each cell has in some solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Candidates {
    /// For each cell, filled ones too, its digits in rising order. With no solution, all are empty.
    pub candidates: Vec<Vec<Digit>>,
    /// False until all the work is done. Till then a cell may lack digits; those listed are right.
    pub complete: bool,
    /// Till then, for each cell, the digits that are neither found nor ruled out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undecided: Vec<Vec<Digit>>,
}

/// Finds the digits that each cell has in some solution, with at most `budget` units of work, as
/// [`solve_within`](crate::solve_within) counts them. [`CandidateSearch`] does the same in slices.
///
/// It fails if the puzzle is only partly read.
pub fn candidates(position: &Position, budget: u64) -> Result<Candidates, GaveUp> {
    let mut search = CandidateSearch::new(position, budget)?;
    search.advance(u64::MAX);
    Ok(search.candidates())
}

/// One kernel's way to decide candidates.
pub(crate) trait Probes: Send {
    /// Goes on until about `pause` units of work are done in all, and never far past `budget`.
    fn advance(&mut self, pause: u64, budget: u64);

    fn work(&self) -> u64;

    /// The digits that a cell has in the solutions found.
    fn seen(&self, cell: Cell) -> DigitSet;

    /// The other digits that it may yet have.
    fn undecided(&self, cell: Cell) -> DigitSet;
}

/// A search for [`Candidates`] under way, for a caller that wants to show progress or to stop early.
pub struct CandidateSearch {
    geometry: Geometry,
    budget: u64,
    probes: Box<dyn Probes>,
}

impl CandidateSearch {
    /// It fails as [`candidates`] does.
    pub fn new(position: &Position, budget: u64) -> Result<Self, GaveUp> {
        let probes: Box<dyn Probes> = match position.model() {
            model if model.is_partly_read() => return Err(GaveUp::PARTLY_READ),
            model if model.is_classic() => Box::new(ClassicProbes::new(position)),
            _ => Box::new(RuleProbes::new(position)),
        };
        Ok(Self { geometry: position.geometry(), budget, probes })
    }

    /// Does about so much `work`. Returns whether there is more to do within the budget.
    pub fn advance(&mut self, work: u64) -> bool {
        let pause = self.probes.work().saturating_add(work.max(1)).min(self.budget);
        self.probes.advance(pause, self.budget);
        self.probes.work() < self.budget && !self.is_complete()
    }

    fn is_complete(&self) -> bool {
        self.geometry.cells().iter().all(|cell| self.probes.undecided(cell).is_empty())
    }

    /// What is known so far.
    pub fn candidates(&self) -> Candidates {
        let (cells, complete) = (self.geometry.cells().iter(), self.is_complete());
        let undecided = cells.clone().filter(|_| !complete).map(|cell| self.probes.undecided(cell));
        Candidates {
            candidates: cells.map(|cell| self.probes.seen(cell).iter().collect()).collect(),
            complete,
            undecided: undecided.map(|digits| digits.iter().collect()).collect(),
        }
    }
}

#[cfg(test)]
mod tests;
