//! SK loops: round four filled cells, the rows, boxes and columns pass digits on in a ring.

use super::locked::{Layout, Tally};
use crate::catalogue::Technique;
use crate::grid::{Cell, CellSet, HouseKind, Slots};
use crate::position::Position;
use crate::step::Deduction;
use crate::techniques::{Findings, Flow};

/// A full loop has sixteen cells; up to four may be filled.
const CELLS: std::ops::RangeInclusive<usize> = 12..=16;

pub(super) fn find(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let geometry = position.geometry();
    let filled = geometry.cells() - position.empty_cells();
    let pivots: CellSet = filled.iter().filter(|&cell| arms(position, cell).is_some()).collect();
    let spot = |cell| (geometry.row_of(cell), geometry.column_of(cell));
    let block = |cell| position.houses().house_of(cell, HouseKind::Box);
    let mut steps = Vec::new();
    for first in pivots {
        findings.budget.spend(pivots.len() as u64)?;
        let (top, left) = spot(first);
        for last in pivots.iter().filter(|&cell| spot(cell).0 > top && spot(cell).1 > left) {
            let (bottom, right) = spot(last);
            let corners =
                [first, geometry.cell_at(top, right), last, geometry.cell_at(bottom, left)];
            let are_pivots = corners.iter().all(|&cell| pivots.contains(cell));
            let blocks = || Slots::from_iter(corners.map(|it| usize::from(block(it).index)));
            if are_pivots && blocks().len() == 4 {
                findings.budget.spend(40)?;
                steps.extend(ring(position, corners));
            }
        }
    }
    findings.report_easiest_first(steps)
}

/// The empty cells of a pivot's box in its row and its column, if both have some.
fn arms(position: &Position, pivot: Cell) -> Option<CellSet> {
    let houses = position.houses();
    let [row, column, block] = houses.houses_of(pivot).map(|house| houses.cells_of(house));
    let open = block & position.empty_cells();
    (open.meets(row) && open.meets(column)).then_some(open & (row | column))
}

/// The step round four corners, given clockwise from the top left.
fn ring(position: &Position, corners: [Cell; 4]) -> Option<Deduction> {
    let arms = corners.iter().filter_map(|&pivot| arms(position, pivot));
    let cells = arms.fold(CellSet::EMPTY, |all, cells| all | cells);
    if !CELLS.contains(&cells.len()) {
        return None;
    }
    let kinds = [HouseKind::Box, HouseKind::Row, HouseKind::Box, HouseKind::Column];
    let houses =
        std::array::from_fn(|at| position.houses().house_of(corners[at / 2], kinds[at % 4]));
    let layout = Layout::Loop { pivots: corners.into_iter().collect(), houses };
    let tally = Tally::new(position, cells, layout, 0).filter(Tally::is_locked)?;
    // Smaller locked sets that happen to lie in a ring are no loop.
    tally.cores(position).contains(&cells).then(|| tally.deduction(Technique::SkLoop, position))
}
