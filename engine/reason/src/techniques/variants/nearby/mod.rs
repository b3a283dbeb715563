//! Clues with what is near them: the cells that see them, a house, another clue.
//!
//! There are two arguments, and neither goes further than one look. A [trial](trials) takes one
//! candidate, and sees what the clues that it touches make of it. A [listing](listing) has the few
//! ways to fill some linked or competing clues. Either may then meet an [obstacle](scene::Obstacle),
//! and what a step cites gives its technique. The same short lists serve to [count](quota) digits,
//! and the same looks to find a digit's [companion](companions).

mod companions;
mod knots;
mod listing;
mod listing_words;
mod quota;
mod scene;
#[cfg(test)]
mod tests;
mod trial_words;
mod trials;
mod ways;

use std::sync::Arc;

use super::fresh;
use crate::budget::{Budget, Flow};
use crate::catalogue::Technique;
use crate::position::Position;
use crate::premises::Marks;
use crate::step::Deduction;
use crate::techniques::Findings;
pub(super) use companions::find as find_companions;
use scene::Scene;

/// How many steps of one search are tried in later positions, before another search.
const RUNNERS_UP: usize = 24;
/// A trial with more facts to tell than this is long.
const FEW_REMARKS: usize = 3;

/// The steps of all these techniques in one position.
#[derive(Clone)]
pub(crate) struct Nearby {
    position: Arc<Position>,
    steps: Arc<[Deduction]>,
}

pub(super) fn find(technique: Technique, position: &Position, findings: &mut Findings<'_>) -> Flow {
    let (known, wants_one) = (findings.memory.nearby.take(), findings.wants_one());
    let nearby = match known {
        Some(known) if known.is_of(position) => known,
        known => {
            let old = known.iter().filter(|_| wants_one).flat_map(|it| it.steps.iter());
            let again = |step: &Deduction| step.reason.again(position, findings.budget);
            let mut steps = Vec::from_iter(old.take(RUNNERS_UP).filter_map(again));
            steps.retain(|step| step.truths.len() > 1 || is_on_a_settled_clue(step, position));
            if steps.is_empty() {
                steps = search(position, findings.budget);
            }
            let steps = if wants_one { best(steps) } else { steps }.into();
            Nearby { position: Arc::new(position.clone()), steps }
        }
    };
    let steps = findings.memory.nearby.insert(nearby).steps.iter();
    let steps = fresh(steps.filter(|step| step.technique == technique).cloned().collect());
    findings.budget.spend(0)?;
    steps.into_iter().try_for_each(|step| findings.report(step))
}

impl Nearby {
    fn is_of(&self, position: &Position) -> bool {
        let is_alike = |digit| self.position.places(digit) == position.places(digit);
        self.position.grid() == position.grid() && position.geometry().digits().iter().all(is_alike)
    }
}

/// Where the simpler techniques are switched off, what is left of a step may be their work.
fn is_on_a_settled_clue(step: &Deduction, position: &Position) -> bool {
    let (model, start) = (position.model(), Marks::of(position));
    let mut scene = Scene::new(model, start.clone());
    let mut own = (0..model.constraints().len())
        .filter(|&at| step.truths[0].cites(model.constraints()[at].citation));
    own.any(|at| scene.look(at, &start).is_some_and(|facts| facts.is_empty()))
}

fn search(position: &Position, budget: &mut Budget) -> Vec<Deduction> {
    let mut scene = Scene::of_settled_clues(position);
    let mut steps = Vec::new();
    for stage in [listing::find, trials::find] {
        steps.extend(stage(&mut scene));
        if scene.charge(budget).is_break() {
            break;
        }
    }
    steps
}

/// The [`fresh`] steps, less any that only nibbles at what another does whole with one truth more. A long
/// trial is a last resort.
fn best(steps: Vec<Deduction>) -> Vec<Deduction> {
    let (mut steps, long): (Vec<_>, _) =
        steps.into_iter().partition(|it| it.reason.frames() <= FEW_REMARKS);
    if steps.is_empty() {
        steps = long;
    }
    let steps = fresh(steps);
    let outdoes = |wide: &Deduction, narrow: &Deduction| {
        wide.eliminate.len() > narrow.eliminate.len()
            && wide.truths.len() <= narrow.truths.len() + 1
            && narrow.eliminate.iter().all(|gone| wide.eliminate.contains(gone))
    };
    steps.iter().filter(|step| !steps.iter().any(|other| outdoes(other, step))).cloned().collect()
}
