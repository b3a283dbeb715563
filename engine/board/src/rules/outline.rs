//! The outlines of cages, and their labels.

use super::clue::Spot;
use super::shape::{Anchor, Ink, Point};
use super::sketch::{Sketch, THIN, centre};

/// How far inside its cells a dashed outline runs, and a solid one, which may share them.
pub(super) const DASHED_INSET: f64 = 0.08;
const SOLID_INSET: f64 = 0.14;
const LABEL_SIZE: f64 = 0.26;

impl Sketch<'_> {
    pub fn dashed_cage(&mut self, cells: &[Spot]) {
        outlines(cells, DASHED_INSET).into_iter().for_each(|outline| self.dashes(outline));
    }

    /// A cage that does not itself forbid repeats. Pieces that share no side are joined by a line.
    pub fn solid_cage(&mut self, cells: &[Spot], label: &str) {
        let outlines = outlines(cells, SOLID_INSET);
        for pair in outlines.windows(2) {
            let gaps = pair[0].iter().flat_map(|&a| pair[1].iter().map(move |&b| [a, b]));
            let length = |[a, b]: &[Point; 2]| (a[0] - b[0]).abs() + (a[1] - b[1]).abs();
            if let Some(shortest) = gaps.min_by(|a, b| length(a).total_cmp(&length(b))) {
                self.path(shortest, 0.6 * THIN, Ink::Pen);
            }
        }
        outlines.into_iter().for_each(|outline| self.path(outline, 0.6 * THIN, Ink::Pen));
        if !label.is_empty() {
            self.corner_label(cells, label);
        }
    }

    pub fn corner_label(&mut self, cells: &[Spot], text: &str) {
        let Some([x, y]) = cells.iter().min().map(|&corner| centre(corner)) else { return };
        // A long one is made smaller, to stay in its cell.
        let size = LABEL_SIZE.min((150 / text.len().max(1)) as f64 / 100.0);
        let (left, level, width) = (x - 0.46, y - 0.33, 0.6 * size * text.len() as f64);
        self.rect([left + width / 2.0, level], [width + THIN, 0.24], 0.0, Ink::Paper, None);
        self.anchored_text([left, level], size, Anchor::Start, text, Ink::Pen);
    }
}

/// The closed paths just inside the edge of some cells, walked with the cells on the right.
pub(super) fn outlines(spots: &[Spot], inset: f64) -> Vec<Vec<Point>> {
    let mut cells: Vec<[i8; 2]> = Vec::new();
    for cell in spots.iter().map(|spot| [spot.column as i8, spot.row as i8]) {
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    let left_of = |[across, down]: [i8; 2]| [down, -across];
    let inside = |[x, y]: [i8; 2], [across, down]: [i8; 2]| {
        Some([x + across, y + down]).filter(|next| cells.contains(next))
    };
    let headings = |&cell| [[1, 0], [0, 1], [-1, 0], [0, -1]].map(|heading| (cell, heading));
    let mut edges: Vec<_> = cells.iter().flat_map(headings).collect();
    edges.retain(|&(cell, heading)| inside(cell, left_of(heading)).is_none());
    let mut outlines = Vec::new();
    while let Some(&(mut cell, mut heading)) = edges.first() {
        let mut corners = Vec::new();
        while let Some(at) = edges.iter().position(|&edge| edge == (cell, heading)) {
            edges.swap_remove(at);
            let (out, ahead) = (left_of(heading), inside(cell, heading));
            let corner = |along: f64| {
                let offset =
                    |i: usize| f64::from(heading[i]) * along + f64::from(out[i]) * (0.5 - inset);
                [0, 1].map(|i| f64::from(cell[i]) - 0.5 + offset(i))
            };
            match (ahead, ahead.and_then(|ahead| inside(ahead, out))) {
                (None, _) => {
                    corners.push(corner(0.5 - inset));
                    heading = out.map(|step| -step);
                }
                (_, Some(round_the_bend)) => {
                    corners.push(corner(0.5 + inset));
                    (cell, heading) = (round_the_bend, out);
                }
                (Some(ahead), None) => cell = ahead,
            }
        }
        corners.extend_from_within(..1);
        outlines.push(corners);
    }
    outlines
}
