//! A key move, and the positions in which it can be made.

use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House, Slots};
use crate::implications::Derivation;
use crate::position::Position;
use crate::step::{Deduction, Truth};

/// A part of the board, as a move's words describe it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Cell(Cell, DigitSet),
    House(House, Digit, Slots),
    Has(Candidate),
}

pub(super) struct Move {
    pub deduction: Deduction,
    /// The lines of a forcing chain, which can be argued again where the move no longer fits.
    pub argument: Option<Derivation>,
    /// What it eliminates, and the other candidates of any cell that it fills.
    pub victims: Vec<Candidate>,
    /// Whether it may not be used, since it makes another step spare or is spare itself.
    pub is_barred: bool,
    views: Vec<View>,
}

impl Move {
    pub fn new(position: &Position, deduction: Deduction, argument: Option<Derivation>) -> Self {
        let mut victims = deduction.eliminate.clone();
        let mut views: Vec<View> = deduction.place.iter().copied().map(View::Has).collect();
        for &Candidate { cell, digit } in &deduction.place {
            victims.extend(position.candidates(cell).without(digit).in_cell(cell));
        }
        let supposed = argument.as_ref().map(Derivation::supposed);
        views.extend(supposed.map(|mark| View::Has(position.geometry().candidate(mark))));
        let mut cells = CellSet::EMPTY;
        for truth in &deduction.truths {
            match *truth {
                Truth::Cell { cell } => cells.insert(cell),
                Truth::House { house, index, digit } => {
                    let house = House { kind: house, index };
                    views.push(View::House(house, digit, position.slots(house, digit)));
                }
                Truth::Deadly { ref deadly } if deduction.technique != Technique::Bug => {
                    cells |= deadly.iter().map(|candidate| candidate.cell).collect();
                }
                // The words of any other may speak of the whole board.
                _ => cells = position.geometry().cells(),
            }
        }
        if deduction.technique.is_exotic() {
            cells |= victims.iter().map(|victim| victim.cell).collect();
        }
        views.extend(cells.iter().map(|cell| View::Cell(cell, position.candidates(cell))));
        Self { deduction, argument, victims, is_barred: false, views }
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
        !self.is_barred
            && self.views.iter().all(|view| match *view {
                View::Cell(cell, digits) => position.candidates(cell) == digits,
                View::House(house, digit, slots) => position.slots(house, digit) == slots,
                View::Has(candidate) => position.has(candidate),
            })
    }

    #[inline]
    pub fn victims_in(&self, position: &Position) -> impl Iterator<Item = Candidate> {
        self.victims.iter().copied().filter(|&victim| position.has(victim))
    }

    #[inline]
    pub fn is_idle(&self, position: &Position) -> bool {
        self.victims_in(position).next().is_none()
    }

    pub fn has_the_truths_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.deduction.truths, &other.deduction.truths);
        ours.len() == theirs.len() && ours.iter().all(|truth| theirs.contains(truth))
    }

    /// Whether `other`, which removes the same, would add nothing to a pool that has this.
    pub fn stands_for(&self, other: &Self) -> bool {
        self.views == other.views && self.strangeness() <= other.strangeness()
    }

    /// The deduction in a position that it fits, less the victims that are gone already.
    pub fn made_in(&self, position: &Position) -> Deduction {
        let mut deduction = self.deduction.clone();
        deduction.eliminate.retain(|&victim| position.has(victim));
        deduction
    }
}
