//! The clues and givens that a puzzle with one solution could do without.

use super::claim::{Claim, Claims, stating};
use super::diagnosis::Spare;
use super::oracle::Oracle;
use crate::grid::{Candidate, Grid};
use crate::rules::Model;

pub(super) struct Spares {
    puzzle: Grid,
    solution: Grid,
    claims: Claims,
    found: Claims,
}

impl Spares {
    pub fn new(model: &Model, puzzle: &Grid, solution: &Grid) -> Self {
        let claims = Claim::each(model.rules(), puzzle);
        Self { puzzle: puzzle.clone(), solution: solution.clone(), claims, found: Claims::new() }
    }

    /// All that might be spare.
    pub fn claims(&self) -> impl Iterator<Item = Claim> {
        self.claims.iter().copied()
    }

    /// Finds whether a claim is spare, if the allowance is enough.
    pub fn try_without(&mut self, claim: Claim, oracle: &mut Oracle, allowance: u64) -> Option<()> {
        let mut rest = self.claims.clone();
        rest.remove(&claim);
        let (rules, givens) = stating(&rest, oracle.model.rules(), &self.puzzle);
        let is_spare = if let Claim::Given(cell) = claim {
            let given = Candidate::new(cell, self.solution.get(cell)?);
            !oracle.is_solvable_without(&givens, given, allowance)?
        } else {
            // Under a negative rule, to erase a dot is to claim the opposite, and the solution goes.
            match oracle.compile(rules).filter(|model| model.is_solved_by(&self.solution)) {
                Some(model) => oracle.search(&model, &givens, 2, allowance)?.len() == 1,
                None => false,
            }
        };
        self.found.extend(is_spare.then_some(claim));
        Some(())
    }

    pub fn found(&self) -> Vec<Spare> {
        let spare = |&claim| match claim {
            Claim::Whole(rule) => Some(Spare::Clue { rule, index: 0 }),
            Claim::Clue(rule, index) => Some(Spare::Clue { rule, index }),
            Claim::Given(cell) => self.puzzle.get(cell).map(|digit| Spare::Given { cell, digit }),
        };
        self.found.iter().filter_map(spare).collect()
    }
}
