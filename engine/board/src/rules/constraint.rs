//! What clues become in a model.

use super::relation::Relation;
use super::rule::Rule;
use crate::catalogue::Phrase;
use crate::grid::{Cell, CellSet};

/// Cells that repeat no digit, besides the houses. With a cell for each digit, it holds them all.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    pub cells: CellSet,
    pub rule: Rule,
    /// Which clue of that rule, or which of the disjoint groups.
    pub index: usize,
}

/// Where in the rules a constraint comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Citation {
    /// An entry of a list.
    Clue { rule: Rule, index: usize },
    /// A switch, as it bears on two side neighbours.
    Neighbours { rule: Rule, cells: [Cell; 2] },
}

impl Citation {
    pub fn rule(self) -> Rule {
        let (Self::Clue { rule, .. } | Self::Neighbours { rule, .. }) = self;
        rule
    }
}

/// As much of a clue as one sentence states: a cage, a dot, one branch of a thermometer.
#[derive(Clone, Debug)]
pub struct Constraint {
    pub citation: Citation,
    pub cells: CellSet,
    pub relations: Vec<Relation>,
    pub statement: Statement,
}

/// A sentence about one clue, with what fills its holes `{these}`, `{those}` and `{n}`.
#[derive(Clone, Debug)]
pub struct Statement {
    pub template: Phrase,
    pub these: Vec<Cell>,
    pub those: Vec<Cell>,
    pub numbers: Vec<usize>,
}

impl Statement {
    pub(super) fn new(template: Phrase, these: &[Cell]) -> Self {
        Self { template, these: these.to_vec(), those: Vec::new(), numbers: Vec::new() }
    }

    pub(super) fn those(self, those: &[Cell]) -> Self {
        Self { those: those.to_vec(), ..self }
    }

    pub(super) fn number(mut self, number: usize) -> Self {
        self.numbers.push(number);
        self
    }
}
