//! What each cell holds, once the grid's drawings are allowed for.

use whydoku_board::grid::{Alphabet, Geometry};

use super::board::{Rules, Standing, likeliest};
use super::cells::Cells;
use super::network::Opinion;
use super::symbols;
use crate::drawings::{Content, Drawings};
use crate::find::Mesh;
use crate::picture::Picture;

pub struct Sights {
    pub opinions: Vec<Option<Opinion>>,
    /// Whether a line may hide or fake a digit in each cell.
    pub hidden: Vec<bool>,
    pub drawings: Drawings,
}

impl Sights {
    pub fn of(picture: &Picture, mesh: &Mesh, cells: &Cells, geometry: Geometry) -> Self {
        let mut opinions = cells.look_at_all(mesh);
        let content = |opinion: &Option<Opinion>| match opinion.filter(Opinion::is_symbol) {
            None => Content::Empty,
            Some(it) if it.written > 0.0 && !cells.is_flat => Content::Handwriting,
            Some(_) => Content::Print,
        };
        let drawings =
            Drawings::of(picture, mesh, &opinions.iter().map(content).collect::<Vec<_>>());
        let mut hidden = vec![false; opinions.len()];
        // On a page whose print makes a puzzle, what seems a line is a stroke of the pen.
        if drawings.any && (cells.is_flat || !is_print_a_puzzle(&opinions, geometry)) {
            for (at, cell) in mesh.cells().enumerate() {
                if drawings.crossed.contains(&at) {
                    (opinions[at], hidden[at]) =
                        cells.look_past_lines(&cell, opinions[at], &drawings);
                } else if drawings.has_outlines {
                    opinions[at] = cells.look_past_totals(&cell, opinions[at]);
                }
            }
        }
        Self { opinions, hidden, drawings }
    }
}

fn is_print_a_puzzle(opinions: &[Option<Opinion>], geometry: Geometry) -> bool {
    let value = |opinion: &Option<Opinion>| {
        let print = opinion.as_ref().filter(|it| it.written < 0.0);
        likeliest(&symbols::chances(print, Alphabet::Standard, geometry.size()).0)
    };
    let values: Vec<usize> = opinions.iter().map(value).collect();
    matches!(Rules::classic(geometry).judge(&values), Standing::Solved(_))
}
