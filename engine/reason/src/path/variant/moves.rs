//! A key move, and what it becomes in another position.

use std::sync::Arc;

use crate::budget::Budget;
use crate::catalogue::Technique;
use crate::grid::{CellSet, Digit, MAX_SIZE};
use crate::position::Position;
use crate::step::Deduction;

#[derive(Clone)]
pub(super) struct Move {
    pub deduction: Deduction,
    /// Each digit with the cells that its words look at, and its places among them.
    views: Arc<[(Digit, CellSet, CellSet)]>,
}

impl Move {
    pub fn new(position: &Position, deduction: Deduction) -> Self {
        let (geometry, mut scopes) = (position.geometry(), [CellSet::EMPTY; MAX_SIZE]);
        for (cells, only) in deduction.truths.iter().map(|truth| truth.scope(position.model())) {
            // The words of leftovers speak of both sides, and the truths of one.
            let is_wide = deduction.technique == Technique::Leftovers;
            let digits = geometry.digits().iter().filter(|&d| only.is_none_or(|only| only == d));
            digits
                .for_each(|d| scopes[d.index()] |= if is_wide { geometry.cells() } else { cells });
        }
        deduction.place.iter().for_each(|placed| scopes[placed.digit.index()].insert(placed.cell));
        let view = |d: Digit| (d, scopes[d.index()], position.places(d) & scopes[d.index()]);
        Self { views: geometry.digits().iter().map(view).collect(), deduction }
    }

    pub fn effort(&self) -> usize {
        self.deduction.truths.len()
    }

    /// Whether all that it concludes is known already.
    pub fn is_idle(&self, position: &Position) -> bool {
        let Deduction { place, eliminate, .. } = &self.deduction;
        !place.iter().chain(eliminate).any(|&candidate| position.has(candidate))
    }

    /// The move as it can be made in `position`, if it does some of its job there.
    pub fn made_in(&self, position: &Position, budget: &mut Budget) -> Option<Self> {
        let Deduction { reason, eliminate, place, .. } = &self.deduction;
        if self.views.iter().all(|&(digit, cells, seen)| position.places(digit) & cells == seen) {
            let mut made = self.clone();
            made.deduction.eliminate.retain(|&victim| position.has(victim));
            return (!made.is_idle(position)).then_some(made);
        }
        let found = reason.again(position, budget)?;
        let fills = found.place.iter().any(|placed| {
            place.contains(placed) || eliminate.iter().any(|victim| victim.cell == placed.cell)
        });
        let is_near = |gone: &_| eliminate.contains(gone) || !place.is_empty();
        (fills || found.eliminate.iter().any(is_near)).then(|| Self::new(position, found))
    }
}
