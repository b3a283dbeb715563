//! The words that come with what a clue lowers to.

use crate::catalogue::Phrase;
use crate::grid::Cell;

/// A sentence about one clue, with what fills its holes `{these}`, `{those}` and `{n}`.
#[derive(Clone, Debug)]
pub struct Statement {
    pub template: Phrase,
    /// The first is where the clue is said to be.
    pub these: Vec<Cell>,
    pub those: Vec<Cell>,
    pub numbers: Vec<usize>,
    pub gist: Option<Gist>,
}

/// An argument that is clearer than those which serve any relation, for a clue that claims it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gist {
    /// Digits climb from a bulb, `these`, through `those`.
    Rising,
    /// A line holds one of the runs that its one combination lists.
    Run,
    /// The cells include the `numbers`.
    Including,
    /// The line `those` lies strictly between two circles, `these`.
    Between,
    /// In a row or a column, the digits between the lowest and the highest make the one number.
    Sandwich,
}

/// How a no-repeat group is spoken of.
#[derive(Debug)]
pub struct Grouping {
    /// By its first `{cell}`, or its number `{n}`. It is feminine in Portuguese.
    pub name: Phrase,
    /// That a `{cell}` sees `{others}` in it.
    pub sight: Phrase,
}

impl Statement {
    pub(super) fn new(template: Phrase, these: &[Cell]) -> Self {
        Self { template, these: these.to_vec(), those: Vec::new(), numbers: Vec::new(), gist: None }
    }

    pub(super) fn those(self, those: &[Cell]) -> Self {
        Self { those: those.to_vec(), ..self }
    }

    pub(super) fn number(mut self, number: usize) -> Self {
        self.numbers.push(number);
        self
    }

    pub(super) fn argued(self, gist: Gist) -> Self {
        Self { gist: Some(gist), ..self }
    }
}
