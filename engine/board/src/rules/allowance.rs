//! The caps on what rules may unfold to, counted in digits tried.

use std::cell::Cell;

use super::error::{Checked, RuleError, fault};

/// Twice what a 16x16 takes with a sandwich on every line; under a second.
const IN_ALL: usize = 4_000_000;
const IN_AN_AUTOMATON: usize = 500_000;
/// With 16 digits each, their successors can still be numbered in 16 bits.
const MOST_STATES: usize = 4_095;

/// What is left for one model.
pub(super) struct Allowance(Cell<usize>);

pub(super) fn too_intricate() -> RuleError {
    fault!(clue_too_intricate)
}

impl Allowance {
    pub fn new() -> Self {
        Self(Cell::new(IN_ALL))
    }

    pub fn spend(&self, work: usize) -> Checked {
        let left = self.0.get().checked_sub(work).ok_or_else(|| fault!(rules_too_intricate))?;
        self.0.set(left);
        Ok(())
    }

    /// Pays for one automaton's layers in turn, each given as its number of states.
    pub fn for_layers(&self, size: usize) -> impl FnMut(usize) -> Checked {
        let mut spent = 0;
        move |states| {
            spent += states * size;
            match states <= MOST_STATES && spent <= IN_AN_AUTOMATON {
                true => self.spend(states * size),
                false => Err(too_intricate()),
            }
        }
    }
}
