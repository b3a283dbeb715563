//! Mistakes in copying a puzzle, and how likely each is.
//!
//! A weight is the chance that a copier makes that very mistake, up to a constant: it is high for
//! a kind with few variants, such as skipping a given, and low for one with many, such as adding a
//! digit. It is multiplied when the mended puzzle is symmetric, or has no given to spare: many
//! published puzzles are one or the other, and a wrong repair is seldom either.

use crate::generate::Symmetry;
use crate::grid::{Cell, Digit, Grid};
use crate::kernel::is_minimal;
use crate::rules::Model;

const SKIPPED: u32 = 40;
const SLIPPED_SIDEWAYS: u32 = 20;
const SLIPPED_VERTICALLY: u32 = 8;
const TRANSPOSED_SIDEWAYS: u32 = 12;
const TRANSPOSED_VERTICALLY: u32 = 3;
const SIMILAR_DIGIT: u32 = 12;
const OTHER_DIGIT: u32 = 4;
const ADDED: u32 = 1;
const SYMMETRY_FACTOR: u32 = 100;
const MINIMAL_FACTOR: u32 = 5;
/// On larger boards the test would cost more than the rest of the diagnosis.
const LARGEST_TESTED_FOR_MINIMAL: usize = 9;

/// Digits that are easily misread, beyond those next to each other on a keyboard.
const LOOK_ALIKES: [(u8, u8); 10] =
    [(1, 7), (2, 7), (3, 5), (3, 8), (4, 9), (5, 8), (6, 8), (6, 9), (6, 16), (8, 11)];

/// A way to mend a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Edit {
    Write(Cell, Option<Digit>),
    /// Exchanges the given in the first cell with whatever the second holds.
    Exchange(Cell, Cell),
}

impl Edit {
    /// Every way to mend the given in `cell` but for clearing it. An exchange of two givens is
    /// listed under both.
    pub fn of_given(puzzle: &Grid, cell: Cell) -> impl Iterator<Item = Self> {
        let digits = puzzle.geometry().digits().iter().map(Some);
        let writes = digits.filter(move |&digit| digit != puzzle.get(cell));
        let partners =
            neighbours(puzzle, cell).filter(move |&to| puzzle.get(to) != puzzle.get(cell));
        writes.map(move |digit| Self::Write(cell, digit)).chain(partners.map(move |to| {
            let is_turned = puzzle.get(to).is_some() && to < cell;
            if is_turned { Self::Exchange(to, cell) } else { Self::Exchange(cell, to) }
        }))
    }

    pub fn applied_to(self, puzzle: &Grid) -> Grid {
        let mut mended = puzzle.clone();
        match self {
            Self::Write(cell, digit) => mended.set(cell, digit),
            Self::Exchange(from, to) => {
                mended.set(from, puzzle.get(to));
                mended.set(to, puzzle.get(from));
            }
        }
        mended
    }

    /// How likely it is that `puzzle` came from the mistake that this mends.
    pub fn weight(self, puzzle: &Grid, model: &Model) -> u32 {
        let geometry = puzzle.geometry();
        let mistake = match self {
            Self::Write(cell, digit) => match (puzzle.get(cell), digit) {
                (None, _) => SKIPPED,
                (_, None) => ADDED,
                (Some(typed), Some(meant)) if are_similar(typed, meant) => SIMILAR_DIGIT,
                _ => OTHER_DIGIT,
            },
            Self::Exchange(from, to) => {
                let is_vertical = geometry.column_of(from) == geometry.column_of(to);
                match (puzzle.get(to), is_vertical) {
                    (None, false) => SLIPPED_SIDEWAYS,
                    (None, true) => SLIPPED_VERTICALLY,
                    (Some(_), false) => TRANSPOSED_SIDEWAYS,
                    (Some(_), true) => TRANSPOSED_VERTICALLY,
                }
            }
        };
        mistake * likeness_to_published(&self.applied_to(puzzle), model)
    }
}

fn likeness_to_published(puzzle: &Grid, model: &Model) -> u32 {
    let (geometry, filled) = (puzzle.geometry(), puzzle.filled());
    if Symmetry::ALL[1..].iter().any(|symmetry| symmetry.fits(geometry, filled)) {
        SYMMETRY_FACTOR
    } else if model.is_classic()
        && geometry.size() <= LARGEST_TESTED_FOR_MINIMAL
        && is_minimal(puzzle)
    {
        MINIMAL_FACTOR
    } else {
        1
    }
}

/// The cells above and below, and those before and after in reading order.
fn neighbours(puzzle: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
    let (size, count) = (puzzle.geometry().size() as isize, puzzle.geometry().cell_count());
    let offsets = [-size, -1, 1, size].into_iter();
    let indices = offsets.filter_map(move |offset| cell.index().checked_add_signed(offset));
    indices.filter(move |&index| index < count).map(Cell::new)
}

fn are_similar(a: Digit, b: Digit) -> bool {
    let (low, high) = (a.min(b).value(), a.max(b).value());
    high == low + 1 || LOOK_ALIKES.contains(&(low, high))
}
