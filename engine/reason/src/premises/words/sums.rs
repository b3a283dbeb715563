//! Why a sum rules a digit out: its combinations, or the least and most of its other cells.

use super::teller::{PremiseTeller, Remark, add_up, classes, options};
use crate::catalogue::Role;
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::premises::marks::{Marks, value};
use crate::premises::sum::{ANY_SUM, Sum};
use crate::prose::{Arg, IntoArg, Message, Prose, message, say};

/// More combinations than this are not listed.
const MOST_LISTED: usize = 6;

type Terms = Vec<(Cell, i32)>;

/// The parts of "r1c1 + 2 × r1c2 + 5"; the constant only if it is above 0 or stands alone.
fn side(terms: &[(Cell, i32)], constant: i32) -> Arg {
    let term = |&(cell, weight): &(Cell, i32)| match (cell.role(Role::Base), weight.abs()) {
        (cell, 1) => cell,
        (cell, weight) => message!(times, weight, cell).into_arg(),
    };
    let constant = (constant > 0 || terms.is_empty()).then(|| constant.into_arg());
    terms.iter().map(term).chain(constant).collect()
}

fn sides(sum: &Sum) -> (Terms, Terms) {
    sum.terms().into_iter().partition(|&(_, weight)| weight > 0)
}

/// "r1c1 + r1c2 = r2c3 + 5"
pub(super) fn equation(sum: &Sum) -> Message {
    let (left, right) = sides(sum);
    let left = side(&left, if right.is_empty() { 0 } else { -sum.total });
    message!(equation, left, right = side(&right, sum.total))
}

/// "r1c1 + r1c2 is at most 8 + 9 = 17", or "at least"; nothing for no terms.
fn bound(terms: &[(Cell, i32)], is_most: bool, parts: &[i32]) -> Option<Message> {
    let sum = add_up(parts.iter().copied());
    (!terms.is_empty()).then(|| message!(bound, terms = side(terms, 0), is_most, sum))
}

/// The least or the most of some terms, with the digits that make it.
struct Bound {
    parts: Vec<i32>,
    total: i32,
}

