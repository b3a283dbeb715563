//! The digits with which one relation can hold, found as paths that read one cell a layer.
//!
//! It may keep a digit that a closer look would drop, but it is exact once each cell has one.

use std::iter::zip;
use std::ops::Range;

use super::paths::{Paths, STATES};
use crate::board::AuditBoard;
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::rules::Relation;

/// Sums that could take more steps than this are judged by their least and most alone.
const MOST_STEPS: usize = 4_000_000;

/// A relation, with its cells in the order in which they are read.
pub(super) struct Reading<'a> {
    relation: &'a Relation,
    pub cells: Vec<Cell>,
    pub scope: CellSet,
    /// Of a sum: runs of open cells that see each other, each with the weight that they share.
    runs: Vec<(Range<usize>, i64)>,
    /// What those make.
    total: i64,
    are_apart: bool,
}

fn indices(digits: DigitSet) -> impl Iterator<Item = usize> + Clone {
    digits.iter().map(Digit::index)
}

fn digits_of(state: usize) -> DigitSet {
    DigitSet::from_bits(state as u16)
}

fn total_of(digits: DigitSet) -> usize {
    indices(digits).sum::<usize>() + digits.len()
}

/// The paths that give each cell another digit. A state is the set of those used.
fn spread(paths: &mut Paths, digits: &[DigitSet]) {
    paths.start(0);
    for &here in digits {
        paths.extend(indices(here), |used, at| (used >> at & 1 == 0).then_some(used | 1 << at));
    }
}

/// Leaves each cell the digits of the accepted paths, and returns those that all of them have.
fn keep(
    paths: &mut Paths,
    digits: &mut [DigitSet],
    accepts: impl Fn(usize) -> bool,
) -> Option<DigitSet> {
    digits.fill(DigitSet::EMPTY);
    let always = paths.finish(accepts, |at, index| digits[at].insert(Digit::from_index(index)));
    always.map(DigitSet::from_bits)
}

impl<'a> Reading<'a> {
    pub fn new(relation: &'a Relation, board: &AuditBoard<'_>) -> Self {
        let houses = board.houses;
        let (mut runs, mut rest) = (Vec::new(), 0);
        let cells = match relation {
            Relation::Digits { cell, .. } => vec![*cell],
            Relation::Pair { cells, .. } => cells.to_vec(),
            Relation::Combination { cells, .. } => cells.clone(),
            Relation::Automaton(automaton) => automaton.cells.clone(),
            Relation::Sum { terms, total } => {
                let (mut cells, mut left) = (Vec::new(), terms.clone());
                rest = i64::from(*total);
                left.retain(|&(cell, weight)| {
                    let digit = board.of(cell).single().filter(|_| board.filled.contains(cell));
                    rest -= digit.map_or(0, |digit| i64::from(weight) * i64::from(digit.value()));
                    digit.is_none()
                });
                // The order only makes the runs longer; that they are runs is checked here.
                left = houses.gathered(left);
                while let Some(&(_, weight)) = left.first() {
                    let first = cells.len();
                    left.retain(|&(cell, its)| {
                        let sees_all = cells[first..].iter().all(|&o| houses.sees(cell, o));
                        let joins = its == weight && sees_all;
                        cells.extend(joins.then_some(cell));
                        !joins
                    });
                    runs.push((first..cells.len(), weight.into()));
                }
                cells
            }
        };
        let are_apart = matches!(cells[..], [a, b] if houses.sees(a, b));
        let scope = cells.iter().copied().collect();
        Self { relation, cells, scope, runs, total: rest, are_apart }
    }

    /// Narrows the `digits` of each cell, and returns those that some cell must hold; `None` if
    /// the relation fails.
    pub fn narrow(&self, paths: &mut Paths, digits: &mut [DigitSet]) -> Option<DigitSet> {
        paths.start(0);
        match self.relation {
            Relation::Digits { allowed, .. } => {
                paths.extend(indices(digits[0] & *allowed), |_, _| Some(0));
            }
            Relation::Pair { partners, .. } => {
                paths.extend(indices(digits[0]), |_, first| Some(first));
                paths.extend(indices(digits[1]), |first, second| {
                    let fits = partners[0][first].contains(Digit::from_index(second));
                    (fits && !(self.are_apart && first == second)).then_some(0)
                });
            }
            Relation::Automaton(automaton) => {
                for (layer, &here) in zip(&automaton.layers, &*digits) {
                    paths.extend(indices(here), |state, index| {
                        let edges = &layer.edges;
                        let from = &edges[edges.partition_point(|e| usize::from(e.from) < state)..];
                        let mut from = from.iter().take_while(|e| usize::from(e.from) == state);
                        let taken = from.find(|e| e.digits.contains(Digit::from_index(index)));
                        taken.map(|edge| edge.to.into())
                    });
                }
            }
            Relation::Combination { sets, .. } => {
                spread(paths, digits);
                return keep(paths, digits, |used| sets.contains(&digits_of(used)));
            }
            Relation::Sum { .. } => return self.narrow_sum(paths, digits),
        }
        keep(paths, digits, |_| true)
    }

    fn narrow_sum(&self, paths: &mut Paths, digits: &mut [DigitSet]) -> Option<DigitSet> {
        if let [(_, weight)] = self.runs[..] {
            spread(paths, digits);
            let is_right = |used| weight * total_of(digits_of(used)) as i64 == self.total;
            return keep(paths, digits, is_right);
        }
        let mut offers = Vec::new();
        for (run, _) in &self.runs {
            spread(paths, &digits[run.clone()]);
            let mut totals: Vec<_> = paths.ends().map(|used| total_of(digits_of(used))).collect();
            totals.sort_unstable();
            totals.dedup();
            offers.push(totals);
        }
        let mut needed = DigitSet::EMPTY;
        for ((run, _), useful) in zip(&self.runs, self.useful_totals(paths, offers)?) {
            let digits = &mut digits[run.clone()];
            spread(paths, digits);
            needed |= keep(paths, digits, |used| useful.contains(&total_of(digits_of(used))))?;
        }
        Some(needed)
    }

    /// Of the totals that each run offers, in rising order, those that the others can complete.
    fn useful_totals(&self, paths: &mut Paths, offers: Vec<Vec<usize>>) -> Option<Vec<Vec<usize>>> {
        let mut floors = Vec::new();
        let (mut slack, mut span) = (self.total, 0);
        for ((_, weight), totals) in zip(&self.runs, &offers) {
            let [one, other] = [totals.first()?, totals.last()?].map(|&end| weight * end as i64);
            floors.push(one.min(other));
            (slack, span) = (slack - one.min(other), span + (one - other).abs());
        }
        // A state is how far the runs so far lie above the least that they could make.
        let slack = usize::try_from(slack).ok().filter(|_| slack <= span)?;
        if slack >= STATES || slack * offers.iter().map(Vec::len).sum::<usize>() > MOST_STEPS {
            return Some(offers);
        }
        paths.start(0);
        for (((_, weight), totals), floor) in zip(zip(&self.runs, &offers), floors) {
            paths.extend(totals.iter().copied(), |above, total| {
                let above = above as i64 + weight * total as i64 - floor;
                (above <= slack as i64).then_some(above as usize)
            });
        }
        let mut useful = vec![Vec::new(); offers.len()];
        let note = |at: usize, total| {
            if !useful[at].contains(&total) {
                useful[at].push(total);
            }
        };
        paths.finish(|above| above == slack, note)?;
        Some(useful)
    }
}
