//! Hidden singles in every house at once.
//!
//! A copy of the options is kept with a lane for each house and a vector for each place in it, so
//! that houses of any shape cost the same.

use fearless_simd::{prelude::*, u16x16};

use super::options::{Conflict, LANES, Options, members};
use crate::grid::{CellSet, MAX_CELLS, MAX_SIZE};

pub(super) struct Houses {
    size: usize,
    /// The cells of each group that holds every digit.
    cells: Vec<[u8; MAX_SIZE]>,
    /// Where each cell is in the copy: `per_cell` places each, the last repeated if need be.
    places: Vec<u32>,
    per_cell: usize,
}

impl Houses {
    pub fn new(size: usize, houses: &[CellSet]) -> Self {
        let cells = Vec::from_iter(houses.iter().map(|cells| {
            let mut members = [0; MAX_SIZE];
            members.iter_mut().zip(*cells).for_each(|(member, cell)| *member = cell.index() as u8);
            members
        }));
        let mut counts = [0; MAX_CELLS];
        cells.iter().flat_map(|own| &own[..size]).for_each(|&cell| counts[usize::from(cell)] += 1);
        let per_cell = counts.into_iter().max().unwrap_or(0);
        let (mut places, mut counts) = (vec![0; size * size * per_cell], [0; MAX_CELLS]);
        for (house, own) in cells.iter().enumerate() {
            for (slot, cell) in own[..size].iter().map(|&cell| usize::from(cell)).enumerate() {
                let place = (house / LANES * size + slot) * LANES + house % LANES;
                places[cell * per_cell..][counts[cell]..per_cell].fill(place as u32);
                counts[cell] += 1;
            }
        }
        Self { size, cells, places, per_cell }
    }

    /// A copy in which spare lanes have every digit everywhere, and so never find anything.
    pub fn blank_copy(&self) -> Vec<[u16; LANES]> {
        vec![[self.digits(); LANES]; self.cells.len().div_ceil(LANES) * self.size]
    }

    #[inline(always)]
    fn digits(&self) -> u16 {
        u16::MAX >> (16 - self.size)
    }

    #[inline(always)]
    pub fn note(&self, copy: &mut [u16], cell: u8, options: u16) {
        for &place in &self.places[usize::from(cell) * self.per_cell..][..self.per_cell] {
            copy[place as usize] = options;
        }
    }

    /// Returns whether there were any.
    #[inline(always)]
    pub fn fill_hidden_singles<S: Simd>(
        &self,
        simd: S,
        copy: &[[u16; LANES]],
        options: &mut Options,
    ) -> Result<bool, Conflict<'_>> {
        let (none, mut has_effect) = (u16x16::splat(simd, 0), false);
        for (houses, slots) in self.cells.chunks(LANES).zip(copy.chunks_exact(self.size)) {
            let (mut once, mut settled) = (none, none);
            for &digits in slots {
                let digits = u16x16::simd_from(simd, digits);
                settled |= (digits & (digits - 1)).simd_eq(0).select(digits, once & digits);
                once |= digits;
            }
            for house in members(0, settled.simd_ne(self.digits()).to_bitmask()) {
                let (cells, lane) =
                    (&houses[usize::from(house)][..self.size], usize::from(house) % LANES);
                if once[lane] != self.digits() {
                    return Err(cells);
                }
                for (&cell, digits) in cells.iter().zip(slots) {
                    let hidden = digits[lane] & !settled[lane];
                    // The only place for two digits is left with neither.
                    let kept = if hidden & hidden.wrapping_sub(1) == 0 { hidden } else { 0 };
                    options[cell] &= if hidden == 0 { u16::MAX } else { kept };
                }
                has_effect = true;
            }
        }
        Ok(has_effect)
    }
}
