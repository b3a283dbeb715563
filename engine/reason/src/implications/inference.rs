//! The lines that an argument is made of.

use crate::grid::cover::{CELL, Cover, TruthId};
use crate::grid::{CandidateId, Digit, Slots};

/// One line of an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inference {
    /// The mark is supposed to hold.
    Suppose(CandidateId),
    /// The cell of the mark is supposed to hold one of these digits, of which that is the first.
    Among(CandidateId, Slots),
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
    /// A source leaves the mark's cell no other digit, or its digit no other place.
    Placed(Cite, CandidateId),
    /// A source takes these slots from the truth of a cell.
    Struck(Cite, TruthId, Slots),
    /// A source cannot be met.
    Broken(Cite),
}

/// One look at a source of inferences beyond the cover: a clue, a total or a group. All the lines
/// that it gives cite it alike, and stand together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cite {
    pub source: u16,
    /// The digit that it must hold somewhere; with none, what it allows in each of its cells.
    pub digit: Option<Digit>,
    /// The length of the trail at the time.
    pub seen: u16,
}

/// The lines of an argument, up to a clash. An inner one runs from its `Suppose` to its `Refuted`.
#[derive(Clone, Default)]
pub(crate) struct Derivation {
    pub lines: Vec<Inference>,
    /// The marks that it takes to be off already.
    pub premises: Vec<CandidateId>,
}

impl Derivation {
    /// The mark that a whole argument is against.
    pub fn supposed(&self) -> CandidateId {
        match self.lines[0] {
            Inference::Among(first, _) => first,
            line => line.placed().unwrap_or_default(),
        }
    }

    /// The same, with the others that it supposes alike.
    pub fn victims(&self, cover: &Cover) -> Vec<CandidateId> {
        let Inference::Among(first, digits) = self.lines[0] else { return vec![self.supposed()] };
        cover.members(cover.seats(first)[CELL].truth, digits).collect()
    }

    /// How many inner arguments it has.
    pub fn inner_count(&self) -> usize {
        self.lines.iter().filter(|line| matches!(line, Inference::Refuted(..))).count()
    }

    /// In a position with no solution the clash may not need the outermost supposition. The first
    /// inner argument then stands on its own.
    pub fn standalone(mut self) -> Self {
        let supposed = self.supposed();
        let closes = |line: &Inference| matches!(*line, Inference::Refuted(m, _) if m == supposed);
        self.lines.truncate(self.lines.iter().position(closes).unwrap_or(usize::MAX));
        self
    }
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
            _ => (&[], Slots::EMPTY),
        }
    }

    /// The source that it rests on instead.
    #[inline]
    pub fn cite(&self) -> Option<Cite> {
        match *self {
            Self::Placed(cite, _) | Self::Struck(cite, ..) | Self::Broken(cite) => Some(cite),
            _ => None,
        }
    }

    /// The mark that it turns on.
    #[inline]
    pub fn placed(&self) -> Option<CandidateId> {
        match *self {
            Self::Suppose(mark) | Self::Single(_, mark) | Self::Placed(_, mark) => Some(mark),
            _ => None,
        }
    }

    /// Whether `mark` cannot hold after it.
    #[inline]
    pub fn rules_out(&self, cover: &Cover, mark: CandidateId) -> bool {
        match *self {
            Self::Suppose(on) | Self::Single(_, on) | Self::Placed(_, on) => {
                cover.are_rivals(on, mark)
            }
            Self::Among(first, digits) => {
                let seat = cover.seats(mark)[CELL];
                seat.truth == cover.seats(first)[CELL].truth && !digits.meets(seat.slot)
            }
            Self::Deny(off) | Self::Refuted(off, _) => off == mark,
            Self::Pattern(Pattern { covers, spared, .. }) => {
                let seat = cover.seats(mark)[covers[0].kind()];
                covers.contains(&seat.truth) && !spared.meets(seat.slot)
            }
            Self::Struck(_, cell, lost) => {
                let seat = cover.seats(mark)[CELL];
                seat.truth == cell && lost.meets(seat.slot)
            }
            Self::Clash(_) | Self::Broken(_) => false,
        }
    }
}
