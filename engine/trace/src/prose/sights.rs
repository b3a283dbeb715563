//! The no-repeat rules of variants, in words.

use super::{IntoArg, Prose};
use crate::grid::CellSet;
use crate::rules::Model;

impl Prose {
    /// "r1c1 sees r2c3 by a knight's move." for each of `cells` that sees one of `others` in no house.
    pub fn sights(&mut self, model: &Model, cells: CellSet, others: CellSet) {
        let houses = model.houses();
        for cell in cells {
            let mut seen = (houses.peers(cell) - houses.housemates(cell)) & others;
            while let Some(how) = seen.first().and_then(|first| model.sight(cell, first)) {
                let is_alike =
                    |&other: &_| model.sight(cell, other).is_some_and(|it| it.en == how.en);
                let alike: CellSet = seen.iter().filter(is_alike).collect();
                self.fill(&how, &["cell", "others"], &[cell.into_arg(), alike.into_arg()]);
                seen -= alike;
            }
        }
    }
}
