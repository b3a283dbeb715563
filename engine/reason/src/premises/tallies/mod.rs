//! Sums and houses, added to and taken from each other.
//!
//! A tally says that some weighted cells make at most its cap, or exactly that. If few cells are
//! left, it is one more sum. If many are, the least that they can make may come close to the cap.

mod addend;
mod bounds;
mod overlays;
mod scale;
mod squeeze;

pub(crate) use addend::{Addend, Basis};
pub(crate) use bounds::Bounder;
pub(crate) use overlays::Overlays;
pub(crate) use scale::{Picks, Scale};
pub(crate) use squeeze::{Part, Squeeze, Toll};

use super::marks::Marks;
use super::sum::Sum;
use super::unit::Unit;
use crate::grid::{Cell, CellSet};
use crate::rules::Model;
use crate::step::Truth;

/// Addends, each with its sign. Those that are added come first.
#[derive(Clone)]
pub(crate) struct Tally(pub Vec<(Addend, i32)>);

impl Tally {
    pub fn of(addends: &[Addend], picks: &[(usize, i32)]) -> Self {
        let mut picks = picks.to_vec();
        picks.sort_unstable_by_key(|&(at, sign)| (-sign, at));
        Self(picks.into_iter().map(|(at, sign)| (addends[at].clone(), sign)).collect())
    }

    /// The tally as it stands on other marks, less the addends that say nothing there.
    pub fn on(&self, model: &Model, marks: &Marks) -> Self {
        let renew = |(old, sign): &(Addend, i32)| {
            let addend = Addend::of(old.basis, model, marks)?;
            addend.cap(*sign).is_some().then_some((addend, *sign))
        };
        Self(self.0.iter().filter_map(renew).collect())
    }

    /// The open cells that do not cancel out.
    pub fn terms(&self) -> Vec<(Cell, i32)> {
        let mut terms: Vec<(Cell, i32)> = Vec::new();
        for (addend, sign) in &self.0 {
            for &(cell, weight) in &addend.terms {
                match terms.iter_mut().find(|term| term.0 == cell) {
                    Some(term) => term.1 += sign * weight,
                    None => terms.push((cell, sign * weight)),
                }
            }
        }
        terms.retain(|term| term.1 != 0);
        terms
    }

    /// Every open cell of its addends.
    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |cells, (addend, _)| cells | addend.cells)
    }

    /// The most that its terms make.
    pub fn cap(&self) -> i32 {
        self.0.iter().filter_map(|(addend, sign)| addend.cap(*sign)).sum()
    }

    pub fn is_exact(&self) -> bool {
        self.0.iter().all(|(addend, _)| addend.is_equation())
    }

    /// What it says, if it is exact.
    pub fn sum(&self, model: &Model, marks: &Marks) -> Sum {
        Sum::new(&self.terms(), self.cap(), marks, model.houses())
    }

    /// The houses that are added, or those that are taken away.
    pub fn units(&self, sign: i32) -> Vec<Unit> {
        self.0.iter().filter(|it| it.1 == sign).filter_map(|it| it.0.unit()).collect()
    }

    /// Whether it sets several houses against several others.
    pub fn is_equivalence(&self) -> bool {
        [1, -1].into_iter().all(|sign| self.units(sign).len() > 1)
    }

    pub fn has_a_clue(&self) -> bool {
        self.0.iter().any(|(addend, _)| addend.unit().is_none())
    }

    /// One for each addend and in their order, which is how a checker finds an exact total.
    pub fn truths(&self, model: &Model) -> Vec<Truth> {
        self.0.iter().map(|(addend, _)| addend.truth(model)).collect()
    }
}