impl PremiseTeller<'_> {
    /// "With the candidates left, that can only be 3 + 9 or 4 + 8." Returns the digits in them.
    /// Says nothing unless the cells all see each other, and the sets are few.
    pub(super) fn list_combinations(
        &mut self,
        prose: &mut Prose,
        sum: &Sum,
        marks: &Marks,
    ) -> Option<DigitSet> {
        let cells = sum.as_cage()?;
        let fillings = self.fitter.filler.fillings(cells, marks, sum.total..=sum.total);
        let mut sets: Vec<_> = fillings.iter().map(|filling| filling.digits).collect();
        if !(1..=MOST_LISTED).contains(&sets.len()) {
            return None;
        }
        sets.sort_by_key(|set| std::cmp::Reverse(set.bits().reverse_bits()));
        let is_fresh = cells.iter().all(|&it| marks[it] == self.fitter.model.geometry().digits());
        let added =
            |set: &DigitSet| message!(added, digits = Arg::from_iter(set.iter().map(value)));
        say!(prose, sum_combinations, is_fresh, sums = Arg::from_iter(sets.iter().map(added)));
        Some(sets.into_iter().flatten().collect())
    }

    fn bounds(&mut self, terms: &[(Cell, i32)], marks: &Marks) -> Option<[Bound; 2]> {
        let plain: Vec<_> = terms.iter().map(|&(cell, weight)| (cell, weight.abs())).collect();
        let mut parts = [Vec::new(), Vec::new()];
        for clique in Sum::new(&plain, 0, marks, self.fitter.model.houses()).cliques {
            let fillings = self.fitter.filler.fillings(&clique.cells, marks, ANY_SUM).iter();
            let ends = [fillings.clone().min_by_key(|f| f.sum)?, fillings.max_by_key(|f| f.sum)?];
            for (parts, end) in std::iter::zip(&mut parts, ends) {
                parts.extend(end.digits.iter().map(|digit| clique.weight * value(digit)));
            }
        }
        Some(parts.map(|parts| Bound { total: parts.iter().sum(), parts }))
    }

    /// Why each of `cells` loses what it does between `marks` and `after`.
    pub(super) fn narrow_sum(
        &mut self,
        sum: &Sum,
        marks: &Marks,
        after: &Marks,
        cells: CellSet,
    ) -> Vec<Remark> {
        let mut remarks = Vec::new();
        if sum.as_cage().is_some_and(|cells| cells.len() == 1) {
            return remarks;
        }
        let mut remark = self.remark(CellSet::EMPTY);
        let listed = self.list_combinations(&mut remark.prose, sum, marks);
        remarks.extend(listed.map(|_| remark));
        let lost = |cell| (marks[cell] - after[cell]) & listed.unwrap_or(marks[cell]);
        let clique = |cell| sum.cliques.iter().position(|clique| clique.cells.contains(&cell));
        let alike = classes::<_, _, CellSet>(cells, |cell| (marks[cell], lost(cell), clique(cell)));
        for ((_, lost, clique), cells) in
            alike.into_iter().filter(|((_, lost, _), _)| !lost.is_empty())
        {
            let (Some(cell), Some(at)) = (cells.first(), clique) else { continue };
            let mut remark = self.remark(cells);
            self.narrow_cell(&mut remark.prose, sum, marks, (cell, sum.cliques[at].weight), lost);
            if cells.len() > 1 {
                say!(remark.prose, same_goes_for, others = cells.without(cell));
            }
            remarks.push(remark);
        }
        remarks
    }

    fn narrow_cell(
        &mut self,
        prose: &mut Prose,
        sum: &Sum,
        marks: &Marks,
        term: (Cell, i32),
        mut lost: DigitSet,
    ) {
        let (left, right) = sides(sum);
        let (mut beside, across, constant) =
            if term.1 > 0 { (left, right, sum.total) } else { (right, left, -sum.total) };
        beside.retain(|&other| other != term);
        let share = |digit: Digit| term.1.abs() * value(digit);
        let bounds = self.bounds(&beside, marks).zip(self.bounds(&across, marks));
        for (is_ceiling, (near, far)) in bounds
            .iter()
            .flat_map(|([low, high], [least, most])| [(true, (low, most)), (false, (high, least))])
        {
            let limit = far.total + constant - near.total;
            let is_beyond = |&digit: &Digit| {
                if is_ceiling { share(digit) > limit } else { share(digit) < limit }
            };
            let beyond: DigitSet = lost.iter().filter(is_beyond).collect();
            if beyond.is_empty() {
                continue;
            }
            lost -= beyond;
            let bounds =
                [bound(&across, is_ceiling, &far.parts), bound(&beside, !is_ceiling, &near.parts)];
            let limit = bound(&[term], is_ceiling, &[far.total, constant, -near.total]);
            say!(prose, sum_bounded, bounds = Arg::from_iter(bounds.into_iter().flatten()), limit);
        }
        // With cells on both sides, a digit may fail by what it takes from the cells that it sees.
        for digit in if across.is_empty() { DigitSet::EMPTY } else { lost } {
            let mut supposed = marks.clone();
            supposed[term.0] = DigitSet::of(digit);
            if let Some(gap) = self.gap(sum, &supposed) {
                say!(prose, try_digit_in_cell, digit, cell = term.0);
                prose.say(&gap);
                lost.remove(digit);
            }
        }
        if lost.is_empty() {
            return;
        }
        let (cell, others) = (term.0, beside.iter().map(|&(cell, _)| cell).collect::<CellSet>());
        let is_plain =
            across.is_empty() && !others.is_empty() && beside.iter().all(|term| term.1 == 1);
        let rests = Vec::from_iter(lost.iter().map(|digit| (constant - share(digit)).max(0)));
        let is_offered = |&rest: &i32| marks.digits_in(others).iter().any(|d| value(d) == rest);
        let is_lacking = is_plain && !rests.iter().any(is_offered);
        if beside.is_empty() && across.is_empty() {
            say!(prose, sum_no_other_digit);
        } else if let Some(other) = others.single().filter(|_| is_lacking) {
            say!(prose, sum_rest_lacking, lost, cell, rests, other, left = marks[other]);
        } else if let (Some(other), Some(digit), true) = (others.single(), lost.single(), is_plain)
        {
            say!(prose, sum_rest_repeats, digit, cell, rests, other);
        } else if is_plain {
            say!(prose, sum_rest_unmet, lost, cell, rests, others);
        } else {
            for digit in lost {
                let mut supposed = marks.clone();
                supposed[cell] = DigitSet::of(digit);
                supposed.open.remove(cell);
                let rest = Sum::new(&sum.terms(), sum.total, &supposed, self.fitter.model.houses());
                say!(prose, sum_needs, digit, cell, equation = equation(&rest));
            }
            say!(prose, sum_needs_unmet, options = options(sum.cells().without(cell), marks));
        }
    }

    /// If the two sides cannot meet, how near each comes.
    fn gap(&mut self, sum: &Sum, marks: &Marks) -> Option<Message> {
        let (left, right) = sides(sum);
        let ([low, high], [least, most]) =
            (self.bounds(&left, marks)?, self.bounds(&right, marks)?);
        let (is_short, near, far) = match sum.total {
            total if low.total > most.total + total => (false, low, most),
            total if high.total < least.total + total => (true, high, least),
            _ => return None,
        };
        let bounds = [bound(&left, is_short, &near.parts), bound(&right, !is_short, &far.parts)];
        Some(message!(sum_out_of_reach, bounds = Arg::from_iter(bounds.into_iter().flatten())))
    }

    /// Why a sum cannot be made at all.
    pub(super) fn fail_sum(&mut self, sum: &Sum, marks: &Marks) -> Message {
        if sum.cliques.is_empty() {
            return message!(sum_off, gap = sum.total.abs());
        }
        let unmet = || message!(sum_unmet, options = options(sum.cells(), marks));
        self.gap(sum, marks).unwrap_or_else(unmet)
    }
}
