//! Why a sum rules a digit out: its combinations, or the least and most of its other cells.

use super::reach::{Totals, bounds, side};
use super::teller::{PremiseTeller, Remark, classes};
use crate::catalogue::Role;
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::premises::marks::{Marks, value};
use crate::premises::sum::{ANY_SUM, Clique, Sum};
use crate::prose::{Arg, IntoArg, Message, message};

/// More combinations than this are not listed.
const MOST_LISTED: usize = 6;

type Terms = Vec<(Cell, i32)>;

/// The parts of "r1c1 + 2 × r1c2 + 5"; the constant only if it is above 0 or stands alone.
pub(super) fn terms(terms: &[(Cell, i32)], constant: i32) -> Arg {
    let term = |&(cell, weight): &(Cell, i32)| match (cell.role(Role::Base), weight.abs()) {
        (cell, 1) => cell,
        (cell, weight) => message!(times, weight, cell).into_arg(),
    };
    let constant = (constant > 0 || terms.is_empty()).then(|| constant.into_arg());
    terms.iter().map(term).chain(constant).collect()
}

pub(super) fn sides(sum: &Sum) -> (Terms, Terms) {
    sum.terms().into_iter().partition(|&(_, weight)| weight > 0)
}

/// "r1c1 + r1c2 = r2c3 + 5"
pub(super) fn equation(sum: &Sum) -> Message {
    let (left, right) = sides(sum);
    let left = terms(&left, if right.is_empty() { 0 } else { -sum.total });
    message!(equation, left, right = terms(&right, sum.total))
}

fn added(set: DigitSet) -> Message {
    message!(added, digits = Arg::from_iter(set.iter().map(value)))
}

fn weight_of(sum: &Sum, cell: Cell) -> i32 {
    sum.cliques.iter().find(|clique| clique.cells.contains(&cell)).map_or(0, |clique| clique.weight)
}

fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}

