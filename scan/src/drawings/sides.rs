//! What one side of a cell shows, beside the line of the grid.

use super::strip::{ALONG, REACH, Strip, quantile};

/// Whether something lies across the middle of the side: a line, a dot or a sign. Pencil marks
/// stop short of it, and a pen strays off centre.
pub fn is_crossed(strip: &Strip, least: f32) -> bool {
    let stray = |at: i32| strip.row(at).map(|grey| (grey - strip.profile(at)).abs());
    let middle = |at: i32| stray(at)[6..ALONG - 6].iter().copied().fold(0.0, f32::max);
    let ends = middle(-4).min(middle(4));
    // A heavy line that bends strays from its profile all along.
    let aside = |at: i32| quantile(stray(at), 0.5);
    if ends < least.max(5.0 * aside(-4).max(aside(4))) {
        return false;
    }
    let ground = strip.profile(-4).min(strip.profile(4));
    let is_hidden = |at: i32| strip.profile(at) - ground > least.max(0.5 * strip.depth());
    let (mut moment, mut mass) = (0.0, 0.0);
    for (along, stray) in (-4..=4).flat_map(|at| stray(at).into_iter().enumerate()) {
        let stray = (stray - 0.5 * least).max(0.0);
        (moment, mass) = (moment + stray * along as f32, mass + stray);
    }
    let off_centre = moment / mass - (ALONG - 1) as f32 / 2.0;
    let most = middle(-4).max(middle(4));
    off_centre.abs() < 1.5 && (-3..=3).all(|at| middle(at) > 0.5 * most || is_hidden(at))
}

/// Whether a second line, solid or dashed, runs inside the cell on side 1 or -1, as a cage's does.
/// A row of pencil marks is thicker.
pub fn is_lined(strip: &Strip, side: i32, least: f32) -> bool {
    const PIECE: usize = ALONG / 4;
    let pieces = |at: i32| -> [f32; 4] {
        let row = strip.row(side * at).as_chunks::<PIECE>().0;
        std::array::from_fn(|piece| row[piece].iter().sum::<f32>() / PIECE as f32)
    };
    let mean = |at: i32| pieces(at).iter().sum::<f32>() / 4.0;
    let ground = strip.ground(side);
    let least = least.max(0.1 * strip.depth());
    (3..REACH - 4).any(|at| {
        let depth = pieces(at).into_iter().fold(f32::MAX, f32::min) - ground;
        let gap = (at - 3..at).map(mean).fold(f32::MAX, f32::min);
        let is_apart = mean(at) - gap > 0.5 * least && (-8..at - 2).any(|it| mean(it) > gap + 4.0);
        let is_bare = |at: i32| pieces(at).iter().all(|grey| grey - ground < 0.35 * depth);
        depth > least && is_apart && is_bare(at + 3) && is_bare(at + 5)
    })
}

/// The ink in the line, which may wander a little.
pub fn weight(strip: &Strip) -> f32 {
    let grounds = [strip.ground(-1), strip.ground(1)];
    let ink = |at: i32, along: usize| {
        let ground =
            if at.abs() < 3 { grounds[0].max(grounds[1]) } else { grounds[usize::from(at > 0)] };
        (strip.row(at)[along] - ground).max(0.0)
    };
    quantile((0..ALONG).map(|along| (-8..=8).map(|at| ink(at, along)).sum()), 0.3)
}

/// Whether the ground changes at the line, more sharply than in a shadow.
pub fn is_shade_edge(strip: &Strip, least: f32) -> bool {
    let bare = |at: i32| quantile(*strip.row(at), 0.25);
    let (near, far) = (bare(6) - bare(-6), bare(REACH) - bare(-REACH));
    near.abs() > least && (far - near).abs() < 0.25 * near.abs()
}
