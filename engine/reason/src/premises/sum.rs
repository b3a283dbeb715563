//! A weighted sum of open cells, and the digits with which it can be made.
//!
//! The cells are split into cliques, whose cells all see each other. A clique is filled a cell at a
//! time, and only the set of digits used so far matters, so the work is bounded by the number of
//! sets and not of their orders. Cliques are then combined by the totals that each can make.

use std::ops::RangeInclusive;

use super::marks::{Marks, value};
use crate::grid::{Cell, CellSet, DigitSet, Houses, MAX_SIZE};

#[derive(Clone)]
pub(crate) struct Sum {
    pub cliques: Vec<Clique>,
    /// What the open cells make, with the filled ones taken off.
    pub total: i32,
}

#[derive(Clone)]
pub(crate) struct Clique {
    pub weight: i32,
    pub cells: Vec<Cell>,
}

impl Sum {
    pub fn new(terms: &[(Cell, i32)], mut total: i32, marks: &Marks, houses: &Houses) -> Self {
        let mut open = terms.to_vec();
        for (cell, weight) in open.extract_if(.., |term| !marks.open.contains(term.0)) {
            total -= weight * marks.filled_total(CellSet::of(cell));
        }
        let mut cliques: Vec<Clique> = Vec::new();
        for (cell, weight) in houses.gathered(open) {
            let takes = |clique: &&mut Clique| {
                clique.weight == weight
                    && clique.cells.iter().all(|&other| houses.sees(cell, other))
            };
            if let Some(clique) = cliques.iter_mut().find(takes) {
                clique.cells.push(cell);
            } else {
                cliques.push(Clique { weight, cells: vec![cell] });
            }
        }
        if cliques.iter().all(|clique| clique.weight < 0) {
            cliques.iter_mut().for_each(|clique| clique.weight = -clique.weight);
            total = -total;
        }
        Self { cliques, total }
    }

    pub fn terms(&self) -> Vec<(Cell, i32)> {
        let terms = self.cliques.iter().flat_map(|c| c.cells.iter().map(|&cell| (cell, c.weight)));
        let mut terms: Vec<_> = terms.collect();
        terms.sort_unstable();
        terms
    }

    pub fn cells(&self) -> CellSet {
        self.cliques.iter().flat_map(|clique| clique.cells.iter().copied()).collect()
    }

    /// Its cells, if they all see each other and simply add up, as a cage's do.
    pub fn as_cage(&self) -> Option<&[Cell]> {
        match &self.cliques[..] {
            [Clique { weight: 1, cells }] => Some(cells),
            _ => None,
        }
    }
}

/// Digits for some cells of a clique, with their sum.
#[derive(Clone, Copy)]
pub(crate) struct Filling {
    pub digits: DigitSet,
    pub sum: i32,
}

#[derive(Clone, Copy, PartialEq)]
enum Flag {
    Unseen,
    Reached,
    Useful,
}

/// Finds the ways to fill cliques.
pub(crate) struct Filler {
    /// By set of digits.
    flags: Vec<Flag>,
    /// The fillings reached, the shortest first.
    reached: Vec<Filling>,
    pub work: u64,
}

pub(super) const ANY_SUM: RangeInclusive<i32> = 0..=i32::MAX;

/// The least and the most that some cells can make, if they may repeat digits.
fn plain_bounds(cells: &[Cell], marks: &Marks) -> [i32; 2] {
    let least = cells.iter().map(|&cell| marks[cell].bits().trailing_zeros() + 1);
    let most = cells.iter().map(|&cell| u16::BITS - marks[cell].bits().leading_zeros());
    [least.sum::<u32>() as i32, most.sum::<u32>() as i32]
}

impl Filler {
    pub fn new(size: usize) -> Self {
        Self { flags: vec![Flag::Unseen; 1 << size], reached: Vec::new(), work: 0 }
    }

    /// Every set of distinct digits that fills `cells` and whose sum is in `window`.
    pub fn fillings(
        &mut self,
        cells: &[Cell],
        marks: &Marks,
        window: RangeInclusive<i32>,
    ) -> &[Filling] {
        self.fillings_where(cells, marks, window, |_| true)
    }

    /// The same, among the sets that `allows`. It must allow every part of a set that it allows.
    fn fillings_where(
        &mut self,
        cells: &[Cell],
        marks: &Marks,
        window: RangeInclusive<i32>,
        allows: impl Fn(DigitSet) -> bool,
    ) -> &[Filling] {
        for old in self.reached.drain(..) {
            self.flags[usize::from(old.digits.bits())] = Flag::Unseen;
        }
        self.reached.push(Filling { digits: DigitSet::EMPTY, sum: 0 });
        let mut layer = 0;
        for (at, &cell) in cells.iter().enumerate() {
            let [least, most] = plain_bounds(&cells[at + 1..], marks);
            let next_layer = self.reached.len();
            for from in layer..next_layer {
                let from = self.reached[from];
                for digit in marks[cell] - from.digits {
                    let (digits, sum) = (from.digits.with(digit), from.sum + value(digit));
                    let flag = &mut self.flags[usize::from(digits.bits())];
                    let fits = sum + least <= *window.end() && sum + most >= *window.start();
                    if fits && *flag == Flag::Unseen && allows(digits) {
                        *flag = Flag::Reached;
                        self.reached.push(Filling { digits, sum });
                    }
                }
            }
            layer = next_layer;
        }
        self.work += (self.reached.len() + cells.len()) as u64;
        &self.reached[layer..]
    }

