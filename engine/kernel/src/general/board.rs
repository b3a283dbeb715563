//! The candidates of any board, laid out as those of a 16x16.
//!
//! ```text
//! board    16 vectors, one a row, four to a band
//! vector   16 lanes, one a digit:    | 16 | 15 | ... |  2 |  1 |
//! lane     16 bits, one a column:    | box 3 | box 2 | box 1 | box 0 |
//! ```
//!
//! A bit is set while the digit may stand in the cell, and stays set once it does. A smaller board
//! leaves the spare rows of each band, bits of each box and lanes at zero, so one kernel fits all.

use std::sync::OnceLock;

use super::vector::Lanes;
use crate::grid::{Candidate, Cell, Digit, Geometry, Grid, MAX_CELLS};

/// A vector for each row.
pub(super) type LaneBoard = [Lanes; 16];

/// A candidate's place in a [`LaneBoard`].
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub row: usize,
    pub lane: usize,
    pub bit: u16,
}

impl Spot {
    /// Leaves the digit no other place in the row; the rules do the rest.
    #[inline]
    pub fn place(self, board: &mut LaneBoard) {
        board[self.row].0[self.lane] &= self.bit;
    }

    #[inline]
    pub fn remove(self, board: &mut LaneBoard) {
        board[self.row].0[self.lane] &= !self.bit;
    }
}

/// Where one size of board lies in the layout.
pub(super) struct Layout {
    pub geometry: Geometry,
    /// Every candidate of an empty board.
    pub empty: LaneBoard,
    /// The bits in use in each row, a lane a row.
    pub cells: Lanes,
    /// `16 * row + column` in the layout, for each cell.
    places: [u8; MAX_CELLS],
    /// The inverse of `places`.
    cell_at: [Cell; MAX_CELLS],
}

impl Layout {
    pub fn of(geometry: Geometry) -> &'static Self {
        static LAYOUTS: [OnceLock<Box<Layout>>; 17] = [const { OnceLock::new() }; 17];
        LAYOUTS[geometry.size()].get_or_init(|| Box::new(Self::new(geometry)))
    }

    fn new(geometry: Geometry) -> Self {
        let mut layout = Self {
            geometry,
            empty: LaneBoard::default(),
            cells: Lanes::default(),
            places: [0; MAX_CELLS],
            cell_at: [Cell::new(0); MAX_CELLS],
        };
        let spread = |index: usize, per_box: usize| index / per_box * 4 + index % per_box;
        for cell in geometry.cells() {
            let row = spread(geometry.row_of(cell), geometry.box_height());
            let column = spread(geometry.column_of(cell), geometry.box_width());
            layout.places[cell.index()] = (16 * row + column) as u8;
            layout.cell_at[16 * row + column] = cell;
            layout.cells.0[row] |= 1 << column;
            layout.empty[row].0[..geometry.size()].fill(layout.cells.0[row]);
        }
        layout
    }

    fn spot(&self, Candidate { cell, digit }: Candidate) -> Spot {
        let place = usize::from(self.places[cell.index()]);
        Spot { row: place / 16, lane: digit.index(), bit: 1 << (place % 16) }
    }

    pub fn board(&self, grid: &Grid, eliminated: &[Candidate]) -> LaneBoard {
        let mut board = self.empty;
        grid.digits().for_each(|given| self.spot(given).place(&mut board));
        eliminated.iter().for_each(|&gone| self.spot(gone).remove(&mut board));
        board
    }

    /// The digits of a solved board.
    pub fn grid(&self, solved: &LaneBoard) -> Grid {
        let mut grid = Grid::empty(self.geometry);
        for (row, Lanes(lanes)) in solved.iter().enumerate() {
            for (lane, bits) in lanes.iter().enumerate().filter(|&(_, &bits)| bits != 0) {
                let cell = self.cell_at[16 * row + bits.trailing_zeros() as usize];
                grid.set(cell, Some(Digit::from_index(lane)));
            }
        }
        grid
    }
}
