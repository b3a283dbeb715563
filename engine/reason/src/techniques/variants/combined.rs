//! Sums and houses that are added and taken away until only a few cells are left.

use crate::budget::{Budget, Flow};
use crate::catalogue::Technique;
use crate::grid::{Candidate, CellSet};
use crate::position::Position;
use crate::premises::{Addend, Fitter, Marks, PremiseTeller, Tally};
use crate::rules::Model;
use crate::step::{Deduction, Reason, Telling, Truth};
use crate::techniques::Findings;

const MOST_TRIED: usize = 400;
/// A clue may hold several sums, and its truth does not say which is meant. A checker tries them all.
const MOST_READINGS: usize = 256;

pub(super) fn find(technique: Technique, position: &Position, findings: &mut Findings<'_>) -> Flow {
    let (model, marks) = (position.model(), Marks::of(position));
    let (overlays, known) = (findings.overlays(position), findings.totals(position));
    let (mut fitter, mut found) = (Fitter::new(model), Vec::new());
    for picks in overlays.small.iter().take(MOST_TRIED) {
        let tally = Tally::of(&overlays.addends, picks);
        let cells: CellSet = tally.terms().iter().map(|term| term.0).collect();
        fitter.filler.work += 8 * picks.len() as u64;
        if technique_of(&tally) == technique && known.iter().all(|total| total.cells != cells) {
            found.extend(Combined(tally).deduction(&mut fitter, &marks));
        }
    }
    findings.budget.spend(fitter.filler.work)?;
    found.retain(|step| readings(step, &overlays.addends, model) <= MOST_READINGS);
    findings.report_most_telling_first(found)
}

fn technique_of(tally: &Tally) -> Technique {
    if tally.is_equivalence() { Technique::SetEquivalence } else { Technique::CombinedTotal }
}

fn readings(step: &Deduction, addends: &[Addend], model: &Model) -> usize {
    let sums_of = |truth: &Truth| addends.iter().filter(|it| it.truth(model) == *truth).count();
    step.truths.iter().map(sums_of).fold(1, usize::saturating_mul)
}

struct Combined(Tally);

impl Combined {
    fn deduction(self, fitter: &mut Fitter<'_>, marks: &Marks) -> Option<Deduction> {
        let (sum, mut after) = (self.0.sum(fitter.model, marks), marks.clone());
        fitter.filler.narrow_sum(&sum, &mut after)?;
        let lost = Vec::from_iter(marks.lost(&after, sum.cells()));
        if lost.is_empty() || self.0.0.len() < 2 || !self.0.has_a_clue() {
            return None;
        }
        let deduction = Deduction::new(technique_of(&self.0), self.0.truths(fitter.model), self);
        Some(match sum.cells().single().and_then(|cell| Some((cell, after[cell].single()?))) {
            Some((cell, digit)) => deduction.placing(Candidate::new(cell, digit)),
            None => deduction.eliminating(lost),
        })
    }
}

impl Reason for Combined {
    fn again(&self, position: &Position, budget: &mut Budget) -> Option<Deduction> {
        let (model, marks) = (position.model(), Marks::of(position));
        let (tally, mut fitter) = (self.0.on(model, &marks), Fitter::new(model));
        let is_small = tally.terms().len() <= self.0.terms().len();
        let found = is_small.then(|| Self(tally).deduction(&mut fitter, &marks));
        let _ = budget.spend(fitter.filler.work + model.geometry().cell_count() as u64);
        found.flatten()
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        PremiseTeller::new(telling.position, telling.prose()).tell_total(telling, &self.0);
    }
}
