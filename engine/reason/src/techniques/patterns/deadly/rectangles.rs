//! Deadly patterns of four cells in two rows, two columns and two boxes.

use super::pattern::{Escape, Harvest, Pattern};
use crate::catalogue::Technique;
use crate::grid::{Cell, CellSet, DigitSet, Geometry, House, HouseKind};
use crate::position::Position;
use crate::techniques::patterns::shared::candidates_in;
use crate::techniques::{Findings, Flow};

/// A corner, its neighbour in the row, the opposite corner, and its neighbour in the column.
type Corners = [Cell; 4];

pub(crate) fn find_unique(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let mut harvest = Harvest::default();
    each_open(position, &mut |corners, pair| {
        let is_guard = |cell| !position.candidates(cell).is_subset(pair);
        // Each rectangle once: from its first corner that is no guard.
        if corners.into_iter().all(|cell| cell >= corners[0] || is_guard(cell)) {
            let pattern = pattern(position, Technique::UniqueRectangle, corners, pair);
            pattern.harvest(position, &mut harvest);
            if corners.map(is_guard) == [false, true, false, true] {
                harvest_diagonal(position, &pattern, corners, &mut harvest);
            }
        }
    });
    harvest.report(findings)
}

pub(crate) fn find_hidden(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let mut harvest = Harvest::default();
    each_open(position, &mut |corners, pair| {
        let corner = corners[2];
        let [row, column, _] = position.geometry().houses_of(corner);
        let lines = [row, column];
        for digit in confined(position, corners, lines, pair) {
            let pattern = pattern(position, Technique::HiddenRectangle, corners, pair);
            if pattern.guards.len() > 1 {
                let victims = candidates_in(position, CellSet::of(corner), pair.without(digit));
                harvest.add(&pattern, Escape::Cornered { corner, lines, digit }, victims);
            }
        }
    });
    harvest.report(findings)
}

/// Rectangles of which two or three cells are solved already, though not given.
pub(crate) fn find_avoidable(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let geometry = position.geometry();
    let mut harvest = Harvest::default();
    for start in position.empty_cells() {
        each(geometry, start, geometry.cells() - position.given_cells(), |corners| {
            let [_, beside, opposite, below] = corners;
            let Some(own) = position.value(opposite) else { return };
            let Some(other) = position.value(beside).or(position.value(below)) else { return };
            let takes = |cell, digit| {
                position.value(cell) == Some(digit) || position.candidates(cell).contains(digit)
            };
            if takes(start, own) && takes(beside, other) && takes(below, other) {
                let pair = DigitSet::of(own).with(other);
                let pattern = pattern(position, Technique::AvoidableRectangle, corners, pair);
                if pattern.guards.len() == 1 || pattern.extras.len() == 1 {
                    pattern.harvest(position, &mut harvest);
                }
            }
        });
    }
    harvest.report(findings)
}

/// Visits the rectangles that have `start` as their first corner and lie in `pool`.
fn each(geometry: Geometry, start: Cell, pool: CellSet, mut visit: impl FnMut(Corners)) {
    let [row, column, block] = geometry.houses_of(start).map(|house| geometry.cells_of(house));
    for beside in (row & pool).without(start) {
        let partners = if block.contains(beside) { column - block } else { column & block };
        for below in (partners & pool).without(start) {
            let opposite = geometry.cell_at(geometry.row_of(below), geometry.column_of(beside));
            if pool.contains(opposite) {
                visit([start, beside, opposite, below]);
            }
        }
    }
}

/// Visits the rectangles of empty cells whose first corner has just two candidates. Another corner
/// may have lost one of them to an earlier step, which does not make the pattern less deadly.
fn each_open(position: &Position, visit: &mut dyn FnMut(Corners, DigitSet)) {
    let geometry = position.geometry();
    for start in position.cells_with(2) {
        let pair = position.candidates(start);
        let pool = pair.iter().fold(CellSet::EMPTY, |pool, digit| pool | position.places(digit));
        each(geometry, start, pool, |corners| {
            let mut houses = geometry.houses_of(corners[2]).into_iter();
            if houses.all(|house| pair.is_subset(position.missing(house))) {
                visit(corners, pair);
            }
        });
    }
}

fn pattern(position: &Position, technique: Technique, corners: Corners, pair: DigitSet) -> Pattern {
    let tenths = technique.rating().unwrap_or_default().tenths();
    Pattern::new(position, technique, tenths, corners.map(|cell| (cell, pair)).to_vec())
}

/// The digits of `pair` that both `lines` can hold only in the rectangle.
fn confined(position: &Position, corners: Corners, lines: [House; 2], pair: DigitSet) -> DigitSet {
    let cells = CellSet::from_iter(corners);
    let stays = |digit| lines.iter().all(|&line| position.places_in(line, digit).is_subset(cells));
    pair.iter().filter(|&digit| stays(digit)).collect()
}

fn harvest_diagonal(position: &Position, pattern: &Pattern, corners: Corners, out: &mut Harvest) {
    for kind in [HouseKind::Row, HouseKind::Column] {
        let lines = [corners[0], corners[2]].map(|cell| position.geometry().house_of(cell, kind));
        for digit in confined(position, corners, lines, position.candidates(corners[0])) {
            let victims = candidates_in(position, pattern.guards, DigitSet::of(digit));
            out.add(pattern, Escape::Diagonal { lines, digit }, victims);
        }
    }
}