impl PremiseTeller<'_> {
    /// "The candidates allow only 3 + 9 or 4 + 8", if the sets are few, and the cells all see each
    /// other, or all but one that stands across from them. Returns those cells, and their sets.
    fn combinations(
        &mut self,
        sum: &Sum,
        marks: &Marks,
    ) -> Option<(CellSet, Vec<DigitSet>, Remark)> {
        let (clique, lone) = match &sum.cliques[..] {
            [clique] => (clique, None),
            [one, other] | [other, one] if one.cells.len() > 1 && other.cells.len() == 1 => {
                (one, Some(other))
            }
            _ => return None,
        };
        let share = |clique: &Clique| {
            Vec::from_iter(marks[clique.cells[0]].iter().map(|it| clique.weight * value(it)))
        };
        let shares = lone.map_or(vec![0], share);
        let fillings = self.fitter.filler.fillings(&clique.cells, marks, ANY_SUM).iter();
        let fillings = fillings.filter(|it| shares.contains(&(sum.total - clique.weight * it.sum)));
        let mut sets: Vec<_> = fillings.map(|filling| filling.digits).collect();
        if !(1..=MOST_LISTED).contains(&sets.len()) {
            return None;
        }
        sets.sort_by_key(|set| std::cmp::Reverse(set.bits().reverse_bits()));
        let is_fresh = sum.cells().iter().all(|it| marks[it] == self.all());
        let (cells, sums) = (
            clique.cells.iter().copied().collect(),
            Arg::from_iter(sets.iter().copied().map(added)),
        );
        let listing = match lone {
            Some(_) => message!(sum_part_combinations, cells as Base, sums),
            None => message!(sum_combinations, is_fresh, sums),
        };
        Some((cells, sets, self.note(listing)))
    }

    /// Why each of `cells` loses what it does between `marks` and `after`, in the shorter way.
    pub(super) fn narrow_sum(
        &mut self,
        sum: &Sum,
        marks: &Marks,
        after: &Marks,
        cells: CellSet,
    ) -> Vec<Remark> {
        let (open, mut lost) = (sum.cells(), Vec::from_iter(marks.lost(after, cells)));
        lost.retain(|gone| open.contains(gone.cell));
        if open.len() < 2 {
            return Vec::new();
        }
        let listed = self.combinations(sum, marks).map(|(cells, sets, listing)| {
            let own = lost.iter().copied().filter(|gone| cells.contains(gone.cell)).collect();
            let rest = self.crowd_out(cells, &sets, added, marks, own);
            Vec::from_iter([listing].into_iter().chain(rest))
        });
        let worked = match sum.terms()[..] {
            [(a, x), (b, y)] if x.abs() == 1 && y.abs() == 1 => {
                self.narrow_two(sum, [a, b], marks, &lost)
            }
            _ => {
                let mut remarks = self.narrow_by_bounds(sum, marks, &mut lost);
                remarks.extend(self.narrow_by_totals(sum, marks, lost));
                remarks
            }
        };
        let length = |remarks: &Vec<Remark>| -> usize {
            remarks.iter().map(|remark| remark.prose.as_str().len()).sum()
        };
        match listed {
            Some(listed) if worked.is_empty() || length(&listed) <= length(&worked) => listed,
            _ => worked,
        }
    }

    /// Each of two cells gives the other, so it is enough to say what they may hold.
    fn narrow_two(
        &self,
        sum: &Sum,
        pair: [Cell; 2],
        marks: &Marks,
        lost: &[Candidate],
    ) -> Vec<Remark> {
        let (mut seeds, mut twice) = (CellSet::EMPTY, None);
        for &Candidate { cell, digit } in lost {
            let other = pair[usize::from(pair[0] == cell)];
            let wanted = (sum.total - weight_of(sum, cell) * value(digit)) * weight_of(sum, other);
            if marks[other].iter().any(|it| value(it) == wanted) {
                twice = Some(digit);
            } else if self.all().iter().any(|it| value(it) == wanted) {
                seeds.insert(other);
            }
        }
        let options = (!seeds.is_empty()).then(|| self.options(seeds, marks));
        let options = options.map(|options| message!(options_listed, options));
        let twice = twice.map(|digit| message!(sum_not_twice, digit));
        options.into_iter().chain(twice).map(|sentence| self.note(sentence)).collect()
    }

    /// Takes from `lost` the digits that leave one side too high for the other, and says so.
    fn narrow_by_bounds(
        &mut self,
        sum: &Sum,
        marks: &Marks,
        lost: &mut Vec<Candidate>,
    ) -> Vec<Remark> {
        let mut remarks = Vec::new();
        for is_left_low in [true, false] {
            // The low side at its least and the high side at its most, and what is then to spare.
            let mut reach = |without| {
                let low = self.bound(&side(sum, is_left_low, without), marks, false)?;
                let high = self.bound(&side(sum, !is_left_low, without), marks, true)?;
                let total = if is_left_low { sum.total } else { -sum.total };
                Some((high.total() + total - low.total(), [low, high]))
            };
            let mut losing = CellSet::EMPTY;
            for cell in cells_of(lost) {
                let Some((spare, _)) = reach(CellSet::of(cell)) else { continue };
                let weight = weight_of(sum, cell) * if is_left_low { 1 } else { -1 };
                let is_beyond =
                    |it: &mut Candidate| it.cell == cell && weight * value(it.digit) > spare;
                if lost.extract_if(.., is_beyond).count() > 0 {
                    losing.insert(cell);
                }
            }
            let is_one = losing.len() == 1;
            let without = if is_one { losing } else { CellSet::EMPTY };
            let Some((spare, [low, high])) = reach(without).filter(|_| !losing.is_empty()) else {
                continue;
            };
            let Some(bounds) = bounds([&low, &high]) else { continue };
            let sentence = match is_one {
                true => message!(fact, fact = bounds),
                false => message!(sum_spare, bounds, spare),
            };
            remarks.push(self.saying(losing, sentence));
        }
        remarks
    }

    /// Why the digits `lost` fall in a gap: between the totals of the other cells, or between those
    /// that are left once the digit is taken from them.
    fn narrow_by_totals(&mut self, sum: &Sum, marks: &Marks, lost: Vec<Candidate>) -> Vec<Remark> {
        let own = |cell| lost.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect();
        let clique = |cell| sum.cliques.iter().position(|clique| clique.cells.contains(&cell));
        let alike = classes(cells_of(&lost), |cell| (marks[cell], own(cell), clique(cell)));
        let (mut remarks, mut tried) = (Vec::new(), Vec::new());
        for ((_, mut digits, _), cells) in alike as Vec<((_, DigitSet, _), CellSet)> {
            let Some(cell) = cells.first() else { continue };
            let others = [true, false].map(|is_left| side(sum, is_left, CellSet::of(cell)));
            let [left, right] = others.each_ref().map(|side| self.totals(side, marks, 0));
            let is_missed = |&digit: &Digit| {
                let rest = sum.total - weight_of(sum, cell) * value(digit);
                left.iter().all(|total| !right.contains(&(total - rest)))
            };
            let missed: DigitSet = digits.iter().filter(is_missed).collect();
            if cells.len() == 1 && missed.len() > 1 && !left.is_empty() && !right.is_empty() {
                digits -= missed;
                let clause = |(side, totals): (&Vec<_>, &Totals)| {
                    let own = Sum { cliques: side.clone(), total: 0 }.terms();
                    let totals = Arg::from_iter(totals);
                    (!own.is_empty()).then(|| message!(side_totals, terms = terms(&own, 0), totals))
                };
                let options = std::iter::zip(&others, [&left, &right]).filter_map(clause);
                let options = Arg::from_iter(options);
                remarks.push(self.saying(cells, message!(options_listed, options)));
            }
            for digit in digits {
                let mut supposed = marks.clone();
                supposed[cell] = DigitSet::of(digit);
                let outcome = self.outcome(sum, &supposed);
                tried.extend(cells.holding(digit).map(|candidate| (candidate, outcome.clone())));
            }
        }
        for (outcome, alike) in classes::<_, _, Vec<_>>(&tried, |it| &it.1) {
            let alike = Vec::from_iter(alike.iter().map(|it| it.0));
            let own = |cell| alike.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect();
            let case = |(digits, cells): (DigitSet, CellSet)| message!(sum_case, digits, cells);
            let cases = Arg::from_iter(classes(cells_of(&alike), own).into_iter().map(case));
            remarks.push(self.saying(cells_of(&alike), message!(sum_tried, cases, outcome)));
        }
        remarks
    }

    /// What makes a sum need `digit`.
    pub(super) fn need_in_sum(&mut self, sum: &Sum, marks: &Marks, digit: Digit) -> Remark {
        let listed = self.combinations(sum, marks);
        if let Some((.., listing)) = listed.filter(|it| it.1.iter().all(|set| set.contains(digit)))
        {
            return listing;
        }
        let mut lacking = marks.clone();
        lacking.strike(sum.cells(), digit);
        let outcome = self.gap(sum, &lacking).unwrap_or_else(|| self.outcome(sum, &lacking));
        self.note(message!(sum_without, digit, outcome))
    }

    /// Why a sum cannot be made at all.
    pub(super) fn fail_sum(&mut self, sum: &Sum, marks: &Marks) -> Message {
        let options = self.options(sum.cells(), marks);
        match (sum.cells().len(), self.gap(sum, marks)) {
            (0, _) => message!(sum_off, gap = sum.total.abs()),
            (_, Some(fact)) => message!(but, fact),
            (1, None) => message!(but_options, options),
            _ => message!(sum_unmet, options, outcome = self.outcome(sum, marks)),
        }
    }
}
