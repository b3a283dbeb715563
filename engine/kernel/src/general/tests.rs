use super::WeightedSearch;
use crate::grid::{Candidate, Cell, Geometry, Grid};
use crate::plain;
use crate::position::Position;
use crate::random::Random;
use crate::samples::puzzle;
use crate::simd::Instructions;
use crate::solution::random_solution;

fn random_candidate(geometry: Geometry, random: &mut Random) -> Candidate {
    let cell = Cell::new(random.below(geometry.cell_count()));
    Candidate::new(cell, random.digit(geometry.digits()).unwrap())
}

/// Searches with the best vector and the portable one, which must take the very same path.
fn search(grid: &Grid, eliminated: &[Candidate], limit: u64, nodes: u64) -> WeightedSearch {
    let [mut best, mut portable] =
        [(); 2].map(|()| WeightedSearch::new(grid, eliminated, limit, 3));
    (best.nodes, portable.nodes) = (nodes, nodes);
    Instructions::Fastest.run(&mut best);
    Instructions::Plainest.run(&mut portable);
    assert!(best.is_finished(), "{grid} took over {nodes} nodes");
    assert_eq!((best.count, best.nodes), (portable.count, portable.nodes), "{grid}");
    assert_eq!(best.kept, portable.kept);
    for solution in &best.kept {
        assert!(Position::new(solution).is_solved());
        assert!(grid.digits().all(|given| solution.get(given.cell) == Some(given.digit)));
        assert!(eliminated.iter().all(|gone| solution.get(gone.cell) != Some(gone.digit)));
    }
    best
}

#[test]
fn counts_match_plain_search_on_every_size() {
    let random = &mut Random::new(1, 0);
    for (size, percent) in [(4, 20), (6, 30), (9, 40), (12, 48), (16, 55)] {
        let geometry = Geometry::new(size).unwrap();
        let mut verdicts = [0; 3];
        for _ in 0..80 {
            let mut grid = random_solution(geometry, random);
            let emptied = geometry.cells().iter().filter(|_| random.below(100) >= percent);
            emptied.for_each(|cell| grid.set(cell, None));
            let [typo, gone] = [(); 2].map(|()| random_candidate(geometry, random));
            if random.below(4) == 0 {
                grid.set(typo.cell, Some(typo.digit));
            }
            let eliminated = Vec::from_iter(grid.get(gone.cell).is_none().then_some(gone));
            let position = Position::after(&grid, &[], &eliminated).unwrap();
            let (expected, _) = plain::search(&position, 40, 0);
            assert_eq!(search(&grid, &eliminated, 40, 10_000).count, expected, "{grid}");
            verdicts[expected.min(2) as usize] += 1;
        }
        assert!(!verdicts.contains(&0), "{size}: {verdicts:?}");
    }
}

#[test]
fn there_are_288_grids_of_4x4() {
    let empty = Grid::empty(Geometry::new(4).unwrap());
    assert_eq!([0, 1000].map(|limit| search(&empty, &[], limit, 1000).count), [0, 288]);
}

#[test]
fn a_long_search_finds_each_solution_once() {
    let mut grid = puzzle(12, 0);
    let cell = grid.filled().first().unwrap();
    grid.set(cell, None);
    let count = |grid: &Grid| search(grid, &[], u64::MAX, 500_000).count;
    let total = count(&grid);
    let parts = grid.geometry().digits().iter().map(|digit| {
        grid.set(cell, Some(digit));
        count(&grid)
    });
    assert!(total > 1);
    assert_eq!(parts.sum::<u64>(), total);
}

#[test]
fn pigeonholes_are_refuted_without_trying_every_order() {
    let geometry = Geometry::new(16).unwrap();
    let row = geometry.houses()[5];
    for house in [row, geometry.houses()[16 + 10], geometry.houses()[32 + 7]] {
        let cells = geometry.members(house)[..9].iter();
        let eliminated =
            cells.flat_map(|&cell| geometry.digits().in_cell(cell).skip(8)).collect::<Vec<_>>();
        assert_eq!(search(&Grid::empty(geometry), &eliminated, 2, 1000).count, 0);
    }
}

#[test]
fn sparse_boards_have_no_heavy_tail() {
    let random = &mut Random::new(2, 0);
    let geometry = Geometry::new(16).unwrap();
    for _ in 0..100 {
        let mut position = Position::new(&Grid::empty(geometry));
        for _ in 0..100 + random.below(200) {
            let candidate = random_candidate(geometry, random);
            if position.has(candidate) {
                position.place(candidate);
            }
        }
        search(position.grid(), &[], 2, 5000);
    }
}
