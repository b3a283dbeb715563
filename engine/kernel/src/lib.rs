//! The fast solver and counter.

mod budget;
mod candidates;
mod canonical;
mod classic;
mod general;
mod nine;
#[cfg(test)]
mod plain;
mod reading;
pub mod samples;
mod simd;
mod variant;

use serde::Serialize;
use whydoku_board::{grid, position, random, rules, solution};

use crate::grid::{Candidate, CellSet, Grid};
use crate::position::Position;
use crate::rules::Model;
pub use budget::{DEFAULT_SOLVE_BUDGET, GaveUp, default_count_budget};
use budget::{Found, Request};
pub use candidates::{CandidateSearch, Candidates, candidates};
pub use canonical::canonical;
use general::WeightedSearch;
pub use reading::{prefaced, with_sense};
use simd::Instructions;

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Verdict {
    /// No solution.
    None,
    /// Exactly one.
    Unique,
    /// Two or more.
    Multiple,
    /// The puzzle is only [partly read](Model::is_partly_read), so nothing can be said.
    Unknown,
}

/// A verdict, with a solution when there is one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Solved {
    /// How many solutions there are.
    pub verdict: Verdict,
    /// The first solution found.
    pub solution: Option<Grid>,
}

/// What the fast solver starts from: a `&Grid`, or a `&Position` with its removed candidates.
#[derive(Clone, Copy, Debug)]
pub struct Start<'a> {
    grid: &'a Grid,
    position: Option<&'a Position>,
}

impl<'a> From<&'a Grid> for Start<'a> {
    fn from(grid: &'a Grid) -> Self {
        Self { grid, position: None }
    }
}

impl<'a> From<&'a Position> for Start<'a> {
    fn from(position: &'a Position) -> Self {
        Self { grid: position.grid(), position: Some(position) }
    }
}

impl Start<'_> {
    fn is_partly_read(self) -> bool {
        self.position.is_some_and(|position| position.model().is_partly_read())
    }

    /// [`Self::search`] for an answer, which a partly read puzzle does not have.
    fn answer(self, limit: u64, keep: usize, budget: u64) -> Result<Found, GaveUp> {
        if self.is_partly_read() {
            return Err(GaveUp::PARTLY_READ);
        }
        self.search(limit, keep, budget).finished()
    }

    /// Counts up to `limit` solutions, and keeps the first `keep`. This is where a kernel is chosen.
    fn search(self, limit: u64, keep: usize, budget: u64) -> Found {
        if limit == 0 {
            return Found { is_finished: true, ..Found::default() };
        }
        let request = Request { limit, keep, budget };
        match self.position {
            Some(position) if !position.model().is_classic() => {
                return variant::search(position, request, Instructions::Fastest);
            }
            None if !Model::classic(self.grid.geometry()).is_classic() => {
                return variant::search(&Position::new(self.grid), request, Instructions::Fastest);
            }
            _ => {}
        }
        let eliminated = Vec::from_iter(self.position.into_iter().flat_map(Position::eliminated));
        classic::search(self.grid, &eliminated, request)
    }
}

impl Solved {
    const UNKNOWN: Self = Self { verdict: Verdict::Unknown, solution: None };
}

impl Verdict {
    /// From a count that stops at two.
    pub fn of(solutions: usize) -> Self {
        [Self::None, Self::Unique, Self::Multiple][solutions]
    }
}

impl From<Found> for Solved {
    fn from(Found { count, mut kept, .. }: Found) -> Self {
        Self { verdict: Verdict::of(count as usize), solution: kept.pop() }
    }
}

/// Solves a puzzle and says whether its solution is the only one.
pub fn solve<'a>(start: impl Into<Start<'a>>) -> Solved {
    start.into().answer(2, 1, u64::MAX).map_or(Solved::UNKNOWN, Solved::from)
}

/// As [`solve`], but gives up once it has done `budget` units of work.
pub fn solve_within<'a>(start: impl Into<Start<'a>>, budget: u64) -> Result<Solved, GaveUp> {
    match start.into().answer(2, 1, budget) {
        Err(cause) if cause.is_partly_read => Ok(Solved::UNKNOWN),
        found => found.map(Solved::from),
    }
}

