//! A list of key moves, and the ways to change one.

use std::cmp::Reverse;

use super::pool::{Depth, MoveId, Pool};
use crate::position::Position;

/// Key moves in order, each with the position before it, and the position after the last.
#[derive(Clone)]
pub(super) struct Plan {
    pub moves: Vec<MoveId>,
    pub positions: Vec<Position>,
}

/// The less the better: effort, then strangeness, then the more candidates removed.
pub(super) type Cost = (usize, usize, Reverse<usize>);

/// What to do with a move that an earlier change has left unfit, if the pool has no stand-in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unfit {
    Skip,
    GiveUp,
    /// Search the position for a stand-in, and else give up.
    Search,
}

impl Plan {
    pub fn new(start: &Position) -> Self {
        Self { moves: Vec::new(), positions: vec![start.clone()] }
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    pub fn push(&mut self, pool: &mut Pool, id: MoveId) {
        let mut position = self.end().clone();
        pool.make(id, &mut position);
        self.moves.push(id);
        self.positions.push(position);
    }

    pub fn first(&self, count: usize) -> Self {
        Self { moves: self.moves[..count].to_vec(), positions: self.positions[..=count].to_vec() }
    }

    pub fn cost(&self, pool: &Pool) -> Cost {
        cost(pool, &self.moves)
    }

    /// Goes on with those of `rest` that are still of use, until the goal.
    pub fn follow(&mut self, pool: &mut Pool, rest: &[MoveId]) {
        let (moves, _) = replay(pool, self.end(), rest, Unfit::Skip);
        moves.into_iter().for_each(|id| self.push(pool, id));
    }

    /// Leaves out the move at `at`, if the goal is still reached at a cost that is `welcome`.
    pub fn leave_out(
        &mut self,
        pool: &mut Pool,
        at: usize,
        unfit: Unfit,
        welcome: impl Fn(Cost, Cost) -> bool,
    ) -> bool {
        let (rest, is_whole) = replay(pool, &self.positions[at], &self.moves[at + 1..], unfit);
        if !is_whole || !welcome(cost(pool, &rest), cost(pool, &self.moves[at..])) {
            return false;
        }
        self.moves.truncate(at);
        self.positions.truncate(at + 1);
        rest.into_iter().for_each(|id| self.push(pool, id));
        true
    }

    /// Drops the moves that it can do without, the latest first, so that each is tried against
    /// moves that are known to be needed.
    pub fn prune(&mut self, pool: &mut Pool) {
        for at in (0..self.moves.len()).rev() {
            self.leave_out(pool, at, Unfit::GiveUp, |new, old| new < old);
        }
    }
}

fn cost(pool: &Pool, moves: &[MoveId]) -> Cost {
    let moves = || moves.iter().map(|&id| &pool.moves[id]);
    (
        moves().map(|made| made.effort()).sum(),
        moves().map(|made| made.strangeness()).sum(),
        Reverse(moves().map(|made| made.victims.len()).sum()),
    )
}

/// The moves, or their stand-ins, that are made from `start`, and whether they reach the goal.
fn replay(
    pool: &mut Pool,
    start: &Position,
    moves: &[MoveId],
    unfit: Unfit,
) -> (Vec<MoveId>, bool) {
    let (mut position, mut made) = (start.clone(), Vec::with_capacity(moves.len()));
    pool.work += 4;
    for &wanted in moves {
        if pool.is_goal(&position) {
            break;
        }
        if pool.moves[wanted].is_idle(&position) {
            continue;
        }
        let fits = pool.moves[wanted].fits(&position);
        let mut next = if fits { Some(wanted) } else { pool.stand_in(wanted, &position) };
        if next.is_none() && unfit == Unfit::Search {
            pool.argue_for(wanted, &position);
            pool.explore(&position, Depth::Patterns);
            next = pool.stand_in(wanted, &position);
        }
        match next {
            Some(id) => {
                pool.make(id, &mut position);
                made.push(id);
            }
            None if unfit == Unfit::Skip => {}
            None => break,
        }
    }
    (made, pool.is_goal(&position))
}
