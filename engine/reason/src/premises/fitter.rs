//! The candidates that a premise leaves standing, and the digits that it cannot do without.

use std::iter::zip;

use super::marks::Marks;
use super::premise::Premise;
use super::sum::{Filler, Sum};
use crate::grid::{Cell, CellSet, Digit, DigitSet, MAX_SIZE};
use crate::rules::{Model, Relation};

pub(crate) struct Fitter<'a> {
    pub model: &'a Model,
    pub filler: Filler,
}

/// One cell of a pair, narrowed by the other.
#[derive(Clone, Copy)]
pub(crate) struct Revision {
    pub from: Cell,
    pub offers: DigitSet,
    pub to: Cell,
    pub leaves: DigitSet,
    pub takes: DigitSet,
}

impl<'a> Fitter<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self { model, filler: Filler::new(model.geometry().size()) }
    }

    /// Removes what the premise rules out, and returns the digits that its cells must include;
    /// `None` if it cannot hold, which leaves its cells in no useful state.
    pub fn narrow(&mut self, premise: &Premise, marks: &mut Marks) -> Option<DigitSet> {
        match &premise.sum {
            Some(sum) => self.filler.narrow_sum(sum, marks),
            None => self.narrow_all(&premise.clue(self.model)?.relations, marks, &mut |_| {}),
        }
    }

    /// Sweeps to and fro, as a line is read from each end, and shows each pair's effect to `observe`.
    pub fn narrow_all(
        &mut self,
        relations: &[Relation],
        marks: &mut Marks,
        observe: &mut impl FnMut(Revision),
    ) -> Option<DigitSet> {
        let (count, mut is_backwards) = (relations.len(), false);
        loop {
            let (mut required, mut is_settled) = (DigitSet::EMPTY, true);
            for at in (0..count).map(|at| if is_backwards { count - 1 - at } else { at }) {
                required |= self.narrow_one(&relations[at], marks, &mut |revision| {
                    is_settled = false;
                    observe(revision);
                })?;
            }
            if is_settled || count == 1 {
                return Some(required);
            }
            is_backwards = !is_backwards;
        }
    }

    fn narrow_one(
        &mut self,
        relation: &Relation,
        marks: &mut Marks,
        observe: &mut impl FnMut(Revision),
    ) -> Option<DigitSet> {
        self.filler.work += 4;
        match relation {
            Relation::Digits { cell, allowed } => {
                marks[*cell] &= *allowed;
                (!marks[*cell].is_empty()).then_some(DigitSet::EMPTY)
            }
            Relation::Pair { cells, partners } => {
                self.narrow_pair(*cells, partners, marks, observe)
            }
            Relation::Sum { terms, total } => {
                let sum = Sum::new(terms, *total, marks, self.model.houses());
                self.filler.narrow_sum(&sum, marks)
            }
            Relation::Combination { cells, sets } => self.filler.narrow_to_sets(cells, marks, sets),
            Relation::Automaton(automaton) => {
                self.filler.work +=
                    automaton.layers.iter().map(|l| l.edges.len() as u64 / 4).sum::<u64>();
                let (supports, required) = automaton.supports(|cell| marks[cell])?;
                zip(&automaton.cells, supports).for_each(|(&cell, kept)| marks[cell] = kept);
                Some(required)
            }
        }
    }

    fn narrow_pair(
        &self,
        [a, b]: [Cell; 2],
        partners: &[[DigitSet; MAX_SIZE]; 2],
        marks: &mut Marks,
        observe: &mut impl FnMut(Revision),
    ) -> Option<DigitSet> {
        let must_differ = self.model.houses().sees(a, b);
        let mut required = self.model.geometry().digits();
        for (from, to, partners) in [(a, b, &partners[0]), (b, a, &partners[1])] {
            let (offers, mut leaves) = (marks[from], DigitSet::EMPTY);
            for digit in offers {
                let mut fitting = partners[digit.index()] & marks[to];
                if must_differ {
                    fitting.remove(digit);
                }
                leaves |= fitting;
                match fitting.len() {
                    0 => {}
                    1 => required &= fitting.with(digit),
                    _ => required &= DigitSet::of(digit),
                }
            }
            let takes = std::mem::replace(&mut marks[to], leaves) - leaves;
            if !takes.is_empty() {
                observe(Revision { from, offers, to, leaves, takes });
            }
        }
        (!marks[a].is_empty()).then_some(required)
    }

    /// The open cells that may hold `digit` and see every place that `cells` have for it.
    #[inline]
    pub fn watchers(&self, marks: &Marks, cells: CellSet, digit: Digit) -> CellSet {
        let places = marks.places(cells, digit);
        if places.is_empty() || !places.is_subset(marks.open) {
            return CellSet::EMPTY;
        }
        marks.places(self.model.houses().common_peers(places) & marks.open, digit)
    }

    /// All of a premise's cells that may supply a required digit.
    pub fn suppliers(&self, premise: &Premise) -> CellSet {
        let clue = premise.clue(self.model).filter(|_| premise.sum.is_none());
        clue.map_or(premise.cells, |clue| clue.cells)
    }
}
