//! A cell, cut out of the picture. `train/patch.py` prepares its examples in the same way.

use std::ops::Range;

use super::network::SIDE;
use crate::picture::Picture;
use crate::plane::{Point, Quad};

/// A patch shows a little more than its cell, since handwriting strays over the lines.
pub const CELLS_ACROSS: f32 = 1.125;
const HALF: usize = SIDE / 2;
/// The rows and columns that no line of the grid reaches.
pub const MIDDLE: Range<usize> = 6..26;

/// How far each pixel of a cell is from its background, towards the ink.
pub struct Patch {
    pub ink: Vec<f32>,
    pub contrast: f32,
}

impl Patch {
    pub fn cut(picture: &Picture, cell: &Quad, shift: Point, zoom: f32) -> Self {
        let span = cell.span() / zoom.round();
        let level = picture.level(span, 40.0);
        let parts: &[(f32, f32)] = match span * level.zoom > 36.0 {
            true => &[(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)],
            false => &[(0.5, 0.5)],
        };
        let share =
            |at: f32, shift: f32| 0.5 + ((at / SIDE as f32 - 0.5) * CELLS_ACROSS + shift) / zoom;
        let mut greys = vec![0.0; SIDE * SIDE];
        for (row, sums) in greys.chunks_mut(SIDE).enumerate() {
            for &(right, down) in parts {
                let at = |x: f32| cell.at(share(x, shift.x), share(row as f32 + down, shift.y));
                level.add_along(at(right), at(right + 1.0) - at(right), sums);
            }
        }
        greys.iter_mut().for_each(|sum| *sum /= parts.len() as f32);
        let mut middle: Vec<f32> =
            MIDDLE.flat_map(|row| &greys[row * SIDE..][MIDDLE]).copied().collect();
        let (below, &mut background, above) = middle.select_nth_unstable_by(200, f32::total_cmp);
        let darker = background - *below.select_nth_unstable_by(8, f32::total_cmp).1;
        let lighter = *above.select_nth_unstable_by(190, f32::total_cmp).1 - background;
        let sign = if darker >= lighter { -1.0 } else { 1.0 };
        let ink = greys.iter().map(|grey| sign * (grey - background)).collect();
        Self { ink, contrast: darker.max(lighter) }
    }

    /// Whether its background is of one grey, as in a screenshot.
    pub fn is_flat(&self) -> bool {
        let middle = MIDDLE.flat_map(|row| &self.ink[row * SIDE..][MIDDLE]);
        5 * middle.filter(|ink| ink.abs() < 0.1).count() > 2 * MIDDLE.len().pow(2)
    }

    /// The height in cells of the shape in the middle, if there is one and it is alone.
    pub fn height(&self) -> Option<f32> {
        let inked = |row: usize, columns: Range<usize>| {
            let ink = self.ink[row * SIDE..][columns].iter();
            ink.filter(|&&ink| ink > 0.45 * self.contrast).count()
        };
        let has_ink = |row: &usize| inked(*row, MIDDLE) > 0;
        let above = (2..HALF).rev().take_while(has_ink).count();
        let below = (HALF..SIDE - 2).take_while(has_ink).count();
        let reach = (1 + (above + below) * 3 / 4).min(MIDDLE.len() / 2);
        let own = (HALF - above..HALF + below).map(|row| inked(row, HALF - reach..HALF + reach));
        let all = MIDDLE.map(|row| inked(row, MIDDLE));
        let is_alone = 5 * own.sum::<usize>() > 4 * all.sum::<usize>();
        let height = (above + below) as f32 * CELLS_ACROSS / SIDE as f32;
        (above > 0 && below > 0 && is_alone).then_some(height)
    }
}
