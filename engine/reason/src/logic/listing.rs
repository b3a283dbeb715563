//! All the steps of one technique, where `logic` would take only the first.

use super::Logic;
use crate::catalogue::Technique;
use crate::step::Deduction;
use crate::techniques::{Budget, Findings};

impl Logic {
    pub fn all_of(&self, technique: Technique, most: Option<usize>) -> Vec<Deduction> {
        self.search_for(technique, most).0
    }

    /// The same, taken out of the budget and the room, so that a whole list stays within both.
    pub fn spend_on(&mut self, technique: Technique, most: Option<usize>) -> Vec<Deduction> {
        let (found, work) = self.search_for(technique, most);
        let _ = self.budget.spend(work);
        let _ = self.room.spend(found.iter().map(Deduction::size).sum());
        found
    }

    /// A technique's steps and the work that they took. It has only a part of what is left, so
    /// that a slow or fruitful one starves no other.
    fn search_for(&self, technique: Technique, most: Option<usize>) -> (Vec<Deduction>, u64) {
        const PARTS: u64 = 16;
        let most = most.unwrap_or(usize::MAX);
        let allowed = self.budget.0.div_ceil(PARTS);
        let mut budget = Budget(allowed);
        let mut findings = Findings::new(most, &mut budget).knowing(&self.solutions);
        (findings.circular, findings.room) = (Some(0), Budget(self.room.0 / 3));
        findings.memory.seeks_progress = self.memory.seeks_progress;
        let found = findings.find((most > 0).then_some(technique), &self.position);
        let has_circular = findings.circular > Some(0);
        let work = allowed - budget.0;
        if most == 1 && found.is_empty() && has_circular {
            // A search for one step sees only the shortest chains, and a longer one may do.
            let (found, more) = self.search_for(technique, Some(2));
            return (found.into_iter().take(1).collect(), work + more);
        }
        (found, work)
    }
}
