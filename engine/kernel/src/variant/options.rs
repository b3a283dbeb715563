//! What each cell may still hold.

use std::ops::{Index, IndexMut};

use crate::grid::MAX_CELLS;

/// The cells, or the sets of digits, in a vector.
pub(super) const LANES: usize = 16;

/// The cells of a rule that cannot hold.
pub(super) type Conflict<'a> = &'a [u8];

/// A set of digits for each cell, as bits. Cells are numbered in a byte, so no index is checked.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Options(pub [u16; MAX_CELLS]);

impl Options {
    #[inline(always)]
    pub fn vectors(&mut self) -> &mut [[u16; LANES]] {
        self.0.as_chunks_mut().0
    }
}

impl Index<u8> for Options {
    type Output = u16;

    #[inline(always)]
    fn index(&self, cell: u8) -> &u16 {
        &self.0[usize::from(cell)]
    }
}

impl IndexMut<u8> for Options {
    #[inline(always)]
    fn index_mut(&mut self, cell: u8) -> &mut u16 {
        &mut self.0[usize::from(cell)]
    }
}

/// The numbers of the bits that are set in one word of a longer set.
#[inline(always)]
pub(super) fn members(word: usize, mut bits: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let bit = std::num::NonZero::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some((64 * word as u32 + bit) as u8)
    })
}
