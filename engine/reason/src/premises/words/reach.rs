//! How near a sum can come to being made: the least and most of its sides, or all their totals.

use std::collections::BTreeSet;

use super::crowding::{crowds, shortage};
use super::sums::{sides, terms};
use super::teller::{PremiseTeller, add_up};
use crate::grid::{Cell, CellSet};
use crate::premises::marks::{Marks, value};
use crate::premises::sum::{ANY_SUM, Clique, Sum};
use crate::prose::{Arg, Message, message};

/// More totals than this are told by the nearest.
const MOST_TOTALS_LISTED: usize = 5;

pub(super) type Totals = BTreeSet<i32>;

/// The least or the most of one side, with the shares that make it.
pub(super) struct Bound {
    terms: Vec<(Cell, i32)>,
    is_most: bool,
    parts: Vec<i32>,
}

impl Bound {
    pub fn total(&self) -> i32 {
        self.parts.iter().sum()
    }
}

/// "r1c1 + r1c2 is at most 8 + 9 = 17, and r2c2 is at least 5", of those that have terms.
pub(super) fn bounds(both: [&Bound; 2]) -> Option<Message> {
    let clause = |Bound { terms: own, is_most, parts }: &Bound| {
        let sum = add_up(parts.iter().copied());
        match own.len() > 2 && own.iter().all(|term| term.1.abs() == 1) {
            true => message!(bound_of_cells, cells = terms(own, 0), is_most, sum),
            false => message!(bound, terms = terms(own, 0), is_most, sum),
        }
    };
    let bounds = Vec::from_iter(both.into_iter().filter(|it| !it.terms.is_empty()).map(clause));
    (!bounds.is_empty()).then(|| message!(bounds, bounds))
}

/// "at least 12", "only 8 or 10": what `totals` are, to show that they miss the `others`.
pub(super) fn missing(totals: &Totals, others: &Totals) -> Message {
    let (least, most) = (totals.first(), totals.last());
    let (low, high) = (*others.first().unwrap_or(&0), *others.last().unwrap_or(&0));
    match (totals.range(..low).next_back(), totals.range(high + 1..).next()) {
        _ if totals.len() == 1 => message!(makes_only, totals = Arg::from_iter(totals)),
        (_, above) if above == least => message!(makes_at_least, least),
        (below, _) if below == most => message!(makes_at_most, most),
        (Some(below), Some(above)) if others.len() == 1 && totals.len() > MOST_TOTALS_LISTED => {
            message!(makes_around, below, above)
        }
        _ => message!(makes_only, totals = Arg::from_iter(totals)),
    }
}

/// The cliques of a sum's left side, or of its right, without some cells.
pub(super) fn side(sum: &Sum, is_left: bool, without: CellSet) -> Vec<Clique> {
    let mut cliques = sum.cliques.clone();
    cliques.iter_mut().for_each(|clique| clique.cells.retain(|&cell| !without.contains(cell)));
    cliques.retain(|clique| (clique.weight > 0) == is_left && !clique.cells.is_empty());
    cliques
}

impl PremiseTeller<'_> {
    /// `None` if the cells of a clique cannot all differ.
    pub(super) fn bound(&mut self, side: &[Clique], marks: &Marks, is_most: bool) -> Option<Bound> {
        let mut bound = Bound { terms: Vec::new(), is_most, parts: Vec::new() };
        for Clique { weight, cells } in side {
            let fillings = self.fitter.filler.fillings(cells, marks, ANY_SUM).iter();
            let end = fillings.min_by_key(|it| if is_most { -it.sum } else { it.sum })?;
            bound.parts.extend(end.digits.iter().map(|digit| weight.abs() * value(digit)));
            bound.terms.extend(cells.iter().map(|&cell| (cell, *weight)));
        }
        Some(bound)
    }

    /// All that a side can make, with a `constant`.
    pub(super) fn totals(&mut self, side: &[Clique], marks: &Marks, constant: i32) -> Totals {
        side.iter().fold(Totals::from([constant]), |totals, Clique { weight, cells }| {
            let fillings = self.fitter.filler.fillings(cells, marks, ANY_SUM).iter();
            let shares = Totals::from_iter(fillings.map(|filling| weight.abs() * filling.sum));
            shares.iter().flat_map(|share| totals.iter().map(move |total| total + share)).collect()
        })
    }

    /// If the two sides cannot meet, how near each comes.
    pub(super) fn gap(&mut self, sum: &Sum, marks: &Marks) -> Option<Message> {
        let [left, right] = [true, false].map(|is_left| side(sum, is_left, CellSet::EMPTY));
        [false, true].into_iter().find_map(|is_short| {
            let (near, far) =
                (self.bound(&left, marks, is_short)?, self.bound(&right, marks, !is_short)?);
            let excess = near.total() - far.total() - sum.total;
            bounds([&near, &far]).filter(|_| if is_short { excess < 0 } else { excess > 0 })
        })
    }

    /// What a sum that cannot be made comes to instead.
    pub(super) fn outcome(&mut self, sum: &Sum, marks: &Marks) -> Message {
        for clique in &sum.cliques {
            if self.fitter.filler.fillings(&clique.cells, marks, ANY_SUM).is_empty() {
                let cells = clique.cells.iter().copied().collect();
                if let Some(crowd) = shortage(crowds(cells, marks, Some(self.all()), &[])) {
                    return crowd.clause(marks);
                }
            }
        }
        let is_one_sided = sides(sum).1.is_empty();
        let constants =
            if is_one_sided { [0, sum.total] } else { [(-sum.total).max(0), sum.total.max(0)] };
        let [left, right] =
            [0, 1].map(|at| self.totals(&side(sum, at == 0, CellSet::EMPTY), marks, constants[at]));
        match is_one_sided {
            true => message!(sum_comes_to, made = missing(&left, &right)),
            false => {
                message!(
                    sides_come_to,
                    left = missing(&left, &right),
                    right = missing(&right, &left)
                )
            }
        }
    }
}
