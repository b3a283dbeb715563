//! What clues become in a model.

use whydoku_words::{Arg, IntoArg};

use super::relation::Relation;
use super::rule::Rule;
use super::statement::{Grouping, Statement};
use crate::catalogue::Technique;
use crate::grid::{Cell, CellSet};

/// Cells that repeat no digit, besides the houses. With a cell for each digit, it holds them all.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    pub cells: CellSet,
    pub rule: Rule,
    /// Which clue of that rule, or which of a switch's groups.
    pub index: usize,
    pub words: Grouping,
}

impl IntoArg for Group {
    fn into_arg(self) -> Arg {
        self.cells.first().map(|cell| (self.words.name)(cell, self.index + 1)).into_arg()
    }
}

/// Where in the rules a constraint comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Citation {
    /// An entry of a list.
    Clue { rule: Rule, index: usize },
    /// A rule of the whole board, as it bears on some neighbours: the first and the last.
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

impl Constraint {
    /// Its terms and total, if it is one sum.
    pub fn as_sum(&self) -> Option<(&[(Cell, i32)], i32)> {
        let [Relation::Sum { terms, total }] = &self.relations[..] else { return None };
        Some((terms, *total))
    }

    /// The name of a step that narrows its cells by it alone.
    pub fn technique(&self) -> Technique {
        let usual = self.as_sum().map_or(Technique::ClueLimit, |_| Technique::LeastAndMost);
        self.citation.rule().definition().technique.unwrap_or(usual)
    }
}
