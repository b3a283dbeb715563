//! Something known about some cells: a clue, or a total that follows from clues.

use std::any::Any;
use std::sync::Arc;

use super::marks::Marks;
use super::sum::Sum;
use super::totals::HouseTotal;
use crate::grid::{CellSet, Grid};
use crate::position::Position;
use crate::rules::{Constraint, Model};
use crate::step::Truth;
use crate::techniques::findings::Findings;

/// The work of listing the totals, for each cell.
const TOTALS_WORK: u64 = 100;

/// The totals of a grid. They change only when a cell is filled.
struct Known(Grid, Arc<[Premise]>);

#[derive(Clone)]
pub(super) struct Premise {
    pub source: Source,
    /// Those that were open where it was made.
    pub cells: CellSet,
    /// Present if it is one sum.
    pub sum: Option<Sum>,
}

#[derive(Clone)]
pub(super) enum Source {
    /// By its place among the model's constraints.
    Clue(usize),
    Total(Arc<HouseTotal>),
}

impl Premise {
    fn of_clue(index: usize, model: &Model, marks: &Marks) -> Self {
        let clue = &model.constraints()[index];
        let sum = clue.as_sum().map(|(terms, total)| Sum::new(terms, total, marks, model.houses()));
        Self { source: Source::Clue(index), cells: clue.cells & marks.open, sum }
    }

    fn total(total: HouseTotal, model: &Model, marks: &Marks) -> Self {
        let (terms, rest) = total.equation(model);
        let sum = Some(Sum::new(&terms, rest, marks, model.houses()));
        let cells = (total.innies | total.outies) & marks.open;
        Self { source: Source::Total(Arc::new(total)), cells, sum }
    }

    pub fn clues(model: &Model, marks: &Marks) -> impl Iterator<Item = Self> {
        (0..model.constraints().len()).map(|index| Self::of_clue(index, model, marks))
    }

    pub fn totals(model: &Model, marks: &Marks) -> impl Iterator<Item = Self> {
        HouseTotal::all(model, marks).into_iter().map(|total| Self::total(total, model, marks))
    }

    /// The same, listed afresh only if a cell was filled since the last time.
    pub fn known_totals(position: &Position, findings: &mut Findings<'_>) -> Arc<[Self]> {
        let known =
            findings.memory.totals.as_deref().and_then(|it| (it as &dyn Any).downcast_ref());
        if let Some(Known(_, totals)) = known.filter(|Known(grid, _)| grid == position.grid()) {
            return Arc::clone(totals);
        }
        let _ = findings.budget.spend(TOTALS_WORK * position.geometry().cell_count() as u64);
        let totals: Arc<[Self]> = Self::totals(position.model(), &Marks::of(position)).collect();
        findings.memory.totals =
            Some(Arc::new(Known(position.grid().clone(), Arc::clone(&totals))));
        totals
    }

    pub fn clue<'a>(&self, model: &'a Model) -> Option<&'a Constraint> {
        let Source::Clue(index) = self.source else { return None };
        Some(&model.constraints()[index])
    }

    /// The premise as it stands on other marks.
    pub fn on(&self, model: &Model, marks: &Marks) -> Self {
        match &self.source {
            &Source::Clue(index) => Self::of_clue(index, model, marks),
            Source::Total(total) => Self::total(total.less_full_cages(marks), model, marks),
        }
    }

    /// False for a total that has more open cells than a person would add up.
    pub fn is_workable(&self, model: &Model) -> bool {
        matches!(self.source, Source::Clue(_)) || HouseTotal::is_small(self.cells, model)
    }

    /// A total lists its houses and then its cages, which is how a checker finds it.
    pub fn truths(&self, model: &Model) -> Vec<Truth> {
        let cite = |index: usize| Truth::citing(model.constraints()[index].citation);
        match &self.source {
            Source::Clue(index) => vec![cite(*index)],
            Source::Total(total) => {
                let houses = total.units.iter().map(|unit| unit.truth(None));
                houses.chain(total.cages.iter().map(|cage| cite(cage.constraint))).collect()
            }
        }
    }
}
