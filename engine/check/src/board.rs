//! The checker's own board: the digits that each cell may still hold, under the no-repeat rules alone.

use whydoku_words::{Label, label};

use super::checked::{Checked, require};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Houses, MAX_CELLS};

pub(super) const OFF_BOARD: Label = label!(flaw_off_board);

/// A filled cell keeps its digit.
#[derive(Clone)]
pub(super) struct AuditBoard<'a> {
    pub houses: &'a Houses,
    pub digits: [DigitSet; MAX_CELLS],
    /// The cells whose one digit has been taken from their peers.
    pub filled: CellSet,
}

impl<'a> AuditBoard<'a> {
    pub fn new(houses: &'a Houses) -> Self {
        Self { houses, digits: [houses.digits(); MAX_CELLS], filled: CellSet::EMPTY }
    }

    pub fn of(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    pub fn has(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.of(cell).contains(digit)
    }

    pub fn is_open(&self, candidate: Candidate) -> bool {
        self.has(candidate) && !self.filled.contains(candidate.cell)
    }

    pub fn places(&self, cells: CellSet, digit: Digit) -> CellSet {
        cells.iter().filter(|&cell| self.of(cell).contains(digit)).collect()
    }

    pub fn empty_cells(&self) -> CellSet {
        self.houses.cells() - self.filled
    }

    pub fn are_rivals(&self, a: Candidate, b: Candidate) -> bool {
        match a.cell == b.cell {
            true => a.digit != b.digit,
            false => a.digit == b.digit && self.houses.sees(a.cell, b.cell),
        }
    }

    /// Whether the cells all see each other.
    pub fn are_apart(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| cells.without(cell).is_subset(self.houses.peers(cell)))
    }

    /// How many candidates each of `cells` has, and each digit has in each house, among `cells`.
    pub fn choices(&self, cells: CellSet) -> impl Iterator<Item = usize> {
        let in_house = move |&house| {
            let cells = cells & self.houses.cells_of(house);
            self.houses.digits().iter().map(move |digit| self.places(cells, digit).len())
        };
        let in_cells = cells.iter().map(|cell| self.of(cell).len());
        in_cells.chain(self.houses.houses().iter().flat_map(in_house))
    }

    pub fn check_exists(&self, Candidate { cell, digit }: Candidate) -> Checked {
        let exists = self.houses.cells().contains(cell) && self.houses.digits().contains(digit);
        require(exists, OFF_BOARD)
    }

    pub fn check_open(&self, candidate: Candidate) -> Checked {
        self.check_exists(candidate)?;
        require(!self.filled.contains(candidate.cell), label!(flaw_cell_filled))?;
        require(self.has(candidate), label!(flaw_candidate_gone))
    }

    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.digits[cell.index()].remove(digit);
    }

    /// Returns the cells that had the digit.
    pub fn remove(&mut self, cells: CellSet, digit: Digit) -> CellSet {
        let changed = self.places(cells, digit);
        changed.holding(digit).for_each(|gone| self.eliminate(gone));
        changed
    }

    /// Returns the cells that changed. A digit that was ruled out leaves its cell with none.
    pub fn write(&mut self, Candidate { cell, digit }: Candidate) -> CellSet {
        self.filled.insert(cell);
        self.digits[cell.index()] &= DigitSet::of(digit);
        let peers = if self.of(cell).is_empty() { CellSet::EMPTY } else { self.houses.peers(cell) };
        self.remove(peers, digit).with(cell)
    }
}