/// Any one solution, without looking for a second.
pub fn first<'a>(start: impl Into<Start<'a>>) -> Option<Grid> {
    solutions(start, 1).pop()
}

/// Counts the solutions, stopping at `limit`. A partly read puzzle has no count.
pub fn count<'a>(start: impl Into<Start<'a>>, limit: u64) -> Option<u64> {
    count_within(start, limit, u64::MAX).ok()
}

/// As [`count`], but gives up once it has done `budget` units of work.
pub fn count_within<'a>(
    start: impl Into<Start<'a>>,
    limit: u64,
    budget: u64,
) -> Result<u64, GaveUp> {
    Ok(start.into().answer(limit, 0, budget)?.count)
}

/// The first `limit` solutions; none of a partly read puzzle.
pub fn solutions<'a>(start: impl Into<Start<'a>>, limit: usize) -> Vec<Grid> {
    solutions_within(start, limit, u64::MAX).unwrap_or_default()
}

/// As [`solutions`], but gives up once it has done `budget` units of work.
pub fn solutions_within<'a>(
    start: impl Into<Start<'a>>,
    limit: usize,
    budget: u64,
) -> Result<Vec<Grid>, GaveUp> {
    Ok(start.into().answer(limit as u64, limit, budget)?.kept)
}

/// Solves many 9x9 puzzles: as [`count`] and [`solve`] would, in less
/// time.
///
/// In a line, `1` to `9` are givens and any other byte is an empty cell. `answer` is called for
/// each line in order, with its number of solutions up to `limit`, and the first of them, which
/// is all `.` when the number is 0.
pub fn solve_lines(lines: &[[u8; 81]], limit: u64, mut answer: impl FnMut(u64, &[u8; 81])) {
    let alone = |grid: &Grid, limit| {
        let Found { count, mut kept, .. } = Start::from(grid).search(limit, 1, u64::MAX);
        (count, kept.pop())
    };
    nine::solve_lines(lines, limit, alone, &mut answer);
}

/// Whether `puzzle` has a solution that differs from `solution` in one of the empty `cells`.
pub fn can_differ(puzzle: &Grid, solution: &Grid, cells: CellSet) -> bool {
    let mut puzzle = puzzle.clone();
    let mut known = cells.iter().filter_map(|cell| Some(Candidate::new(cell, solution.get(cell)?)));
    known.any(|candidate| {
        let differs = is_solvable_without(&puzzle, candidate);
        puzzle.set(candidate.cell, Some(candidate.digit));
        differs
    })
}

/// Whether a puzzle with one solution would have more without any one of its givens.
pub fn is_minimal(puzzle: &Grid) -> bool {
    puzzle.digits().all(|given| {
        let mut without = puzzle.clone();
        without.set(given.cell, None);
        is_solvable_without(&without, given)
    })
}

fn is_solvable_without(puzzle: &Grid, candidate: Candidate) -> bool {
    classic::search(puzzle, &[candidate], Request { limit: 1, keep: 0, budget: u64::MAX }).count > 0
}

/// A search that was allowed only so many nodes.
pub struct Bounded {
    pub solutions: Vec<Grid>,
    /// Whether it reached the limit on solutions, or found them all.
    pub is_finished: bool,
    /// The nodes that it took, about a microsecond each.
    pub nodes: u64,
}

/// Looks for `limit` solutions within a budget, of which `nodes` then tells how much it took.
pub fn solutions_for(position: &Position, limit: usize, budget: u64) -> Bounded {
    let found = Start::from(position).search(limit as u64, limit, budget);
    Bounded { solutions: found.kept, is_finished: found.is_finished, nodes: found.spent }
}

/// The work that a search does before it starts, and leaves out of its budget. It counts where many
/// small ones are made.
pub fn set_up_work(model: &Model) -> u64 {
    if model.is_classic() { 0 } else { variant::set_up_work(model) }
}

/// Looks for `limit` solutions in at most `nodes` nodes.
pub fn solutions_in_nodes(grid: &Grid, limit: usize, nodes: u64) -> Bounded {
    let mut search = WeightedSearch::new(grid, &[], limit as u64, limit);
    search.nodes = nodes;
    Instructions::Fastest.run(&mut search);
    Bounded {
        is_finished: search.is_finished(),
        nodes: nodes - search.nodes,
        solutions: search.kept,
    }
}
