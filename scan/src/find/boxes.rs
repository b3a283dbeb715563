//! Grids that have lines between their boxes and none between their cells, as some apps draw.

use super::edge::{Edge, certainty};
use super::mesh::Mesh;
use crate::picture::Picture;
use crate::plane::Quad;

/// How many of the largest squares are tried.
const SEEDS: usize = 40;

/// A 9x9 around a square that is its outline or its middle box, if the four lines are there.
pub fn unruled(picture: &Picture, seeds: &[Quad]) -> Vec<Mesh> {
    let outlines = seeds.iter().take(SEEDS).flat_map(|seed| {
        let around = [(-1.0, -1.0), (2.0, -1.0), (2.0, 2.0), (-1.0, 2.0)];
        [*seed, Quad(around.map(|(across, down)| seed.at(across, down)))]
    });
    let is_ruled = |outline: &Quad| {
        let sides = (0..4).flat_map(|turns| (0..3).map(move |third| (turns, third as f32 / 3.0)));
        sides.into_iter().all(|(turns, from)| {
            let at = |across: f32, down: f32| outline.turned(turns).at(across, down / 9.0);
            let across = at(from, 4.0) - at(from, 3.0);
            let edge = Edge::measure(picture, at(from, 3.0), at(from + 1.0 / 3.0, 3.0), across);
            picture.contains(at(from + 0.05, 0.5)) && certainty(Edge::locate(&[edge]).1) > 0.7
        })
    };
    let ruled = outlines.filter(|outline| outline.is_squarish() && is_ruled(outline));
    ruled.map(|outline| Mesh::over(&outline.turned(outline.top_left()), 9)).collect()
}
