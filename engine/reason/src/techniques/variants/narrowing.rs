//! What one premise rules out by itself: a clue, a cage's combinations, or the rule of 45.

use std::cmp::Reverse;

use super::standing;
use crate::budget::{Budget, Flow};
use crate::catalogue::{Role, Technique};
use crate::grid::{Candidate, CellSet};
use crate::position::Position;
use crate::premises::{Fitter, Marks, Origin, Premise, PremiseTeller, is_pairs};
use crate::rules::Model;
use crate::step::{Deduction, Reason, Telling};
use crate::techniques::Findings;

/// More innies or outies than this are a cage of their own.
const FEW: usize = 2;

fn technique_of(premise: &Premise, model: &Model) -> Technique {
    match &premise.origin {
        Origin::Clue(index) => model.constraints()[*index].technique(),
        Origin::Total(total) => {
            match [total.innies, total.outies].map(|c| c.meets(premise.cells)) {
                [true, true] => Technique::InniesAndOuties,
                _ if premise.cells.len() > FEW => Technique::HiddenCage,
                [true, _] => Technique::Innies,
                _ => Technique::Outies,
            }
        }
    }
}

pub(super) fn find(technique: Technique, position: &Position, findings: &mut Findings<'_>) -> Flow {
    use Technique::{CageCombination, ClueLimit, LeastAndMost};
    if technique == ClueLimit {
        standing::find(position, findings)?;
    }
    let (model, marks) = (position.model(), Marks::of(position));
    let mut fitter = Fitter::new(model);
    let premises = if matches!(technique, ClueLimit | CageCombination | LeastAndMost) {
        Premise::clues(model, &marks).collect()
    } else {
        findings.totals(position)
    };
    let premises = premises.iter().filter(|premise| technique_of(premise, model) == technique);
    let mut found: Vec<_> = premises.filter_map(|it| Loss::of(it, &mut fitter, &marks)).collect();
    found.retain(|loss| is_ready(loss.premise, position));
    findings.budget.spend(fitter.filler.work)?;
    // What fills a cell comes first, and then what removes most from each cell.
    found.sort_by_key(|Loss { premise, lost, only }| {
        (only.is_none(), Reverse(4 * lost.len() / premise.cells.len()))
    });
    found.into_iter().try_for_each(|loss| findings.report(loss.deduction(model)))
}

/// A clue's standing fact is stated once, for all its kind, before anything else is made of it.
fn is_ready(premise: &Premise, position: &Position) -> bool {
    premise.clue(position.model()).is_none_or(|it| standing::outstanding(it, position).is_none())
}

/// What a premise rules out, and the digit that it leaves if it has one open cell.
struct Loss<'a> {
    premise: &'a Premise,
    lost: Vec<Candidate>,
    only: Option<Candidate>,
}

impl<'a> Loss<'a> {
    fn of(premise: &'a Premise, fitter: &mut Fitter<'_>, marks: &Marks) -> Option<Self> {
        let mut after = marks.clone();
        fitter.narrow(premise, &mut after)?;
        let lost: Vec<_> = marks.lost(&after, premise.cells).collect();
        let only = premise.cells.single().and_then(|c| Some(Candidate::new(c, after[c].single()?)));
        (!lost.is_empty()).then_some(Self { premise, lost, only })
    }

    fn deduction(self, model: &Model) -> Deduction {
        let (technique, truths) = (technique_of(self.premise, model), self.premise.truths(model));
        let (premise, clue) = (self.premise.clone(), self.premise.clue(model));
        let is_bookkeeping = clue.is_some_and(|it| is_pairs(it) || premise.cells.len() <= FEW);
        let deduction = Deduction::new(technique, truths, Narrowing { premise, is_bookkeeping });
        match self.only {
            Some(only) => deduction.placing(only),
            None => deduction.eliminating(self.lost),
        }
    }
}

struct Narrowing {
    premise: Premise,
    is_bookkeeping: bool,
}

impl Reason for Narrowing {
    fn again(&self, position: &Position, budget: &mut Budget) -> Option<Deduction> {
        let (model, marks) = (position.model(), Marks::of(position));
        let (premise, mut fitter) = (self.premise.on(model, &marks), Fitter::new(model));
        let loss = Some(&premise).filter(|it| it.is_workable(model) && is_ready(it, position));
        let loss = loss.and_then(|premise| Loss::of(premise, &mut fitter, &marks));
        let _ = budget.spend(fitter.filler.work + model.geometry().cell_count() as u64);
        loss.map(|loss| loss.deduction(model))
    }

    fn is_bookkeeping(&self) -> bool {
        self.is_bookkeeping
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let (position, deduction, premise) = (telling.position, telling.deduction, &self.premise);
        let marks = Marks::of(position);
        let cells: CellSet =
            deduction.place.iter().chain(&deduction.eliminate).map(|c| c.cell).collect();
        let mut teller = PremiseTeller::new(position, telling.prose());
        telling.summary.say(&teller.narrowing_title(premise));
        let remarks = teller.narrowing(premise, &marks, cells);
        teller.present(telling, premise, remarks);
        telling.drawing.cells(Role::Base, premise.cells);
    }
}
