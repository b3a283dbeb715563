//! Cells, digits, houses and candidates.

use serde::{Deserialize, Serialize};
use whydoku_words::{Message, message};

use super::MAX_SIZE;

/// A cell, counted from 0 row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Cell(u8);

impl Cell {
    /// The cell with this index, which must be below 256.
    #[inline]
    pub const fn new(index: usize) -> Self {
        debug_assert!(index < super::MAX_CELLS);
        Self(index as u8)
    }

    /// The cell's index, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A digit from 1 to 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Digit(u8);

impl Digit {
    /// The digit with this value, if it is from 1 to 16.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        if value >= 1 && value as usize <= MAX_SIZE { Some(Self(value)) } else { None }
    }

    /// The digit's value, from 1.
    #[inline]
    pub const fn value(self) -> u8 {
        self.0
    }

    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < MAX_SIZE);
        Self(index as u8 + 1)
    }

    /// From 0. The remainder changes nothing but spares bounds checks on tables of digits.
    #[inline]
    pub const fn index(self) -> usize {
        (self.0 as usize - 1) % MAX_SIZE
    }
}

impl TryFrom<u8> for Digit {
    type Error = Message;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or_else(|| message!(grid_digit))
    }
}

/// The three kinds of house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum HouseKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A box.
    Box,
}

/// A row, column or box: cells that hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct House {
    /// Row, column or box.
    #[serde(rename = "house")]
    pub kind: HouseKind,
    /// Counted from 0; boxes run row by row.
    pub index: u8,
}

impl House {
    #[inline]
    pub const fn new(kind: HouseKind, index: usize) -> Self {
        Self { kind, index: index as u8 }
    }

    /// An index into tables of `MAX_HOUSES` entries, the same on every board size.
    #[inline]
    pub const fn id(self) -> usize {
        self.kind as usize * MAX_SIZE + self.index as usize % MAX_SIZE
    }
}

/// One digit in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}
