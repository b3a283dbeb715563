//! Key moves in order, with singles as far as they go between them, and how it is pruned.

use std::cmp::Reverse;
use std::sync::Arc;

use super::footprint::Footprint;
use super::goal::are_alike;
use super::moves::Move;
use super::pool::{Depth, Pool};
use crate::grid::CellSet;
use crate::position::Position;
use crate::techniques::forcing::lessened;

/// How many moves may wait in a brisk search, where stand-ins are few.
const MOST_WAITING: usize = 6;

#[derive(Clone)]
pub(super) struct Route {
    pub moves: Vec<Arc<Move>>,
    /// Before each move, and after the last.
    pub positions: Vec<Arc<Position>>,
}

/// The less the better: effort, then strangeness, then the more candidates removed.
pub(super) type Cost = (usize, usize, Reverse<usize>);

/// What to do with a move that an earlier change has left unfit, if the pool has no stand-in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unfit {
    Skip,
    /// Let it wait until it can be made, and give up if too many do.
    Wait,
    /// The same, after a search of the position for a stand-in.
    Search,
}

impl Route {
    pub fn new(start: &Position) -> Self {
        Self { moves: Vec::new(), positions: vec![Arc::new(start.clone())] }
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    pub fn push(&mut self, pool: &mut Pool, made: Arc<Move>) {
        self.positions.push(Arc::new(pool.after(&made, self.end())));
        self.moves.push(made);
    }

    pub fn first(&self, count: usize) -> Self {
        Self { moves: self.moves[..count].to_vec(), positions: self.positions[..=count].to_vec() }
    }

    pub fn cost(&self) -> Cost {
        let sum = |measure: fn(&Move) -> usize| self.moves.iter().map(|made| measure(made)).sum();
        (sum(Move::effort), sum(Move::strangeness), Reverse(sum(|made| made.victims.len())))
    }

    /// The route with `instead` made at one place, and then its own moves from `resumed` on.
    pub fn detour(&self, pool: &mut Pool, at: usize, instead: Arc<Move>, resumed: usize) -> Self {
        let mut route = self.first(at);
        route.push(pool, instead);
        route.follow(pool, &self.moves[resumed..], &self.positions[resumed..], Unfit::Skip);
        route
    }

    /// The route with one move left out, if it still reaches the goal.
    pub fn without(&self, pool: &mut Pool, at: usize, unfit: Unfit) -> Option<Self> {
        let mut route = self.first(at);
        route.follow(pool, &self.moves[at + 1..], &self.positions[at + 1..], unfit);
        pool.is_goal(route.end()).then_some(route)
    }

    /// Goes on with those of `rest` that are still of use, until the goal. If they are of a route,
    /// `passed` has its positions from there, and this rejoins it where it can.
    pub fn follow(
        &mut self,
        pool: &mut Pool,
        rest: &[Arc<Move>],
        passed: &[Arc<Position>],
        unfit: Unfit,
    ) {
        let mut waiting = Vec::new();
        pool.work += 4;
        for (at, next) in rest.iter().enumerate() {
            if waiting.is_empty() && passed.get(at).is_some_and(|it| are_alike(it, self.end())) {
                self.moves.extend_from_slice(&rest[at..]);
                return self.positions.extend_from_slice(&passed[at + 1..]);
            }
            let mut tried = waiting.len();
            waiting.push(next);
            while tried < waiting.len() && !pool.is_goal(self.end()) {
                if waiting[tried].is_idle(self.end()) {
                    waiting.remove(tried);
                } else if let Some(made) = self.made_next(pool, waiting[tried], unfit) {
                    self.push(pool, made);
                    waiting.remove(std::mem::take(&mut tried));
                } else {
                    tried += 1;
                }
            }
            if unfit == Unfit::Skip {
                waiting.clear();
            } else if waiting.len() > if pool.is_brisk { MOST_WAITING } else { 0 } {
                return;
            }
        }
    }

    fn made_next(&self, pool: &mut Pool, wanted: &Arc<Move>, unfit: Unfit) -> Option<Arc<Move>> {
        let made = pool.remake(wanted, self.end());
        if made.is_some() || unfit != Unfit::Search {
            return made;
        }
        pool.argue_for(wanted, self.end());
        pool.explore(self.end(), Depth::Patterns);
        pool.remake(wanted, self.end())
    }
}

/// A route that is dropping the moves that it can do without. The latest goes first, so that each
/// is tried against moves that are known to be needed.
pub(super) struct Pruning {
    pub route: Route,
    untried: usize,
    has_gained: bool,
}

impl Pruning {
    pub fn of(route: Route) -> Self {
        Self { untried: route.moves.len(), route, has_gained: false }
    }

    /// Tries without one move, and says whether there was one to try.
    pub fn advance(&mut self, pool: &mut Pool) -> bool {
        // With no sweeps to come, a pass that has gained is run again.
        if pool.is_brisk && self.untried == 0 && std::mem::take(&mut self.has_gained) {
            self.untried = self.route.moves.len();
        }
        if self.untried == 0 || pool.is_over_budget() {
            return false;
        }
        self.untried -= 1;
        let shorter = self.route.without(pool, self.untried, Unfit::Wait);
        if let Some(shorter) = shorter.filter(|shorter| shorter.cost() < self.route.cost()) {
            (self.route, self.has_gained) = (shorter, true);
        } else if let Some(shorter) = self.with_a_case_fewer(pool) {
            (self.route, self.has_gained) = (shorter, true);
            self.untried += usize::from(self.untried < self.route.moves.len());
        }
        true
    }

    /// A move of several chains may be needed for only some of them.
    fn with_a_case_fewer(&self, pool: &mut Pool) -> Option<Route> {
        let (whole, at) = (&self.route, self.untried);
        lessened(&whole.moves[at].deduction).into_iter().find_map(|less| {
            let mut route = whole.first(at);
            route.push(pool, Arc::new(Move::new(&whole.positions[at], less, None)));
            route.follow(pool, &whole.moves[at + 1..], &whole.positions[at + 1..], Unfit::Wait);
            (pool.is_goal(route.end()) && route.cost() < whole.cost()).then_some(route)
        })
    }
}

/// A first, cheap cut of the steps `taken` from `start`: those that no later one leans on go. The
/// `open` cells still lose all that they did.
pub(super) fn drop_unused(start: &Position, taken: &mut Vec<Arc<Move>>, open: CellSet) {
    // What a later step looks at, unless a placed digit clears it first.
    let mut watched = Footprint::NONE;
    watched.add(open, start.geometry().digits());
    taken.reverse();
    taken.retain(|made| {
        let place = &made.deduction.place;
        if place.is_empty() && !made.victims.iter().any(|&gone| watched.has(gone)) {
            return false;
        }
        for placed in place {
            let peers = start.houses().peers(placed.cell).iter();
            peers.for_each(|peer| watched.0[peer.index()].remove(placed.digit));
            watched.0[placed.cell.index()] = Default::default();
        }
        made.views.iter().for_each(|view| watched.0[view.cell.index()] |= view.digits);
        true
    });
    taken.reverse();
}
