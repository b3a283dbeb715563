//! The three things that a premise can do: narrow its cells, require a digit, or fail.

use super::sums::equation;
use super::teller::{PremiseTeller, Remark, add_up};
use crate::catalogue::Role;
use crate::grid::{CellSet, Digit};
use crate::premises::marks::Marks;
use crate::premises::premise::{Origin, Premise};
use crate::premises::sum::Sum;
use crate::prose::{message, say};
use crate::rules::Constraint;
use crate::step::{MOST_TRUTHS, Telling};

/// With more remarks than this, a step is told in frames.
const MOST_REMARKS: usize = 6;
const MOST_PLACED_NAMED: usize = 3;

/// A sum with the cells that are filled in `marks` taken off. Its cliques stay as they were
/// reasoned with.
fn less_filled(sum: &Sum, marks: &Marks) -> Sum {
    let mut sum = sum.clone();
    for clique in &mut sum.cliques {
        let filled = clique.cells.extract_if(.., |cell| !marks.open.contains(*cell)).collect();
        sum.total -= clique.weight * marks.filled_total(filled);
    }
    sum.cliques.retain(|clique| !clique.cells.is_empty());
    if sum.cliques.iter().all(|clique| clique.weight < 0) {
        sum.cliques.iter_mut().for_each(|clique| clique.weight = -clique.weight);
        sum.total = -sum.total;
    }
    sum
}

/// The marks without what the filled cells of a sum's cliques take from the others, which those
/// cliques no longer show once the filled cells are taken off.
fn settled(premise: &Premise, marks: &Marks) -> Marks {
    let mut settled = marks.clone();
    for clique in premise.sum.iter().flat_map(|sum| &sum.cliques) {
        let cells: CellSet = clique.cells.iter().copied().collect();
        marks.digits_in(cells - marks.open).iter().for_each(|digit| settled.strike(cells, digit));
    }
    settled
}

