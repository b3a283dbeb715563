//! The no-repeat rules of variants, in words.

use super::Prose;
use crate::grid::CellSet;
use crate::rules::Model;

impl Prose {
    /// "r1c1 sees r2c3 by a knight's move." for each of `cells` that sees one of `others` in no house.
    pub fn sights(&mut self, model: &Model, cells: CellSet, others: CellSet) {
        cells.iter().flat_map(|cell| model.sights(cell, others)).for_each(|it| self.say(&it));
    }
}
