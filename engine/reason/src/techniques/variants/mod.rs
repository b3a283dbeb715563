//! The techniques of variants: what clues allow, and totals over houses.

mod classes;
mod combined;
mod crowd;
mod groups;
mod leftovers;
mod narrowing;
mod nearby;
mod partners;
mod required;
mod standing;
#[cfg(test)]
mod sum_tests;
#[cfg(test)]
mod tests;
mod ties;
mod together;
mod twins;
mod two_houses;

use std::cmp::Reverse;
use std::collections::BTreeSet;

pub(super) use nearby::Nearby;

use super::Finder;
use crate::catalogue::Technique::{self, *};
use crate::prose::Arg;
use crate::rules::Model;
use crate::step::{Deduction, MOST_TRUTHS, Truth};

pub(super) const FINDERS: &[(Technique, Finder)] = &[
    (GroupSingle, groups::find_singles),
    (ClueLimit, |position, findings| narrowing::find(ClueLimit, position, findings)),
    (CageCombination, |position, findings| narrowing::find(CageCombination, position, findings)),
    (RequiredDigit, required::find),
    (Innies, |position, findings| narrowing::find(Innies, position, findings)),
    (Outies, |position, findings| narrowing::find(Outies, position, findings)),
    (Leftovers, leftovers::find),
    (LeastAndMost, |position, findings| narrowing::find(LeastAndMost, position, findings)),
    (GroupPointing, groups::find_pointing),
    (GroupSubset, groups::find_subsets),
    (HiddenCage, |position, findings| {
        narrowing::find(HiddenCage, position, findings)?;
        required::find_in_totals(position, findings)
    }),
    (InniesAndOuties, |position, findings| narrowing::find(InniesAndOuties, position, findings)),
    (CrowdedPartners, partners::find),
    (DigitClasses, classes::find),
    (ParityOfTotals, classes::find_in_totals),
    (ClueInSight, |position, findings| nearby::find(ClueInSight, position, findings)),
    (LinkedCells, |position, findings| nearby::find(LinkedCells, position, findings)),
    (DigitCount, |position, findings| nearby::find(DigitCount, position, findings)),
    (CompetingClues, |position, findings| nearby::find(CompetingClues, position, findings)),
    (ClueAndCell, |position, findings| nearby::find(ClueAndCell, position, findings)),
    (ClueAndHouse, |position, findings| nearby::find(ClueAndHouse, position, findings)),
    (CompanionDigit, nearby::find_companions),
    (TwoHouses, two_houses::find),
    (TwinCells, twins::find),
    (CombinedTotal, |position, findings| combined::find(CombinedTotal, position, findings)),
    (SumsTogether, |position, findings| together::find(SumsTogether, position, findings)),
    (CellColoring, twins::find_colorings),
    (SetEquivalence, |position, findings| {
        leftovers::find_equivalences(position, findings)?;
        combined::find(SetEquivalence, position, findings)?;
        together::find(SetEquivalence, position, findings)
    }),
];

/// The truths of some clues, which are given by their places among the model's constraints.
fn citing(model: &Model, clues: &[usize]) -> Vec<Truth> {
    let truths = clues.iter().map(|&clue| Truth::citing(model.constraints()[clue].citation));
    BTreeSet::from_iter(truths).into_iter().collect()
}

fn named(model: &Model, clues: &[usize]) -> Arg {
    model.named(clues.iter().map(|&clue| &model.constraints()[clue]))
}

/// Those steps that remove something that no simpler one does, the most gainful first.
fn fresh(mut steps: Vec<Deduction>) -> Vec<Deduction> {
    steps.sort_by_key(|step| (step.truths.len(), Reverse(step.eliminate.len())));
    let mut removed = BTreeSet::new();
    steps.retain(|step| step.eliminate.iter().filter(|&&gone| removed.insert(gone)).count() > 0);
    steps.sort_by_key(|step| Reverse(12 * step.eliminate.len() / step.truths.len()));
    steps
}
