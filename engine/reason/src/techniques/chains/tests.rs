//! Tests of the chain finders and of those for almost locked sets, which share their parts.

use std::collections::BTreeSet;

use crate::catalogue::Technique;
use crate::grid::{Geometry, Grid};
use crate::position::Position;
use crate::techniques::{Budget, Findings, als};
use crate::testing::{assert_sound, puzzle, stalled, steps_of};

fn techniques() -> impl Iterator<Item = Technique> {
    super::FINDERS.iter().chain(als::FINDERS).map(|&(technique, _)| technique)
}

/// Where singles and locked candidates leave a puzzle.
fn after_locks(puzzle: &Grid) -> Position {
    stalled(&Position::new(puzzle), |technique| technique <= Technique::Claiming)
}

/// Checks up to `limit` steps of each technique, and gives the techniques that had any.
fn check(positions: impl Iterator<Item = Position>, limit: usize) -> BTreeSet<Technique> {
    let mut seen = BTreeSet::new();
    for position in positions {
        for technique in techniques() {
            for step in steps_of(technique, &position, limit) {
                assert_eq!(step.technique, technique);
                assert_sound(&position, &step);
                seen.insert(technique);
            }
        }
    }
    seen
}

#[test]
fn every_technique_turns_up_on_nine_by_nine_and_every_step_holds() {
    let seen = check((0..150).map(|seed| after_locks(&puzzle(9, seed))), usize::MAX);
    assert_eq!(seen, techniques().collect());
}

#[test]
fn steps_hold_on_every_size_while_simpler_ones_remain() {
    for (size, puzzles) in [(4, 30), (6, 30), (9, 5), (12, 3), (16, 2)] {
        let seen = check((0..puzzles).map(|seed| Position::new(&puzzle(size, seed))), 20);
        assert!(seen.contains(&Technique::Aic) && seen.contains(&Technique::AlsXz), "{size}");
    }
}

#[test]
fn steps_hold_where_there_are_several_solutions_or_none() {
    let spoil = |seed| {
        let mut position = after_locks(&puzzle(9, seed));
        let cell = position.cells_with(3).first()?;
        position.eliminate(position.candidates(cell).in_cell(cell).next()?);
        Some(position)
    };
    let loosen = |seed| {
        let mut grid = puzzle(9, seed);
        grid.set(grid.filled().first()?, None);
        Some(after_locks(&grid))
    };
    assert!(check((0..20).flat_map(|seed| [spoil(seed), loosen(seed)]).flatten(), 20).len() > 10);
}

#[test]
fn the_one_step_wanted_is_the_lowest_rated() {
    for position in (0..60).map(|seed| after_locks(&puzzle(9, seed))) {
        for technique in techniques().filter(|&it| it != Technique::GroupedAic) {
            let (one, all) =
                (steps_of(technique, &position, 1), steps_of(technique, &position, usize::MAX));
            assert_eq!(one.is_empty(), all.is_empty(), "{technique}");
            if !matches!(technique, Technique::XChain | Technique::XyChain | Technique::Aic) {
                assert_eq!(
                    one.first().map(|step| step.rating),
                    all.iter().map(|step| step.rating).min()
                );
            }
        }
    }
}

#[test]
fn an_empty_board_has_no_steps_and_takes_little_work() {
    for size in Geometry::SIZES {
        let position = Position::new(&Grid::empty(Geometry::new(size).unwrap()));
        let mut budget = Budget(1_000_000);
        let mut findings = Findings::new(usize::MAX, &mut budget);
        assert!(findings.find(techniques(), &position).is_empty());
        assert!(!budget.is_spent(), "{size}");
    }
}

#[test]
fn a_spent_budget_stops_the_search() {
    let position = Position::new(&puzzle(12, 0));
    for (technique, finder) in als::FINDERS {
        assert!(
            finder(&position, &mut Findings::new(usize::MAX, &mut Budget(1))).is_break(),
            "{technique}"
        );
    }
}
