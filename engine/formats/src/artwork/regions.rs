//! Regions that a setter draws, in place of listing them.

use whydoku_board::grid::Geometry;
use whydoku_board::rules::{Colour, Figure, Hue, Kind, Outline, Rules, Spot};

use super::groups::Sorter;
use super::paths::{Point, between, distance, spot_at};
use crate::programs::variant;

/// Sets the regions, if these sets of cells are regions, or all but one of them.
pub fn tile<'a>(
    geometry: Geometry,
    sets: impl Iterator<Item = &'a Vec<usize>>,
    rules: &mut Rules,
) -> bool {
    let size = geometry.size();
    let mut labels = vec![usize::MAX; geometry.cell_count()];
    for (index, cells) in sets.filter(|cells| cells.len() == size).enumerate() {
        cells.iter().for_each(|&cell| labels[cell] = index);
    }
    label(geometry, &labels, rules)
}

/// The same from any label a cell.
fn label(geometry: Geometry, labels: &[usize], rules: &mut Rules) -> bool {
    let is_full = |label| labels.iter().filter(|&other| other == label).count() == geometry.size();
    labels.iter().all(is_full).then(|| variant::set_regions(rules, labels)).is_some()
}

/// The lines around some cells, each a column and a row from 0.
pub fn borders(cells: &[[i8; 2]]) -> impl Iterator<Item = Figure> {
    let sides = |&[x, y]: &[i8; 2]| {
        [
            ([x, y - 1], [[x, y], [x + 1, y]]),
            ([x, y + 1], [[x, y + 1], [x + 1, y + 1]]),
            ([x - 1, y], [[x, y], [x, y + 1]]),
            ([x + 1, y], [[x + 1, y], [x + 1, y + 1]]),
        ]
    };
    cells.iter().flat_map(sides).filter(|(beyond, _)| !cells.contains(beyond)).map(|(_, ends)| {
        let points = ends.map(|end| end.map(|part| i16::from(part) * 100)).to_vec();
        let outline = Outline::Line { points, width: 5, head: 0, dashed: false };
        Figure { motif: 0, on_top: true, ink: Some(Colour::BLACK), fill: None, outline }
    })
}

impl Sorter {
    fn index(&self, spot: Spot) -> usize {
        usize::from(spot.row - 1) * self.size + usize::from(spot.column - 1)
    }

    /// The pairs of cells that a line parts, if it keeps to the grid's lines.
    fn walls(&self, points: &[Point]) -> Option<Vec<(usize, usize)>> {
        let mut walls = Vec::new();
        for pair in points.windows(2) {
            let is_level =
                |axis: usize| pair.iter().all(|at| (at[axis] - pair[0][axis].round()).abs() < 0.06);
            let across = [0, 1].into_iter().find(|&axis| is_level(axis))?;
            let steps = distance(pair[0], pair[1]).round().min(40.0);
            for step in 0..steps as u8 {
                let side = |way: f64| {
                    let mut at = between(pair[0], pair[1], (f64::from(step) + 0.5) / steps);
                    at[across] += way;
                    spot_at(self.size, at).map(|spot| self.index(spot))
                };
                walls.extend(side(-0.5).zip(side(0.5)));
            }
        }
        Some(walls)
    }

    /// Sets the regions that heavy lines enclose, if they do.
    pub fn walled_regions(&self, geometry: Geometry, rules: &mut Rules) -> bool {
        let is_heavy = |it: &Figure| {
            matches!(it.outline, Outline::Line { width: 4.., .. })
                && it.ink.is_some_and(|ink| ink.hue() != Hue::White)
        };
        let heavy = self.polylines().into_iter().filter(|(at, _)| is_heavy(&self.figures[*at]));
        let walls = std::collections::BTreeSet::from_iter(
            heavy.filter_map(|it| self.walls(&it.1)).flatten(),
        );
        label(
            geometry,
            &variant::groups(geometry, variant::edges(self.size).filter(|it| !walls.contains(it))),
            rules,
        )
    }

    /// Sets the regions that washes of as many colours mark, if they do.
    pub fn washed_regions(&self, geometry: Geometry, rules: &mut Rules) -> bool {
        let mut labels = vec![usize::MAX; geometry.cell_count()];
        for blob in self.blobs().into_iter().filter(|blob| blob.kind == Kind::Squares) {
            if let Some((spot, fill)) = blob.cell(self.size, 0.95, 1.05).zip(blob.fill) {
                labels[self.index(spot)] = u32::from_be_bytes(fill.0) as usize;
            }
        }
        label(geometry, &labels, rules)
    }

    /// Takes the lines that only go over the grid's own, or over the borders of these regions.
    pub fn frames(&mut self, region_of: impl Fn(usize) -> usize) {
        for (figure, points) in self.polylines() {
            let is_thin = matches!(self.figures[figure].outline, Outline::Line { width: ..=2, .. });
            let is_border = |walls: Vec<(usize, usize)>| {
                is_thin || walls.iter().all(|&(a, b)| region_of(a) != region_of(b))
            };
            if distance(points[0], points[1]) > 0.9 && self.walls(&points).is_some_and(is_border) {
                self.decorate(figure);
            }
        }
    }
}
