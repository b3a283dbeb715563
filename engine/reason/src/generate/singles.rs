//! Whether singles alone find given cells again.

use crate::grid::{CellSet, DigitSet, Grid, MAX_CELLS, MAX_HOUSES};

/// Whether naked and hidden singles fill the `wanted` cells of a puzzle that has a solution.
pub(super) fn reach(puzzle: &Grid, wanted: CellSet) -> bool {
    let geometry = puzzle.geometry();
    let mut missing = [geometry.digits(); MAX_HOUSES];
    let mut empty = geometry.cells();
    let mut found: Vec<_> =
        puzzle.digits().map(|given| (given.cell, DigitSet::of(given.digit))).collect();
    let mut candidates = [DigitSet::EMPTY; MAX_CELLS];
    while !found.is_empty() {
        for (cell, digit) in found.drain(..) {
            empty.remove(cell);
            geometry.houses_of(cell).iter().for_each(|house| missing[house.id()] -= digit);
        }
        if !empty.meets(wanted) {
            return true;
        }
        let (mut once, mut twice) = ([DigitSet::EMPTY; MAX_HOUSES], [DigitSet::EMPTY; MAX_HOUSES]);
        for cell in empty {
            let houses = geometry.houses_of(cell).map(|house| house.id());
            let digits = missing[houses[0]] & missing[houses[1]] & missing[houses[2]];
            candidates[cell.index()] = digits;
            for house in houses {
                twice[house] |= once[house] & digits;
                once[house] |= digits;
            }
        }
        for cell in empty {
            let [row, column, block] = geometry.houses_of(cell).map(|house| twice[house.id()]);
            let digits = candidates[cell.index()];
            let forced = if digits.len() == 1 { digits } else { digits - (row & column & block) };
            if !forced.is_empty() {
                found.push((cell, forced));
            }
        }
    }
    false
}
