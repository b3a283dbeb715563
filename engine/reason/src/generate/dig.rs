//! Emptying the cells of a solved board.

use super::{Symmetry, random_solution, singles};
use crate::grid::{CellSet, Geometry, Grid};
use crate::kernel;
use crate::random::Random;

/// A puzzle being dug out of its solution, a symmetric group of cells at a time.
///
/// Each test asks about the puzzle itself, never about how a solver fared on it, so a faster
/// solver digs the same puzzles.
#[derive(Clone)]
pub(crate) struct Dig {
    pub puzzle: Grid,
    pub solution: Grid,
    /// The groups that are still filled, in the order in which they are tried.
    pub orbits: Vec<CellSet>,
    /// No group is emptied if that would leave fewer givens than this.
    pub floor: usize,
}

impl Dig {
    /// A random solved board, and a random order to empty it in.
    pub fn new(geometry: Geometry, symmetry: Symmetry, random: &mut Random) -> Self {
        let solution = random_solution(geometry, random);
        let mut orbits = symmetry.orbits(geometry);
        random.shuffle(&mut orbits);
        Self { puzzle: solution.clone(), solution, orbits, floor: 0 }
    }

    /// The number of givens.
    pub fn givens(&self) -> usize {
        self.orbits.iter().map(|orbit| orbit.len()).sum()
    }

    /// Empties each group in turn, and fills it again unless `accept(puzzle, solution, group)`.
    pub fn remove_where(&mut self, accept: &mut dyn FnMut(&Grid, &Grid, CellSet) -> bool) {
        let mut givens = self.givens();
        let Self { puzzle, solution, orbits, floor } = self;
        orbits.retain(|&orbit| {
            if givens < *floor + orbit.len() {
                return true;
            }
            orbit.iter().for_each(|cell| puzzle.set(cell, None));
            let removed = accept(puzzle, solution, orbit);
            if removed {
                givens -= orbit.len();
            } else {
                orbit.iter().for_each(|cell| puzzle.set(cell, solution.get(cell)));
            }
            !removed
        });
    }

    /// Empties each group that leaves the solution unique. On large boards, `keep_singles`
    /// first makes this many times quicker.
    pub fn keep_unique(&mut self) {
        self.remove_where(&mut |puzzle, solution, orbit| {
            !kernel::can_differ(puzzle, solution, orbit)
        });
    }

    /// Empties each group that singles can fill again. Quick on every size.
    pub fn keep_singles(&mut self) {
        self.remove_where(&mut |puzzle, _, orbit| singles::reach(puzzle, orbit));
    }
}
