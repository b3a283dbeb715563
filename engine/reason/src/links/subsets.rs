//! The cells of a house that have few more digits than they need.

use crate::budget::{Budget, Flow, GO_ON};
use crate::grid::{Cell, CellSet, DigitSet, House};
use crate::position::Position;

/// Which subsets are wanted: those with at least one digit to spare, within these limits.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub spare_digits: usize,
    pub digits: usize,
}

/// Visits each subset of `house` within the limits, with its digits and how many it can spare.
pub(crate) fn each_subset(
    position: &Position,
    house: House,
    limits: Limits,
    budget: &mut Budget,
    visit: &mut dyn FnMut(CellSet, DigitSet, usize),
) -> Flow {
    let cells = position.houses().members(house).iter().map(|&c| (c, position.candidates(c)));
    let cells: Vec<_> = cells.filter(|(_, digits)| digits.len() > 1).collect();
    SubsetWalk { limits, budget, visit }.extend(CellSet::EMPTY, 1, DigitSet::EMPTY, &cells)
}

struct SubsetWalk<'a> {
    limits: Limits,
    budget: &'a mut Budget,
    visit: &'a mut dyn FnMut(CellSet, DigitSet, usize),
}

impl SubsetWalk<'_> {
    /// Tries each of `rest` as cell number `count`.
    fn extend(
        &mut self,
        chosen: CellSet,
        count: usize,
        had: DigitSet,
        rest: &[(Cell, DigitSet)],
    ) -> Flow {
        self.budget.spend(1)?;
        for (at, &(cell, candidates)) in rest.iter().enumerate() {
            let (digits, rest) = (had | candidates, &rest[at + 1..]);
            let spare = digits.len().saturating_sub(count);
            if digits.len() > self.limits.digits || spare > self.limits.spare_digits + rest.len() {
                continue;
            }
            if (1..=self.limits.spare_digits).contains(&spare) {
                (self.visit)(chosen.with(cell), digits, spare);
            }
            if !rest.is_empty() {
                self.extend(chosen.with(cell), count + 1, digits, rest)?;
            }
        }
        GO_ON
    }
}
