//! The fast solver, asked under any rules and within one budget.

use crate::grid::Grid;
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
        let model = Model::new(givens.geometry(), rules);
        // Compiling takes about as long as setting up a search.
        self.spend(kernel::set_up_work(model.as_ref().unwrap_or(&self.model)) / UNITS_A_NODE);
        model.map_or(Some(Vec::new()), |model| self.search(&model, givens, limit, allowance))
    }

    fn search(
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
            let units = allowance.saturating_mul(UNITS_A_NODE);
            let search = kernel::solutions_for(&start(model, givens), limit, units);
            let units = search.nodes.saturating_add(kernel::set_up_work(model));
            Bounded { nodes: units.div_ceil(UNITS_A_NODE), ..search }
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
