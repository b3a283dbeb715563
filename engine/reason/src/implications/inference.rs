//! The lines that an argument is made of.

use super::cover::{Cover, TruthId};
use crate::grid::{CandidateId, Slots};

/// One line of an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inference {
    /// The mark is supposed to hold.
    Suppose(CandidateId),
    /// The mark is supposed not to hold.
    Deny(CandidateId),
    /// The truth has only this mark left.
    Single(TruthId, CandidateId),
    /// Some truths use up as many others.
    Pattern(Pattern),
    /// The mark fails, by the inner argument with this number.
    Refuted(CandidateId, u32),
    /// The truth has no mark left.
    Clash(TruthId),
}

/// Bases whose remaining marks all lie in the covers, which therefore lose their other marks.
///
/// Locked candidates name one base and one cover twice; a pair or an X-Wing has two of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    pub bases: [TruthId; 2],
    /// What is left of each base.
    pub kept: Slots,
    pub covers: [TruthId; 2],
    /// The slots of each cover that lie in a base.
    pub spared: Slots,
}

impl Pattern {
    pub fn size(&self) -> usize {
        if self.bases[0] == self.bases[1] { 1 } else { 2 }
    }
}

impl Inference {
    /// The truths that it rests on, and the slots of each that it does not need to be off.
    #[inline]
    pub fn bases(&self, cover: &Cover) -> (&[TruthId], Slots) {
        match self {
            Self::Single(truth, mark) => {
                (std::slice::from_ref(truth), cover.seats(*mark)[truth.kind()].slot)
            }
            Self::Pattern(pattern) => (&pattern.bases[..pattern.size()], pattern.kept),
            Self::Clash(truth) => (std::slice::from_ref(truth), Slots::EMPTY),
            Self::Suppose(_) | Self::Deny(_) | Self::Refuted(..) => (&[], Slots::EMPTY),
        }
    }

    /// The mark that it turns on.
    #[inline]
    pub fn placed(&self) -> Option<CandidateId> {
        match *self {
            Self::Suppose(mark) | Self::Single(_, mark) => Some(mark),
            _ => None,
        }
    }

    /// Whether `mark` cannot hold after it.
    #[inline]
    pub fn rules_out(&self, cover: &Cover, mark: CandidateId) -> bool {
        match *self {
            Self::Suppose(on) | Self::Single(_, on) => cover.are_rivals(on, mark),
            Self::Deny(off) | Self::Refuted(off, _) => off == mark,
            Self::Pattern(Pattern { covers, spared, .. }) => {
                let seat = cover.seats(mark)[covers[0].kind()];
                covers.contains(&seat.truth) && !spared.meets(seat.slot)
            }
            Self::Clash(_) => false,
        }
    }
}
