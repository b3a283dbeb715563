//! The search: the simplest path is pruned, and then descents from places on the best route are.

use super::descent::Descent;
use super::moves::Move;
use super::route::{Route, Terms};
use super::unused::drop_unused;
use crate::budget::Budget;
use crate::grid::CellSet;
use crate::logic::Logic;
use crate::path::goal::Goal;
use crate::path::singles::Singles;
use crate::position::Position;
use crate::random::Random;
use crate::step::Deduction;

/// The search has a budget of its own, this part of the simplest path's.
const BUDGET_PARTS: u64 = 4;
/// No further descent starts after this much work, or after this many in a row have gained nothing.
const WORTHWHILE: u64 = 24_000_000;
const PATIENCE: u64 = 4;

enum Task {
    /// The moves before `untried` are still to be left out. A pass that gains is run again.
    Pruning {
        route: Route,
        untried: usize,
        has_gained: bool,
    },
    Descending(Box<Descent>),
    Done,
}

impl Task {
    fn pruning(route: Route) -> Self {
        Self::Pruning { untried: route.moves.len(), route, has_gained: false }
    }
}

pub(in crate::path) struct Shortener {
    terms: Terms,
    allowance: u64,
    best: Route,
    task: Task,
    descents: u64,
    /// How many there had been when the best route was found.
    best_descent: u64,
}

impl Shortener {
    /// `taken` is the simplest path, which led `logic` from `start` to where it is. No single is
    /// open at `start`.
    pub fn new(
        start: &Position,
        taken: Vec<Deduction>,
        logic: Logic,
        goal: CellSet,
        budget: u64,
    ) -> Self {
        let allowance = budget / BUDGET_PARTS;
        let mut end = logic.now().clone();
        let mut terms = Terms {
            goal: Goal::Fill(goal),
            ceiling: taken.iter().filter_map(|step| step.rating).max(),
            singles: Singles::among(&logic.techniques),
            techniques: logic.techniques,
            solutions: logic.solutions,
            budget: Budget(allowance),
        };
        terms.singles.place_all(&mut end);
        terms.goal.settle_for(&end);
        let used = drop_unused(start, taken, terms.goal.open_cells());
        let mut best = Route::from(start.clone());
        for step in used.into_iter().filter(|it| !it.technique.is_single()) {
            if !best.arrives(&terms) {
                best.push(Move::new(best.end(), step), &mut terms);
            }
        }
        let task = Task::pruning(best.clone());
        Self { terms, allowance, best, task, descents: 0, best_descent: 0 }
    }

    pub fn work(&self) -> u64 {
        self.allowance - self.terms.budget.0
    }

    pub fn is_done(&self) -> bool {
        matches!(self.task, Task::Done)
    }

    pub fn singles(&self) -> &Singles {
        &self.terms.singles
    }

    /// Those of the best route so far.
    pub fn key_moves(&self) -> impl Iterator<Item = Deduction> {
        self.best.moves.iter().map(|made| made.deduction.clone())
    }

    /// Does one small piece of the search.
    pub fn advance(&mut self) {
        let is_spent = self.terms.budget.is_spent();
        self.task = match std::mem::replace(&mut self.task, Task::Done) {
            Task::Pruning { route, untried: untried @ 1.., has_gained } if !is_spent => {
                let shorter = route.without(untried - 1, &mut self.terms);
                let shorter = shorter.filter(|shorter| shorter.cost() < route.cost());
                let has_gained = has_gained || shorter.is_some();
                Task::Pruning { route: shorter.unwrap_or(route), untried: untried - 1, has_gained }
            }
            Task::Pruning { route, has_gained: true, .. } if !is_spent => Task::pruning(route),
            Task::Pruning { route, .. } => {
                if route.cost() < self.best.cost() {
                    (self.best, self.best_descent) = (route, self.descents);
                }
                self.next_descent()
            }
            Task::Descending(descent) if descent.route.arrives(&self.terms) => {
                Task::pruning(descent.route)
            }
            Task::Descending(mut descent) => {
                match !is_spent && descent.advance(&self.best, &mut self.terms) {
                    true => Task::Descending(descent),
                    false => self.next_descent(),
                }
            }
            Task::Done => Task::Done,
        };
    }

    fn next_descent(&mut self) -> Task {
        let is_stale = self.descents - self.best_descent == PATIENCE;
        let is_costly = self.descents > 0 && self.work() > WORTHWHILE;
        if is_stale || is_costly || self.terms.budget.is_spent() || self.best.cost().0 <= 1 {
            return Task::Done;
        }
        let mut noise = (self.descents > 0).then(|| Random::new(0, self.descents));
        let kept = noise.as_mut().map_or(0, |noise| noise.below(self.best.moves.len()) * 3 / 4);
        self.descents += 1;
        Task::Descending(Box::new(Descent::new(self.best.up_to(kept), noise)))
    }
}
