//! How long a classic 9x9 takes a person.
//!
//! A player looks for singles until one turns up: the sooner, the more of them are open and the
//! plainer they are, and the later, the more empty cells there are to look through. Where none is
//! left, the player needs the ladder's next step. The [`Work`] of that path takes no parameter, and
//! a [`Pace`] turns it into seconds.

#[cfg(test)]
mod fit;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use super::climb::Climb;
use super::{BUDGET, only_solution, place_singles};
use crate::catalogue::{Level, Rating};
use crate::grid::{Candidate, HouseKind};
use crate::kernel::canonical;
use crate::position::Position;
use crate::random::Random;
use crate::techniques::Findings;
use crate::techniques::patterns::singles::only_place;

/// In how many orders the singles are taken.
const ORDERS: usize = 32;

/// As `fit.rs` finds it.
const PACE: Pace = Pace { cell: 3.42, search: 0.63, line: 0.63, naked: 0.17, step: 2.1 };

#[derive(Clone, Copy, Debug, PartialEq)]
struct Pace {
    /// Seconds to fill a cell.
    cell: f64,
    /// Seconds to find a lone hidden single in a box, for each empty cell.
    search: f64,
    /// How readily a hidden single in a line is seen, and a naked single, where one in a box is 1.
    line: f64,
    naked: f64,
    /// Seconds for a harder step, for each unit of its rating squared.
    step: f64,
}

/// What a puzzle asks of a player.
#[derive(Default)]
struct Work {
    cells: usize,
    /// By how many singles were open (in boxes, in lines, naked): the empty cells looked through, in all orders.
    searches: BTreeMap<[usize; 3], usize>,
    /// The ratings of the harder steps.
    steps: Vec<Rating>,
}

/// How many minutes a regular player takes over a classic 9x9, to a tenth. `None` for any other
/// puzzle, and for one that [`rate`](super::rate) cannot rate.
///
/// Equivalent puzzles get the same answer, unless candidates were removed from them.
pub fn minutes(position: &Position) -> Option<f64> {
    Work::of(position).map(|work| (PACE.seconds(&work) / 6.0).round() / 10.0)
}

impl Pace {
    fn seconds(&self, work: &Work) -> f64 {
        let search = |(&[in_boxes, in_lines, naked], &cells): (&[usize; 3], &usize)| {
            cells as f64
                / (in_boxes as f64 + self.line * in_lines as f64 + self.naked * naked as f64)
        };
        let squared = |rating: &Rating| f64::from(u32::from(rating.tenths()).pow(2)) / 100.0;
        self.cell * work.cells as f64
            + self.search * work.searches.iter().map(search).sum::<f64>() / ORDERS as f64
            + self.step * work.steps.iter().map(squared).sum::<f64>()
    }
}

impl Work {
    fn of(position: &Position) -> Option<Self> {
        let is_nine = position.model().is_classic() && position.geometry().size() == 9;
        if !is_nine || only_solution(position).is_err() {
            return None;
        }
        let position = &mut match position.eliminated().next() {
            None => Position::new(&canonical(position.grid())),
            Some(_) => position.clone(),
        };
        let mut work = Self { cells: position.empty_cells().len(), ..Self::default() };
        let (solution, budget) = (&only_solution(position).ok()?, &mut { BUDGET });
        let findings = Findings::new(1, budget);
        let mut climb = Climb { position, solution, reached: Rating::default(), findings };
        let random = &mut Random::new(0, 0);
        loop {
            // Singles end in the same position in any order, so each harder step is found once.
            (0..ORDERS).for_each(|_| work.take_singles(climb.position.clone(), random));
            place_singles(climb.position);
            if climb.position.empty_cells().is_empty() {
                return Some(work);
            }
            let rating = climb.step(Level::Extreme.ceiling()).ok()?.rating;
            climb.reached = climb.reached.max(rating);
            work.steps.push(rating);
        }
    }

    /// Takes any single of the plainest kind that is open, until none is.
    fn take_singles(&mut self, mut position: Position, random: &mut Random) {
        loop {
            let open = open_singles(&position);
            let Some(plainest) = open.iter().find(|singles| !singles.is_empty()) else { return };
            let counts = open.each_ref().map(Vec::len);
            *self.searches.entry(counts).or_default() += position.empty_cells().len();
            position.place(plainest[random.below(plainest.len())]);
        }
    }
}

/// Hidden in a box, hidden in a line, and naked. A single counts once for each way to see it.
fn open_singles(position: &Position) -> [Vec<Candidate>; 3] {
    let [mut in_boxes, mut in_lines] = [Vec::new(), Vec::new()];
    for &house in position.geometry().houses() {
        let hidden =
            position.missing(house).iter().filter_map(|it| only_place(position, house, it));
        if house.kind == HouseKind::Box { &mut in_boxes } else { &mut in_lines }.extend(hidden);
    }
    let naked = position.cells_with(1).iter().flat_map(|it| position.candidates(it).in_cell(it));
    [in_boxes, in_lines, naked.collect()]
}
