use super::*;
use crate::grid::{Alphabet, Cell, Digit, Geometry};
use crate::kernel::Verdict;
use crate::prose::{Language, Voice};
use crate::testing::{assert_holds, assert_reads_well, puzzle};
use crate::{ExplainOptions, GenerateOptions, Technique, explain, generate, solve, verify};

const TEACHING: [Solver; 4] = [Solver::BruteForce, Solver::Dynamic, Solver::Smart, Solver::Stack];

fn filled(size: usize, seed: u64, percent: u8) -> Grid {
    let options = GenerateOptions { size, seed, fill: Some(percent), ..Default::default() };
    generate(&options).unwrap().puzzle
}

/// The puzzle with one more given that clashes with none but is wrong.
fn spoiled(mut grid: Grid) -> Grid {
    let (position, solution) = (Position::new(&grid), solve(&grid).solution.unwrap());
    let mut candidates =
        position.empty_cells().iter().flat_map(|c| position.candidates(c).in_cell(c));
    let wrong = candidates.find(|c| solution.get(c.cell) != Some(c.digit)).unwrap();
    grid.set(wrong.cell, Some(wrong.digit));
    grid
}

fn options(solver: Solver, language: Language) -> ExplainOptions {
    let voice = Voice::new(language, Alphabet::Standard);
    ExplainOptions { solver, voice, max_steps: 3000, ..Default::default() }
}

#[test]
fn every_solver_agrees_with_the_fast_one_on_every_size() {
    for (size, seed) in Geometry::SIZES.into_iter().flat_map(|size| (0..4).map(move |s| (size, s)))
    {
        let sound = if size <= 9 { puzzle(size, seed) } else { filled(size, seed, 70) };
        for grid in [sound.clone(), spoiled(sound)] {
            for solver in TEACHING {
                let mut search = Search::new(&Position::new(&grid), solver).unwrap();
                search.run(search.budget());
                assert!(search.outcome().is_some(), "{solver} on {grid}");
                assert_eq!(search.solution(), solve(&grid).solution, "{solver} on {grid}");
            }
        }
    }
}

#[test]
fn every_trace_holds_and_reads_well() {
    let clashing: Grid = "1..1............".parse().unwrap();
    let mut grids = vec![clashing, Grid::empty(Geometry::new(6).unwrap()), filled(4, 0, 100)];
    for size in Geometry::SIZES {
        grids.extend([puzzle(size, 1), spoiled(puzzle(size, 2))]);
    }
    for (grid, solver) in grids.iter().flat_map(|grid| TEACHING.map(|solver| (grid, solver))) {
        for language in [Language::English, Language::BrazilianPortuguese] {
            let trace = explain(&Position::new(grid), &options(solver, language));
            trace.steps.iter().for_each(|step| assert_reads_well(&step.text, &step.spans));
            assert_holds(&trace);
        }
    }
}

#[test]
fn removed_candidates_are_never_tried() {
    let first = Candidate::new(Cell::new(0), Digit::new(1).unwrap());
    let start = Position::after(&Grid::empty(Geometry::new(4).unwrap()), &[], &[first]).unwrap();
    for solver in TEACHING {
        let trace = explain(&start, &options(solver, Language::English));
        assert_eq!((trace.result, verify(&(&trace).into())), (Outcome::Solved, Ok(())));
    }
}

#[test]
fn only_stack_infers_under_a_guess() {
    let sparse = Position::new(&filled(9, 3, 20));
    let infers_after_guess = |solver| {
        let steps = explain(&sparse, &options(solver, Language::English)).steps;
        let mut later = steps.iter().skip_while(|step| step.technique != Technique::Guess);
        later.any(|step| step.technique.rating().is_some())
    };
    assert_eq!(TEACHING.map(infers_after_guess), [false, false, false, true]);
}

#[test]
fn seeking_anywhere_gives_the_same_moment_in_bounded_memory() {
    // Nothing is given in the top half, so brute force is still at work after millions of steps.
    let mut grid = puzzle(16, 1);
    (0..128).for_each(|cell| grid.set(Cell::new(cell), None));
    let start = Search::new(&Position::new(&grid), Solver::BruteForce).unwrap();
    let mut replay = Replay::new(&start);
    for goal in [3_000_000, 5, 2_999_999, 0, 1_234_567, 1_234_566, 3_000_001] {
        while !replay.seek(goal, 100_000) {}
        let mut direct = start.clone();
        direct.run(goal);
        assert_eq!(replay.now().counts(), Counts { steps: goal, ..direct.counts() });
        assert_eq!(replay.now().position(), direct.position());
        assert_eq!(replay.steps(Voice::default()).next(), direct.next_step(Voice::default()));

        let shown: u64 = replay.tree().iter().map(|node| 1 + node.hidden).sum();
        assert_eq!(shown, replay.now().counts().guesses);
        let (nodes, checkpoints) = replay.stored_nodes_and_checkpoints();
        assert!(nodes < 2000 && checkpoints <= 256, "{nodes} nodes, {checkpoints} checkpoints");
    }
}

#[test]
fn a_seek_past_the_end_stops_at_the_solution() {
    let grid = puzzle(9, 1);
    let mut replay = Replay::new(&Search::new(&Position::new(&grid), Solver::Stack).unwrap());
    assert!(replay.seek(u64::MAX, u64::MAX));
    assert_eq!(replay.now().solution(), solve(&grid).solution);
    assert!(replay.seek(0, 1));
    assert_eq!(replay.furthest().outcome(), Some(Outcome::Solved));
}

#[test]
fn the_stack_agrees_with_the_fast_solver_on_sound_loose_and_broken_puzzles() {
    for seed in 0..20 {
        let mut grid = puzzle(9, seed);
        let given = grid.digits().next().unwrap();
        let digits = [Some(given.digit), None, Digit::new(given.digit.value() % 9 + 1)];
        grid.set(given.cell, digits[seed as usize % 3]);
        let mut teacher = Search::new(&Position::new(&grid), Solver::Stack).unwrap();
        teacher.run(u64::MAX);
        let solved = solve(&grid);
        assert_eq!(teacher.solution().is_some(), solved.solution.is_some(), "{grid}");
        if solved.verdict == Verdict::Unique {
            assert_eq!(teacher.solution(), solved.solution);
        }
    }
}
