//! Seeing a digit past the drawings in its cell.

use super::network::SIDE;
use super::patch::{CELLS_ACROSS, MIDDLE, Patch};
use crate::picture::Picture;
use crate::plane::Quad;

/// A cell with whatever reaches in from its edges taken out, in the colour that leaves the most.
/// A digit that is stronger than a line behind it stays. Also gives how strong the line is in
/// every colour. `sign` is 1 for light ink, and -1 for dark.
pub fn without_lines(picture: &Picture, cell: &Quad, sign: f32) -> (Patch, f32) {
    let share =
        |at: usize, part: f32| 0.5 + ((at as f32 + part) / SIDE as f32 - 0.5) * CELLS_ACROSS;
    let colours = |at: usize| {
        [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)]
            .map(|(x, y)| picture.colour(cell.at(share(at % SIDE, x), share(at / SIDE, y))))
    };
    let colours: Vec<_> = (0..SIDE * SIDE).map(colours).collect();
    let channels = [0, 1, 2].map(|channel| {
        let mean =
            |four: &[[f32; 3]; 4]| sign * four.iter().map(|it| it[channel]).sum::<f32>() / 4.0;
        let ink: Vec<f32> = colours.iter().map(mean).collect();
        let lines = joined_to(&ink, |place| {
            !(3..SIDE - 3).contains(&place[0]) || !(3..SIDE - 3).contains(&place[1])
        });
        (patch(ink.iter().zip(&lines).map(|(ink, line)| ink - line).collect()), range(&lines))
    });
    let line = channels.iter().map(|&(_, line)| line).fold(f32::MAX, f32::min);
    let [first, others @ ..] = channels.map(|(patch, _)| patch);
    let best = others
        .into_iter()
        .fold(first, |best, it| if it.contrast > best.contrast { it } else { best });
    (best, line)
}

/// Only the shapes that reach the heart of a cell, which a cage's total and outline do not.
pub fn heart_of(whole: &Patch) -> Patch {
    let heart = joined_to(&whole.ink, |place| place.iter().all(|it| (12..20).contains(it)));
    patch(heart.into_iter().map(|ink| ink.max(0.0)).collect())
}

fn patch(ink: Vec<f32>) -> Patch {
    Patch { contrast: range(&ink), ink }
}

/// From the weakest to the strongest in the middle, a few pixels aside.
fn range(ink: &[f32]) -> f32 {
    let mut middle: Vec<f32> = MIDDLE.flat_map(|row| &ink[row * SIDE..][MIDDLE]).copied().collect();
    middle.sort_unstable_by(f32::total_cmp);
    middle[middle.len() - 9] - middle[8]
}

/// Each pixel's ink, but no more than the weakest on the best path to it from a seed.
fn joined_to(ink: &[f32], is_seed: impl Fn([usize; 2]) -> bool) -> Vec<f32> {
    let least = ink.iter().copied().fold(f32::MAX, f32::min);
    let seed =
        |(at, &ink): (usize, &f32)| if is_seed([at / SIDE, at % SIDE]) { ink } else { least };
    let mut joined: Vec<f32> = ink.iter().enumerate().map(seed).collect();
    let inner = || (1..SIDE - 1).flat_map(|row| row * SIDE + 1..(row + 1) * SIDE - 1);
    let mut is_spreading = true;
    while std::mem::take(&mut is_spreading) {
        for at in inner().chain(inner().rev()) {
            let around =
                [at - SIDE, at, at + SIDE].into_iter().flat_map(|it| &joined[it - 1..=it + 1]);
            let reached = around.copied().fold(f32::MIN, f32::max).min(ink[at]);
            is_spreading |= reached > joined[at];
            joined[at] = reached;
        }
    }
    joined
}
