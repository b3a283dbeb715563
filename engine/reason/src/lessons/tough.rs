//! Puzzles that need one supposition inside another, which random digging almost never gives.

use crate::generate::{Dig, Symmetry};
use crate::grid::{Cell, CellSet, Geometry, Grid};
use crate::implications::{Implications, Inference};
use crate::kernel::solutions;
use crate::position::Position;
use crate::random::Random;

/// How many of the toughest puzzles so far are bred from.
const POOL: usize = 40;
/// The toughness from which single suppositions get stuck.
const STUCK: usize = 100_000_000;

/// Ever tougher puzzles, each bred from an earlier one by moving givens.
pub(super) struct Breeder {
    pool: Vec<(usize, Dig)>,
    random: Random,
}

impl Breeder {
    pub fn new(geometry: Geometry, mut random: Random) -> Self {
        let mut founder = || {
            let mut dig = Dig::new(geometry, Symmetry::None, &mut random);
            dig.keep_unique();
            (toughness(&dig), dig)
        };
        Self { pool: std::iter::repeat_with(&mut founder).take(POOL).collect(), random }
    }

    /// Tries one more child, and gives it if it joins the pool and single suppositions get stuck.
    pub fn breed(&mut self) -> Option<Dig> {
        let parent = &self.pool[self.random.below(POOL)].1.puzzle;
        let child = child(parent.clone(), &mut self.random)?;
        let score = toughness(&child);
        let weakest = (0..POOL).min_by_key(|&at| self.pool[at].0)?;
        if score <= self.pool[weakest].0 || self.pool.iter().any(|(other, _)| *other == score) {
            return None;
        }
        self.pool[weakest] = (score, child.clone());
        (score >= STUCK).then_some(child)
    }
}

/// A given of a parent gives way to one or two new ones, if that leaves one solution.
pub(super) fn child(mut puzzle: Grid, random: &mut Random) -> Option<Dig> {
    let geometry = puzzle.geometry();
    puzzle.set(any_of(puzzle.filled(), random)?, None);
    for _ in 0..=random.below(2) {
        let avoided = if random.below(5) > 0 { beside_givens(&puzzle) } else { puzzle.filled() };
        let cell = any_of(geometry.cells() - avoided, random)?;
        let seen = geometry.peers(cell).iter().filter_map(|peer| puzzle.get(peer)).collect();
        puzzle.set(cell, Some(random.digit(geometry.digits() - seen)?));
    }
    let [solution]: [Grid; 1] = solutions(&puzzle, 2).try_into().ok()?;
    let mut dig = cell_by_cell(puzzle, solution, random);
    dig.keep_unique();
    Some(dig)
}

/// A dig that tries the givens of `puzzle` in a random order.
pub(super) fn cell_by_cell(puzzle: Grid, solution: Grid, random: &mut Random) -> Dig {
    let mut orbits: Vec<CellSet> = puzzle.filled().iter().map(CellSet::of).collect();
    random.shuffle(&mut orbits);
    Dig { puzzle, solution, orbits, floor: 0 }
}

/// The givens, and the cells that share both a box and a line with one. The hardest puzzles known
/// have hardly any two givens that close.
fn beside_givens(puzzle: &Grid) -> CellSet {
    let geometry = puzzle.geometry();
    puzzle.filled().iter().fold(CellSet::EMPTY, |all, given| {
        let [row, column, block] = geometry.houses_of(given).map(|house| geometry.cells_of(house));
        all | (block & (row | column))
    })
}

pub(super) fn any_of(cells: CellSet, random: &mut Random) -> Option<Cell> {
    cells.iter().nth(random.below(cells.len()))
}

/// Removes, round by round, every candidate that one supposition refutes. Rounds that remove few
/// are tough, those that need more than singles are tougher, and getting stuck is toughest.
fn toughness(dig: &Dig) -> usize {
    type Follow = fn(&mut Implications<'_>) -> bool;
    const WAYS: [(usize, Follow); 2] = [
        (1, |board| board.follow_singles().is_some()),
        (100, |board| board.follow_patterns(0).is_some()),
    ];
    let (mut position, mut score) = (Position::new(&dig.puzzle), 0);
    loop {
        let mut board = Implications::new(&position);
        let wrong = board.false_marks(std::slice::from_ref(&dig.solution));
        if wrong.is_empty() {
            return score;
        }
        let mut rounds = WAYS.iter().map(|&(weight, follow)| {
            let mut refuted = wrong.clone();
            refuted.retain(|&mark| {
                board.reset();
                board.apply(Inference::Suppose(mark));
                follow(&mut board)
            });
            (weight, refuted)
        });
        let Some((weight, refuted)) = rounds.find(|(_, refuted)| !refuted.is_empty()) else {
            return STUCK + score;
        };
        score += weight * wrong.len().pow(2) / refuted.len();
        refuted
            .into_iter()
            .for_each(|mark| position.eliminate(dig.puzzle.geometry().candidate(mark)));
    }
}
