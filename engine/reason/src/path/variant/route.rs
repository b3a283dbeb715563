//! Key moves in order, with singles as far as they go between them.

use std::sync::Arc;

use super::moves::Move;
use crate::budget::Budget;
use crate::catalogue::{Rating, Technique};
use crate::grid::Grid;
use crate::path::goal::Goal;
use crate::path::singles::Singles;
use crate::position::Position;
use crate::step::Deduction;

/// A replay gives up when more moves than this cannot be made.
const MOST_WAITING: usize = 6;
/// The work of making a move and looking for singles, for each cell.
const MOVE_WORK: u64 = 2;

/// What a route must do, and what it may use.
pub(super) struct Terms {
    pub goal: Goal,
    pub ceiling: Option<Rating>,
    pub techniques: Vec<Technique>,
    pub singles: Singles,
    pub solutions: Vec<Grid>,
    pub budget: Budget,
}

impl Terms {
    pub fn allow(&self, step: &Deduction) -> bool {
        step.rating <= self.ceiling && self.techniques.contains(&step.technique)
    }

    pub fn make(&mut self, wanted: &Move, position: &Position) -> Option<Move> {
        wanted.made_in(position, &mut self.budget).filter(|made| self.allow(&made.deduction))
    }

    /// The position after a step and the singles that follow.
    pub fn after(&mut self, step: &Deduction, position: &Position) -> Position {
        let _ = self.budget.spend(MOVE_WORK * position.geometry().cell_count() as u64);
        let mut after = position.clone();
        step.apply(&mut after);
        self.singles.place_all(&mut after);
        after
    }
}

#[derive(Clone)]
pub(super) struct Route {
    pub moves: Vec<Arc<Move>>,
    /// Before each move, and after the last.
    positions: Vec<Arc<Position>>,
}

impl Route {
    pub fn from(start: Position) -> Self {
        Self { moves: Vec::new(), positions: vec![Arc::new(start)] }
    }

    /// Its first `count` moves.
    pub fn up_to(&self, count: usize) -> Self {
        Self { moves: self.moves[..count].to_vec(), positions: self.positions[..=count].to_vec() }
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    pub fn arrives(&self, terms: &Terms) -> bool {
        terms.goal.is_met(self.end())
    }

    /// The effort, and then how much there is to read.
    pub fn cost(&self) -> (usize, u64) {
        let sizes = self.moves.iter().map(|made| made.deduction.size());
        (self.moves.iter().map(|made| made.effort()).sum(), sizes.sum())
    }

    pub fn push(&mut self, made: Move, terms: &mut Terms) {
        self.positions.push(Arc::new(terms.after(&made.deduction, self.end())));
        self.moves.push(Arc::new(made));
    }

    /// The route with one move left out, if it still arrives. A later move that cannot be made
    /// in its turn waits until it can.
    pub fn without(&self, at: usize, terms: &mut Terms) -> Option<Self> {
        let (mut route, mut waiting) = (self.up_to(at), Vec::<&Move>::new());
        for next in at + 1..self.moves.len() {
            if waiting.is_empty() && *route.end() == *self.positions[next] {
                route.moves.extend_from_slice(&self.moves[next..]);
                route.positions.extend_from_slice(&self.positions[next + 1..]);
                break;
            }
            let mut tried = waiting.len();
            waiting.push(&self.moves[next]);
            while tried < waiting.len() && !route.arrives(terms) {
                if waiting[tried].is_idle(route.end()) {
                    waiting.remove(tried);
                } else if let Some(made) = terms.make(waiting[tried], route.end()) {
                    route.push(made, terms);
                    waiting.remove(std::mem::take(&mut tried));
                } else {
                    tried += 1;
                }
            }
            if waiting.len() > MOST_WAITING {
                break;
            }
        }
        route.arrives(terms).then_some(route)
    }
}
