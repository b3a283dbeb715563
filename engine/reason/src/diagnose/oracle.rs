//! The fast solver, asked under any rules and within one budget.

use crate::grid::{Candidate, Grid};
use crate::kernel::{self, Bounded, GaveUp};
use crate::position::Position;
use crate::rules::{Model, Rules};

/// The units of a solver's budget in one node of a diagnosis's.
const UNITS_A_NODE: u64 = 10;
/// However small the budget, a verdict may take this many nodes.
const LEAST_FOR_A_VERDICT: u64 = 100_000;

pub(super) struct Oracle {
    /// The puzzle's own rules.
    pub model: Model,
    /// The nodes that are left.
    pub budget: u64,
}

impl Oracle {
    /// Up to two solutions. They may take as much as the whole budget, and are not taken out of it.
    pub fn verdict_on(&self, position: &Position) -> Result<Vec<Grid>, GaveUp> {
        let nodes = self.budget.max(LEAST_FOR_A_VERDICT);
        kernel::solutions_within(position, 2, nodes.saturating_mul(UNITS_A_NODE))
    }

    /// Up to `limit` solutions, if `allowance` is enough to find them.
    pub fn solutions(&mut self, givens: &Grid, limit: usize, allowance: u64) -> Option<Vec<Grid>> {
        self.search(&self.model.clone(), givens, limit, allowance)
    }

    /// The same under other rules. Those that cannot be compiled have no solution.
    pub fn solutions_under(
        &mut self,
        rules: Rules,
        givens: &Grid,
        limit: usize,
        allowance: u64,
    ) -> Option<Vec<Grid>> {
        let model = self.compile(rules);
        model.map_or(Some(Vec::new()), |model| self.search(&model, givens, limit, allowance))
    }

    /// Other rules for the same board, if they are sound.
    pub fn compile(&mut self, rules: Rules) -> Option<Model> {
        let model = Model::new(self.model.geometry(), rules).ok();
        // Compiling takes about as long as setting up a search.
        self.spend(kernel::set_up_work(model.as_ref().unwrap_or(&self.model)) / UNITS_A_NODE);
        model
    }

    /// Whether a start has a solution that lacks a candidate, if `allowance` is enough to tell.
    pub fn is_solvable_without(
        &mut self,
        givens: &Grid,
        candidate: Candidate,
        allowance: u64,
    ) -> Option<bool> {
        let mut position = start(&self.model, givens);
        position.eliminate(candidate);
        let search = self.search_from(&position, 1, allowance.min(self.budget));
        self.spend(search.nodes);
        search.is_finished.then_some(!search.solutions.is_empty())
    }

    fn search_from(&self, position: &Position, limit: usize, nodes: u64) -> Bounded {
        let search = kernel::solutions_for(position, limit, nodes.saturating_mul(UNITS_A_NODE));
        let units = search.nodes.saturating_add(kernel::set_up_work(position.model()));
        Bounded { nodes: units.div_ceil(UNITS_A_NODE).max(1), ..search }
    }

    pub fn search(
        &mut self,
        model: &Model,
        givens: &Grid,
        limit: usize,
        allowance: u64,
    ) -> Option<Vec<Grid>> {
        let allowance = allowance.min(self.budget);
        let search = if model.is_classic() {
            kernel::solutions_in_nodes(givens, limit, allowance)
        } else {
            self.search_from(&start(model, givens), limit, allowance)
        };
        self.spend(search.nodes);
        search.is_finished.then_some(search.solutions)
    }

    fn spend(&mut self, nodes: u64) {
        self.budget = self.budget.saturating_sub(nodes);
    }
}

pub(super) fn start(model: &Model, givens: &Grid) -> Position {
    Position::under(model, givens, &[], &[]).expect("the givens are of this board")
}
