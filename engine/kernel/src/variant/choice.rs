//! Where to guess: in the cell that has been in the most conflicts, for the options that it has.

use fearless_simd::{f32x16, i32x16, prelude::*, u16x16, u32x16};

use super::network::Network;
use super::options::{LANES, Options, members};
use crate::grid::MAX_CELLS;

/// How much more each conflict counts than the one before.
const GROWTH: f32 = 1.002;
/// Weights are scaled down before they can overflow.
const HEAVIEST_STEP: f32 = 1e20;

/// Keep only these digits in this cell.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub cell: u8,
    pub digits: u16,
}

pub(super) struct Weights {
    cells: [f32; MAX_CELLS],
    /// What the next conflict adds. It grows, so that old ones count for less.
    step: f32,
    vectors: usize,
}

impl Weights {
    pub fn new(network: &Network) -> Self {
        let mut cells = [0.0; MAX_CELLS];
        for (cell, peers) in network.peers.iter().enumerate() {
            cells[cell] = (peers.len() + 4 * network.pairs.links[cell].len()) as f32 / 16.0;
        }
        for filter in &network.filters {
            filter
                .cells
                .iter()
                .for_each(|&c| cells[usize::from(c)] += 2.0 / filter.cells.len() as f32);
        }
        Self { cells, step: 1.0, vectors: network.vectors }
    }

    /// Blames the cells of the rule that failed, and those that were filled on the way there.
    #[inline(always)]
    pub fn add(&mut self, failed: &[u8], filled: [u64; 4]) {
        let share = self.step / failed.len().min(3) as f32;
        failed.iter().for_each(|&cell| self.cells[usize::from(cell)] += share);
        let count: u32 = filled.iter().map(|word| word.count_ones()).sum();
        let share = self.step * 60.0 / (count as f32 + 10.0);
        for (word, bits) in filled.into_iter().enumerate() {
            members(word, bits).for_each(|cell| self.cells[usize::from(cell)] += share);
        }
        self.step *= GROWTH;
        if self.step > HEAVIEST_STEP {
            self.cells.iter_mut().for_each(|weight| *weight = *weight / HEAVIEST_STEP + 1e-3);
            self.step /= HEAVIEST_STEP;
        }
    }

    /// Returns nothing on a full board.
    #[inline(always)]
    pub fn choose<S: Simd>(&self, simd: S, open: &Options) -> Option<Guess> {
        let mut best = u32x16::splat(simd, 0);
        let mut cells = u32x16::from_fn(simd, |lane| lane as u32);
        let vectors = open.0.as_chunks::<LANES>().0.iter().zip(self.cells.as_chunks().0);
        for (&open, &weights) in vectors.take(self.vectors) {
            let (low, high) = u16x16::simd_from(simd, open).count_ones().widen();
            let counts = low.combine(high);
            let scores = f32x16::simd_from(simd, weights)
                / counts.bitcast::<i32x16<S>>().to_float::<f32x16<S>>();
            // Positive floats compare as their bits do, and the last eight can name the cell.
            let keys = scores.bitcast::<u32x16<S>>() & !0xff | cells;
            best = counts.simd_eq(0).select(best, best.max(keys));
            cells += LANES as u32;
        }
        let cell = best.reduce_max() as u8;
        let options = open[cell];
        (options != 0).then_some(Guess { cell, digits: options & options.wrapping_neg() })
    }
}
