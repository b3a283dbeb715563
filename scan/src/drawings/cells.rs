//! What is drawn in a cell, or beyond the border.

use super::strip::quantile;
use crate::find::Mesh;
use crate::picture::Picture;
use crate::plane::{Point, Quad};

/// A picture's greys, which grow towards the ink.
pub struct Inks<'a> {
    pub picture: &'a Picture,
    /// 1 if the ink is light, and -1 if it is dark.
    pub sign: f32,
}

impl Inks<'_> {
    fn at(&self, cell: &Quad, across: f32, down: f32) -> f32 {
        let mut grey = [0.0];
        let level = self.picture.level(cell.span(), 44.0);
        level.add_along(cell.at(across, down), Point::default(), &mut grey);
        self.sign * grey[0]
    }

    /// Whether a line runs from the cell's first corner towards its middle.
    pub fn has_slant(&self, cell: &Quad, least: f32) -> bool {
        let beside = f32::midpoint(self.at(cell, 0.09, 0.38), self.at(cell, 0.38, 0.09));
        // A camera's sharpening leaves a halo beside each line.
        let further = [(0.17, 0.83), (0.83, 0.17), (0.83, 0.83), (0.17, 0.62), (0.62, 0.17)];
        let ground = beside.max(quantile(further.map(|(x, y)| self.at(cell, x, y)), 0.0));
        let depths = [0.06, 0.09, 0.12, 0.15, 0.19, 0.23, 0.27].map(|along| {
            let greys = [-0.015, 0.0, 0.015].map(|off| self.at(cell, along + off, along - off));
            greys.into_iter().fold(f32::MIN, f32::max) - ground
        });
        quantile(depths, 0.0) > least.max(0.5 * quantile(depths, 0.5))
    }

    /// Whether a disc or a square of one shade fills the cell but for its corners.
    pub fn has_shape(&self, cell: &Quad, least: f32) -> bool {
        let quarters = [0, 1, 2, 3].map(|turns| cell.turned(turns));
        let corners = quarters
            .iter()
            .flat_map(|it| [(0.08, 0.2), (0.2, 0.08)].map(|(x, y)| self.at(it, x, y)));
        let ring = [(0.5, 0.22), (0.39, 0.24), (0.3, 0.3), (0.24, 0.39)];
        let ring = || quarters.iter().flat_map(|it| ring.map(|(x, y)| self.at(it, x, y)));
        let (low, high) = (quantile(ring(), 0.1), quantile(ring(), 0.9));
        let depth = low - quantile(corners, 0.7);
        depth > least && high - low < 0.5 * depth
    }

    /// Whether clues stand below the mesh, each under a column. Text runs on between the columns,
    /// and a keypad or the columns' names have one symbol under each.
    pub fn has_clues_below(&self, mesh: &Mesh, least: f32) -> bool {
        const ACROSS: usize = 16;
        let (mut clues, mut wide, mut joined) = (0, 0, 0);
        for column in 0..mesh.columns() {
            let cell = mesh.cell(mesh.rows() - 1, column);
            if !self.picture.contains(cell.at(0.5, 1.6)) {
                return false;
            }
            let upright = |at: usize| {
                let across = at as f32 / (ACROSS - 1) as f32;
                [1.3, 1.37, 1.44, 1.51, 1.58, 1.65, 1.72].map(|down| self.at(&cell, across, down))
            };
            let greys: [_; ACROSS] = std::array::from_fn(upright);
            let ground = quantile(greys.into_iter().flatten(), 0.5);
            let inked = greys.map(|it| it.iter().any(|grey| (grey - ground).abs() > least));
            let width = inked.iter().filter(|&&it| it).count();
            clues += usize::from(inked[ACROSS / 2 - 2..ACROSS / 2 + 2].contains(&true));
            wide += usize::from(2 * width > ACROSS);
            joined +=
                usize::from(inked[..2].contains(&true) || inked[ACROSS - 2..].contains(&true));
        }
        clues > 0 && 4 * joined < clues && (clues < mesh.columns() || wide > 0)
    }
}
