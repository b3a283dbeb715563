//! Puzzles of a chosen level, technique, rating or number of givens.
//!
//! A puzzle is dug for as long as it stays within the goal. If it ends too easy, a few givens go
//! back in and it is dug again in another order; the result is kept unless it is easier still.
//! If it ends with too few givens, it gets back those that leave it as hard.

use std::cmp::Reverse;

use whydoku_words::message;

use super::Dig;
use super::goal::{Fit, Goal};
use super::options::{GenerateError, GenerateOptions, Generated};
use super::{ranges, reach};
use crate::grid::{CellSet, Geometry, Grid};
use crate::kernel::{can_differ, is_minimal};
use crate::random::Random;
use crate::techniques::Budget;

/// Easy puzzles keep this share of their cells filled, as they do in newspapers.
const EASY_PERCENT: usize = 40;
/// How many groups of givens go back in before digging again.
const REFILLED: usize = 3;
/// Rounds without progress before starting over from another solution.
const PATIENCE: usize = 100;
/// What a round costs in search of a range, so that one out of reach is given up in seconds.
const ROUND_WORK: u64 = 40_000;
/// However far off it stays, a search gets one part in this many of its budget.
const LEAST_SHARE: usize = 32;

/// A puzzle of the difficulty and with the givens that `options` ask for.
pub(super) fn puzzle(
    geometry: Geometry,
    options: &GenerateOptions,
    random: &mut Random,
) -> Result<Generated, GenerateError> {
    let goal = Goal::new(geometry, options)?;
    let givens = ranges::givens(geometry, options)?;
    reach::check(options, goal.is_above_easy())?;
    let mut hunt = Hunt {
        geometry,
        goal,
        givens,
        options,
        random,
        budget: Budget(options.budget),
        strict_attempts: options.strict_attempts(),
        nearest: None,
    };
    while !hunt.is_over() {
        if let Some(dig) = hunt.climb() {
            return Ok(dig.into());
        }
    }
    Err(match hunt.nearest {
        Some((_, givens)) => GenerateError::Missed(message!(generate_missed_givens, givens)),
        None if options.has_range() => GenerateError::Missed(message!(generate_missed)),
        None => GenerateError::GaveUp,
    })
}

struct Hunt<'a> {
    geometry: Geometry,
    goal: Goal,
    /// The numbers of givens allowed, in rising order.
    givens: Option<Vec<usize>>,
    options: &'a GenerateOptions,
    random: &'a mut Random,
    budget: Budget,
    /// How many more puzzles to pass over because one given of a symmetric group is spare.
    strict_attempts: u32,
    /// Of the puzzles that had only the wrong number of givens, the least miss and its number.
    nearest: Option<(usize, usize)>,
}

/// How near a dug puzzle is to the goal; the later, the nearer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    TooEasy(u32),
    /// Right, but with this many groups of givens that a minimal puzzle would not have.
    Spare(Reverse<usize>),
    /// Right, but this far from the numbers of givens allowed.
    Miscounted(Reverse<usize>),
    Done,
}

