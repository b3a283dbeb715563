//! Where the board lies among SudokuMaker's cells, and how it numbers cells, edges and corners.

use std::collections::BTreeMap;

use serde_json::Value;
use whydoku_board::grid::Geometry;
use whydoku_board::rules::Spot;

use super::{index, items};
use crate::error::ReadCause;
use crate::programs::variant;

#[derive(Clone, Copy)]
pub struct Frame {
    pub geometry: Geometry,
    /// Of all the cells, of which those off the board are a margin.
    width: usize,
    top: usize,
    left: usize,
}

impl Frame {
    pub fn of(puzzle: &Value, regions: Option<&Value>) -> Result<Self, ReadCause> {
        let side = |key: &str| index(&puzzle[key]).or(index(&puzzle["size"])).unwrap_or(9);
        let (width, rows) = (side("width"), side("height"));
        let digit = |key: &str| puzzle[key].as_i64().map(|it| it.clamp(-99, 99) as i32);
        let least = digit("minDigit").unwrap_or(1);
        // A custom board has the digits up to 9, whatever its size.
        let usual = if puzzle["type"] == "custom" { 9 } else { least + width.min(99) as i32 - 1 };
        let most = digit("maxDigit").unwrap_or(usual);
        let labels = items(&regions.unwrap_or(&Value::Null)["regions"]);
        let inside = Vec::from_iter((0..labels.len()).filter(|&id| index(&labels[id]).is_some()));
        let inner = || {
            let (first, geometry) = (*inside.first()?, Geometry::any(most.try_into().ok()?).ok()?);
            let frame =
                Self { geometry, width, top: first.checked_div(width)?, left: first % width };
            let fills = inside.len() == geometry.cell_count() && width <= 99;
            (fills && inside.iter().all(|&id| frame.cell(id).is_some())).then_some(frame)
        };
        let frame = match inner() {
            Some(frame) => frame,
            None if width != rows => return Err(ReadCause::NotSquare { rows, width }),
            None => Self { geometry: variant::board(width)?, width, top: 0, left: 0 },
        };
        let size = frame.geometry.size();
        let is_usual = (least, most) == (1, size as i32);
        if is_usual { Ok(frame) } else { Err(ReadCause::OtherDigits { least, most, size }) }
    }

    /// A column and a row among all the cells, as across and down from the board's corner.
    pub fn point(self, [x, y]: [f64; 2]) -> [f64; 2] {
        [x - self.left as f64, y - self.top as f64]
    }

    /// The same for a cell's centre.
    pub fn centre(self, id: usize) -> [f64; 2] {
        self.point([id % self.width, id / self.width].map(|line| line as f64 + 0.5))
    }

    /// A place on the board or just outside it, by its row and column among all the cells, from 1.
    fn near(self, row: usize, column: usize) -> Option<Spot> {
        let line = |at: usize, start| {
            at.checked_sub(start).filter(|&it| it <= self.geometry.size() + 1).map(|it| it as u8)
        };
        Some(Spot { row: line(row, self.top)?, column: line(column, self.left)? })
    }

    fn on_board(self, row: usize, column: usize) -> Option<Spot> {
        self.near(row, column).filter(|spot| spot.cell(self.geometry).is_some())
    }

    pub fn cell(self, id: usize) -> Option<usize> {
        Some(self.spot(&id.into())?.cell(self.geometry)?.index())
    }

    pub fn spot(self, id: &Value) -> Option<Spot> {
        self.on_board(index(id)? / self.width + 1, index(id)? % self.width + 1)
    }

    /// The cells of a list, unless one is off the board.
    pub fn spots(self, ids: &Value) -> Option<Vec<Spot>> {
        items(ids).iter().map(|id| self.spot(id)).collect()
    }

    /// Each row numbers the left sides of its cells, and then their lower sides.
    pub fn edge(self, id: &Value) -> Option<Vec<Spot>> {
        let (half_rows, column) = (index(id)? / self.width, index(id)? % self.width + 1);
        let row = half_rows / 2 + 1;
        let first = if half_rows % 2 == 0 { (row, column - 1) } else { (row + 1, column) };
        let mut spots = vec![self.on_board(first.0, first.1)?, self.on_board(row, column)?];
        spots.sort_unstable();
        Some(spots)
    }

    /// The cells around a corner.
    pub fn corner(self, id: &Value) -> Option<Vec<Spot>> {
        let (row, column) = (index(id)? / (self.width + 1), index(id)? % (self.width + 1));
        Some((0..4).filter_map(|at| self.on_board(row + at / 2, column + at % 2)).collect())
    }

    /// Outside clues are numbered on a grid with one more cell all round.
    pub fn outer(self, id: &Value) -> Option<Spot> {
        self.near(index(id)? / (self.width + 2), index(id)? % (self.width + 2))
    }

    /// The cells on the board of each region of a constraint.
    pub fn regions(self, constraint: &Value) -> Vec<Vec<usize>> {
        let mut regions: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (id, label) in items(&constraint["regions"]).iter().enumerate() {
            if let Some((label, cell)) = index(label).zip(self.cell(id)) {
                regions.entry(label).or_default().push(cell);
            }
        }
        regions.into_values().collect()
    }
}
