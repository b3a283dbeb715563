//! Depth-first search over a list of open boards, which between them hold each solution once.

use fearless_simd::Simd;

use super::board::Propagator;
use super::choice::{Guess, Weights};
use super::network::Network;
use super::open::OpenBoards;
use crate::budget::{Found, Request};
use crate::grid::{DigitSet, Geometry, Grid};
use crate::position::Position;
use crate::simd::{Instructions, Job};

/// A search that has found nothing with this much work starts again, on a thorough network.
pub(super) const QUICK: u64 = 40_000;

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
    open: OpenBoards,
    pub found: Found,
}

impl<'a> RuleSearch<'a> {
    pub fn new(network: &'a Network, position: &Position, request: Request) -> Self {
        let (geometry, board) = (position.geometry(), Propagator::new(network, position));
        Self {
            geometry,
            request,
            board,
            weights: Weights::new(network),
            open: OpenBoards::new(),
            found: Found::default(),
        }
    }

    fn take_solution(&mut self) {
        self.found.count += 1;
        self.open.note_solution();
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
                    self.open.push(&mut self.board, Guess { cell, digits: !digits });
                    next = Some(Guess { cell, digits });
                }
                Ok(None) => self.take_solution(),
                Err(failed) => {
                    self.weights.add(failed, self.board.filled);
                    self.open.note_conflict();
                }
            }
            let next = next.or_else(|| self.open.pop(&mut self.board));
            let Some(guess) = next.filter(|_| self.found.count < self.request.limit) else {
                self.found.is_finished = true;
                break;
            };
            self.board.options[guess.cell] &= guess.digits;
        }
        self.found.spent = self.board.work.min(self.request.budget);
    }
}