impl Hunt<'_> {
    /// A large board's whole budget is a minute's work. The further its givens stay from the range,
    /// the less of it is spent.
    fn is_over(&self) -> bool {
        let far = self.nearest.filter(|_| self.geometry.size() > 9);
        let parts = far.map_or(1, |(miss, _)| miss.pow(2).min(LEAST_SHARE)) as u64;
        self.budget.is_spent() || self.options.budget - self.budget.0 > self.options.budget / parts
    }

    /// Works on one solution for as long as that brings progress.
    fn climb(&mut self) -> Option<Dig> {
        let mut best = Dig::new(self.geometry, self.options.symmetry, self.random);
        // Aiming anywhere in the range spreads a list over it.
        let aim = self.givens.as_ref().map(|allowed| allowed[self.random.below(allowed.len())]);
        let aim = aim.filter(|_| !self.options.minimal);
        if !self.goal.is_scanning() {
            best.keep_singles();
        } else if self.goal.is_easy() && !self.options.minimal {
            best.floor = aim.unwrap_or(self.geometry.cell_count() * EASY_PERCENT / 100);
        }
        let mut progress = self.round(&mut best, aim);
        let mut idle_rounds = 0;
        while progress != Progress::Done {
            if idle_rounds == PATIENCE || self.is_over() {
                return None;
            }
            let mut next = self.refilled(&best);
            let reached = self.round(&mut next, aim);
            idle_rounds = if reached > progress { 0 } else { idle_rounds + 1 };
            if reached >= progress {
                (best, progress) = (next, reached);
            }
        }
        Some(best)
    }

    /// Digs, and brings the givens as near to `aim` as the goal lets them come.
    fn round(&mut self, dig: &mut Dig, aim: Option<usize>) -> Progress {
        let progress = self.dig(dig, aim);
        if self.options.has_range() {
            let _ = self.budget.spend(ROUND_WORK);
        }
        if let (Progress::Done, Some(aim)) = (progress, aim) {
            self.top_up(dig, aim);
        }
        let givens = dig.givens();
        match self.givens.iter().flatten().map(|allowed| allowed.abs_diff(givens)).min() {
            Some(miss @ 1..) if progress == Progress::Done => {
                self.nearest = Some((miss, givens).min(self.nearest.unwrap_or((miss, givens))));
                Progress::Miscounted(Reverse(miss))
            }
            _ => progress,
        }
    }

    /// Puts back groups of givens that leave the puzzle as hard, until it has `aim` givens.
    fn top_up(&mut self, dig: &mut Dig, aim: usize) {
        let mut emptied = self.options.symmetry.empty_orbits(&dig.puzzle);
        self.random.shuffle(&mut emptied);
        for orbit in emptied {
            let helped = with_givens(&dig.puzzle, &dig.solution, orbit);
            let has_room = dig.givens() + orbit.len() <= aim;
            if has_room && self.goal.fit(&helped, &dig.solution, &mut self.budget) == Fit::Hit {
                dig.puzzle = helped;
                dig.orbits.push(orbit);
            }
        }
    }

    /// `dig` with a few more givens, which are the last to be tried again.
    fn refilled(&mut self, dig: &Dig) -> Dig {
        let mut next = dig.clone();
        let mut emptied = self.options.symmetry.empty_orbits(&dig.puzzle);
        self.random.shuffle(&mut emptied);
        self.random.shuffle(&mut next.orbits);
        for orbit in emptied.into_iter().take(REFILLED) {
            next.puzzle = with_givens(&next.puzzle, &dig.solution, orbit);
            next.orbits.push(orbit);
        }
        next
    }

    /// Empties each group of givens unless that makes the puzzle too hard or, once it is right,
    /// anything else.
    fn dig(&mut self, dig: &mut Dig, aim: Option<usize>) -> Progress {
        let digs_to_the_end = self.options.minimal || self.goal.is_easy();
        let mut fit = self.goal.fit(&dig.puzzle, &dig.solution, &mut self.budget);
        let (mut spare, mut rescued) = (Vec::new(), None);
        dig.remove_where(&mut |puzzle, solution, orbit| {
            let is_crowded = aim.is_some_and(|aim| puzzle.filled().len() + orbit.len() > aim);
            let is_over = rescued.is_some() || (fit == Fit::Hit && !digs_to_the_end && !is_crowded);
            if is_over || !self.stays_unique(puzzle, solution, orbit) {
                return false;
            }
            match self.goal.fit(puzzle, solution, &mut self.budget) {
                Fit::Near(stuck) if !digs_to_the_end && aim.is_none() => {
                    rescued = self.rescue(puzzle, solution, stuck)
                }
                after @ (Fit::Hit | Fit::Below(_)) if after == Fit::Hit || fit != Fit::Hit => {
                    fit = after;
                    return true;
                }
                _ => spare.push(orbit),
            }
            false
        });
        if let Some(puzzle) = rescued {
            dig.puzzle = puzzle;
            return Progress::Done;
        }
        match fit {
            Fit::Hit if self.options.minimal => self.minimality(dig, spare),
            Fit::Hit => Progress::Done,
            Fit::Below(score) => Progress::TooEasy(score),
            Fit::Near(_) | Fit::Above => Progress::TooEasy(0),
        }
    }

    fn stays_unique(&mut self, puzzle: &Grid, solution: &Grid, emptied: CellSet) -> bool {
        let work = self.geometry.cell_count().pow(2) / 100 + 10;
        self.budget.spend(work as u64).is_continue() && !can_differ(puzzle, solution, emptied)
    }

    /// The puzzle with one more group of givens, if one gets it past the point where it is stuck
    /// and leaves the technique needed.
    fn rescue(&mut self, puzzle: &Grid, solution: &Grid, stuck: CellSet) -> Option<Grid> {
        let helpers = self
            .options
            .symmetry
            .empty_orbits(puzzle)
            .into_iter()
            .filter(|orbit| orbit.meets(stuck));
        helpers
            .map(|orbit| with_givens(puzzle, solution, orbit))
            .find(|helped| self.goal.fit(helped, solution, &mut self.budget) == Fit::Hit)
    }

    /// Counts the `spare` groups that still are, now that others have gone.
    fn minimality(&mut self, dig: &Dig, mut spare: Vec<CellSet>) -> Progress {
        spare.retain(|&orbit| {
            let mut without = dig.puzzle.clone();
            orbit.iter().for_each(|cell| without.set(cell, None));
            self.stays_unique(&without, &dig.solution, orbit)
        });
        if !spare.is_empty() || self.budget.is_spent() {
            return Progress::Spare(Reverse(spare.len()));
        }
        if self.strict_attempts > 0 && !is_minimal(&dig.puzzle) {
            self.strict_attempts -= 1;
            return Progress::Spare(Reverse(0));
        }
        Progress::Done
    }
}

fn with_givens(puzzle: &Grid, solution: &Grid, cells: CellSet) -> Grid {
    let mut helped = puzzle.clone();
    cells.iter().for_each(|cell| helped.set(cell, solution.get(cell)));
    helped
}

#[cfg(test)]
mod tests;
