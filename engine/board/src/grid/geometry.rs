//! The shape of a board: which cells share a house.

use std::fmt;
use std::ops::Deref;
use std::sync::OnceLock;

use whydoku_words::message;

use super::{Candidate, Cell, CellSet, DigitSet, GridError, Houses, MAX_SIZE};

const MIN_SIZE: usize = 4;

/// The size of a board, and its usual boxes, whose [`Houses`] it derefs to. Cheap to copy.
#[derive(Clone, Copy)]
pub struct Geometry(&'static Tables);

struct Tables {
    box_height: usize,
    box_width: usize,
    houses: Houses,
}

impl Tables {
    fn new(size: usize) -> Box<Self> {
        let box_height = (1..=size.isqrt()).rfind(|&high| size.is_multiple_of(high)).unwrap_or(1);
        let box_width = size / box_height;
        let box_of = |cell: usize| cell / size / box_height * box_height + cell % size / box_width;
        Box::new(Self { box_height, box_width, houses: Houses::new(size, box_of) })
    }
}

impl Geometry {
    /// The sizes of classic puzzles.
    pub const SIZES: [usize; 5] = [4, 6, 9, 12, 16];

    /// The classic board with `size` digits.
    pub fn new(size: usize) -> Result<Self, GridError> {
        if Self::SIZES.contains(&size) {
            Self::any(size)
        } else {
            Err(GridError(message!(grid_size, size)))
        }
    }

    /// A board of any size from 4 to 16, as a variant may have. Its boxes are as near to square as
    /// they can be, and no taller than wide: for a prime size, they are the rows.
    pub fn any(size: usize) -> Result<Self, GridError> {
        static TABLES: [OnceLock<Box<Tables>>; MAX_SIZE + 1] = [const { OnceLock::new() }; _];
        let tables = TABLES.get(size).filter(|_| size >= MIN_SIZE);
        let tables = tables.ok_or_else(|| GridError(message!(grid_variant_size, size)))?;
        Ok(Self(tables.get_or_init(|| Tables::new(size))))
    }

    /// The classic board with so many cells.
    pub fn with_cells(cells: usize) -> Option<Self> {
        Self::any_with_cells(cells).filter(|board| Self::SIZES.contains(&board.size()))
    }

    /// The board of [any size](Self::any) with so many cells.
    pub fn any_with_cells(cells: usize) -> Option<Self> {
        let size = cells.isqrt();
        (size * size == cells).then(|| Self::any(size).ok())?
    }

    /// The number of digits, and of cells in a house.
    #[inline]
    pub fn size(self) -> usize {
        self.0.houses.size()
    }

    /// The number of rows in a box.
    #[inline]
    pub fn box_height(self) -> usize {
        self.0.box_height
    }

    /// The number of columns in a box.
    #[inline]
    pub fn box_width(self) -> usize {
        self.0.box_width
    }

    /// The number of cells on the board.
    #[inline]
    pub fn cell_count(self) -> usize {
        self.size() * self.size()
    }

    /// Every cell of the board.
    #[inline]
    pub fn cells(self) -> CellSet {
        self.0.houses.cells()
    }

    /// Every digit of the board.
    #[inline]
    pub fn digits(self) -> DigitSet {
        self.0.houses.digits()
    }

    /// The cell in `row` and `column`, both counted from 0.
    #[inline]
    pub fn cell_at(self, row: usize, column: usize) -> Cell {
        Cell::new(row * self.size() + column)
    }

    /// The row of `cell`, from 0.
    #[inline]
    pub fn row_of(self, cell: Cell) -> usize {
        self.houses_of(cell)[0].index.into()
    }

    /// The column of `cell`, from 0.
    #[inline]
    pub fn column_of(self, cell: Cell) -> usize {
        self.houses_of(cell)[1].index.into()
    }

    /// The name of `cell` in sentences, such as `r4c5`.
    pub fn cell_name(self, cell: Cell) -> String {
        format!("r{}c{}", self.row_of(cell) + 1, self.column_of(cell) + 1)
    }

    /// The cell that a name such as `r4c5` stands for, in either letter case.
    pub fn cell_named(self, name: &str) -> Result<Cell, GridError> {
        let index = |text: &str| text.parse().ok().filter(|n| (1..=self.size()).contains(n));
        let parts = name.trim().strip_prefix(['r', 'R']).and_then(|s| s.split_once(['c', 'C']));
        let cell =
            parts.and_then(|(row, column)| Some(self.cell_at(index(row)? - 1, index(column)? - 1)));
        let fault = || message!(grid_cell_name, name = format!("{name:?}"), size = self.size());
        cell.ok_or_else(|| GridError(fault()))
    }

    /// Fails unless `candidate` lies on this board.
    pub fn check(self, Candidate { cell, digit }: Candidate) -> Result<(), GridError> {
        if self.cells().contains(cell) && self.digits().contains(digit) {
            return Ok(());
        }
        let (cell, digit, size) = (cell.index(), digit.value(), self.size());
        Err(GridError(message!(grid_off_board, cell, digit, size)))
    }

    /// The houses of the classic rules.
    #[inline]
    pub(crate) fn classic_houses(self) -> &'static Houses {
        &self.0.houses
    }
}

impl Deref for Geometry {
    type Target = Houses;

    #[inline]
    fn deref(&self) -> &Houses {
        self.classic_houses()
    }
}

impl PartialEq for Geometry {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size()
    }
}

impl Eq for Geometry {}

impl fmt::Debug for Geometry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{0}x{0}", self.size())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::HouseKind;

    #[test]
    fn every_house_holds_size_cells_in_slot_order() {
        for geometry in Geometry::SIZES.map(|size| Geometry::new(size).unwrap()) {
            for &house in geometry.houses() {
                assert_eq!(geometry.cells_of(house).len(), geometry.size());
                for (slot, &cell) in geometry.members(house).iter().enumerate() {
                    assert_eq!(geometry.house_of(cell, house.kind), house);
                    assert_eq!(geometry.slot_of(cell, house.kind), slot);
                }
            }
        }
    }

    #[test]
    fn boxes_are_wider_than_tall() {
        let six = Geometry::new(6).unwrap();
        let box_index = |name| six.house_of(six.cell_named(name).unwrap(), HouseKind::Box).index;
        assert_eq!(["r2c3", "r2c4", "r3c1", "r6c6"].map(box_index), [0, 1, 2, 5]);
    }

    #[test]
    fn cell_names_must_lie_on_the_board() {
        let nine = Geometry::new(9).unwrap();
        assert_eq!(nine.cell_named("R4C5"), Ok(Cell::new(31)));
        for name in ["r0c1", "r1c10", "45", "rc", ""] {
            assert!(nine.cell_named(name).is_err(), "{name}");
        }
    }
}
