//! Fits [`PACE`] to people's times, and cross-validates the fit:
//!
//! ```text
//! SHARED=../shared cargo test -p whydoku-reason --lib fit_minutes -- --ignored --nocapture
//! ```
//!
//! Each line of `$SHARED/puzzles/times.tsv` has a puzzle, its players and their mean seconds. The
//! test fails unless the fit is the pace that is in use.

use std::path::Path;

use super::{PACE, Pace, Work};
use crate::grid::Grid;
use crate::random::Random;

const FOLDS: usize = 10;
const SEED: u64 = 1;
/// An error in the logarithm of a time counts less beyond this, since some players leave the clock running.
const OUTLIER: f64 = 0.25;

struct Timed {
    work: Work,
    seconds: f64,
}

fn pace([cell, search, line, naked, step]: [f64; 5]) -> Pace {
    Pace { cell, search, line, naked, step }
}

/// Huber's loss.
fn loss(pace: Pace, sample: &[&Timed]) -> f64 {
    let errors = sample.iter().map(|it| (pace.seconds(&it.work) / it.seconds).ln().abs());
    errors.map(|error| error.min(OUTLIER) * (2.0 * error - error.min(OUTLIER))).sum()
}

/// Hooke and Jeeves's search on the parameters' logarithms, from all 1s, to two decimals.
fn fitted(sample: &[&Timed]) -> Pace {
    let cost = |logs: [f64; 5]| loss(pace(logs.map(f64::exp)), sample);
    let explore = |start: [f64; 5], stride: f64| {
        let tries = (0..5).flat_map(|axis| [(axis, stride), (axis, -stride)]);
        tries.fold((start, cost(start)), |best, (axis, by)| {
            let mut tried = best.0;
            tried[axis] += by;
            Some((tried, cost(tried))).filter(|it| it.1 < best.1).unwrap_or(best)
        })
    };
    let (mut best, mut stride) = (([0.0; 5], f64::INFINITY), 0.5);
    while stride > 1e-3 {
        let mut next = explore(best.0, stride);
        stride /= if next.1 < best.1 { 1.0 } else { 2.0 };
        while next.1 < best.1 - 1e-9 {
            let ahead = std::array::from_fn(|axis| 2.0 * next.0[axis] - best.0[axis]);
            (best, next) = (next, explore(ahead, stride));
        }
    }
    pace(best.0.map(|log| (log.exp() * 100.0).round() / 100.0))
}

/// Equal values share the mean of their ranks.
pub(super) fn spearman(pairs: &[[f64; 2]]) -> f64 {
    let ranks = [0, 1].map(|side| {
        let rank = |of: &[f64; 2]| -> f64 {
            pairs.iter().map(|other| f64::from(of[side].total_cmp(&other[side]) as i8)).sum()
        };
        Vec::from_iter(pairs.iter().map(rank))
    });
    let product =
        |a: usize, b: usize| ranks[a].iter().zip(&ranks[b]).map(|(a, b)| a * b).sum::<f64>();
    product(0, 1) / (product(0, 0) * product(1, 1)).sqrt()
}

#[test]
#[ignore = "needs the public list of times"]
fn fit_minutes() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let path = root.join(std::env::var("SHARED").unwrap()).join("puzzles/times.tsv");
    let read = |line: &str| {
        let fields = Vec::from_iter(line.split('\t'));
        let work = Work::of(&fields[0].parse::<Grid>().unwrap().into()).unwrap();
        Timed { work, seconds: fields[2].parse().unwrap() }
    };
    let mut all = Vec::from_iter(std::fs::read_to_string(path).unwrap().lines().map(read));
    Random::new(SEED, 0).shuffle(&mut all);
    let mut pairs = Vec::new();
    for fold in 0..FOLDS {
        let part = |is_held_out| {
            let members =
                all.iter().enumerate().filter(|(at, _)| (at % FOLDS == fold) == is_held_out);
            Vec::from_iter(members.map(|(_, timed)| timed))
        };
        let pace = fitted(&part(false));
        pairs.extend(part(true).iter().map(|it| [pace.seconds(&it.work), it.seconds]));
    }
    let mut errors = Vec::from_iter(pairs.iter().map(|[ours, theirs]| (ours / theirs - 1.0).abs()));
    errors.sort_by(f64::total_cmp);
    let (count, error) = (pairs.len(), 100.0 * errors[errors.len() / 2]);
    println!(
        "{count} puzzles, held out: Spearman {:.3}, median error {error:.0}%",
        spearman(&pairs)
    );
    assert_eq!(fitted(&Vec::from_iter(&all)), PACE);
}
