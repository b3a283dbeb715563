use std::collections::BTreeSet;

use super::*;
use crate::catalogue::{Level, Technique};
use crate::grid::CellSet;
use crate::kernel::{Verdict, count, solve};
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;

fn options(size: usize, seed: u64) -> GenerateOptions {
    GenerateOptions { size, seed, ..GenerateOptions::default() }
}

#[test]
fn every_size_and_symmetry_gives_one_solution() {
    for size in Geometry::SIZES {
        for (seed, &symmetry) in (0..).zip(Symmetry::ALL) {
            let made = generate(&GenerateOptions { symmetry, ..options(size, seed) }).unwrap();
            let solved = solve(&made.puzzle);
            assert_eq!((solved.verdict, solved.solution), (Verdict::Unique, Some(made.solution)));
            assert!(symmetry.fits(made.puzzle.geometry(), made.puzzle.filled()));
        }
    }
}

#[test]
fn each_symmetry_pairs_the_cells_that_its_name_says() {
    let nine = Geometry::new(9).unwrap();
    let cell = |name| nine.cell_named(name).unwrap();
    let expected = [
        ("none", "r1c2"),
        ("rotational", "r1c2 r9c8"),
        ("quarter-turn", "r1c2 r2c9 r8c1 r9c8"),
        ("mirror", "r1c2 r1c8"),
        ("flip", "r1c2 r9c2"),
        ("diagonal", "r1c2 r2c1"),
        ("anti-diagonal", "r1c2 r8c9"),
        ("full", "r1c2 r1c8 r2c1 r2c9 r8c1 r8c9 r9c2 r9c8"),
    ];
    for (id, names) in expected {
        let orbit: CellSet = names.split(' ').map(cell).collect();
        assert!(id.parse::<Symmetry>().unwrap().orbits(nine).contains(&orbit), "{id}");
    }
}

#[test]
fn a_minimal_puzzle_needs_every_given() {
    let plain = Geometry::SIZES.map(|size| (size, Symmetry::None));
    for (size, symmetry) in plain.into_iter().chain([(9, Symmetry::Rotational)]) {
        let options = GenerateOptions { minimal: true, symmetry, ..options(size, 5) };
        let puzzle = generate(&options).unwrap().puzzle;
        assert_eq!(count(&puzzle, 2).unwrap(), 1);
        for cell in puzzle.filled() {
            let mut without = puzzle.clone();
            without.set(cell, None);
            assert_eq!(count(&without, 2).unwrap(), 2, "{puzzle}");
        }
    }
}

#[test]
fn large_boards_fall_to_singles() {
    for size in [12, 16] {
        let start = Position::new(&generate(&options(size, 3)).unwrap().puzzle);
        let mut logic = Logic::new(&start, &LogicOptions::default());
        assert!(logic.by_ref().all(|step| step.technique <= Technique::NakedSingle));
        assert!(logic.now().is_solved());
    }
}

#[test]
fn fill_gives_its_share_and_the_true_verdict() {
    for size in Geometry::SIZES {
        for percent in [100, 75, 50, 37, 25, 10, 0] {
            let made =
                generate(&GenerateOptions { fill: Some(percent), ..options(size, 2) }).unwrap();
            let share = (size * size) as f64 * f64::from(percent) / 100.0;
            assert_eq!(made.puzzle.filled().len(), share.round() as usize);
            assert_eq!(made.verdict, solve(&made.puzzle).verdict);
            let is_enough = percent >= if size <= 6 { 25 } else { 37 };
            assert_eq!(made.verdict, if is_enough { Verdict::Unique } else { Verdict::Multiple });
        }
    }
}

#[test]
fn every_4x4_grid_can_come_out() {
    let (geometry, random) = (Geometry::new(4).unwrap(), &mut Random::new(0, 0));
    let grids = (0..5000).map(|_| random_solution(geometry, random).to_string());
    assert_eq!(grids.collect::<BTreeSet<_>>().len(), 288);
}

#[test]
fn senseless_options_are_refused() {
    let refusal = |options| generate(&options).unwrap_err().to_string();
    assert!(refusal(options(5, 0)).starts_with("there is no board of size 5"));
    let filled = |percent| GenerateOptions { fill: Some(percent), ..options(9, 0) };
    assert_eq!(refusal(filled(101)), "fill is a percentage from 0 to 100, not 101");
    let both = GenerateOptions { minimal: true, ..filled(50) };
    assert_eq!(refusal(both), "fill and minimal cannot be used together");
}

#[test]
fn the_lists_of_a_seed_share_no_solution() {
    let levels = Level::ALL.iter().flat_map(|level| {
        [false, true].map(|needs| format!(r#""level": "{level}", "needsLevel": {needs}"#))
    });
    let variants =
        Variant::ALL.iter().map(|variant| format!(r#""variant": "{variant}", "level": "easy""#));
    let others = [
        r#""index": 0"#,
        r#""technique": "pointing""#,
        r#""technique": "xy-wing""#,
        r#""rating": [2.3, 2.6]"#,
        r#""rating": [2.3, 2.8]"#,
        r#""givens": [30, 34]"#,
        r#""givens": [30, 35]"#,
        r#""givens": [30, 34], "level": "easy""#,
        r#""fill": 50"#,
        r#""fill": 60"#,
        r#""variant": "thermo", "level": "medium""#,
    ];
    let mut solutions = BTreeSet::new();
    for order in levels.chain(variants).chain(others.map(String::from)) {
        let asked = serde_json::from_str(&format!("{{{order}}}")).unwrap();
        for index in 0..2 {
            let made = generate(&GenerateOptions { seed: 1, index, ..asked }).unwrap();
            assert!(solutions.insert(made.solution.to_string()), "{order}");
        }
    }
}

/// Users share seeds, so a change here needs a step in the changelog.
#[test]
fn seeds_keep_their_puzzles() {
    let line = |options| generate(&options).unwrap().puzzle.to_string();
    let lines = [
        line(options(4, 1)),
        line(options(6, 1)),
        line(options(9, 1)),
        line(GenerateOptions { index: 1, ..options(9, 1) }),
        line(GenerateOptions { symmetry: Symmetry::Rotational, ..options(9, u64::MAX) }),
        line(GenerateOptions { minimal: true, ..options(12, 1) }),
        line(options(16, 1)),
    ];
    assert_eq!(Vec::from_iter(include_str!("seeds.txt").lines()), lines);
}
