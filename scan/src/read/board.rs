//! What was seen in each cell, and what the rules make of it.

use whydoku_board::grid::{Cell, Digit, Geometry, Grid};
use whydoku_kernel::{Verdict, solve};

use super::style::Style;
use super::symbols::Chances;

/// One cell, as it is read so far.
#[derive(Clone, Debug)]
pub struct Seen {
    pub chances: Chances,
    /// The digit, or 0.
    pub value: usize,
    /// The log odds that it is handwritten.
    pub written: f32,
    pub style: Style,
    pub is_given: bool,
    pub is_doubtful: bool,
}

/// The rules that a picture's puzzle follows.
#[derive(Clone, Copy)]
pub struct Rules {
    pub geometry: Geometry,
    /// Whether its boxes are the usual ones on their side.
    pub has_tall_boxes: bool,
    /// Whether it has drawings. Its givens then need not make a puzzle.
    pub has_drawings: bool,
    /// Whether it has regions that are not read, and so no boxes.
    pub is_irregular: bool,
}

/// How near some givens are to being a puzzle.
pub enum Standing {
    /// The digit of each cell in the one solution.
    Solved(Vec<usize>),
    Contradictory,
    Open,
}

impl Rules {
    pub fn classic(geometry: Geometry) -> Self {
        Self { geometry, has_tall_boxes: false, has_drawings: false, is_irregular: false }
    }

    /// Fewer givens than this hardly ever have one solution, and are slow to prove it.
    pub fn fewest_givens(self) -> usize {
        match self.geometry.size() {
            4 => 4,
            6 => 8,
            9 => 17,
            12 => 30,
            _ => 55,
        }
    }

    /// Between a cell of the picture and the engine's, whose boxes are never tall.
    fn flipped(self, cell: usize) -> usize {
        let size = self.geometry.size();
        if self.has_tall_boxes { cell % size * size + cell / size } else { cell }
    }

    fn grid(self, values: &[usize]) -> Grid {
        let mut grid = Grid::empty(self.geometry);
        for (cell, &value) in values.iter().enumerate() {
            grid.set(Cell::new(self.flipped(cell)), Digit::new(value as u8));
        }
        grid
    }

    /// The pairs of cells that share a house and a digit.
    pub fn clashes(self, values: &[usize]) -> Vec<[usize; 2]> {
        let pairs = self.grid(values).clashes().into_iter();
        let size = self.geometry.size();
        let holds = |[a, b]: &[usize; 2]| {
            !self.is_irregular || a / size == b / size || a % size == b % size
        };
        pairs.map(|pair| pair.map(|cell| self.flipped(cell.index()))).filter(holds).collect()
    }

    /// The cells whose player's digit leaves the givens no solution, with those before it that do.
    pub fn mistakes(self, board: &[Seen]) -> Vec<usize> {
        let is_lost = |values: &[usize]| matches!(self.judge(values), Standing::Contradictory);
        let (mut kept, all) = (givens(board), board.iter().map(|it| it.value).collect::<Vec<_>>());
        let placed = (0..all.len()).filter(|&cell| !board[cell].is_given && all[cell] > 0);
        match self.judge(&kept) {
            Standing::Solved(solution) => placed.filter(|&it| all[it] != solution[it]).collect(),
            Standing::Open if !self.has_drawings && is_lost(&all) => {
                let is_wrong = |&cell: &usize| {
                    kept[cell] = all[cell];
                    let is_wrong = is_lost(&kept);
                    kept[cell] *= usize::from(!is_wrong);
                    is_wrong
                };
                placed.filter(is_wrong).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn judge(self, values: &[usize]) -> Standing {
        let grid = self.grid(values);
        if !self.clashes(values).is_empty() {
            return Standing::Contradictory;
        }
        if self.is_irregular || grid.filled().len() < self.fewest_givens() {
            return Standing::Open;
        }
        let solved = solve(&grid);
        match (solved.verdict, solved.solution) {
            (Verdict::Unique, Some(solution)) => {
                let digit = |cell| solution.get(Cell::new(self.flipped(cell)));
                let value = |cell| digit(cell).map_or(0, |digit| digit.value().into());
                Standing::Solved((0..values.len()).map(value).collect())
            }
            (Verdict::None, _) => Standing::Contradictory,
            _ => Standing::Open,
        }
    }
}

/// The digit of each given, and 0 elsewhere.
pub fn givens(board: &[Seen]) -> Vec<usize> {
    board.iter().map(|seen| if seen.is_given { seen.value } else { 0 }).collect()
}

/// The place of the greatest.
pub fn likeliest(chances: &[f32]) -> usize {
    (0..chances.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(0)
}
