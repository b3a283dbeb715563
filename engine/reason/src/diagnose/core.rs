//! A first, small set of givens that have no solution together.

use crate::grid::{Cell, CellSet, Grid};
use crate::kernel::solutions_in_nodes;
use crate::random::Random;

/// How many orders of removal are tried.
const ORDERS: u64 = 48;
/// A puzzle that takes more nodes than this to refute is not worth shrinking many times.
const MOST_NODES: u64 = 32;

/// Drops givens from a puzzle with no solution, while it gets no harder to refute, in several
/// orders. Returns the smallest result, which may still hold spare givens.
pub(super) fn shrink(puzzle: &Grid) -> Grid {
    let whole = solutions_in_nodes(puzzle, 1, MOST_NODES);
    let mut best = puzzle.clone();
    let mut order: Vec<Cell> = puzzle.filled().iter().collect();
    let mut fewest = order.len();
    for attempt in 0..if whole.is_finished { ORDERS } else { 0 } {
        let random = &mut Random::new(0, attempt);
        random.shuffle(&mut order);
        // Most of the best so far goes last, so that a neighbour of it is likely to come out.
        let is_late = best.filled().iter().filter(|_| attempt % 2 == 1 && random.below(4) > 0);
        let late: CellSet = is_late.collect();
        let (mut core, mut kept) = (puzzle.clone(), 0);
        let early = order.iter().filter(|&&cell| !late.contains(cell));
        for &cell in early.chain(order.iter().filter(|&&cell| late.contains(cell))) {
            core.set(cell, None);
            let search = solutions_in_nodes(&core, 1, whole.nodes);
            if !search.is_finished || !search.solutions.is_empty() {
                core.set(cell, puzzle.get(cell));
                kept += 1;
            }
            if kept == fewest {
                break;
            }
        }
        if kept < fewest {
            (best, fewest) = (core, kept);
        }
    }
    best
}
