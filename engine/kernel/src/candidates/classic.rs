//! Probes on a classic, each a search of its own: its kernels start at no cost, and see pigeonholes.

use std::collections::VecDeque;

use super::Probes;
use crate::budget::Request;
use crate::classic::search;
use crate::grid::{Candidate, Cell, DigitSet, Grid, MAX_CELLS};
use crate::position::Position;

/// With fewer solutions than this, listing them is quicker than asking about each candidate.
const FEW: usize = 64;
/// A probe that takes more work goes to the back of the queue, so that quick answers come first.
const FIRST_ALLOWANCE: u64 = 100_000;
const ALLOWANCE_GROWTH: u64 = 4;
/// What reading a search's start and its solution take.
const OVERHEAD: u64 = 20;

pub(super) struct ClassicProbes {
    /// The start, less the candidates that are ruled out.
    position: Position,
    seen: [DigitSet; MAX_CELLS],
    /// Each candidate to probe, with its allowance. The first asks for any solutions at all.
    queue: VecDeque<(Option<Candidate>, u64)>,
    is_listed: bool,
    work: u64,
}

impl ClassicProbes {
    pub fn new(position: &Position) -> Self {
        Self {
            position: position.clone(),
            seen: [DigitSet::EMPTY; MAX_CELLS],
            queue: [(None, FIRST_ALLOWANCE)].into(),
            is_listed: false,
            work: 0,
        }
    }

    /// Notes up to `keep` solutions. Returns how many, and whether the search ended by itself.
    fn look(&mut self, grid: &Grid, keep: usize, budget: u64) -> (usize, bool) {
        let eliminated = Vec::from_iter(self.position.eliminated());
        let found = search(grid, &eliminated, Request { limit: keep as u64, keep, budget });
        self.work += OVERHEAD + if found.is_finished { found.spent } else { budget };
        for Candidate { cell, digit } in found.kept.iter().flat_map(Grid::digits) {
            self.seen[cell.index()].insert(digit);
        }
        (found.kept.len(), found.is_finished)
    }

    /// Returns whether the allowance was enough.
    fn list(&mut self, allowance: u64) -> bool {
        let (count, is_finished) = self.look(&self.position.grid().clone(), FEW, allowance);
        self.is_listed = is_finished && count < FEW;
        if !self.is_listed && count > 1 {
            let cells = self.position.empty_cells().iter();
            let all = cells.flat_map(|cell| self.position.candidates(cell).in_cell(cell));
            self.queue.extend(all.map(|candidate| (Some(candidate), FIRST_ALLOWANCE)));
        }
        is_finished || count > 1
    }

    /// Returns whether the allowance was enough.
    fn probe(&mut self, candidate: Candidate, allowance: u64) -> bool {
        if self.seen(candidate.cell).contains(candidate.digit) {
            return true;
        }
        let mut grid = self.position.grid().clone();
        grid.set(candidate.cell, Some(candidate.digit));
        let (count, is_finished) = self.look(&grid, 1, allowance);
        if is_finished && count == 0 {
            self.position.eliminate(candidate);
        }
        is_finished
    }
}

impl Probes for ClassicProbes {
    fn advance(&mut self, pause: u64, budget: u64) {
        while self.work < pause {
            let Some((target, allowance)) = self.queue.pop_front() else { return };
            let allowed = allowance.min(budget - self.work);
            let is_answered = match target {
                Some(candidate) => self.probe(candidate, allowed),
                None => self.list(allowed),
            };
            if !is_answered {
                self.queue.push_back((target, allowance.saturating_mul(ALLOWANCE_GROWTH)));
            }
        }
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn seen(&self, cell: Cell) -> DigitSet {
        self.seen[cell.index()]
    }

    fn undecided(&self, cell: Cell) -> DigitSet {
        if self.is_listed { DigitSet::EMPTY } else { self.position.options(cell) - self.seen(cell) }
    }
}
