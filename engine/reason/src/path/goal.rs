//! Where a short path must end.

use crate::grid::CellSet;
use crate::position::Position;

pub(super) enum Goal {
    /// These cells are filled.
    Fill(CellSet),
    /// The board is solved, or is just as the simplest path left it, so that its ending is true here too.
    Reach(Box<Position>),
}

impl Goal {
    /// Where the simplest path stops short, at `end`, so may a route.
    pub fn settle_for(&mut self, end: &Position) {
        if !self.is_met(end) {
            *self = Self::Reach(Box::new(end.clone()));
        }
    }

    pub fn is_met(&self, position: &Position) -> bool {
        let empty = position.empty_cells();
        match self {
            Self::Fill(cells) => !empty.meets(*cells),
            Self::Reach(end) => empty.is_empty() || are_alike(position, end),
        }
    }

    /// The cells that stay empty, and whose candidates count all the same.
    pub fn open_cells(&self) -> CellSet {
        match self {
            Self::Fill(_) => CellSet::EMPTY,
            Self::Reach(end) => end.empty_cells(),
        }
    }
}

/// Whether two positions of one puzzle have the same candidates left.
pub(super) fn are_alike(one: &Position, other: &Position) -> bool {
    one.geometry().digits().iter().all(|digit| one.places(digit) == other.places(digit))
}
