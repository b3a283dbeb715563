//! What the solutions seen so far show about each candidate.

use crate::grid::{Candidate, Cell, DigitSet, Grid, MAX_CELLS};

/// Solutions of one puzzle, and the digits that they put in each cell.
pub(super) struct Witnesses {
    solutions: Vec<Grid>,
    once: [DigitSet; MAX_CELLS],
    twice: [DigitSet; MAX_CELLS],
}

impl Witnesses {
    pub fn new() -> Self {
        let none = [DigitSet::EMPTY; MAX_CELLS];
        Self { solutions: Vec::new(), once: none, twice: none }
    }

    pub fn add(&mut self, solution: &Grid) {
        // Once each of its digits is in two solutions, it has nothing to add and need not be kept.
        let is_news = solution.digits().any(|candidate| !self.has_two(candidate));
        if !is_news || self.solutions.contains(solution) {
            return;
        }
        for Candidate { cell, digit } in solution.digits() {
            if self.once[cell.index()].contains(digit) {
                self.twice[cell.index()].insert(digit);
            }
            self.once[cell.index()].insert(digit);
        }
        self.solutions.push(solution.clone());
    }

    /// The digits that `cell` holds in some solution.
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.once[cell.index()]
    }

    /// Whether two different solutions use the candidate.
    pub fn has_two(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.twice[cell.index()].contains(digit)
    }
}
