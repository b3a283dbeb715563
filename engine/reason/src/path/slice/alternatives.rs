//! Steps that `logic` passed over. It takes the simplest, which is often not the one a cell needs.

use crate::catalogue::Technique;
use crate::grid::Grid;
use crate::position::Position;
use crate::step::Deduction;
use crate::techniques::{Budget, Findings};

/// Harder steps than this would shorten the list only by making each entry longer.
const HARDEST: Technique = Technique::AlsXz;
const MOST_OF_A_TECHNIQUE: usize = 16;
const BUDGET: Budget = Budget(20_000_000);

/// Follows a run of `logic`, and looks around each time that singles and locks run out.
pub(super) struct Alternatives<'a> {
    techniques: Vec<Technique>,
    solutions: &'a [Grid],
    budget: Budget,
    seen: Vec<Deduction>,
    has_placed: bool,
}

impl<'a> Alternatives<'a> {
    /// With no solution there are none, since true steps could then contradict each other.
    pub fn new(may_use: impl Fn(Technique) -> bool, solution: Option<&'a Grid>) -> Self {
        let techniques = Technique::catalogue()
            .filter(|&technique| technique > Technique::Claiming && technique <= HARDEST)
            .filter(|&technique| may_use(technique) && !technique.needs_uniqueness())
            .filter(|_| solution.is_some())
            .collect();
        let solutions = solution.map_or(&[][..], std::slice::from_ref);
        Self { techniques, solutions, budget: BUDGET, seen: Vec::new(), has_placed: true }
    }

    /// The steps not seen before that are open in `position`, where `logic` chose `taken`.
    pub fn to(&mut self, taken: &Deduction, position: &Position) -> Vec<Deduction> {
        self.has_placed |= !taken.place.is_empty();
        if taken.technique <= Technique::Claiming
            || !std::mem::take(&mut self.has_placed)
            || self.budget.is_spent()
        {
            return Vec::new();
        }
        let known = self.seen.len();
        let mut findings =
            Findings::new(MOST_OF_A_TECHNIQUE, &mut self.budget).knowing(self.solutions);
        for &technique in &self.techniques {
            for found in findings.find([technique], position) {
                if !self.seen.iter().any(|old| old.concludes_the_same_as(&found)) {
                    self.seen.push(found);
                }
            }
        }
        self.seen[known..].to_vec()
    }
}
