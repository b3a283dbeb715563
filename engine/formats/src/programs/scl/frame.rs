//! Where the board lies among an `scl` object's cells.

use serde_json::Value;
use whydoku_board::grid::Geometry;

use crate::error::ReadCause;
use crate::programs::fields::*;
use crate::programs::variant;

/// Where the board lies among the cells, of which the others are a margin for clues.
#[derive(Clone, Copy)]
pub struct Frame {
    pub geometry: Geometry,
    top: usize,
    left: usize,
}

impl Frame {
    pub fn of(object: &Value) -> Result<Self, ReadCause> {
        let rows = list(object, CELLS);
        let width = rows.iter().filter_map(Value::as_array).map(Vec::len).max().unwrap_or(0);
        let framed = Self::of_regions(list(object, REGIONS)).or_else(|| Self::of_houses(object));
        match framed.filter(|it| it.end().0 <= rows.len() && it.end().1 <= width) {
            Some(frame) => Ok(frame),
            None if width != rows.len() => Err(ReadCause::NotSquare { rows: rows.len(), width }),
            None => Ok(Self { geometry: variant::board(width)?, top: 0, left: 0 }),
        }
    }

    /// The square that N regions of N cells fill, with one fewer or one more, or one of all its cells.
    fn of_regions(regions: &[Value]) -> Option<Self> {
        let regions: Vec<_> = regions.iter().take(100).map(places).collect();
        let of_size = |size: usize| {
            let alike = |count| Vec::from_iter(regions.iter().filter(|it| it.len() == count));
            let (own, whole) = (alike(size), alike(size * size));
            let square = |parts: &[&Vec<_>], spared: usize| {
                let kept = parts.iter().enumerate().filter(|(at, _)| *at != spared);
                Self::around(kept.flat_map(|it| it.1.iter().copied()))
                    .filter(|it| it.geometry.size() == size)
            };
            match own.len() {
                count if count == size + 1 => {
                    (0..count).rev().find_map(|spared| square(&own, spared))
                }
                count if count == size || count + 1 == size => square(&own, count),
                _ => square(&whole, whole.len()),
            }
        };
        (4..=16).rev().find_map(of_size)
    }

    /// The square of the rows and columns that it lists.
    fn of_houses(object: &Value) -> Option<Self> {
        let listed = list(object, CAGES).iter().filter(|cage| cage["type"] == "rowcol");
        Self::around(listed.flat_map(|cage| places(field(cage, CELLS))))
    }

    fn around(places: impl Iterator<Item = Option<(usize, usize)>>) -> Option<Self> {
        let (rows, columns): (Vec<_>, Vec<_>) = places.collect::<Option<_>>()?;
        let (top, left) = (*rows.iter().min()?, *columns.iter().min()?);
        let size = rows.iter().max()? - top + 1;
        let geometry = Geometry::any(size)
            .ok()
            .filter(|_| columns.iter().max() == Some(&(left + size - 1)))?;
        Some(Self { geometry, top, left })
    }

    /// A row and a column among all the cells, as across and down from the board's corner.
    pub fn point(self, row: f64, column: f64) -> [f64; 2] {
        [column - self.left as f64, row - self.top as f64]
    }

    /// The same for the cells of a list of places, as far as they are near the board.
    pub fn squares(self, list: &Value) -> Vec<[i8; 2]> {
        let near =
            |line: usize, start: usize| (line < 100).then(|| (line as i32 - start as i32) as i8);
        let square = |(row, column)| Some([near(column, self.left)?, near(row, self.top)?]);
        places(list).into_iter().flatten().filter_map(square).take(1_000).collect()
    }

    fn end(self) -> (usize, usize) {
        (self.top + self.geometry.size(), self.left + self.geometry.size())
    }

    pub fn cell(self, (row, column): (usize, usize)) -> Option<usize> {
        let size = self.geometry.size();
        let (row, column) = (row.checked_sub(self.top)?, column.checked_sub(self.left)?);
        (row < size && column < size).then_some(row * size + column)
    }

    /// The cells of a list of places, unless one is off the board.
    pub fn cells(self, list: &Value) -> Option<Vec<usize>> {
        places(list).into_iter().map(|place| self.cell(place?)).collect()
    }

    /// The board's part of a text with a symbol for each cell of these `rows`.
    pub fn cropped(self, text: &str, rows: &[Value]) -> String {
        let width = rows.iter().filter_map(Value::as_array).map(Vec::len).max().unwrap_or(1);
        let is_framed = text.chars().count() == rows.len() * width;
        let is_inside = |at: usize| !is_framed || self.cell((at / width, at % width)).is_some();
        text.chars().enumerate().filter(|&(at, _)| is_inside(at)).map(|it| it.1).collect()
    }
}
