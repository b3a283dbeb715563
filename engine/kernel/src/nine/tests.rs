use std::ops::ControlFlow;

use super::Nine;
use crate::budget::{Found, Request};
use crate::general::WeightedSearch;
use crate::grid::{Candidate, Cell, Digit, Grid};
use crate::position::Position;
use crate::random::Random;
use crate::samples::puzzle;
use crate::simd::Instructions;
use crate::{self as kernel, Verdict, solve_lines};

fn request(limit: u64, keep: usize) -> Request {
    Request { limit, keep, budget: u64::MAX }
}

/// Runs a search on the best vectors and on the plainest, which must take the very same path.
fn on_both(position: &Position, search: impl Fn(&Nine) -> Found) -> Found {
    let mut nine = Nine::new(position.grid(), &Vec::from_iter(position.eliminated())).unwrap();
    let found = search(&nine);
    nine.instructions = Instructions::Plainest;
    assert_eq!(search(&nine), found, "{}", position.grid());
    found
}

fn general(position: &Position, limit: u64, keep: usize) -> Found {
    let eliminated = Vec::from_iter(position.eliminated());
    let mut search = WeightedSearch::new(position.grid(), &eliminated, limit, keep);
    search.advance(u64::MAX);
    search.found()
}

fn shuffled_cells(random: &mut Random) -> Vec<Cell> {
    let mut cells: Vec<_> = (0..81).map(Cell::new).collect();
    random.shuffle(&mut cells);
    cells
}

/// Minimal puzzles, then each with a given lost, with one changed, and with most of them gone.
fn mixed_grids(puzzles: u64) -> Vec<Grid> {
    let grids = (0..puzzles).flat_map(|seed| {
        let whole = puzzle(9, seed);
        let mut givens = shuffled_cells(&mut Random::new(seed, 1));
        givens.retain(|&cell| whole.get(cell).is_some());
        let [mut lost, mut changed, mut sparse] = [(); 3].map(|()| whole.clone());
        lost.set(givens[0], None);
        changed.set(givens[0], Digit::new(seed as u8 % 9 + 1));
        givens.iter().skip(seed as usize % 16).for_each(|&cell| sparse.set(cell, None));
        [whole, lost, changed, sparse]
    });
    grids.collect()
}

fn assert_distinct_solutions(position: &Position, solutions: &[Grid]) {
    for (index, solution) in solutions.iter().enumerate() {
        assert!(Position::new(solution).is_solved(), "{solution}");
        let fits = |c: Candidate| position.has(c) || position.value(c.cell) == Some(c.digit);
        assert!(solution.digits().all(fits), "{solution}");
        assert!(!solutions[..index].contains(solution), "{solution}");
    }
}

fn assert_every_path_is_right(position: &Position) -> u64 {
    let found = on_both(position, |nine| nine.in_order(request(12, 12)));
    let besieged =
        on_both(position, |nine| nine.besiege(request(3, 3), &mut |_| ControlFlow::Continue(())));
    assert!(found.is_finished && besieged.is_finished, "{}", position.grid());
    assert_eq!(found.count, general(position, 12, 0).count, "{}", position.grid());
    assert_eq!(besieged.count, found.count.min(3), "{}", position.grid());
    assert_distinct_solutions(position, &besieged.kept);
    let census = on_both(position, |nine| nine.census(request(2000, 0)));
    assert_eq!(census.count, kernel::solutions(position, 2000).len() as u64, "{}", position.grid());
    assert_eq!(found.kept.len() as u64, found.count);
    assert_distinct_solutions(position, &found.kept);
    found.count
}

#[test]
fn every_path_finds_the_same_solutions_in_the_same_order() {
    let counts = mixed_grids(40).into_iter().map(|grid| assert_every_path_is_right(&grid.into()));
    let counts = Vec::from_iter(counts);
    assert!([0, 1, 2, 12].iter().all(|count| counts.contains(count)));
}

#[test]
fn removed_candidates_are_never_used() {
    let counts = Vec::from_iter((0..90).map(|seed| {
        let random = &mut Random::new(seed, 2);
        let solution = kernel::first(&puzzle(9, seed)).unwrap();
        let mut all = (0..81)
            .map(Cell::new)
            .flat_map(|cell| solution.geometry().digits().in_cell(cell))
            .filter(|c| seed % 9 == 0 || solution.get(c.cell) != Some(c.digit))
            .collect::<Vec<_>>();
        random.shuffle(&mut all);
        let removed = &all[..250 + 2 * seed as usize];
        let sukaku = Position::after(&Grid::empty(solution.geometry()), &[], removed).unwrap();
        assert_every_path_is_right(&sukaku)
    }));
    assert!([0, 1, 12].iter().all(|count| counts.contains(count)));
}

