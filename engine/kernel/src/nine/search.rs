//! Depth-first search of one puzzle.

use std::ops::ControlFlow;

use fearless_simd::{Simd, u32x4};

use super::brood::settle;
use super::choice::{Choice, choose};
use super::layout::{Cells, Triads};
use super::trail::{PATIENCE, Single, Trail};
use super::vector::{Vector, Words, three};
use crate::simd::Job;

pub(super) struct OrderedSearch<'a> {
    pub puzzle: Triads<Words>,
    /// The candidates that the puzzle is restricted to.
    pub allowed: &'a Cells<Words>,
    /// How many more positions may be examined, after the first.
    pub budget: u64,
    /// Hears each solution, and may end the search.
    pub listener: &'a mut dyn FnMut(&Triads<Words>) -> ControlFlow<()>,
    /// Whether it ran out of budget or patience.
    pub is_abandoned: bool,
}

impl Job for OrderedSearch<'_> {
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S) {
        let allowed =
            three!(row => three!(column => u32x4::join(simd, [self.allowed[row][column]])));
        let mut position = Single::splat(simd, &self.puzzle).locked();
        let mut trail = Trail::default();
        loop {
            let settled = settle::<1, u32x4<S>, false>(position, &allowed);
            let choice = match settled.dead {
                [true] => Choice::DeadEnd,
                [false] => choose(&settled.triads, &settled.cells, [true])[0],
            };
            let next = match choice {
                Choice::Guess { cell, digits } => Some(trail.guess(&settled.triads, cell, digits)),
                Choice::Solved if (self.listener)(&settled.triads.lane(0)).is_break() => return,
                Choice::DeadEnd if trail.dead_ends == PATIENCE => break,
                Choice::Solved | Choice::DeadEnd => {
                    trail.dead_ends =
                        if choice == Choice::Solved { 0 } else { trail.dead_ends + 1 };
                    trail.back(simd)
                }
            };
            let Some(next) = next else { return };
            let Some(left) = self.budget.checked_sub(1) else { break };
            (position, self.budget) = (next, left);
        }
        self.is_abandoned = true;
    }
}
