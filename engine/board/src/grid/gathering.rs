//! Ordering the cells of a long sum house by house, as a person groups them to bound it.

use super::{Cell, CellSet, House, HouseKind, Houses};

/// So few cells are grouped well enough in any order.
const MOST_LEFT_AS_THEY_ARE: usize = 6;

impl Houses {
    /// The same weighted cells, those of each weight in runs that share a house, the longest first.
    pub fn gathered(&self, mut terms: Vec<(Cell, i32)>) -> Vec<(Cell, i32)> {
        if terms.len() <= MOST_LEFT_AS_THEY_ARE {
            return terms;
        }
        let mut ordered = Vec::with_capacity(terms.len());
        while let Some(&(_, weight)) = terms.first() {
            let mut alike: Vec<_> = terms.extract_if(.., |term| term.1 == weight).collect();
            if alike.len() > MOST_LEFT_AS_THEY_ARE {
                let runs = self.tightest_runs(alike.iter().map(|term| term.0).collect());
                let run_of = |cell| runs.iter().position(|run| run.contains(cell));
                alike.sort_by_key(|&(cell, _)| (run_of(cell), cell));
            }
            ordered.append(&mut alike);
        }
        ordered
    }

    /// By rows, columns, boxes or any of them: whichever gives the cells the highest least total.
    fn tightest_runs(&self, cells: CellSet) -> Vec<CellSet> {
        let of_one_kind =
            [HouseKind::Row, HouseKind::Column, HouseKind::Box].map(|it| self.houses_of_kind(it));
        let ways = of_one_kind.into_iter().chain([self.houses()]).map(|it| self.runs(cells, it));
        let least = |runs: &Vec<CellSet>| -> usize {
            runs.iter().map(|run| run.len() * (run.len() + 1) / 2).sum()
        };
        ways.max_by_key(least).unwrap_or_default()
    }

    fn runs(&self, mut cells: CellSet, houses: &[House]) -> Vec<CellSet> {
        let take_longest = || {
            let parts = houses.iter().map(|&house| self.cells_of(house) & cells);
            let run = parts.max_by_key(|part| part.len()).filter(|run| !run.is_empty())?;
            cells -= run;
            Some(run)
        };
        std::iter::from_fn(take_longest).collect()
    }
}
