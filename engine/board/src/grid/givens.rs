//! A board of digits, with no candidates.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};
use whydoku_words::message;

use super::{Alphabet, Candidate, Cell, CellSet, Digit, Geometry, GridError, MAX_CELLS};

/// A puzzle or a solution: a digit or nothing in each cell. The digits may break the rules.
///
/// It parses from, prints as and serialises to the line form: one symbol a cell, row by row,
/// with `.` for empty and `1`-`9`, `A`-`G` for digits.
#[derive(Clone, PartialEq, Eq, Serialize)]
#[serde(into = "String")]
pub struct Grid {
    geometry: Geometry,
    values: [u8; MAX_CELLS],
}

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const GRID: &str =
    "/** The line form: a symbol a cell, `.` for empty. */\nexport type Grid = string;";

impl Grid {
    /// A board with every cell empty.
    #[inline]
    pub fn empty(geometry: Geometry) -> Self {
        Self { geometry, values: [0; MAX_CELLS] }
    }

    /// From one value a cell, 0 for empty; none may exceed the board's size.
    pub fn from_values(geometry: Geometry, values: &[u8]) -> Self {
        debug_assert!(values.iter().all(|&value| usize::from(value) <= geometry.size()));
        let mut grid = Self::empty(geometry);
        grid.values[..geometry.cell_count()].copy_from_slice(values);
        grid
    }

    /// The board's shape.
    #[inline]
    pub fn geometry(&self) -> Geometry {
        self.geometry
    }

    /// The digit in `cell`, if any.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[cell.index()])
    }

    /// Writes or clears a cell.
    ///
    /// # Panics
    /// If the cell or the digit is not on this board.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let value = digit.map_or(0, Digit::value);
        assert!(usize::from(value) <= self.geometry.size(), "the digit is not on this board");
        self.values[..self.geometry.cell_count()][cell.index()] = value;
    }

    /// One value a cell, 0 for empty.
    #[inline]
    pub fn values(&self) -> &[u8] {
        &self.values[..self.geometry.cell_count()]
    }

    /// Each filled cell with its digit.
    pub fn digits(&self) -> impl Iterator<Item = Candidate> + '_ {
        let values = self.values().iter().enumerate();
        values
            .filter_map(|(cell, &value)| Some(Candidate::new(Cell::new(cell), Digit::new(value)?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.digits().map(|candidate| candidate.cell).collect()
    }

    /// Each pair of cells that share a house and a digit, the lower cell first.
    pub fn clashes(&self) -> Vec<[Cell; 2]> {
        let mut clashes = Vec::new();
        for Candidate { cell, digit } in self.digits() {
            let later = self.geometry.peers(cell).iter().filter(|&peer| peer > cell);
            clashes.extend(later.filter(|&peer| self.get(peer) == Some(digit)).map(|p| [cell, p]));
        }
        clashes
    }

    /// One symbol a cell in `alphabet`, `.` for empty; numbers have spaces between them.
    pub fn to_line(&self, alphabet: Alphabet) -> String {
        let spaced = alphabet == Alphabet::Numbers && self.geometry.size() > 9;
        let mut line = String::with_capacity(self.values().len());
        for &value in self.values() {
            if spaced && !line.is_empty() {
                line.push(' ');
            }
            line.push_str(Digit::new(value).map_or(".", |digit| alphabet.symbol(digit)));
        }
        line
    }

    /// Reads the line form of a board of [any size](Geometry::any), as a variant may have.
    pub fn of_any_size(line: &str) -> Result<Self, GridError> {
        Self::parse(line, Geometry::any_with_cells)
    }

    fn parse(line: &str, board_of: fn(usize) -> Option<Geometry>) -> Result<Self, GridError> {
        let cells = line.chars().count();
        let geometry = board_of(cells).ok_or_else(|| GridError(message!(grid_length, cells)))?;
        let (mut grid, size) = (Self::empty(geometry), geometry.size());
        for (value, symbol) in grid.values.iter_mut().zip(line.chars()) {
            *value = match symbol.to_digit(size as u32 + 1) {
                Some(digit @ 1..) => digit as u8,
                _ if symbol == '.' => 0,
                _ => {
                    let symbol = format!("{symbol:?}");
                    return Err(GridError(message!(grid_symbol, symbol, size)));
                }
            };
        }
        Ok(grid)
    }
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(line: &str) -> Result<Self, GridError> {
        Self::parse(line, Geometry::with_cells)
    }
}

impl<'de> Deserialize<'de> for Grid {
    /// Takes any size, so that whatever serialises reads back.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::of_any_size(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> Self {
        grid.to_line(Alphabet::Standard)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.to_line(Alphabet::Standard))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_form_is_strict() {
        assert_eq!("123".parse::<Grid>(), Err(GridError(message!(grid_length, cells = 3))));
        for symbol in ['0', '5', 'é'] {
            let line = format!("{symbol}...............");
            let fault = message!(grid_symbol, symbol = format!("'{symbol}'"), size = 4);
            assert_eq!(line.parse::<Grid>(), Err(GridError(fault)));
        }
    }

    #[test]
    fn each_clash_is_listed_once() {
        let grid: Grid = "11..........1...".parse().unwrap();
        assert_eq!(grid.clashes(), [[0, 1], [0, 12]].map(|pair| pair.map(Cell::new)));
    }
}
