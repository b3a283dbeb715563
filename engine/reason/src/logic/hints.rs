//! All the steps available in one position.

use super::{Logic, LogicOptions};
use crate::catalogue::Technique;
use crate::position::Position;
use crate::prose::Voice;
use crate::step::Deduction;
use crate::techniques::{Budget, Findings};
use crate::trace::{Ending, Outcome, Path, Stop};

/// What [`hints`](crate::hints) lists.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HintOptions {
    /// Only this technique.
    pub technique: Option<Technique>,
    /// At most this many steps of each technique, the easiest to follow.
    pub most_per_technique: Option<usize>,
    /// Whether to leave out a step that concludes just what a simpler one does: an XY-Wing is
    /// also an XY-chain, for instance.
    pub distinct: bool,
    /// Whether to list the most helpful steps first, each with what it [unlocks](crate::Step::unlocks).
    pub best: bool,
    /// With [`Path::Short`], the next step of that path comes before all others.
    pub path: Path,
    /// Techniques to leave out, and the work allowed.
    pub logic: LogicOptions,
    /// How the steps are worded.
    pub voice: Voice,
}

/// The steps that [`hints`](crate::hints) lists, the simplest technique first.
pub(crate) fn available(position: &Position, options: &HintOptions) -> (Vec<Deduction>, Ending) {
    let mut logic = Logic::new(position, &options.logic);
    let mut ending = Ending::partial(Stop::Hints);
    let mut found: Vec<Deduction> = Vec::new();
    if logic.solution_count() == Some(0) || logic.dead_end().is_some() {
        ending.result = Outcome::None;
    }
    if logic.dead_end().is_none() {
        let wanted = |technique: &&Technique| options.technique.is_none_or(|t| t == **technique);
        let mut techniques = logic.techniques.clone();
        techniques.sort_by_key(|&technique| is_nested(technique));
        for &technique in techniques.iter().filter(wanted) {
            let is_stuck = || found.iter().all(|step| step.technique.is_exotic());
            if !is_nested(technique) || is_stuck() {
                let mut more = logic.spend_on(technique, options.most_per_technique);
                if options.distinct {
                    more.retain(|new| !found.iter().any(|old| old.concludes_the_same_as(new)));
                }
                found.append(&mut more);
            }
        }
    }
    (found, ending)
}

fn is_nested(technique: Technique) -> bool {
    matches!(technique, Technique::NestedForcingChain | Technique::NestedClueChain)
}

impl Logic {
    pub fn all_of(&self, technique: Technique, most: Option<usize>) -> Vec<Deduction> {
        self.search_for(technique, most).0
    }

    /// The same, taken out of the budget and the room, so that a whole list stays within both.
    fn spend_on(&mut self, technique: Technique, most: Option<usize>) -> Vec<Deduction> {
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
