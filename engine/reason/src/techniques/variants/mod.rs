//! The techniques of variants: what clues allow, and totals over houses.

mod groups;
mod leftovers;
mod narrowing;
mod required;
mod standing;
#[cfg(test)]
mod tests;

use super::Finder;
use crate::catalogue::Technique::{self, *};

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
];
