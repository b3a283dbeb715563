//! Depth-first search over a list of open boards, which between them hold each solution once.

use fearless_simd::Simd;

use super::board::Propagator;
use super::choice::{Guess, Weights};
use super::network::Network;
use super::options::LANES;
use crate::budget::{Found, Request};
use crate::grid::{DigitSet, Geometry, Grid};
use crate::position::Position;
use crate::simd::{Instructions, Job};

/// A search that has found nothing with this much work starts again, on a thorough network.
const QUICK: u64 = 40_000;
/// The conflicts in a row that are first taken for a stall.
const FIRST_PATIENCE: u64 = 64;

pub fn search(position: &Position, request: Request, on: Instructions) -> Found {
    let quick = Network::new(position.model(), false);
    let mut search =
        RuleSearch::new(&quick, position, Request { budget: request.budget.min(QUICK), ..request });
    on.run(&mut search);
    if search.found.is_finished || request.budget <= QUICK {
        return search.found;
    }
    let thorough = Network::new(position.model(), true);
    if search.found.count == 0 && thorough.filters.len() > quick.filters.len() {
        search = RuleSearch::new(&thorough, position, request);
        search.board.work = QUICK;
    }
    search.request = request;
    on.run(&mut search);
    search.found
}

pub(super) struct RuleSearch<'a> {
    geometry: Geometry,
    request: Request,
    board: Propagator<'a>,
    weights: Weights,
    /// The guesses still to try, and for each the settled board that it applies to.
    guesses: Vec<Guess>,
    boards: Vec<[u16; LANES]>,
    stride: usize,
    conflicts: u64,
    patience: u64,
    pub found: Found,
}

impl<'a> RuleSearch<'a> {
    pub fn new(network: &'a Network<'a>, position: &Position, request: Request) -> Self {
        let (geometry, board) = (position.geometry(), Propagator::new(network, position));
        Self {
            geometry,
            request,
            stride: network.vectors + board.by_house.len(),
            board,
            weights: Weights::new(network),
            guesses: Vec::new(),
            boards: Vec::new(),
            conflicts: 0,
            patience: FIRST_PATIENCE,
            found: Found::default(),
        }
    }

    /// Goes back to the latest guess that is still to try.
    #[inline(always)]
    fn backtrack(&mut self) -> Option<Guess> {
        let guess = self.guesses.pop()?;
        let start = self.boards.len() - self.stride;
        self.board.restore(&self.boards[start..]);
        self.boards.truncate(start);
        Some(guess)
    }

    /// A stall is most often an early guess that left nothing to find. So the oldest open board
    /// goes next: unlike a restart, that loses no work.
    #[inline(always)]
    fn note_conflict(&mut self) {
        self.conflicts += 1;
        if self.conflicts >= self.patience && !self.guesses.is_empty() {
            self.guesses.rotate_left(1);
            self.boards.rotate_left(self.stride);
            (self.conflicts, self.patience) = (0, self.patience + self.patience / 2);
        }
    }

    fn take_solution(&mut self) {
        self.found.count += 1;
        self.conflicts = 0;
        if self.found.kept.len() < self.request.keep {
            let mut grid = Grid::empty(self.geometry);
            for cell in self.geometry.cells() {
                grid.set(cell, DigitSet::from_bits(self.board.options.0[cell.index()]).first());
            }
            self.found.kept.push(grid);
        }
    }
}

impl Job for RuleSearch<'_> {
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S) {
        while self.board.work < self.request.budget {
            let mut next = None;
            match self.board.settle(simd).map(|()| self.weights.choose(simd, &self.board.open)) {
                Ok(Some(Guess { cell, digits })) => {
                    self.board.save(&mut self.boards);
                    self.guesses.push(Guess { cell, digits: !digits });
                    next = Some(Guess { cell, digits });
                }
                Ok(None) => self.take_solution(),
                Err(failed) => {
                    self.weights.add(failed, self.board.filled);
                    self.note_conflict();
                }
            }
            let next = next.or_else(|| self.backtrack());
            let Some(guess) = next.filter(|_| self.found.count < self.request.limit) else {
                self.found.is_finished = true;
                break;
            };
            self.board.options[guess.cell] &= guess.digits;
        }
        self.found.spent = self.board.work.min(self.request.budget);
    }
}
