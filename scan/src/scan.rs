//! What was read from a grid.

use serde::Serialize;
use whydoku_engine::{Alphabet, Candidate, Cell, Digit, Grid, Language, Model, Position, Rules};

use crate::error::say;
use crate::find::Mesh;
use crate::picture::Picture;
use crate::read::Reading;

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
    /// The cells that a person should check: those that are unsure, or that the rules settled.
    pub doubtful: Vec<Cell>,
    /// Where the grid is.
    pub corners: Corners,
    /// Which of the corners is the puzzle's own top left: 2 if it is upside down.
    pub turns: usize,
    /// The rows and columns of a box.
    #[serde(rename = "box")]
    pub box_shape: [usize; 2],
    /// The boxes, if they are not the usual ones.
    #[serde(skip_serializing_if = "Rules::is_empty", default)]
    pub rules: Rules,
    /// How the picture writes its digits.
    pub alphabet: Alphabet,
    /// Whether the givens have exactly one solution under the classic rules.
    pub unique: bool,
    /// How many grids were found in the picture.
    pub grids: usize,
    #[serde(skip)]
    mesh: Mesh,
}

impl Scan {
    /// The givens with the player's digits placed.
    pub fn position(&self) -> Position {
        let model = Model::new(self.puzzle.geometry(), self.rules.clone()).expect("boxes tile it");
        Position::under(&model, &self.puzzle, &self.placed, &[]).expect("its digits lie on it")
    }

    /// What a person should know before trusting it, in words.
    pub fn cautions(&self, language: Language) -> Vec<String> {
        let either = |english: &str, portuguese: &str| say(language, english, portuguese);
        let name = |&cell: &Cell| self.puzzle.geometry().cell_name(cell);
        let names = self.doubtful.iter().map(name).collect::<Vec<_>>().join(", ");
        let [rows, columns] = self.box_shape;
        let cautions = [
            (!names.is_empty(), either(&format!("check {names}"), &format!("confira {names}"))),
            (
                !self.unique,
                either(
                    "the givens have no single solution: one may be misread, or it is a killer or other variant, whose rules are not read",
                    "as pistas não têm solução única: uma pode estar mal lida, ou é um killer ou outra variante, cujas regras não são lidas",
                ),
            ),
            (
                rows > columns,
                either(
                    &format!("its boxes are {rows} rows by {columns} columns"),
                    &format!("seus blocos têm {rows} linhas por {columns} colunas"),
                ),
            ),
            (
                self.grids > 1,
                either(
                    &format!("this is one of {} grids in the picture", self.grids),
                    &format!("esta é uma das {} grades da imagem", self.grids),
                ),
            ),
        ];
        cautions.into_iter().filter_map(|(applies, words)| applies.then_some(words)).collect()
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
        let corners = (mesh.outline().turned(4 - turns).0)
            .map(|corner| [corner.x, corner.y].map(|it| (it * self.scale).round() as i32));
        let (short, long) = (rules.geometry.box_height(), rules.geometry.box_width());
        let box_shape = if rules.has_tall_boxes { [long, short] } else { [short, long] };
        let rules =
            if rules.has_tall_boxes { Rules::with_boxes(long, short) } else { Rules::default() };
        let (size, unique) = (mesh.rows(), is_puzzle);
        Scan {
            size,
            puzzle,
            placed,
            doubtful,
            corners,
            turns,
            box_shape,
            rules,
            alphabet,
            unique,
            grids,
            mesh,
        }
    }
}
