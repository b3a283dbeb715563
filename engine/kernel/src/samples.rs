//! Puzzles for the tests of the crates that lie below the generator.

use crate::grid::{Geometry, Grid};
use crate::is_solvable_without;
use crate::random::Random;
use crate::solution::random_solution;

/// A classic with one solution; minimal up to 12x12, so that some are hard.
pub fn puzzle(size: usize, seed: u64) -> Grid {
    let random = &mut Random::new(seed, 0);
    let mut grid = random_solution(Geometry::new(size).expect("a classic size"), random);
    let mut givens = Vec::from_iter(grid.digits());
    random.shuffle(&mut givens);
    givens.truncate(if size > 12 { 150 } else { size * size });
    for given in givens {
        grid.set(given.cell, None);
        if is_solvable_without(&grid, given) {
            grid.set(given.cell, Some(given.digit));
        }
    }
    grid
}
