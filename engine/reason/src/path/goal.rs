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
    /// Where the simplest path stops short, at `end`, so may a plan.
    pub fn settle_for(&mut self, end: &Position) {
        if !self.is_met(end) {
            *self = Self::Reach(Box::new(end.clone()));
        }
    }

    pub fn is_met(&self, position: &Position) -> bool {
        let empty = position.empty_cells();
        match self {
            Self::Fill(cells) => !empty.meets(*cells),
            Self::Reach(end) => {
                let is_alike = |cell| position.candidates(cell) == end.candidates(cell);
                empty.is_empty() || empty == end.empty_cells() && empty.iter().all(is_alike)
            }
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
