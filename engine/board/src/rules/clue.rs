//! One entry of a rule's list, as a file has it.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;
use whydoku_words::{Arg, IntoArg};

use crate::grid::{Cell, Geometry};

/// A place named like `R1C1`. Rows and columns count from 1; 0 and size + 1 lie just outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    /// From the top.
    pub row: u8,
    /// From the left.
    pub column: u8,
}

impl Spot {
    /// Where `cell` lies.
    pub fn of(geometry: Geometry, cell: Cell) -> Self {
        Self { row: geometry.row_of(cell) as u8 + 1, column: geometry.column_of(cell) as u8 + 1 }
    }

    /// The cell here, unless this is off the board.
    pub fn cell(self, geometry: Geometry) -> Option<Cell> {
        let index = |line: u8| usize::from(line).checked_sub(1).filter(|&at| at < geometry.size());
        Some(geometry.cell_at(index(self.row)?, index(self.column)?))
    }

    /// The cell so many rows down and columns across, unless that is off the board.
    pub fn moved(self, geometry: Geometry, (down, across): (i8, i8)) -> Option<Cell> {
        let row = self.row.checked_add_signed(down)?;
        Self { row, column: self.column.checked_add_signed(across)? }.cell(geometry)
    }

    fn named(name: &str) -> Option<Self> {
        let (row, column) = name.trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Some(Self { row: row.parse().ok()?, column: column.parse().ok()? })
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "R{}C{}", self.row, self.column)
    }
}

impl IntoArg for Spot {
    fn into_arg(self) -> Arg {
        self.to_string().into_arg()
    }
}

impl Serialize for Spot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Spot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let unexpected = de::Unexpected::Str(&name);
        Self::named(&name).ok_or_else(|| de::Error::invalid_value(unexpected, &"a cell like R1C1"))
    }
}

/// The way that a little killer's diagonal runs from its clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// `UL`
    #[serde(rename = "UL")]
    UpLeft,
    /// `UR`
    #[serde(rename = "UR")]
    UpRight,
    /// `DL`
    #[serde(rename = "DL")]
    DownLeft,
    /// `DR`
    #[serde(rename = "DR")]
    DownRight,
}

impl Direction {
    /// Rows down and columns across.
    pub fn step(self) -> (i8, i8) {
        match self {
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
            Self::DownLeft => (1, -1),
            Self::DownRight => (1, 1),
        }
    }
}

/// A cage, a line, a dot or any other clue, in f-puzzles' fields. Its rule says which it reads.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an object")]
pub struct Clue {
    /// The one place of a mark, or of a clue outside the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<Spot>,
    /// The cells of a cage, a region, a dot or an arrow's circle.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<Spot>,
    /// The twin of each of `cells`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub clone_cells: Vec<Spot>,
    /// Paths of cells.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Vec<Spot>>,
    /// Where a little killer points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub direction: Option<Direction>,
    /// A total, a gap or a letter, as written.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "text")]
    pub value: Option<String>,
    /// The digits of a quadruple, or those that a cell may hold.
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "digits")]
    pub values: Vec<u8>,
    /// Classes of digits.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<Vec<u8>>,
    /// What a total is divided by, to leave the remainder in `value`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub modulus: Option<u8>,
    /// Whether no digit repeats in a cage whose rule does not say so itself.
    #[serde(skip_serializing_if = "std::ops::Not::not", deserialize_with = "flag")]
    pub unique: bool,
    /// Whether the two ends of a row or a column are neighbours.
    #[serde(skip_serializing_if = "std::ops::Not::not", deserialize_with = "flag")]
    pub wraps: bool,
    /// The digits that one cell of a line and the next may hold.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pairs: Vec<[u8; 2]>,
    /// What each of `cells` is multiplied by.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub weights: Vec<i16>,
    /// The sentence of a rule that has no name.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "text")]
    pub text: Option<String>,
    /// Its drawing, as [`Shape`](super::Shape)s, in place of a plain one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shapes: Option<Vec<Value>>,
}

impl Clue {
    /// A clue on these cells.
    pub fn of_cells(cells: impl IntoIterator<Item = Spot>) -> Self {
        Self { cells: cells.into_iter().collect(), ..Self::default() }
    }

    /// A clue along one path.
    pub fn of_line(line: impl IntoIterator<Item = Spot>) -> Self {
        Self { lines: vec![line.into_iter().collect()], ..Self::default() }
    }

    /// A clue in one place.
    pub fn at(spot: Spot) -> Self {
        Self { cell: Some(spot), ..Self::default() }
    }

    /// The same clue with a total, a gap or a letter.
    #[must_use]
    pub fn with_value(self, value: impl ToString) -> Self {
        Self { value: Some(value.to_string()), ..self }
    }

    /// Whether the two name the same places, in the same order.
    pub fn lies_as(&self, other: &Self) -> bool {
        self.direction == other.direction && self.spots().eq(other.spots())
    }

    /// Every place that it names.
    pub(super) fn spots(&self) -> impl Iterator<Item = Spot> {
        let lists = [&self.cells, &self.clone_cells].into_iter().chain(&self.lines);
        self.cell.into_iter().chain(lists.flatten().copied())
    }
}

/// Editors write a value as text or as a number, and leave it blank for none.
pub(super) fn written(value: &Value) -> Option<String> {
    let text = match value {
        Value::Null => return None,
        Value::String(text) => text.trim().to_owned(),
        other => other.to_string().trim_end_matches(".0").to_owned(),
    };
    Some(text).filter(|text| !text.is_empty())
}

fn text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    Ok(written(&Value::deserialize(deserializer)?))
}

fn digits<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    let values = Option::<Vec<Value>>::deserialize(deserializer)?.unwrap_or_default();
    let digit = |text: String| {
        text.parse().map_err(|_| de::Error::invalid_value(de::Unexpected::Str(&text), &"a digit"))
    };
    values.iter().filter_map(written).map(digit).collect()
}

fn flag<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    Ok(Option::deserialize(deserializer)?.unwrap_or_default())
}