#[test]
fn a_limit_is_kept_exactly() {
    let empty = Grid::empty(puzzle(9, 0).geometry());
    for limit in [0, 1, 2, 50_000] {
        assert_eq!(kernel::count(&empty, limit).unwrap(), limit);
    }
    assert!(Nine::new(&puzzle(4, 0), &[]).is_none());
}

/// Random open grids, in which an early guess leaves a flaw that the rules cannot see.
fn traps() -> [Grid; 3] {
    [
        "......51.......76.....51.9.......9.......26...2..........5................6.....7",
        "56...9.....961......8.....7........4...........3........................9....7.5.",
        ".3..14...................5..4......1.........69.2............9....6....3.......4.",
    ]
    .map(|line| line.parse().unwrap())
}

#[test]
fn a_list_gets_the_answers_that_its_puzzles_get_alone() {
    let mut grids = mixed_grids(50);
    grids.extend(traps());
    Random::new(0, 3).shuffle(&mut grids);
    let texts = grids.iter().enumerate().map(|(index, grid)| {
        let text = grid.to_string().replace('.', [".", "0", "_", "\u{1}"][index % 4]);
        <[u8; 81]>::try_from(text.as_bytes()).unwrap()
    });
    let lines = Vec::from_iter(texts);
    // One at a time, in a pool that is never full, and in one that is refilled.
    for (limit, at_once) in [(0, 999), (1, 999), (2, 1), (2, 25), (2, 999), (30, 999)] {
        let mut answers = Vec::new();
        for lines in lines.chunks(at_once) {
            solve_lines(lines, limit, |count, first| answers.push((count, first.to_vec())));
        }
        let alone = grids.iter().map(|grid| {
            let first = kernel::first(grid).filter(|_| limit > 0);
            (
                kernel::count(grid, limit).unwrap(),
                first.map_or(".".repeat(81), String::from).into_bytes(),
            )
        });
        assert_eq!(answers, Vec::from_iter(alone));
    }
}

#[test]
fn a_search_lost_in_dead_ends_is_left_to_the_general_solver() {
    for grid in traps() {
        assert!(!Nine::new(&grid, &[]).unwrap().in_order(request(2, 1)).is_finished, "{grid}");
        let solutions = kernel::solutions(&grid, 5);
        assert_eq!(solutions.len(), 5);
        assert_distinct_solutions(&grid.into(), &solutions);
    }
}

#[test]
fn a_census_counts_exactly_what_a_walk_visits() {
    let counts = Vec::from_iter((0..12).map(|seed| {
        let mut grid = puzzle(9, seed);
        grid.filled().iter().take(3).for_each(|cell| grid.set(cell, None));
        let walked = Nine::new(&grid, &[]).unwrap().in_order(request(u64::MAX, 0));
        assert_eq!(kernel::count(&grid, u64::MAX).unwrap(), walked.count, "{grid}");
        walked.count
    }));
    assert!(counts.iter().any(|&count| count > 5000), "{counts:?}");
}

#[test]
fn a_budget_ends_a_count_with_what_it_found() {
    let empty = Grid::empty(puzzle(9, 0).geometry());
    let gave_up = kernel::count_within(&empty, u64::MAX, 10_000).unwrap_err();
    assert!(gave_up.found > 1000 && gave_up.solution.is_none());
    assert_eq!(kernel::count_within(&empty, 1000, 10_000), Ok(1000));
    for grid in traps() {
        assert_eq!(kernel::solve_within(&grid, 1000).unwrap_err().found, 0);
    }
}

/// Boards with no givens that have lost so many random candidates that few solutions are left.
#[test]
fn a_long_search_gives_the_first_solution_that_the_general_kernel_does() {
    let empty = Grid::empty(puzzle(9, 0).geometry());
    let digits = empty.geometry().digits();
    let lost = (0..40).filter(|&seed| {
        let mut all = Vec::from_iter((0..81).map(Cell::new).flat_map(|cell| digits.in_cell(cell)));
        Random::new(seed, 4).shuffle(&mut all);
        let position = Position::after(&empty, &[], &all[..270]).unwrap();
        let is_lost = on_both(&position, |nine| nine.in_order(request(2, 1))).count == 0;
        if is_lost {
            let (solved, expected) = (kernel::solve(&position), general(&position, 2, 1));
            assert_eq!(solved.verdict as u64, expected.count);
            assert_eq!(solved.solution.as_ref(), expected.kept.first());
        }
        is_lost
    });
    assert!(lost.count() > 0);
}

#[test]
fn three_digits_do_not_fit_in_two_cells() {
    let grid: Grid = format!("{:.<81}", ".9..........852.........285").parse().unwrap();
    assert_eq!(kernel::solve(&grid).verdict, Verdict::None);
}
