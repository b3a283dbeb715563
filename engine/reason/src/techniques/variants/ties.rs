//! Every relation between just two cells, as a table: a dot, a link of a line, a cage of two.

use std::collections::BTreeSet;

use crate::grid::{Cell, Digit, DigitSet, MAX_SIZE};
use crate::rules::{Model, Relation};

#[derive(Clone)]
pub(super) struct Tie {
    /// Its place among the model's constraints.
    pub clue: usize,
    pub cells: [Cell; 2],
    partners: [[DigitSet; MAX_SIZE]; 2],
}

impl Tie {
    pub fn all(model: &Model) -> Vec<Self> {
        Self::of_clues(model, 0..model.constraints().len())
    }

    pub fn of_clues(model: &Model, clues: impl IntoIterator<Item = usize>) -> Vec<Self> {
        let own =
            |clue: usize| model.constraints()[clue].relations.iter().map(move |it| (clue, it));
        let relations = BTreeSet::from_iter(clues).into_iter().flat_map(own);
        relations.filter_map(|(clue, relation)| Self::of(model, clue, relation)).collect()
    }

    pub fn of(model: &Model, clue: usize, relation: &Relation) -> Option<Self> {
        let digits = model.geometry().digits();
        let (cells, mut partners) = match *relation {
            Relation::Pair { cells, partners } => (cells, partners),
            _ => {
                let (a, b) = relation.cells().pair()?;
                let mut partners = [[DigitSet::EMPTY; MAX_SIZE]; 2];
                for (one, other) in digits.iter().flat_map(|a| digits.iter().map(move |b| (a, b))) {
                    if relation.holds(|cell| if cell == a { one } else { other }) {
                        partners[0][one.index()].insert(other);
                        partners[1][other.index()].insert(one);
                    }
                }
                ([a, b], partners)
            }
        };
        if model.houses().sees(cells[0], cells[1]) {
            for side in &mut partners {
                digits.iter().for_each(|digit| side[digit.index()].remove(digit));
            }
        }
        Some(Self { clue, cells, partners })
    }

    /// The other cell, if `cell` is one of its two.
    pub fn across(&self, cell: Cell) -> Option<Cell> {
        self.cells.iter().position(|&own| own == cell).map(|side| self.cells[1 - side])
    }

    /// What the other cell may hold while `cell` holds `digit`.
    pub fn partners(&self, cell: Cell, digit: Digit) -> DigitSet {
        self.partners[usize::from(cell != self.cells[0])][digit.index()]
    }
}