    /// Leaves in `cells` only the digits of the fillings that `accepts`, and returns the digits
    /// that all of those have; `None` if there is none.
    pub fn narrow_clique(
        &mut self,
        cells: &[Cell],
        marks: &mut Marks,
        window: RangeInclusive<i32>,
        accepts: impl Fn(Filling) -> bool,
    ) -> Option<DigitSet> {
        self.fillings(cells, marks, window);
        self.keep(cells, marks, accepts)
    }

    /// The same for cells that hold one of `sets`.
    pub fn narrow_to_sets(
        &mut self,
        cells: &[Cell],
        marks: &mut Marks,
        sets: &[DigitSet],
    ) -> Option<DigitSet> {
        let offered = cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | marks[cell]);
        let fits =
            |set: &DigitSet| set.is_subset(offered) && cells.iter().all(|&c| marks[c].meets(*set));
        let sets: Vec<_> = sets.iter().copied().filter(fits).collect();
        let is_part = |digits: DigitSet| sets.iter().any(|&set| digits.is_subset(set));
        self.fillings_where(cells, marks, ANY_SUM, is_part);
        self.keep(cells, marks, |_| true)
    }

    /// Narrows `cells` to those of the fillings just found that `accepts`.
    fn keep(
        &mut self,
        cells: &[Cell],
        marks: &mut Marks,
        accepts: impl Fn(Filling) -> bool,
    ) -> Option<DigitSet> {
        let (mut kept, mut required) = ([DigitSet::EMPTY; MAX_SIZE], None);
        for &filling in self.reached.iter().rev() {
            let (digits, at) = (filling.digits, filling.digits.len());
            let is_useful =
                |digits: DigitSet| self.flags[usize::from(digits.bits())] == Flag::Useful;
            if let Some(&cell) = cells.get(at) {
                let next = (marks[cell] - digits).iter().filter(|&d| is_useful(digits.with(d)));
                let next: DigitSet = next.collect();
                if next.is_empty() {
                    continue;
                }
                kept[at] |= next;
            } else if accepts(filling) {
                required = Some(required.unwrap_or(digits) & digits);
            } else {
                continue;
            }
            self.flags[usize::from(digits.bits())] = Flag::Useful;
        }
        std::iter::zip(cells, kept).for_each(|(&cell, kept)| marks[cell] = kept);
        required
    }

    /// The same for a whole sum.
    pub fn narrow_sum(&mut self, sum: &Sum, marks: &mut Marks) -> Option<DigitSet> {
        if let Some(cells) = sum.as_cage() {
            return self.narrow_clique(cells, marks, sum.total..=sum.total, |_| true);
        }
        let mut shares = Vec::with_capacity(sum.cliques.len());
        for Clique { weight, cells } in &sum.cliques {
            shares.push(match cells[..] {
                [cell] => Totals::of(marks[cell].iter().map(|digit| weight * value(digit)))?,
                _ => {
                    Totals::of(self.fillings(cells, marks, ANY_SUM).iter().map(|f| weight * f.sum))?
                }
            });
        }
        let mut required = DigitSet::EMPTY;
        for (at, Clique { weight, cells }) in sum.cliques.iter().enumerate() {
            let others = shares.iter().enumerate().filter(|&(other, _)| other != at);
            let rest = others.fold(Totals::ZERO, |rest, (_, &share)| rest.plus(share));
            let accepts = |filling: Filling| rest.contains(sum.total - weight * filling.sum);
            let [one, other] = [rest.least, rest.most].map(|end| (sum.total - end) / weight);
            required |=
                self.narrow_clique(cells, marks, one.min(other)..=one.max(other), accepts)?;
            self.work += 4 * shares.len() as u64;
        }
        (!sum.cliques.is_empty() || sum.total == 0).then_some(required)
    }
}

/// The totals that some cliques can make. Where they spread over more than a word, the gaps
/// between them are forgotten.
#[derive(Clone, Copy)]
struct Totals {
    least: i32,
    most: i32,
    /// Bit 0 is `least`.
    bits: u128,
}

impl Totals {
    const ZERO: Self = Self { least: 0, most: 0, bits: 1 };

    fn of(totals: impl Iterator<Item = i32> + Clone) -> Option<Self> {
        let (least, most) = (totals.clone().min()?, totals.clone().max()?);
        let bit = |total: i32| 1_u128.checked_shl((total - least) as u32).unwrap_or(0);
        Some(Self { least, most, bits: totals.fold(0, |bits, total| bits | bit(total)) })
    }

    fn is_exact(self) -> bool {
        self.most - self.least < u128::BITS as i32
    }

    fn plus(self, other: Self) -> Self {
        let mut sum =
            Self { least: self.least + other.least, most: self.most + other.most, bits: 0 };
        let mut rest = if sum.is_exact() { other.bits } else { 0 };
        while rest != 0 {
            sum.bits |= self.bits << rest.trailing_zeros();
            rest &= rest - 1;
        }
        sum
    }

    fn contains(self, total: i32) -> bool {
        (self.least..=self.most).contains(&total)
            && (!self.is_exact() || self.bits >> (total - self.least) & 1 == 1)
    }
}
