//! Long lists of puzzles, straight from text to text.

use super::bytes::TEXT;
use super::layout::{Triads, UNRESTRICTED};
use super::pool::{Batch, Tally};
use super::search::OrderedSearch;
use super::vector::OnVectors;
use crate::grid::{Geometry, Grid};
use crate::simd::Instructions;

type Line = [u8; 81];
/// Counts up to a limit, and gives the first solution.
type Elsewhere = fn(&Grid, u64) -> (u64, Option<Grid>);

/// Puzzles searched together: enough that the pool is mostly full, few enough to stay in the cache.
const BATCH: usize = 512;
/// Fewer than this do not repay setting up a pool.
const FEW: usize = 8;
const NO_SOLUTION: Line = [b'.'; 81];

/// Answers each line in order. A line that is lost in dead ends goes to `elsewhere`.
pub fn solve_lines(
    lines: &[Line],
    limit: u64,
    elsewhere: Elsewhere,
    answer: &mut dyn FnMut(u64, &Line),
) {
    let mut report = |line: &Line, tally: &Tally| match tally.count {
        _ if tally.is_abandoned => solve_alone(line, limit, elsewhere, answer),
        0 => answer(0, &NO_SOLUTION),
        count => answer(count, &tally.first.digits::<TEXT>()),
    };
    // WebAssembly is asked for a line at a time, and is spared the pool's code.
    if cfg!(target_arch = "wasm32") || lines.len() < FEW || limit == 0 {
        return lines.iter().for_each(|line| report(line, &tally_of(line, limit)));
    }
    let (mut tallies, mut trails) = (Vec::new(), Vec::new());
    for batch in lines.chunks(BATCH) {
        tallies.clear();
        tallies.resize(batch.len(), Tally::default());
        let mut job = Batch { lines: batch, tallies: &mut tallies, limit, trails: &mut trails };
        Instructions::Fastest.run(&mut OnVectors(&mut job));
        batch.iter().zip(&tallies).for_each(|(line, tally)| report(line, tally));
    }
}

fn tally_of(line: &Line, limit: u64) -> Tally {
    let mut tally = Tally::default();
    let listener = &mut |solution: &_| tally.record(solution, limit);
    let (puzzle, allowed) = (Triads::of_givens::<TEXT>(line), &UNRESTRICTED);
    let mut search =
        OrderedSearch { puzzle, allowed, budget: u64::MAX, listener, is_abandoned: false };
    if limit > 0 {
        Instructions::Fastest.run(&mut search);
    }
    Tally { is_abandoned: search.is_abandoned, ..tally }
}

#[cold]
fn solve_alone(line: &Line, limit: u64, elsewhere: Elsewhere, answer: &mut dyn FnMut(u64, &Line)) {
    let givens = line.map(|byte| if byte.is_ascii_digit() { byte - TEXT } else { 0 });
    let grid = Grid::from_values(Geometry::new(9).expect("9x9 is a board"), &givens);
    let (count, first) = elsewhere(&grid, limit);
    let values: Option<Line> = first.and_then(|solution| solution.values().try_into().ok());
    answer(count, &values.map_or(NO_SOLUTION, |values| values.map(|value| value + TEXT)));
}
