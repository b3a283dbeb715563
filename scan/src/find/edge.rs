//! Looking for a line near where one side of a cell should be.

use crate::picture::Picture;
use crate::plane::Point;

/// Steps to a cell, across the line.
const STEPS: f32 = 32.0;
/// How many steps either way a line is looked for. Digits begin a little further in.
const REACH: usize = 6;
/// A line is compared with what lies this many steps to either side.
const FLANK: usize = 3;
const PLACES: usize = 2 * REACH + 1;
const SAMPLES: usize = PLACES + 2 * FLANK + 2;
const PIECES: usize = 5;
/// The depth, in greys of 255, at which a line is as likely as not.
pub const FAINTEST: f32 = 2.2;

/// How deep a line lies at each step across a cell's side. It may be dark, light, or only a change
/// of shade, but it must run the whole way, which strokes of digits and text do not.
#[derive(Clone, Copy, Default)]
pub struct Edge([f32; PLACES]);

impl Edge {
    /// Looks along `from` to `to`, where the next such line is `across` away.
    pub fn measure(picture: &Picture, from: Point, to: Point, across: Point) -> Self {
        let level = picture.level(across.length(), 22.0);
        let step = across * (1.0 / STEPS);
        let mut ridges = [[0.0; PLACES]; PIECES];
        for (piece, ridge) in ridges.iter_mut().enumerate() {
            let mut profile = [0.0; SAMPLES];
            for part in [0.25, 0.75] {
                let share = 0.1 + 0.8 * (piece as f32 + part) / PIECES as f32;
                let start = from.towards(to, share) - step * (SAMPLES / 2) as f32;
                level.add_along(start, step, &mut profile);
            }
            let smooth = |at: usize| (profile[at] + 2.0 * profile[at + 1] + profile[at + 2]) / 8.0;
            for (at, depth) in ridge.iter_mut().enumerate() {
                *depth = (smooth(at) + smooth(at + 2 * FLANK)) / 2.0 - smooth(at + FLANK);
            }
        }
        // A sorting network orders the pieces of every place at once.
        for pair in [[0, 1], [3, 4], [2, 4], [2, 3], [0, 3], [0, 2], [1, 4], [1, 3], [1, 2]] {
            let [lesser, greater] = ridges.get_disjoint_mut(pair).expect("two pieces");
            for (a, b) in lesser.iter_mut().zip(greater) {
                (*a, *b) = (if *b < *a { *b } else { *a }, if *a < *b { *b } else { *a });
            }
        }
        Self(std::array::from_fn(|at| {
            let (a, b, d, e) = (ridges[0][at], ridges[1][at], ridges[3][at], ridges[4][at]);
            even((a + b) / 2.0, d).max(even(-(d + e) / 2.0, -b))
        }))
    }

    /// The depth of the line, if it is about where it was looked for.
    pub fn depth(&self) -> f32 {
        self.0[REACH - 2..=REACH + 2].iter().copied().fold(0.0, f32::max)
    }

    /// How far, in cells, the line lies from where these sides of one node expect it, and its depth.
    pub fn locate(sides: &[Self]) -> (f32, f32) {
        let depth = |at: usize| sides.iter().map(|side| side.0[at]).sum::<f32>();
        let offset = |at: usize| at as f32 - REACH as f32;
        let appeal = |at: usize| depth(at) / (1.0 + (offset(at) / 5.0).powi(2));
        let best = (0..PLACES).max_by(|&a, &b| appeal(a).total_cmp(&appeal(b))).unwrap_or(REACH);
        let around = best.saturating_sub(1)..PLACES.min(best + 2);
        let (moment, mass) = (around.clone().map(|at| offset(at) * depth(at)), around.map(depth));
        let middle = moment.sum::<f32>() / (mass.sum::<f32>() + 1e-3);
        (middle / STEPS, depth(best) / sides.len() as f32)
    }
}

/// The depth of a line's shallowest pieces, less if others are much deeper, as those of text are.
fn even(shallow: f32, deep: f32) -> f32 {
    if shallow > 0.0 { shallow * (1.5 * shallow / deep).min(1.0).powi(2) } else { 0.0 }
}

/// How sure a line of this depth is, from 0 to 1.
pub fn certainty(depth: f32) -> f32 {
    let odds = (depth / FAINTEST).powi(3);
    odds / (odds + 1.0)
}
