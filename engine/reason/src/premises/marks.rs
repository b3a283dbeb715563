//! What each cell may hold, in a form that is cheap to copy and to narrow.

use std::ops::{Index, IndexMut};

use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Houses, MAX_CELLS};
use crate::position::Position;

/// A filled cell holds just its digit.
#[derive(Clone)]
pub(crate) struct Marks {
    options: [DigitSet; MAX_CELLS],
    pub open: CellSet,
}

impl Marks {
    pub fn of(position: &Position) -> Self {
        let mut marks =
            Self { options: [DigitSet::EMPTY; MAX_CELLS], open: position.empty_cells() };
        position.geometry().cells().iter().for_each(|cell| marks[cell] = position.options(cell));
        marks
    }

    /// The cells among `cells` that may hold `digit`, or do.
    #[inline]
    pub fn places(&self, cells: CellSet, digit: Digit) -> CellSet {
        cells.iter().filter(|&cell| self[cell].contains(digit)).collect()
    }

    /// Every digit that one of `cells` may hold.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self[cell])
    }

    /// The sum of the digits in those of `cells` that are filled.
    pub fn filled_total(&self, cells: CellSet) -> i32 {
        (cells - self.open).iter().flat_map(|cell| self[cell]).map(value).sum()
    }

    /// Removes `digit` from the open `cells`.
    pub fn strike(&mut self, cells: CellSet, digit: Digit) {
        (cells & self.open).iter().for_each(|cell| self[cell].remove(digit));
    }

    /// Fills a cell and removes the digit's rivals.
    pub fn place(&mut self, houses: &Houses, Candidate { cell, digit }: Candidate) {
        self[cell] = DigitSet::of(digit);
        self.open.remove(cell);
        self.strike(houses.peers(cell), digit);
    }

    /// The candidates of `cells` that are gone in `later`.
    pub fn lost(&self, later: &Self, cells: CellSet) -> impl Iterator<Item = Candidate> {
        cells.iter().flat_map(|cell| (self[cell] - later[cell]).in_cell(cell))
    }
}

#[inline]
pub(super) fn value(digit: Digit) -> i32 {
    digit.value().into()
}

impl Index<Cell> for Marks {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.options[cell.index()]
    }
}

impl IndexMut<Cell> for Marks {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.options[cell.index()]
    }
}
