//! The three things that a premise can do: narrow its cells, require a digit, or fail.

use super::sums::equation;
use super::teller::{PremiseTeller, Remark, add_up, options};
use crate::catalogue::Role;
use crate::grid::{CellSet, Digit};
use crate::premises::marks::Marks;
use crate::premises::premise::{Origin, Premise};
use crate::premises::sum::Sum;
use crate::premises::totals::house_total;
use crate::prose::{Message, Prose, message, say};
use crate::rules::Constraint;
use crate::step::Telling;

/// With more truths or remarks than these, a step is told in frames.
const MOST_TRUTHS: usize = 8;
const MOST_REMARKS: usize = 4;
const MOST_PLACED_NAMED: usize = 3;

impl PremiseTeller<'_> {
    /// A few words that tell which premise it is.
    pub fn title(&self, premise: &Premise) -> Message {
        let model = self.fitter.model;
        match &premise.origin {
            Origin::Total(total) => {
                message!(premise_total, total = house_total(model), units = &total.units)
            }
            &Origin::Clue(index) => {
                let Constraint { citation, statement, .. } = &model.constraints()[index];
                message!(premise_clue, rule = citation.rule().label(), cell = statement.at)
            }
        }
    }

    /// Writes where a premise comes from, as it stood before the step.
    pub fn introduce(&self, prose: &mut Prose, premise: &Premise) {
        match &premise.origin {
            Origin::Total(total) => self.derive(prose, total),
            &Origin::Clue(index) => {
                prose.say(&self.fitter.model.constraints()[index].statement.words)
            }
        }
    }

    /// Writes again a premise that was introduced earlier in the step.
    pub fn recall(&self, prose: &mut Prose, premise: &Premise) {
        match (&premise.origin, &premise.sum) {
            (Origin::Total(_), Some(sum)) => say!(prose, sum_recalled, equation = equation(sum)),
            _ => self.introduce(prose, premise),
        }
    }

    /// The sum over the cells that are open in `marks`, and a remark if that is news.
    fn remainder(&self, premise: &Premise, marks: &Marks) -> Option<(Sum, Vec<Remark>)> {
        let (terms, total) = match premise.clue(self.fitter.model).and_then(Constraint::as_sum) {
            Some((terms, total)) => (terms.to_vec(), total),
            None => premise.sum.as_ref().map(|sum| (sum.terms(), sum.total))?,
        };
        let sum = Sum::new(&terms, total, marks, self.fitter.model.houses());
        let filled: CellSet =
            terms.iter().map(|&(cell, _)| cell).filter(|&c| !marks.open.contains(c)).collect();
        let (open, is_plain) = (premise.cells & marks.open, terms.iter().all(|term| term.1 == 1));
        let is_stated =
            filled.is_empty() && (is_plain || premise.clue(self.fitter.model).is_none());
        if is_stated {
            return Some((sum, Vec::new()));
        }
        let placed = if filled.len() > MOST_PLACED_NAMED {
            let digits = Vec::from_iter(filled.iter().flat_map(|cell| marks[cell]));
            vec![message!(digits_in_place, digits)]
        } else {
            filled.iter().map(|cell| message!(digit_in_cell, digit = marks[cell], cell)).collect()
        };
        let share = |&(cell, weight): &(_, i32)| weight * marks.filled_total(CellSet::of(cell));
        let (left, right): (Vec<_>, Vec<_>) = terms.iter().map(share).partition(|&it| it > 0);
        let news = match (open.is_empty(), is_plain) {
            _ if filled.is_empty() => message!(sum_restated, equation = equation(&sum)),
            (true, true) => message!(sum_filled, placed, sum = add_up(left)),
            (true, false) => {
                let left = add_up(left.into_iter().chain([(-total).max(0)]));
                let right = add_up(right.iter().map(|share| -share).chain([total.max(0)]));
                message!(sum_sides_filled, placed, left, right)
            }
            (false, true) => {
                let sum = add_up([total, -marks.filled_total(filled)]);
                message!(sum_remainder, placed, sum, open as Base)
            }
            (false, false) => message!(sum_becomes, placed, equation = equation(&sum)),
        };
        Some((sum, vec![self.saying(CellSet::EMPTY, news)]))
    }

    /// Why the premise narrows `cells`.
    pub fn narrowing(&mut self, premise: &Premise, marks: &Marks, cells: CellSet) -> Vec<Remark> {
        let mut after = marks.clone();
        self.fitter.narrow(premise, &mut after);
        if let Some((sum, mut remarks)) = self.remainder(premise, marks) {
            remarks.extend(self.narrow_sum(&sum, marks, &after, cells));
            return remarks;
        }
        premise
            .clue(self.fitter.model)
            .map_or(Vec::new(), |it| self.narrow_clue(it, [marks, &after], cells))
    }

    /// Why the premise needs `digit`, and where that can be.
    pub fn requiring(&mut self, premise: &Premise, marks: &Marks, digit: Digit) -> Vec<Remark> {
        let (sum, remarks) = self.remainder(premise, marks).unzip();
        let mut remark = self.remark(CellSet::EMPTY);
        let (prose, cells) = (&mut remark.prose, self.fitter.suppliers(premise));
        if let Some(sum) =
            sum.as_ref().filter(|it| self.list_combinations(prose, it, marks).is_none())
        {
            let mut lacking = marks.clone();
            lacking.strike(cells, digit);
            say!(prose, suppose_digit_unused, digit);
            prose.say(&self.fail_sum(sum, &lacking));
        }
        let is_shown = sum.is_some()
            || premise
                .clue(self.fitter.model)
                .is_some_and(|it| self.show_need(prose, it, marks, digit));
        say!(prose, digit_required, is_shown, digit, places as Base = marks.places(cells, digit));
        say!(prose, sees_every_such_place, digit);
        remarks.into_iter().flatten().chain([remark]).collect()
    }

    /// Why the premise cannot hold.
    pub fn failing(&mut self, premise: &Premise, marks: &Marks) -> Vec<Remark> {
        if let Some((sum, mut remarks)) = self.remainder(premise, marks) {
            let why = self.fail_sum(&sum, marks);
            remarks.push(self.saying(CellSet::EMPTY, why));
            return remarks;
        }
        premise.clue(self.fitter.model).map_or(Vec::new(), |clue| self.fail_clue(clue, marks))
    }

    /// Writes "So r1c1 is 3 or 9; r1c2 is 4."
    pub fn sum_up(&self, prose: &mut Prose, cells: CellSet, marks: &Marks) {
        say!(prose, options_follow, options = options(cells, marks));
    }

    /// Tells a step that rests on one premise: in its text, or if it is long, in frames too.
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
        self.introduce(&mut telling.text, premise);
        let is_brief = remarks.len() <= MOST_REMARKS;
        for remark in remarks.iter().take(if is_brief { MOST_REMARKS } else { 1 }) {
            telling.text.append(&remark.prose);
        }
        if !is_brief {
            say!(telling.text, rest_in_frames);
        }
        let concludes = !deduction.place.is_empty() || !deduction.eliminate.is_empty();
        if concludes {
            telling.text.conclude(deduction);
        }
        if is_brief && ingredients.is_empty() {
            return;
        }
        let mut opening = self.remark(premise.cells);
        self.introduce(&mut opening.prose, premise);
        for Remark { prose, drawing } in ingredients.into_iter().chain([opening]).chain(remarks) {
            telling.frame(0, prose, drawing);
        }
        if concludes {
            telling.add_conclusion();
        }
    }
}
