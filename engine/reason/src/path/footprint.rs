//! What a step depends on, wherever a path is cut.

use crate::catalogue::Technique;
use crate::grid::{Candidate, CellSet, DigitSet, MAX_CELLS};
use crate::rules::Model;
use crate::step::Deduction;

/// By cell, the candidates whose presence or absence an argument speaks of.
pub(super) struct Footprint(pub [DigitSet; MAX_CELLS]);

impl Footprint {
    pub const NONE: Self = Self([DigitSet::EMPTY; MAX_CELLS]);

    pub fn of(step: &Deduction, model: &Model) -> Self {
        let (mut footprint, geometry) = (Self::NONE, model.geometry());
        step.place.iter().for_each(|&placed| footprint.insert(placed));
        for (cells, only) in step.truths.iter().map(|truth| truth.scope(model)) {
            let only = only.filter(|_| step.technique != Technique::FullHouse);
            footprint.add(cells, only.map_or(geometry.digits(), DigitSet::of));
        }
        if step.technique == Technique::Bug {
            footprint.add(geometry.cells(), geometry.digits());
        }
        footprint
    }

    pub fn add(&mut self, cells: CellSet, digits: DigitSet) {
        cells.iter().for_each(|cell| self.0[cell.index()] |= digits);
    }

    pub fn insert(&mut self, Candidate { cell, digit }: Candidate) {
        self.0[cell.index()].insert(digit);
    }

    pub fn has(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.0[cell.index()].contains(digit)
    }
}
