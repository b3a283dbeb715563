use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, Cell, CellSet, Digit, House, HouseKind};
use crate::rules::{Citation, Model, Rule};

/// What a step rests on: a set of candidates of which one must hold, or in a variant, a clue.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged, expecting = "a truth: a cell, a house with a digit, or a deadly pattern")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Truth {
    /// Some cell of this pattern holds a digit outside it, or the puzzle had two solutions.
    Deadly {
        /// Two digits a cell, each digit twice or never in a house, and no given.
        deadly: Vec<Candidate>,
    },
    /// The house holds the digit somewhere.
    House {
        /// Row, column or box.
        house: HouseKind,
        /// Which one, from 0.
        index: u8,
        /// The digit that it must hold.
        digit: Digit,
    },
    /// The cell holds one of its candidates.
    Cell {
        /// The cell.
        cell: Cell,
    },
    /// The house holds every digit once, and so has the known total. Only in a variant.
    WholeHouse {
        /// Row, column or box.
        house: HouseKind,
        /// Which one, from 0.
        index: u8,
    },
    /// The cells all see each other and are as many as the digits. Only in a variant.
    Group {
        /// The cells.
        group: Vec<Cell>,
        /// The digit that one of them holds; with none, they hold every digit once.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        digit: Option<Digit>,
    },
    /// The clue holds, and each of its cells has one of its candidates.
    Clue {
        /// The rule whose list it is in.
        clue: Rule,
        /// Its place there, from 0.
        index: usize,
    },
    /// A rule of the whole board holds between these two, or in the block that they span.
    Neighbours {
        /// The rule's key, or `negative` for any of the negative rules.
        clue: String,
        /// The two cells.
        cells: [Cell; 2],
    },
}

impl Truth {
    #[inline]
    pub fn cell(cell: Cell) -> Self {
        Self::Cell { cell }
    }

    #[inline]
    pub fn house(house: House, digit: Digit) -> Self {
        Self::House { house: house.kind, index: house.index, digit }
    }

    pub fn citing(citation: Citation) -> Self {
        match citation {
            Citation::Clue { rule, index } => Self::Clue { clue: rule, index },
            Citation::Neighbours { rule, cells } => {
                Self::Neighbours { clue: rule.cited_key().to_owned(), cells }
            }
        }
    }

    pub fn cites(&self, citation: Citation) -> bool {
        match (self, citation) {
            (&Self::Clue { clue, index }, _) => citation == Citation::Clue { rule: clue, index },
            (Self::Neighbours { clue, cells: [a, b] }, Citation::Neighbours { rule, cells }) => {
                clue == rule.cited_key() && [[*a, *b], [*b, *a]].contains(&cells)
            }
            _ => false,
        }
    }

    /// The cells that it speaks of, and the digit if it is about just one.
    pub fn scope(&self, model: &Model) -> (CellSet, Option<Digit>) {
        let cells_of = |kind, index| model.houses().cells_of(House { kind, index });
        match *self {
            Self::Cell { cell } => (CellSet::of(cell), None),
            Self::Deadly { ref deadly } => (deadly.iter().map(|c| c.cell).collect(), None),
            Self::House { house, index, digit } => (cells_of(house, index), Some(digit)),
            Self::WholeHouse { house, index } => (cells_of(house, index), None),
            Self::Group { ref group, digit } => (group.iter().copied().collect(), digit),
            Self::Clue { .. } | Self::Neighbours { .. } => {
                let cited = model.constraints().iter().filter(|clue| self.cites(clue.citation));
                (cited.fold(CellSet::EMPTY, |cells, clue| cells | clue.cells), None)
            }
        }
    }
}
