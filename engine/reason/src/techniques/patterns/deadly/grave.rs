//! The bivalue universal grave: a deadly pattern made of all the empty cells.

use super::pattern::{Harvest, Pattern};
use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, CellSet, DigitSet};
use crate::position::Position;
use crate::techniques::{Findings, Flow, GO_ON};

pub(crate) fn find(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let geometry = position.geometry();
    let guards = position.empty_cells() - position.cells_with(2);
    // Every use of the escape needs a cell that sees all the guards.
    if guards.is_empty() || !geometry.common_peers(guards).meets(position.empty_cells()) {
        return GO_ON;
    }
    let mut harvest = Harvest::default();
    strip(position, guards, findings, &mut |grave| {
        let pairs = grave.empty_cells().iter().map(|cell| (cell, grave.candidates(cell)));
        let tenths = Technique::Bug.rating().unwrap_or_default().tenths();
        let pattern = Pattern::new(position, Technique::Bug, tenths, pairs.collect());
        pattern.harvest(position, &mut harvest);
    })?;
    harvest.report(findings)
}

/// Visits each way to cut the `guards` down to two candidates that leaves a grave.
fn strip(
    position: &Position,
    guards: CellSet,
    findings: &mut Findings<'_>,
    visit: &mut dyn FnMut(&Position),
) -> Flow {
    let Some(guard) = guards.first() else {
        if is_grave(position) {
            visit(position);
        }
        return GO_ON;
    };
    findings.budget.spend(10)?;
    if position.candidates(guard).len() <= 2 {
        return strip(position, guards.without(guard), findings, visit);
    }
    for digit in spare_digits(position, guard) {
        let mut stripped = position.clone();
        stripped.eliminate(Candidate::new(guard, digit));
        strip(&stripped, guards, findings, visit)?;
    }
    GO_ON
}

/// The digits of `cell` that have more than two places in each of its houses. One of the lowest
/// three has to go, so the others need not be tried first.
fn spare_digits(position: &Position, cell: Cell) -> DigitSet {
    let houses = position.geometry().houses_of(cell);
    let is_spare = |digit| houses.iter().all(|&house| position.slots(house, digit).len() > 2);
    position.candidates(cell).iter().take(3).filter(|&digit| is_spare(digit)).collect()
}

fn is_grave(position: &Position) -> bool {
    let has_two_places =
        |house| position.missing(house).iter().all(|digit| position.slots(house, digit).len() == 2);
    position.cells_with(2) == position.empty_cells()
        && position.geometry().houses().iter().copied().all(has_two_places)
}
