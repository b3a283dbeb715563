//! A digit that a cage or another premise must hold, which then leaves the cells that see its places.

use crate::budget::{Budget, Flow, GO_ON};
use crate::catalogue::{Role, Technique};
use crate::grid::Digit;
use crate::position::Position;
use crate::premises::{Fitter, Marks, Premise, PremiseTeller};
use crate::prose::say;
use crate::step::{Deduction, Reason, Telling};
use crate::techniques::Findings;

pub(super) fn find(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let marks = Marks::of(position);
    report(Technique::RequiredDigit, Premise::clues(position.model(), &marks), position, findings)
}

/// The same among the cells of a total, once nothing simpler is known of them.
pub(super) fn find_in_totals(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let totals = findings.totals(position);
    report(Technique::HiddenCage, totals.iter().cloned(), position, findings)
}

fn report(
    technique: Technique,
    premises: impl Iterator<Item = Premise>,
    position: &Position,
    findings: &mut Findings<'_>,
) -> Flow {
    let (marks, mut fitter) = (Marks::of(position), Fitter::new(position.model()));
    for premise in premises {
        let digits = fitter.narrow(&premise, &mut marks.clone()).unwrap_or_default();
        findings.budget.spend(std::mem::take(&mut fitter.filler.work))?;
        for digit in digits {
            let required = Required { technique, premise: premise.clone(), digit };
            required.deduction(&fitter, &marks).map_or(GO_ON, |found| findings.report(found))?;
        }
    }
    GO_ON
}

struct Required {
    technique: Technique,
    premise: Premise,
    digit: Digit,
}

impl Required {
    fn deduction(self, fitter: &Fitter<'_>, marks: &Marks) -> Option<Deduction> {
        let Self { technique, ref premise, digit } = self;
        let victims = fitter.watchers(marks, fitter.suppliers(premise), digit);
        // A digit with one place is placed by narrowing its cell.
        if victims.is_empty() || marks.places(premise.cells, digit).len() < 2 {
            return None;
        }
        let truths = premise.truths(fitter.model);
        Some(Deduction::new(technique, truths, self).eliminating(victims.holding(digit)))
    }
}

impl Reason for Required {
    fn again(&self, position: &Position, budget: &mut Budget) -> Option<Deduction> {
        let (model, marks) = (position.model(), Marks::of(position));
        let premise = Some(self.premise.on(model, &marks)).filter(|it| it.is_workable(model))?;
        let mut fitter = Fitter::new(model);
        let digits = fitter.narrow(&premise, &mut marks.clone());
        let _ = budget.spend(fitter.filler.work + model.geometry().cell_count() as u64);
        digits.filter(|digits| digits.contains(self.digit))?;
        Self { premise, ..*self }.deduction(&fitter, &marks)
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let Self { ref premise, digit, .. } = *self;
        let marks = Marks::of(telling.position);
        let mut teller = PremiseTeller::new(telling.position, telling.prose());
        say!(telling.summary, premise_needs_summary, premise = teller.title(premise), digit);
        let remarks = teller.requiring(premise, &marks, digit);
        teller.present(telling, premise, remarks);
        telling.drawing.cells(Role::Base, premise.cells);
        telling.drawing.candidates(Role::Base, marks.places(premise.cells, digit).holding(digit));
    }
}
