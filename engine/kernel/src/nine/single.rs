//! One puzzle, with its removed candidates, and the three ways to search it.

use std::ops::ControlFlow;

use super::bytes::VALUES;
use super::census::Census;
use super::layout::{Cells, Place, Triads, UNRESTRICTED};
use super::search::OrderedSearch;
use super::siege::{ROUND, Report, Siege};
use super::vector::{Bits, OnVectors, Words};
use crate::budget::{Found, Request};
use crate::grid::{Candidate, DigitSet, Geometry, Grid};
use crate::simd::Instructions;

pub struct Nine {
    geometry: Geometry,
    triads: Triads<Words>,
    allowed: Cells<Words>,
    pub instructions: Instructions,
}

impl Nine {
    /// Returns nothing for a board of another size.
    pub fn new(grid: &Grid, eliminated: &[Candidate]) -> Option<Self> {
        let triads = Triads::of_givens::<VALUES>(grid.values().try_into().ok()?);
        let mut allowed = UNRESTRICTED;
        for &Candidate { cell, digit } in eliminated {
            let place = Place::of(cell.index());
            let sets = &mut allowed[place.row][place.column];
            *sets = sets.without(place.in_box(DigitSet::of(digit).bits().into()));
        }
        Some(Self {
            geometry: grid.geometry(),
            triads,
            allowed,
            instructions: Instructions::Fastest,
        })
    }

    /// Finds solutions in their order, unless it gets lost in dead ends.
    pub fn in_order(&self, request: Request) -> Found {
        let mut found = Found::default();
        let listener = &mut |solution: &_| self.record(solution, request, &mut found);
        let (puzzle, allowed, budget) = (self.triads, &self.allowed, request.budget);
        let mut search = OrderedSearch { puzzle, allowed, budget, listener, is_abandoned: false };
        self.instructions.run(&mut search);
        Found { is_finished: !search.is_abandoned, spent: budget - search.budget, ..found }
    }

    /// Counts many solutions and keeps none, unless it gets lost in dead ends.
    pub fn census(&self, Request { limit, budget, .. }: Request) -> Found {
        let mut census = Census::new(self.triads, &self.allowed, limit, budget);
        self.instructions.run(&mut OnVectors(&mut census));
        let (count, spent) = (census.count.min(limit), budget - census.budget);
        Found { count, kept: Vec::new(), is_finished: census.is_finished, spent }
    }

    /// Finds solutions in an order of its own. It pays for its work through `meanwhile`, which may
    /// end it, and not from the request's budget.
    pub fn besiege(
        &self,
        request: Request,
        meanwhile: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Found {
        let mut found = Found::default();
        let listener = &mut |report: Report| match report {
            Report::Solution(solution) => self.record(solution, request, &mut found),
            Report::Round => meanwhile(ROUND),
        };
        let mut siege = Siege::new(self.triads, &self.allowed, listener);
        self.instructions.run(&mut OnVectors(&mut siege));
        Found { is_finished: siege.is_finished || found.count == request.limit, ..found }
    }

    fn record(
        &self,
        solution: &Triads<Words>,
        request: Request,
        found: &mut Found,
    ) -> ControlFlow<()> {
        found.count += 1;
        if found.kept.len() < request.keep {
            found.kept.push(Grid::from_values(self.geometry, &solution.digits::<VALUES>()));
        }
        if found.count < request.limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}
