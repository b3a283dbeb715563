use serde_json::json;

use super::*;
use crate::grid::{Candidate, Grid};
use crate::random::Random;
use crate::rules::samples::model;
use crate::rules::{Model, Preface};
use crate::solution::random_solution;
use crate::variant::tests::{killer, random_position};
use crate::{first, plain, samples};

fn digits_of(geometry: Geometry, solutions: &[Grid]) -> Vec<Vec<Digit>> {
    let digits = |cell| DigitSet::from_iter(solutions.iter().filter_map(|grid| grid.get(cell)));
    geometry.cells().iter().map(|cell| digits(cell).iter().collect()).collect()
}

/// A search of its own for each candidate that no solution so far has.
fn one_by_one(position: &Position) -> Vec<Vec<Digit>> {
    let mut solutions = Vec::from_iter(first(position));
    for cell in position.empty_cells() {
        for candidate in position.candidates(cell).in_cell(cell) {
            if solutions.iter().all(|grid| grid.get(cell) != Some(candidate.digit)) {
                let mut supposed = position.clone();
                supposed.place(candidate);
                solutions.extend(first(&supposed));
            }
        }
    }
    digits_of(position.geometry(), &solutions)
}

/// A classic less some givens, with a few digits placed and candidates removed, rightly or not.
fn played(size: usize, seed: u64, random: &mut Random) -> Position {
    let mut givens = samples::puzzle(size, seed);
    let lost = Vec::from_iter(givens.filled().iter().take(random.below(5)));
    lost.into_iter().for_each(|cell| givens.set(cell, None));
    let mut any = |most| {
        let count = random.below(most);
        let one = |_| {
            let cell = Cell::new(random.below(size * size));
            Candidate::new(cell, random.digit(givens.geometry().digits()).unwrap())
        };
        Vec::from_iter((0..count).map(one))
    };
    Position::after(&givens, &any(2), &any(size)).unwrap()
}

#[test]
fn they_are_the_digits_of_all_the_solutions() {
    const MOST: usize = 300;
    let random = &mut Random::new(25, 0);
    let mut positions = Vec::new();
    for (size, percent, boards) in [(4, 5, 100), (6, 18, 100), (9, 36, 30), (16, 60, 4)] {
        positions.extend((0..boards).map(|_| random_position(size, percent, random)));
    }
    for (size, boards) in [(4, 20), (6, 40), (9, 20)] {
        positions.extend((0..boards).map(|seed| played(size, seed, random)));
    }
    let mut kinds = [[0; 4]; 2];
    for position in &positions {
        let (count, all) = plain::search(position, MOST as u64, MOST);
        let is_listed = all.len() < MOST;
        let expected =
            if is_listed { digits_of(position.geometry(), &all) } else { one_by_one(position) };
        let found = candidates(position, u64::MAX).unwrap();
        assert!(found.complete && found.undecided.is_empty());
        assert_eq!(found.candidates, expected, "{} {:?}", position.grid(), position.model());
        let kind = if is_listed { count.min(2) as usize } else { 3 };
        kinds[usize::from(position.model().is_classic())][kind] += 1;
    }
    assert!(kinds.as_flattened().iter().all(|&count| count > 2), "{kinds:?}");
}

#[test]
fn an_empty_board_of_any_size_has_every_digit_everywhere() {
    for size in [4, 5, 8, 9, 16] {
        let empty = Position::new(&Grid::empty(Geometry::any(size).unwrap()));
        let found = candidates(&empty, 20_000_000).unwrap();
        assert!(found.complete && found.candidates.iter().all(|digits| digits.len() == size));
    }
}

#[test]
fn slices_add_up_to_the_whole_and_each_is_true() {
    let random = &mut Random::new(3, 0);
    let solution = random_solution(Geometry::new(9).unwrap(), random);
    let mut sparse = samples::puzzle(9, 1);
    sparse.filled().iter().take(6).for_each(|cell| sparse.set(cell, None));
    for position in [killer(&solution, 3, 0), sparse.into()] {
        let whole = candidates(&position, u64::MAX).unwrap();
        assert_eq!(whole.candidates, one_by_one(&position));
        let (mut search, mut slices) = (CandidateSearch::new(&position, u64::MAX).unwrap(), 0);
        while search.advance(200) {
            let Candidates { candidates, complete, undecided } = search.candidates();
            assert!(!complete);
            for ((found, open), all) in candidates.iter().zip(&undecided).zip(&whole.candidates) {
                assert!(found.iter().all(|digit| all.contains(digit) && !open.contains(digit)));
                assert!(all.iter().all(|digit| found.contains(digit) || open.contains(digit)));
            }
            slices += 1;
        }
        assert!(slices > 3);
        assert_eq!(search.candidates(), whole);
        assert!([0, 100].iter().all(|&budget| !candidates(&position, budget).unwrap().complete));
    }
}

#[test]
fn a_partly_read_puzzle_has_no_answer() {
    let mut preface = Preface::default();
    preface.leave_unread("ruleset");
    let empty = Grid::empty(Geometry::new(4).unwrap());
    for model in [Model::classic(empty.geometry()), model(4, json!({ "antiking": true })).unwrap()]
    {
        let position = Position::under(&model.with_preface(preface.clone()), &empty, &[], &[]);
        assert!(candidates(&position.unwrap(), u64::MAX).unwrap_err().is_partly_read);
    }
}
