//! The children of one position, settled side by side. A search that needs only a count, and no
//! order, can so use every lane on one puzzle.

use super::layout::{Cells, Triads};
use super::rules::{candidates, starved, sweep};
use super::vector::{Vector, three};

/// Positions that the rules leave unchanged, or that have no solution.
pub(super) struct Settled<const N: usize, V> {
    pub triads: Triads<V>,
    pub cells: Cells<V>,
    pub dead: [bool; N],
}

/// Applies the rules to each child; and if `THOROUGH`, the rule that a triad holds three digits.
#[inline(always)]
pub(super) fn settle<const N: usize, V: Vector<N>, const THOROUGH: bool>(
    mut triads: Triads<V>,
    allowed: &Cells<V>,
) -> Settled<N, V> {
    let mut weight = triads.weight();
    loop {
        let cells = candidates(&triads);
        let cells = three!(row => three!(column => cells[row][column] & allowed[row][column]));
        triads = sweep(&cells);
        let mut faults = starved(&cells) | triads.homeless();
        if THOROUGH {
            faults = faults | triads.keep_to_three();
        }
        let (dead, changed) = (faults.any(), (weight - triads.weight()).any());
        weight = triads.weight();
        if (0..N).fold(true, |all, lane| all & (dead[lane] | !changed[lane])) {
            return Settled { triads, cells, dead };
        }
    }
}

/// Takes up to `N` of `digits` and places each in `cell` of a parent that fills every lane.
/// Returns the children and how many there are; a spare lane repeats the last.
#[inline(always)]
pub(super) fn next_children<const N: usize, V: Vector<N>>(
    parent: &Triads<V>,
    cell: usize,
    digits: &mut u32,
) -> (Triads<V>, usize) {
    let (mut placed, mut len, mut digit) = ([0; N], 0, 0);
    for lane in &mut placed {
        if *digits != 0 {
            digit = *digits & digits.wrapping_neg();
            *digits -= digit;
            len += 1;
        }
        *lane = digit;
    }
    (parent.with(cell, placed), len)
}
