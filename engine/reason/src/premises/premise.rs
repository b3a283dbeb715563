//! Something known about some cells: a clue, or a total that follows from clues.

use std::sync::Arc;

use super::marks::Marks;
use super::sum::Sum;
use super::totals::HouseTotal;
use crate::grid::CellSet;
use crate::rules::{Constraint, Model};
use crate::step::Truth;

#[derive(Clone)]
pub(crate) struct Premise {
    pub origin: Origin,
    /// Those that were open where it was made.
    pub cells: CellSet,
    /// Present if it is one sum.
    pub sum: Option<Sum>,
}

#[derive(Clone)]
pub(crate) enum Origin {
    /// By its place among the model's constraints.
    Clue(usize),
    Total(Arc<HouseTotal>),
}

impl Premise {
    pub fn of_clue(index: usize, model: &Model, marks: &Marks) -> Self {
        let clue = &model.constraints()[index];
        let sum = clue.as_sum().map(|(terms, total)| Sum::new(terms, total, marks, model.houses()));
        Self { origin: Origin::Clue(index), cells: clue.cells & marks.open, sum }
    }

    fn total(total: HouseTotal, model: &Model, marks: &Marks) -> Self {
        let (terms, rest) = total.equation(model);
        let sum = Some(Sum::new(&terms, rest, marks, model.houses()));
        let cells = (total.innies | total.outies) & marks.open;
        Self { origin: Origin::Total(Arc::new(total)), cells, sum }
    }

    pub fn clues(model: &Model, marks: &Marks) -> impl Iterator<Item = Self> {
        (0..model.constraints().len()).map(|index| Self::of_clue(index, model, marks))
    }

    pub fn totals(model: &Model, marks: &Marks) -> impl Iterator<Item = Self> {
        HouseTotal::all(model, marks).into_iter().map(|total| Self::total(total, model, marks))
    }

    pub fn clue<'a>(&self, model: &'a Model) -> Option<&'a Constraint> {
        let Origin::Clue(index) = self.origin else { return None };
        Some(&model.constraints()[index])
    }

    /// The premise as it stands on other marks.
    pub fn on(&self, model: &Model, marks: &Marks) -> Self {
        match &self.origin {
            &Origin::Clue(index) => Self::of_clue(index, model, marks),
            Origin::Total(total) => Self::total(total.less_full_cages(marks), model, marks),
        }
    }

    /// False for a total that has more open cells than a person would add up.
    pub fn is_workable(&self, model: &Model) -> bool {
        matches!(self.origin, Origin::Clue(_)) || HouseTotal::is_small(self.cells, model)
    }

    /// A total lists its houses and then its cages, which is how a checker finds it.
    pub fn truths(&self, model: &Model) -> Vec<Truth> {
        let cite = |index: usize| Truth::citing(model.constraints()[index].citation);
        match &self.origin {
            Origin::Clue(index) => vec![cite(*index)],
            Origin::Total(total) => {
                let houses = total.units.iter().map(|unit| unit.truth(None));
                houses.chain(total.cages.iter().map(|cage| cite(cage.constraint))).collect()
            }
        }
    }
}
