//! The picture along one side of a cell.

use crate::picture::Picture;
use crate::plane::Point;

/// Samples along the side, which leave out a tenth at each end.
pub const ALONG: usize = 20;
/// Steps to a cell, across the side.
const STEPS: f32 = 56.0;
/// How many steps a strip reaches to either side: a quarter of a cell.
pub const REACH: i32 = 14;

/// Rows of greys that run beside a line of the grid. They grow towards the ink, be it dark or light.
pub struct Strip {
    rows: Vec<[f32; ALONG]>,
    /// The median of each row: what runs the whole way.
    profile: Vec<f32>,
}

/// The value that `share` of them are below.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let at = (share * (values.len() - 1) as f32).round() as usize;
    *values.select_nth_unstable_by(at, f32::total_cmp).1
}

impl Strip {
    /// Along `from` to `to`, where the next such line is `across` away.
    pub fn cut(picture: &Picture, from: Point, to: Point, across: Point) -> Self {
        let level = picture.level(across.length(), 44.0);
        let step = (to - from) * (0.8 / (ALONG - 1) as f32);
        let row = |at: i32| {
            let mut row = [0.0; ALONG];
            level.add_along(from.towards(to, 0.1) + across * (at as f32 / STEPS), step, &mut row);
            row
        };
        let rows: Vec<_> = (-REACH..=REACH).map(row).collect();
        Self { profile: rows.iter().map(|&row| quantile(row, 0.5)).collect(), rows }
    }

    pub fn scale(&mut self, sign: f32) {
        self.rows.iter_mut().flatten().chain(&mut self.profile).for_each(|grey| *grey *= sign);
    }

    pub fn row(&self, at: i32) -> &[f32; ALONG] {
        &self.rows[(at + REACH) as usize]
    }

    pub fn profile(&self, at: i32) -> f32 {
        self.profile[(at + REACH) as usize]
    }

    /// The bare cell on side 1 or -1 of the line.
    pub fn ground(&self, side: i32) -> f32 {
        quantile((6..=REACH).step_by(2).map(|at| quantile(*self.row(side * at), 0.25)), 0.25)
    }

    /// How far the line stands from its ground.
    pub fn depth(&self) -> f32 {
        let ground = f32::midpoint(self.profile(REACH - 4), self.profile(4 - REACH));
        let depths = (-2..=2).map(|at| self.profile(at) - ground);
        depths.max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0)
    }

    /// How far a sample typically is from its row, in the barest of a few.
    pub fn noise(&self) -> f32 {
        let stray = |at: i32| self.row(at).map(|grey| (grey - self.profile(at)).abs());
        [-12, -7, 7, 12].map(|at| quantile(stray(at), 0.5)).into_iter().fold(f32::MAX, f32::min)
    }
}
