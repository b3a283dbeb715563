//! What was read from a grid.

use serde::Serialize;
use whydoku_board::grid::{Alphabet, Candidate, Cell, Digit, Grid};
use whydoku_board::position::Position;
use whydoku_board::rules::{Model, Preface, Rules};
use whydoku_words::{Language, message};

use crate::find::Mesh;
use crate::picture::Picture;
use crate::read::Reading;

/// The engine's name for cages, lines and other clues that were seen and not read.
const UNREAD: &str = "drawings";

/// The x and y of a grid's corners in pixels, clockwise from the picture's top left.
#[cfg_attr(feature = "typescript", tsify::declare)]
pub type Corners = [[i32; 2]; 4];

/// A puzzle as a picture shows it.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Scan {
    /// The cells in a row.
    pub size: usize,
    /// The printed givens.
    pub puzzle: Grid,
    /// The player's own digits, right or wrong.
    pub placed: Vec<Candidate>,
    /// Those of the player's digits that lose every solution of the givens.
    pub mistakes: Vec<Candidate>,
    /// The cells that a person should check: those that are unsure, or that the rules settled.
    pub doubtful: Vec<Cell>,
    /// Where the grid is.
    pub corners: Corners,
    /// Which of the corners is the puzzle's own top left: 2 if it is upside down.
    pub turns: usize,
    /// The rows and columns of a box.
    #[serde(rename = "box")]
    pub box_shape: [usize; 2],
    /// The boxes, if they are not the usual ones. Irregular regions are not read: the rows stand in.
    #[serde(skip_serializing_if = "Rules::is_empty", default)]
    pub rules: Rules,
    /// How the picture writes its digits.
    pub alphabet: Alphabet,
    /// Whether the givens have exactly one solution under the classic rules.
    pub unique: bool,
    /// Whether it shows cages, regions, lines, dots or other clues, none of which is read.
    pub drawings: bool,
    /// `drawings`, if it has some and its givens alone have no single solution: it is partly read.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub unread: Vec<String>,
    /// How many grids were found in the picture.
    pub grids: usize,
    #[serde(skip)]
    mesh: Mesh,
}

impl Scan {
    /// The givens with the player's digits placed.
    pub fn position(&self) -> Position {
        self.with(&self.placed)
    }

    /// The same, less the mistakes: where to go on from.
    pub fn position_without_mistakes(&self) -> Position {
        let right = self.placed.iter().filter(|it| !self.mistakes.contains(it));
        self.with(&right.copied().collect::<Vec<_>>())
    }

    fn with(&self, placed: &[Candidate]) -> Position {
        let model = Model::new(self.puzzle.geometry(), self.rules.clone()).expect("boxes tile it");
        let mut preface = Preface::default();
        preface.unread.clone_from(&self.unread);
        let model = whydoku_kernel::prefaced(model, &self.puzzle, preface);
        Position::under(&model, &self.puzzle, placed, &[]).expect("its digits lie on it")
    }

    /// What a person should know before trusting it, in words.
    pub fn cautions(&self, language: Language) -> Vec<String> {
        let place = |cell: Cell| self.puzzle.geometry().place(cell);
        let written = |it: &Candidate| {
            message!(scan_digit, cell = place(it.cell), symbol = self.alphabet.symbol(it.digit))
        };
        let cells = Vec::from_iter(self.doubtful.iter().copied().map(place));
        let digits = Vec::from_iter(self.mistakes.iter().map(written));
        let ([rows, columns], grids) = (self.box_shape, self.grids);
        let cautions = [
            (!cells.is_empty()).then(|| message!(scan_doubtful, cells)),
            (!digits.is_empty()).then(|| message!(scan_mistakes, digits)),
            (!self.unread.is_empty()).then(|| message!(scan_variant)),
            (!self.unique && !self.drawings).then(|| message!(scan_not_unique)),
            (rows > columns).then(|| message!(scan_tall_boxes, rows, columns)),
            (grids > 1).then(|| message!(scan_several_grids, grids)),
        ];
        cautions.iter().flatten().map(|caution| caution.text(language)).collect()
    }
}

impl Picture {
    /// A scan's grid, flat and upright, as the RGBA pixels of a square `side` wide.
    pub fn straighten(&self, scan: &Scan, side: usize) -> Vec<u8> {
        let mut pixels = vec![[255; 4]; side * side];
        for (y, row) in pixels.chunks_mut(side.max(1)).enumerate() {
            self.straighten_row(&scan.mesh, y, row);
        }
        pixels.into_flattened()
    }

    #[inline(never)]
    fn straighten_row(&self, mesh: &Mesh, y: usize, pixels: &mut [[u8; 4]]) {
        let cells_a_pixel = mesh.rows() as f32 / pixels.len() as f32;
        let colour = |x: usize, part: f32| {
            let (x, y) = ((x as f32 + part) * cells_a_pixel, (y as f32 + part) * cells_a_pixel);
            let (column, row) = (x as usize, y as usize);
            self.colour(mesh.cell(row, column).at(x - column as f32, y - row as f32))
        };
        for (x, pixel) in pixels.iter_mut().enumerate() {
            let (one, other) = (colour(x, 0.25), colour(x, 0.75));
            for channel in 0..3 {
                pixel[channel] = (0.5 * (one[channel] + other[channel])) as u8;
            }
        }
    }

    pub(crate) fn report(&self, reading: Reading, grids: usize) -> Scan {
        let Reading { mesh, turns, rules, alphabet, board, is_puzzle, .. } = reading;
        let (mut puzzle, mut placed, mut doubtful) = (Grid::empty(rules.geometry), vec![], vec![]);
        for (cell, seen) in board.iter().enumerate() {
            let (cell, digit) = (Cell::new(cell), Digit::new(seen.value as u8));
            match seen.is_given {
                true => puzzle.set(cell, digit),
                false => placed.extend(digit.map(|digit| Candidate::new(cell, digit))),
            }
            doubtful.extend(seen.is_doubtful.then_some(cell));
        }
        let wrong = rules.mistakes(&board);
        let mistakes =
            placed.iter().filter(|it| wrong.contains(&it.cell.index())).copied().collect();
        let corners = (mesh.outline().turned(4 - turns).0)
            .map(|corner| [corner.x, corner.y].map(|it| (it * self.scale).round() as i32));
        let (short, long) = (rules.geometry.box_height(), rules.geometry.box_width());
        let box_shape = if rules.has_tall_boxes { [long, short] } else { [short, long] };
        let drawings = rules.has_drawings;
        let unread = (drawings && !is_puzzle).then(|| UNREAD.to_owned()).into_iter().collect();
        let rules = if rules.is_irregular {
            // Regions that are the rows add nothing to them.
            Rules::with_boxes(1, mesh.rows())
        } else if rules.has_tall_boxes {
            Rules::with_boxes(long, short)
        } else {
            Rules::default()
        };
        let (size, unique) = (mesh.rows(), is_puzzle);
        Scan {
            size,
            puzzle,
            placed,
            mistakes,
            doubtful,
            corners,
            turns,
            box_shape,
            rules,
            alphabet,
            unique,
            drawings,
            unread,
            grids,
            mesh,
        }
    }
}
