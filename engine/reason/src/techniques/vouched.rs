//! In a position with several solutions, a candidate that one of them has is not worth attacking.

use std::ops::ControlFlow;

use crate::budget::Budget;
use crate::grid::{Candidate, CellSet, MAX_SIZE};
use crate::kernel::{set_up_work, solutions_for};
use crate::position::Position;

/// By digit, the cells that hold it in some solution found so far.
#[derive(Default)]
pub(super) struct Vouched([CellSet; MAX_SIZE]);

impl Vouched {
    pub fn has(&self, candidate: Candidate) -> bool {
        self.0[candidate.digit.index()].contains(candidate.cell)
    }

    /// Whether a solution has the candidate; `None` if the fast solver cannot tell within `allowance`.
    pub fn ask(
        &mut self,
        position: &Position,
        candidate: Candidate,
        allowance: u64,
        budget: &mut Budget,
    ) -> ControlFlow<(), Option<bool>> {
        if self.has(candidate) {
            return ControlFlow::Continue(Some(true));
        }
        let mut supposed = position.clone();
        supposed.place(candidate);
        // A unit of the fast solver's work is worth about two of ours.
        let found = solutions_for(&supposed, 1, allowance.min(budget.0 / 2));
        budget.spend(2 * (found.nodes + set_up_work(position.model())))?;
        for Candidate { cell, digit } in found.solutions.iter().flat_map(|grid| grid.digits()) {
            self.0[digit.index()].insert(cell);
        }
        ControlFlow::Continue(found.is_finished.then_some(!found.solutions.is_empty()))
    }
}
