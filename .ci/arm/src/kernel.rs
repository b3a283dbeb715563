//! Each search, on the fastest vectors and in plain integers. Both must take the very same path.

use std::ops::ControlFlow;

use crate::budget::{Found, Request};
use crate::general::WeightedSearch;
use crate::grid::{Cell, Digit, Geometry, Grid};
use crate::nine::Nine;
use crate::simd::Instructions;

const REQUEST: Request = Request { limit: 3, keep: 3, budget: u64::MAX };

fn on_both(grid: &Grid, search: impl Fn(Instructions) -> Found) -> u64 {
    let found = search(Instructions::Fastest);
    assert_eq!(found, search(Instructions::Plainest), "{grid}");
    assert!(found.is_finished, "{grid}");
    found.count
}

/// Some of a patterned solution's digits; for every third seed, with one more that may be wrong.
fn board(geometry: Geometry, percent: u64, seed: u64) -> Grid {
    let (size, height, width) = (geometry.size(), geometry.box_height(), geometry.box_width());
    let (mut grid, mut state) = (Grid::empty(geometry), seed);
    for cell in geometry.cells() {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let (row, column) = (geometry.row_of(cell), geometry.column_of(cell));
        let digit = Digit::new(((row % height * width + row / height + column) % size + 1) as u8);
        grid.set(cell, digit.filter(|_| (state >> 33) % 100 < percent));
    }
    if seed.is_multiple_of(3) {
        grid.set(Cell::new(1), Digit::new(4));
    }
    grid
}

fn count(grid: &Grid) -> u64 {
    let count = on_both(grid, |instructions| {
        let mut search = WeightedSearch::new(grid, &[], REQUEST.limit, REQUEST.keep);
        instructions.run(&mut search);
        Found { spent: u64::MAX - search.nodes, ..search.found() }
    });
    if grid.geometry().size() == 9 {
        let searches: [fn(&Nine) -> Found; 3] = [
            |nine| nine.in_order(REQUEST),
            |nine| nine.census(REQUEST),
            |nine| nine.besiege(REQUEST, &mut |_| ControlFlow::Continue(())),
        ];
        // Looking ahead on an open board is too slow under an emulator.
        let affordable = if grid.filled().len() > 40 { 3 } else { 2 };
        for search in &searches[..affordable] {
            let found = on_both(grid, |instructions| {
                let mut nine = Nine::new(grid, &[]).expect("the board is 9x9");
                nine.instructions = instructions;
                search(&nine)
            });
            assert_eq!(found, count, "{grid}");
        }
    }
    count
}

pub fn compare() {
    let mut verdicts = [0; 3];
    for (size, percent, boards) in [(6, 35, 2), (9, 35, 3), (9, 56, 6), (16, 62, 2)] {
        let geometry = Geometry::new(size).expect("a classic size");
        for seed in 0..boards {
            verdicts[count(&board(geometry, percent, seed)).min(2) as usize] += 1;
        }
    }
    assert!(verdicts[0] > 0 && verdicts[2] > 0, "{verdicts:?}");
    println!("NEON and plain integers agree; none, unique and multiple: {verdicts:?}");
}
