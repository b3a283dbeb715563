//! A key move, and the positions in which it can be made.

use super::footprint::Footprint;
use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, DigitSet};
use crate::implications::Derivation;
use crate::position::Position;
use crate::step::Deduction;
use crate::techniques::forcing::is_refutation;

/// A cell as a move's words describe it: which of some digits it has.
#[derive(PartialEq, Eq)]
pub(super) struct View {
    pub cell: Cell,
    pub digits: DigitSet,
    seen: DigitSet,
}

pub(super) struct Move {
    pub deduction: Deduction,
    /// The lines of a forcing chain, which can be argued again where the move no longer fits.
    pub argument: Option<Derivation>,
    /// What it eliminates, and the other candidates of any cell that it fills.
    pub victims: Vec<Candidate>,
    pub views: Vec<View>,
}

impl Move {
    pub fn new(position: &Position, deduction: Deduction, argument: Option<Derivation>) -> Self {
        let (geometry, mut victims) = (position.geometry(), deduction.eliminate.clone());
        for &Candidate { cell, digit } in &deduction.place {
            victims.extend(position.candidates(cell).without(digit).in_cell(cell));
        }
        let mut footprint = Footprint::of(&deduction, position.model());
        argument.iter().for_each(|it| footprint.insert(geometry.candidate(it.supposed())));
        // A variant's chain supposes its victims, which need be in none of its truths.
        if !position.model().is_classic() && is_refutation(&deduction) {
            victims.iter().for_each(|&victim| footprint.insert(victim));
        }
        // These words speak of more than the truths do: of the victims, or of both sides.
        if deduction.technique.is_exotic() {
            footprint.add(victims.iter().map(|victim| victim.cell).collect(), geometry.digits());
        } else if deduction.technique == Technique::SetEquivalence {
            footprint.add(geometry.cells(), geometry.digits());
        } else if deduction.technique == Technique::Leftovers {
            let concluded = deduction.place.iter().chain(&deduction.eliminate);
            footprint.add(geometry.cells(), concluded.map(|it| it.digit).collect());
        }
        let views =
            geometry.cells().iter().zip(footprint.0).filter(|(_, digits)| !digits.is_empty());
        let view = |(cell, digits)| View { cell, digits, seen: position.candidates(cell) & digits };
        Self { deduction, argument, victims, views: views.map(view).collect() }
    }

    #[inline]
    pub fn effort(&self) -> usize {
        self.deduction.truths.len()
    }

    /// Orders moves of one effort: patterns before chains, and then as they are taught.
    pub fn strangeness(&self) -> usize {
        use Technique::*;
        let technique = self.deduction.technique;
        let is_chain = matches!(technique, XChain | XyChain | Aic | GroupedAic | Nishio | AlsChain)
            || matches!(technique, CellForcingChain | HouseForcingChain)
            || matches!(technique, DynamicForcingChain | NestedForcingChain);
        technique as usize + if is_chain { 256 } else { 0 }
    }

    /// Whether its pattern is in `position` just as it was found, so that its words are true.
    #[inline]
    pub fn fits(&self, position: &Position) -> bool {
        self.views.iter().all(|view| position.candidates(view.cell) & view.digits == view.seen)
    }

    #[inline]
    pub fn victims_in(&self, position: &Position) -> impl Iterator<Item = Candidate> {
        self.victims.iter().copied().filter(|&victim| position.has(victim))
    }

    /// Whether all that it concludes is known already.
    #[inline]
    pub fn is_idle(&self, position: &Position) -> bool {
        !self.victims.iter().chain(&self.deduction.place).any(|&it| position.has(it))
    }

    pub fn has_the_truths_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.deduction.truths, &other.deduction.truths);
        ours.len() == theirs.len() && ours.iter().all(|truth| theirs.contains(truth))
    }

    /// Whether `other` would add nothing to a pool that has this.
    pub fn stands_for(&self, other: &Self) -> bool {
        self.victims == other.victims
            && self.views == other.views
            && self.strangeness() <= other.strangeness()
            && self.has_the_truths_of(other)
    }

    /// The deduction in a position that it fits, less the victims that are gone already.
    pub fn made_in(&self, position: &Position) -> Deduction {
        let mut deduction = self.deduction.clone();
        deduction.eliminate.retain(|&victim| position.has(victim));
        deduction
    }
}
