//! Whether a square of cells is all of its grid.

use super::edge::{Edge, FAINTEST};
use super::lines::Lines;
use super::mesh::Mesh;
use crate::picture::Picture;
use crate::plane::Quad;

/// Whether the mesh is only a part of a larger grid, or takes several of its cells for one. A whole
/// one may touch a keypad on one side; on squared paper it has a border, and its boxes.
pub fn is_cut_out(picture: &Picture, mesh: &Mesh) -> bool {
    let (size, lines) = (mesh.rows(), Lines::of(picture, mesh));
    let (usual, has_boxes) = (lines.usual(), lines.has_boxes());
    let most = |found: &[bool]| 5 * found.iter().filter(|&&it| it).count() >= 4 * found.len();
    let (mut open_sides, mut shared_corners) = (0, 0);
    for side in (0..4).map(|turns| mesh.turned(turns)) {
        let [near, far] = [0.0, 1.0].map(|out| {
            let rungs = side.rungs(picture, out).into_iter();
            rungs.map(|depth| depth > FAINTEST.max(0.35 * usual)).collect::<Vec<_>>()
        });
        if most(&near) {
            let mut border = side.depths(picture).swap_remove(size);
            border.sort_unstable_by(f32::total_cmp);
            open_sides += usize::from(!has_boxes || border[size / 3] < 1.35 * usual);
            open_sides += usize::from(!has_boxes && most(&far));
        } else if size == 9 {
            // As in a Samurai, another grid goes on from a corner box.
            let goes_on = |from: usize| (from..from + 4).all(|at| near[at] && far[at]);
            shared_corners += usize::from(goes_on(0) || goes_on(6));
        }
    }
    let is_split = |share: f32| {
        let splits = |cell: Quad| {
            let across = (cell.at(0.5, 1.0) - cell.at(0.5, 0.0)) * share;
            let edge = Edge::measure(picture, cell.at(0.0, share), cell.at(1.0, share), across);
            edge.depth() > 1.5 * FAINTEST
        };
        [0, 1]
            .iter()
            .any(|&turns| most(&mesh.turned(turns).cells().map(splits).collect::<Vec<_>>()))
    };
    open_sides > 1 || shared_corners > 1 || size < 9 && (is_split(0.5) || is_split(1.0 / 3.0))
}
