//! Depth-first search over a list of open boards, which between them hold each solution once.

use fearless_simd::prelude::*;

use super::board::{LaneBoard, Layout};
use super::choice::Weights;
use super::matching;
use super::rules::{Conflicts, propagate};
use super::vector::{LaneBits, Vector};
use crate::budget::Found;
use crate::grid::{Candidate, Grid};
use crate::simd::{Instructions, Job};

/// The conflicts in a row that are taken for a stall, at first and at most.
const FIRST_PATIENCE: u32 = 32;
const MOST_PATIENCE: u32 = 2048;
/// Past this many open boards the search stays depth-first, so that memory is bounded.
const MOST_OPEN: usize = 4096;
/// What a node takes from a budget.
const NODE_COST: u64 = 10;

struct Open {
    board: LaneBoard,
    filter: Filter,
}

/// Whether a board is to go through [`matching::filter`].
#[derive(Clone, Copy, PartialEq, Eq)]
enum Filter {
    NotNeeded,
    Due,
}

/// A search for the solutions of one board.
pub struct WeightedSearch {
    layout: &'static Layout,
    open: Vec<Open>,
    weights: Weights,
    patience: u32,
    conflicts: u32,
    limit: u64,
    keep: usize,
    spent: u64,
    /// How many more boards may be examined.
    pub nodes: u64,
    /// How many solutions were found.
    pub count: u64,
    /// The first `keep` of them.
    pub kept: Vec<Grid>,
}

impl WeightedSearch {
    pub fn new(grid: &Grid, eliminated: &[Candidate], limit: u64, keep: usize) -> Self {
        let layout = Layout::of(grid.geometry());
        Self {
            layout,
            open: vec![Open { board: layout.board(grid, eliminated), filter: Filter::NotNeeded }],
            weights: Weights::new(),
            patience: FIRST_PATIENCE,
            conflicts: 0,
            limit,
            keep,
            spent: 0,
            nodes: u64::MAX,
            count: 0,
            kept: Vec::new(),
        }
    }

    /// Whether the count is final.
    pub fn is_finished(&self) -> bool {
        self.count >= self.limit || self.open.is_empty()
    }

    /// Lowers the limit.
    pub fn stop_at(&mut self, limit: u64) {
        self.limit = self.limit.min(limit);
    }

    /// Goes on within `budget`, and returns how much of it that took.
    pub fn advance(&mut self, budget: u64) -> u64 {
        self.nodes = budget / NODE_COST;
        Instructions::Fastest.run(self);
        let spent = if self.is_finished() { budget - self.nodes * NODE_COST } else { budget };
        self.spent += spent;
        spent
    }

    pub fn found(self) -> Found {
        let is_finished = self.is_finished();
        Found { count: self.count, kept: self.kept, is_finished, spent: self.spent }
    }
}

impl Job for WeightedSearch {
    /// Searches until it is finished or out of nodes.
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S) {
        let zero = Vector::splat(simd, 0);
        let mut conflicts =
            Conflicts { rows: [zero; 16], columns: zero, boxes: [zero; 4], cells: zero };
        let mut rows = [zero; 16];
        while self.count < self.limit && self.nodes > 0 {
            let Some(Open { board, filter }) = self.open.last_mut() else { return };
            self.nodes -= 1;
            for row in 0..16 {
                rows[row] = board[row].load(simd);
            }
            if !propagate(&mut rows, self.layout, &mut conflicts) {
                self.weights.add(&conflicts);
                self.open.pop();
                self.note_conflict();
                continue;
            }
            for row in 0..16 {
                board[row] = rows[row].store();
            }
            if *filter == Filter::Due {
                self.filter_latest();
            } else if let Some(spot) = self.weights.choose(&rows) {
                let mut guess = *board;
                spot.place(&mut guess);
                spot.remove(board);
                self.open.push(Open { board: guess, filter: Filter::NotNeeded });
            } else {
                self.take_solution();
            }
        }
    }
}

impl WeightedSearch {
    /// Filters the latest board, which stays due for as long as that changes it.
    fn filter_latest(&mut self) {
        let Some(Open { board, filter }) = self.open.last_mut() else { return };
        let before = *board;
        if !matching::filter(board) {
            self.open.pop();
        } else if *board == before {
            *filter = Filter::NotNeeded;
        }
    }

    fn take_solution(&mut self) {
        let solved = self.open.pop().filter(|_| self.kept.len() < self.keep);
        self.kept.extend(solved.map(|solved| self.layout.grid(&solved.board)));
        self.count += 1;
        self.conflicts = 0;
    }

    /// A stall is most often a pigeonhole, or an early guess that left nothing to find. So every
    /// open board is to be filtered, and the oldest goes next: unlike a restart, that loses no work.
    #[inline]
    fn note_conflict(&mut self) {
        self.conflicts += 1;
        if self.conflicts < self.patience {
            return;
        }
        self.open.iter_mut().for_each(|open| open.filter = Filter::Due);
        if (1..MOST_OPEN).contains(&self.open.len()) {
            self.open.rotate_left(1);
        }
        self.conflicts = 0;
        self.patience = MOST_PATIENCE.min(2 * self.patience);
    }
}
