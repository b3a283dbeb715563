//! The words that come with what a clue lowers to.

use whydoku_words::{Arg, IntoArg, Message, Role};

use crate::grid::{Cell, CellSet};

/// A sentence about one clue.
#[derive(Clone, Debug)]
pub struct Statement {
    pub words: Message,
    /// Where a summary says that the clue is.
    pub at: Cell,
    pub gist: Gist,
}

/// How a step on a clue is argued.
#[derive(Clone, Debug)]
pub enum Gist {
    /// From its relations alone, in words that are true of any clue.
    Plain,
    /// Digits climb along these cells, from a bulb to a tip.
    Rising(Vec<Cell>),
    /// A line holds one of the runs that its one combination lists.
    Run,
    /// The cells include these digits.
    Including(Vec<usize>),
    /// Two circles, and a line that lies strictly between them.
    Between([Cell; 2], Vec<Cell>),
    /// In a row or a column, the digits between the lowest and the highest make this total.
    Sandwich(usize),
    /// The first of these cells tells how many of them make this total.
    XSum(Vec<Cell>, usize),
    /// So many of these cells are higher than all before them.
    Skyline(Vec<Cell>, usize),
    /// The line is cut into stretches that each make this total.
    Stretches(Vec<Cell>, usize),
}

/// Says that a cell sees some others under one rule.
pub(super) type Sight = fn(Cell, CellSet) -> Message;

/// How a no-repeat group is spoken of.
#[derive(Clone, Copy, Debug)]
pub struct Grouping {
    /// By its first cell, or by its number among the groups of its rule.
    pub name: fn(Cell, usize) -> Message,
    pub sight: Sight,
}

/// A clue's cells, in the colour that steps give them.
pub(super) fn lit(cells: &[Cell]) -> Arg {
    cells.role(Role::Base)
}

impl Statement {
    pub(super) fn at(at: Cell, words: Message) -> Self {
        Self { words, at, gist: Gist::Plain }
    }

    pub(super) fn argued(self, gist: Gist) -> Self {
        Self { gist, ..self }
    }
}
