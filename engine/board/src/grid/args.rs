//! Cells, digits and houses as the arguments of sentences.

use whydoku_words::{Arg, IntoArg, Thing};

use super::geometry::Geometry;
use super::sets::{CellSet, DigitSet};
use super::units::{Cell, Digit, House, HouseKind};

impl IntoArg for Cell {
    fn into_arg(self) -> Arg {
        Thing::Cell(self.index() as u8).into_arg()
    }
}

impl IntoArg for Digit {
    fn into_arg(self) -> Arg {
        Thing::Digit(self.index() as u8).into_arg()
    }
}

impl IntoArg for House {
    fn into_arg(self) -> Arg {
        let thing = match self.kind {
            HouseKind::Row => Thing::Row,
            HouseKind::Column => Thing::Column,
            HouseKind::Box => Thing::Box,
        };
        thing(self.index).into_arg()
    }
}

impl IntoArg for CellSet {
    fn into_arg(self) -> Arg {
        self.single().map_or_else(|| self.iter().collect(), Cell::into_arg)
    }
}

impl IntoArg for DigitSet {
    fn into_arg(self) -> Arg {
        self.single().map_or_else(|| self.iter().collect(), Digit::into_arg)
    }
}

impl Geometry {
    /// `cell` for a message that is worded with no board at hand.
    pub fn place(self, cell: Cell) -> Thing {
        Thing::CellAt(self.row_of(cell) as u8, self.column_of(cell) as u8)
    }
}
