//! What the lines of a mesh say: whether it is a grid, and where its boxes are.

use whydoku_board::grid::Geometry;

use super::edge::certainty;
use super::mesh::Mesh;
use crate::picture::Picture;

/// The depth of each side of a cell: by line and then along it, for lines across and lines down.
pub struct Lines([Vec<Vec<f32>>; 2]);

impl Lines {
    pub fn of(picture: &Picture, mesh: &Mesh) -> Self {
        let mut down = mesh.turned(1).depths(picture);
        down.reverse();
        Self([mesh.depths(picture), down])
    }

    /// How much the square of `size` cells from this corner looks like a puzzle's grid.
    pub fn merit(&self, top: usize, left: usize, size: usize) -> f32 {
        let sides = self.within(top, left, size).into_iter().flatten().flatten();
        let support: f32 = sides.map(|&depth| certainty(depth) - 0.65).sum();
        let [wide, tall] = self.boxes(top, left, size);
        support + 0.5 * (size * size) as f32 * wide.max(tall)
    }

    /// The depth of a thin line.
    pub fn usual(&self) -> f32 {
        let mut depths: Vec<f32> = self.0.iter().flatten().flatten().copied().collect();
        depths.sort_unstable_by(f32::total_cmp);
        depths[depths.len() / 4]
    }

    /// The share of the sides of cells that have no line, the border aside.
    pub fn gaps(&self) -> f32 {
        let sides = self.0.iter().flat_map(|lines| &lines[1..lines.len() - 1]).flatten();
        sides.clone().map(|&depth| 1.0 - certainty(depth)).sum::<f32>() / sides.count() as f32
    }

    /// How much heavier the lines between boxes are than the rest, as a logarithm: with boxes
    /// that are wider than tall, and with the same boxes on their side.
    pub fn boxes(&self, top: usize, left: usize, size: usize) -> [f32; 2] {
        let Ok(geometry) = Geometry::new(size) else { return [0.0; 2] };
        let weight = |line: &[f32]| line.iter().map(|depth| (depth + 1.0).ln()).sum::<f32>();
        let [across, down] = self.within(top, left, size).map(|lines| {
            lines.into_iter().map(|line| weight(line) / size as f32).collect::<Vec<_>>()
        });
        let heavier = |weights: &[f32], period: usize| {
            let mean = |is_heavy: bool| {
                let chosen = (1..size).filter(|at| (at % period == 0) == is_heavy);
                chosen.clone().map(|at| weights[at]).sum::<f32>() / chosen.count() as f32
            };
            (mean(true) - mean(false)).clamp(-0.5, 1.0)
        };
        let (short, long) = (geometry.box_height(), geometry.box_width());
        [(short, long), (long, short)]
            .map(|(height, width)| (heavier(&across, height) + heavier(&down, width)) / 2.0)
    }

    /// Whether each line between boxes is heavier than every other, the boxes being wide or tall.
    pub fn has_boxes(&self) -> bool {
        let size = self.0[0].len() - 1;
        let Ok(geometry) = Geometry::new(size) else { return false };
        let divides = |way: usize, period: usize| {
            let weight = |at: usize| self.0[way][at].iter().sum::<f32>();
            let (heavy, thin): (Vec<_>, Vec<_>) = (1..size).partition(|at| at % period == 0);
            heavy.iter().all(|&one| thin.iter().all(|&other| weight(one) > 1.15 * weight(other)))
        };
        let (short, long) = (geometry.box_height(), geometry.box_width());
        divides(0, short) && divides(1, long) || divides(0, long) && divides(1, short)
    }

    fn within(&self, top: usize, left: usize, size: usize) -> [Vec<&[f32]>; 2] {
        [(0, top, left), (1, left, top)].map(|(way, first, start)| {
            self.0[way][first..=first + size]
                .iter()
                .map(|line| &line[start..start + size])
                .collect()
        })
    }
}
