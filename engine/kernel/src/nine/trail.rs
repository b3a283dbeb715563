//! The guesses of one puzzle that are still to try. Every search that keeps an order takes it from
//! here.

use fearless_simd::{Simd, u32x4};

use super::layout::Triads;
use super::vector::Words;

/// Dead ends in a row after which a puzzle is abandoned. Hard puzzles average under a hundred in
/// all; it takes an open grid with a flaw that the rules cannot see to get this far.
pub(super) const PATIENCE: u32 = 4096;

/// One position, in registers.
pub(super) type Single<S> = Triads<u32x4<S>>;

/// A position, with the digits that remain to be tried in one of its cells.
struct Fork {
    triads: Triads<Words>,
    cell: usize,
    digits: u32,
}

#[derive(Default)]
pub(super) struct Trail {
    forks: Vec<Fork>,
    /// How many there have been since the latest solution.
    pub dead_ends: u32,
}

impl Trail {
    pub fn clear(&mut self) {
        self.forks.clear();
        self.dead_ends = 0;
    }

    /// Places the lowest of two or more `digits` in `cell`, and keeps the others for later.
    #[inline(always)]
    pub fn guess<S: Simd>(&mut self, triads: &Single<S>, cell: usize, digits: u32) -> Single<S> {
        let later = digits & (digits - 1);
        self.forks.push(Fork { triads: triads.lane(0), cell, digits: later });
        triads.with(cell, [digits - later])
    }

    /// Takes the latest guess that was kept.
    #[inline(always)]
    pub fn back<S: Simd>(&mut self, simd: S) -> Option<Single<S>> {
        let fork = self.forks.last_mut()?;
        let later = fork.digits & (fork.digits - 1);
        let next = Single::splat(simd, &fork.triads).with(fork.cell, [fork.digits - later]);
        fork.digits = later;
        let len = self.forks.len() - usize::from(later == 0);
        self.forks.truncate(len);
        Some(next)
    }
}
