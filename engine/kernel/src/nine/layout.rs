//! Where each candidate's bit is.
//!
//! A *triad* is the three cells that a box shares with a row or with a column. A position is the
//! set of digits that each of the 54 triads may still hold; a cell may hold what both of its
//! triads may. One [`Words`] has a nine-bit set for each of the nine boxes:
//!
//! ```text
//!            bit 29          20 19          10 9            0
//!               ┌──────────────┬──────────────┬──────────────┐
//! word 0, top   │ c 987654321  │ c 987654321  │ c 987654321  │   boxes 3, 2, 1
//! word 1        │ c 987654321  │ c 987654321  │ c 987654321  │   boxes 6, 5, 4
//! word 2        │ c 987654321  │ c 987654321  │ c 987654321  │   boxes 9, 8, 7
//! word 3        │               a copy of word 0             │
//!               └──────────────┴──────────────┴──────────────┘
//!                 right stack    middle stack   left stack       c catches carries
//! ```
//!
//! Everything within a box is told apart by array index, so no rule inside a box moves a bit:
//!
//! ```text
//!              columns[0]   columns[1]   columns[2]
//! rows[0]     cells[0][0]  cells[0][1]  cells[0][2]
//! rows[1]     cells[1][0]  cells[1][1]  cells[1][2]
//! rows[2]     cells[2][0]  cells[2][1]  cells[2][2]
//! ```

use super::vector::{Bits, Vector, Words, three};

/// The distance between the sets of two stacks.
pub(super) const SET_WIDTH: usize = 10;
/// The lowest bit of each of a word's three sets.
pub(super) const ONES: u32 = 1 | 1 << SET_WIDTH | 1 << (2 * SET_WIDTH);
/// One full set.
pub(super) const DIGITS: u32 = 0x1ff;
/// Three full sets.
pub(super) const FULL: u32 = DIGITS * ONES;

/// A set of digits for each cell, by row and column within its box.
pub(super) type Cells<V> = [[V; 3]; 3];

/// Every digit in every cell.
pub(super) const UNRESTRICTED: Cells<Words> = [[Words::of_bands([FULL; 3]); 3]; 3];

/// A set of digits for each triad, by row or column within its box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Triads<V> {
    pub rows: [V; 3],
    pub columns: [V; 3],
}

impl<V: Bits> Triads<V> {
    /// What each triad's three cells have between them.
    #[inline(always)]
    pub fn holding(cells: &Cells<V>) -> Self {
        Self {
            rows: three!(row => union(cells[row])),
            columns: three!(column => union(three!(row => cells[row][column]))),
        }
    }

    #[inline(always)]
    pub fn without(&self, other: &Self) -> Self {
        Self {
            rows: each_without(self.rows, other.rows),
            columns: each_without(self.columns, other.columns),
        }
    }

    /// Without the digits that `claims` gives to the parallel triads of the same box.
    #[inline(always)]
    pub fn yielding_to(&self, claims: &Self) -> Self {
        self.without(&Self { rows: beside(claims.rows), columns: beside(claims.columns) })
    }

    /// The digits that their box has only one triad left for.
    #[inline(always)]
    pub fn certain(&self) -> Self {
        self.yielding_to(self)
    }
}

#[inline(always)]
pub(super) fn union<V: Bits>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

/// Of three parallel triads, what the two beside each one have.
#[inline(always)]
fn beside<V: Bits>(triads: [V; 3]) -> [V; 3] {
    three!(i => triads[(i + 1) % 3] | triads[(i + 2) % 3])
}

#[inline(always)]
fn each_without<V: Bits>(triads: [V; 3], removed: [V; 3]) -> [V; 3] {
    three!(i => triads[i].without(removed[i]))
}

impl<V> Triads<V> {
    #[inline(always)]
    pub fn join<const N: usize>(simd: V::S, grids: &[Triads<Words>; N]) -> Self
    where
        V: Vector<N>,
    {
        Self {
            rows: three!(i => V::join(simd, std::array::from_fn(|lane| grids[lane].rows[i]))),
            columns: three!(i => V::join(simd, std::array::from_fn(|lane| grids[lane].columns[i]))),
        }
    }

    /// The same grid in every lane.
    #[inline(always)]
    pub fn splat<const N: usize>(simd: V::S, grid: &Triads<Words>) -> Self
    where
        V: Vector<N>,
    {
        Self {
            rows: three!(i => V::join(simd, [grid.rows[i]; N])),
            columns: three!(i => V::join(simd, [grid.columns[i]; N])),
        }
    }

    /// Each lane with its digit, a set of one, placed in `cell`.
    #[inline(always)]
    pub fn with<const N: usize>(&self, cell: usize, digits: [u32; N]) -> Self
    where
        V: Vector<N>,
    {
        let simd = self.rows[0].token();
        let digits = V::join(simd, digits.map(|digit| Words([digit * ONES; 4])));
        let rivals = Self::splat(simd, &RIVALS[cell]);
        Self {
            rows: three!(i => self.rows[i].without(rivals.rows[i] & digits)),
            columns: three!(i => self.columns[i].without(rivals.columns[i] & digits)),
        }
    }

    #[inline(always)]
    pub fn lane<const N: usize>(&self, lane: usize) -> Triads<Words>
    where
        V: Vector<N>,
    {
        Triads {
            rows: three!(i => self.rows[i].grid(lane)),
            columns: three!(i => self.columns[i].grid(lane)),
        }
    }
}

/// A cell, as its four coordinates from 0 to 2.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub band: usize,
    pub row: usize,
    pub stack: usize,
    pub column: usize,
}

impl Place {
    #[inline(always)]
    pub const fn of(cell: usize) -> Self {
        Self { band: cell / 27, row: cell / 9 % 3, stack: cell / 3 % 3, column: cell % 3 }
    }

    #[inline(always)]
    pub const fn cell(self) -> usize {
        27 * self.band + 9 * self.row + 3 * self.stack + self.column
    }

    /// `digits` in the set of this cell's box, and nothing in the others.
    pub const fn in_box(self, digits: u32) -> Words {
        let mut bands = [0; 3];
        bands[self.band] = digits << (SET_WIDTH * self.stack);
        Words::of_bands(bands)
    }
}

/// For each cell, the eight triads that share a house with it and do not contain it.
static RIVALS: [Triads<Words>; 81] = {
    let none = [Words([0; 4]); 3];
    let mut rivals = [Triads { rows: none, columns: none }; 81];
    let mut cell = 0;
    while cell < 81 {
        let Place { band, row, stack, column } = Place::of(cell);
        let own = Place::of(cell).in_box(DIGITS);
        let (mut in_row, mut in_column) = ([0; 3], [DIGITS << (SET_WIDTH * stack); 3]);
        (in_row[band], in_column[band]) = (FULL - in_column[band], 0);
        rivals[cell] = Triads { rows: [own; 3], columns: [own; 3] };
        rivals[cell].rows[row] = Words::of_bands(in_row);
        rivals[cell].columns[column] = Words::of_bands(in_column);
        cell += 1;
    }
    rivals
};