impl PremiseTeller<'_> {
    /// The sum over the cells that are open in `marks`, and a remark if that is news.
    fn remainder(&self, premise: &Premise, marks: &Marks) -> Option<(Sum, Vec<Remark>)> {
        let (whole, clue) = (premise.sum.as_ref()?, premise.clue(self.fitter.model));
        let (terms, total) = match clue.and_then(Constraint::as_sum) {
            Some((terms, total)) => (terms.to_vec(), total),
            None => (whole.terms(), whole.total),
        };
        let (sum, open) = (less_filled(whole, marks), premise.cells & marks.open);
        let filled: CellSet =
            terms.iter().map(|&(cell, _)| cell).filter(|&c| !marks.open.contains(c)).collect();
        if filled.is_empty() && (clue.is_none() || terms.iter().all(|term| term.1.abs() == 1)) {
            return Some((sum, Vec::new()));
        }
        let is_plain = terms.iter().all(|term| term.1 == 1);
        let placed = if filled.len() > if is_plain { 1 } else { MOST_PLACED_NAMED } {
            let digits = Vec::from_iter(filled.iter().flat_map(|cell| marks[cell]));
            vec![message!(digits_in_place, digits)]
        } else {
            filled.iter().map(|cell| message!(digit_in_cell, digit = marks[cell], cell)).collect()
        };
        let share = |&(cell, weight): &(_, i32)| weight * marks.filled_total(CellSet::of(cell));
        let (left, right): (Vec<_>, Vec<_>) = terms.iter().map(share).partition(|&it| it > 0);
        let source = clue.map(Constraint::noun);
        let news = match (open.is_empty(), is_plain) {
            _ if filled.is_empty() => message!(sum_restated, equation = equation(&sum)),
            (_, true) if terms.len() == 2 => {
                message!(options_listed, options = self.options(filled, marks))
            }
            (true, true) => {
                message!(sum_filled, source = self.title(premise), sum = add_up(left), total)
            }
            (true, false) => {
                let left = add_up(left.into_iter().chain([(-total).max(0)]));
                let right = add_up(right.iter().map(|share| -share).chain([total.max(0)]));
                message!(sum_sides_filled, source = self.title(premise), left, right)
            }
            (false, true) => {
                let sum = add_up([total, -marks.filled_total(filled)]);
                message!(sum_remainder, placed, source, sum, open as Base)
            }
            (false, false) => message!(sum_becomes, placed, source, equation = equation(&sum)),
        };
        Some((sum, vec![self.note(news)]))
    }

    /// Why the premise narrows `cells`.
    pub fn narrowing(&mut self, premise: &Premise, marks: &Marks, cells: CellSet) -> Vec<Remark> {
        let mut after = marks.clone();
        self.fitter.narrow(premise, &mut after);
        if let Some((sum, mut remarks)) = self.remainder(premise, marks) {
            remarks.extend(self.narrow_sum(&sum, &settled(premise, marks), &after, cells));
            return remarks;
        }
        premise
            .clue(self.fitter.model)
            .map_or(Vec::new(), |it| self.narrow_clue(it, [marks, &after], cells))
    }

    /// Why the premise needs `digit`, and where that can be.
    pub(super) fn needing(
        &mut self,
        premise: &Premise,
        marks: &Marks,
        digit: Digit,
    ) -> Vec<Remark> {
        let mut remarks = match (self.remainder(premise, marks), premise.clue(self.fitter.model)) {
            (Some((sum, mut remarks)), _) => {
                remarks.push(self.need_in_sum(&sum, &settled(premise, marks), digit));
                remarks
            }
            (None, clue) => clue.map_or(Vec::new(), |clue| self.need_in_clue(clue, marks, digit)),
        };
        let places = marks.places(self.fitter.suppliers(premise), digit);
        remarks.push(self.note(message!(digit_required, digit, places as Base)));
        remarks
    }

    /// The same, and what that means to the cells around.
    pub fn requiring(&mut self, premise: &Premise, marks: &Marks, digit: Digit) -> Vec<Remark> {
        let mut remarks = self.needing(premise, marks, digit);
        if let Some(last) = remarks.last_mut() {
            say!(last.prose, sees_all_those_places, digit);
        }
        remarks
    }

    /// Why the premise cannot hold.
    pub fn failing(&mut self, premise: &Premise, marks: &Marks) -> Vec<Remark> {
        if let Some((sum, mut remarks)) = self.remainder(premise, marks) {
            // With all its cells filled, the remainder has shown it.
            if !sum.cliques.is_empty() || premise.cells.len() <= 2 {
                let why = self.fail_sum(&sum, &settled(premise, marks));
                remarks.push(self.note(why));
            }
            return remarks;
        }
        premise.clue(self.fitter.model).map_or(Vec::new(), |clue| self.fail_clue(clue, marks))
    }

    /// Tells a step that rests on one premise: in its text, or if it is long, in frames.
    pub fn present(&self, telling: &mut Telling<'_>, premise: &Premise, remarks: Vec<Remark>) {
        let deduction = telling.deduction;
        let mut ingredients = Vec::new();
        match &premise.origin {
            Origin::Total(total) => {
                total.units.iter().for_each(|unit| unit.light(&mut telling.drawing, Role::Cover));
                for cage in &total.cages {
                    telling.drawing.cells(Role::Alternate, cage.cells);
                }
                if deduction.truths.len() > MOST_TRUTHS {
                    ingredients = self.ingredients(total);
                }
            }
            &Origin::Clue(index) => {
                telling.drawing.cells(Role::Base, self.fitter.model.constraints()[index].cells);
            }
        }
        let mut opening = self.remark(premise.cells);
        self.open(&mut opening.prose, premise, &self.start);
        let remarks = [opening].into_iter().chain(remarks);
        let remarks = Vec::from_iter(remarks.filter(|remark| !remark.prose.is_empty()));
        let is_brief = remarks.len() <= 1 + MOST_REMARKS;
        for remark in remarks.iter().take(if is_brief { remarks.len() } else { 1 }) {
            telling.text.append(&remark.prose);
        }
        if !is_brief {
            say!(telling.text, rest_in_frames);
        }
        let concludes = !deduction.place.is_empty() || !deduction.eliminate.is_empty();
        if concludes {
            telling.conclude();
        }
        if is_brief && ingredients.is_empty() {
            return;
        }
        for Remark { prose, drawing } in ingredients.into_iter().chain(remarks) {
            telling.frame(0, prose, drawing);
        }
        if concludes {
            telling.add_conclusion();
        }
    }
}
