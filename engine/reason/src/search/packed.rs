//! The board of `brute-force`: one word a house, with one-hot digits.
//!
//! ```text
//! a row of a 9x9, in one u128:   cell 9    …    cell 2     cell 1
//!                              000000000   …  100000000  000000100
//!                                empty            9          3
//! ```
//!
//! Up to 9x9 a word is one `u128`. A 12x12 needs 144 bits and a 16x16 needs 256, so there a word
//! has two limbs, and a cell never straddles them.

use crate::grid::{Candidate, Geometry, HouseKind, MAX_SIZE};

/// Three arrays of `HOUSES` words, each of `LIMBS` times 128 bits.
#[derive(Clone)]
pub(super) struct PackedBoard<const HOUSES: usize, const LIMBS: usize> {
    geometry: Geometry,
    rows: [[u128; LIMBS]; HOUSES],
    columns: [[u128; LIMBS]; HOUSES],
    boxes: [[u128; LIMBS]; HOUSES],
    /// For each digit, its bit in every cell of a limb.
    in_any_cell: [u128; HOUSES],
    /// For each place in a house, its limb and its lowest bit there.
    fields: [(u8, u8); MAX_SIZE],
}

impl<const HOUSES: usize, const LIMBS: usize> PackedBoard<HOUSES, LIMBS> {
    pub fn new(geometry: Geometry) -> Self {
        let size = geometry.size();
        let per_limb = size.div_ceil(LIMBS);
        let ones: u128 = (0..per_limb).map(|cell| 1 << (cell * size)).sum();
        Self {
            geometry,
            rows: [[0; LIMBS]; HOUSES],
            columns: [[0; LIMBS]; HOUSES],
            boxes: [[0; LIMBS]; HOUSES],
            in_any_cell: std::array::from_fn(|digit| ones << digit),
            fields: std::array::from_fn(|slot| {
                ((slot / per_limb) as u8, (slot % per_limb * size) as u8)
            }),
        }
    }

    /// Whether the cell's row, column or box already holds the digit.
    #[inline]
    pub fn sees(&self, Candidate { cell, digit }: Candidate) -> bool {
        let [row, column, block] = self.geometry.houses_of(cell).map(|h| usize::from(h.index));
        let around =
            |limb| self.rows[row][limb] | self.columns[column][limb] | self.boxes[block][limb];
        (0..LIMBS).any(|limb: usize| around(limb) & self.in_any_cell[digit.index()] != 0)
    }

    /// Writes the digit into its three houses, or erases it if it is there.
    #[inline]
    pub fn toggle(&mut self, Candidate { cell, digit }: Candidate) {
        for house in self.geometry.houses_of(cell) {
            let words = match house.kind {
                HouseKind::Row => &mut self.rows,
                HouseKind::Column => &mut self.columns,
                HouseKind::Box => &mut self.boxes,
            };
            let (limb, lowest) = self.fields[self.geometry.slot_of(cell, house.kind)];
            let bit = usize::from(lowest) + digit.index();
            words[usize::from(house.index)][usize::from(limb)] ^= 1 << bit;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Cell, Digit};

    #[test]
    fn a_three_is_the_third_bit_of_its_cell() {
        let mut board = PackedBoard::<9, 1>::new(Geometry::new(9).unwrap());
        board.toggle(Candidate::new(Cell::new(9), Digit::new(3).unwrap()));
        assert_eq!(board.rows[1], [0b000000100]);
        assert_eq!(board.columns[0], [0b000000100 << 9]);
        assert_eq!(board.boxes[0], [0b000000100 << 27]);
    }
}
