//! The three things that a premise can do: narrow its cells, require a digit, or fail.

use super::clues::is_pairs;
use super::narrator::{Narrator, Remark, add_up, full_stop, state};
use super::sums::{equate, list_options};
use crate::catalogue::Role;
use crate::grid::{CellSet, Digit, DigitSet};
use crate::prose::{IntoArg, Prose, say};
use crate::rules::{Constraint, Gist};
use crate::step::{Drawing, Telling};
use crate::techniques::variants::marks::Marks;
use crate::techniques::variants::premise::{Premise, Source};
use crate::techniques::variants::sum::Sum;
use crate::techniques::variants::totals::house_total;

/// With more truths or remarks than these, a step is told in frames.
const MOST_TRUTHS: usize = 8;
const MOST_REMARKS: usize = 4;
const MOST_PLACED_NAMED: usize = 3;

impl<'a> Narrator<'a> {
    fn clue(&self, premise: &Premise) -> Option<&'a Constraint> {
        let Source::Clue(index) = premise.source else { return None };
        Some(&self.fitter.model.constraints()[index])
    }

    /// A few words that tell which premise it is.
    pub fn name(&self, prose: &mut Prose, premise: &Premise) {
        let model = self.fitter.model;
        match &premise.source {
            Source::Total(total) => {
                say!(prose, en: "Rule of {n} on {units}", pt_br: "Regra do {n} {units em}",
                n = house_total(model) as usize, units = &total.units)
            }
            &Source::Clue(index) => {
                let clue = &model.constraints()[index];
                say!(prose, en: "{rule} at {cell}", pt_br: "{rule} em {cell}",
                    rule = clue.citation.rule().phrase(), cell = clue.statement.these[0]);
            }
        }
    }

    /// Writes where a premise comes from, as it stood before the step.
    pub fn introduce(&self, prose: &mut Prose, premise: &Premise) {
        match &premise.source {
            Source::Total(total) => self.derive(prose, total),
            &Source::Clue(index) => state(prose, &self.fitter.model.constraints()[index].statement),
        }
    }

    /// Writes again a premise that was introduced earlier in the step.
    pub fn recall(&self, prose: &mut Prose, premise: &Premise) {
        let (Source::Total(_), Some(sum)) = (&premise.source, &premise.sum) else {
            return self.introduce(prose, premise);
        };
        say!(prose, en: "As shown above,", pt_br: "Como se viu acima,");
        equate(prose, sum);
        full_stop(prose);
    }

    /// The sum over the cells that are open in `marks`, and a remark if that is news.
    fn remainder(&self, premise: &Premise, marks: &Marks) -> Option<(Sum, Vec<Remark>)> {
        let (terms, total) = match self.clue(premise).and_then(Constraint::as_sum) {
            Some((terms, total)) => (terms.to_vec(), total),
            None => premise.sum.as_ref().map(|sum| (sum.terms(), sum.total))?,
        };
        let sum = Sum::new(&terms, total, marks, self.fitter.model.houses());
        let filled: CellSet =
            terms.iter().map(|&(cell, _)| cell).filter(|&c| !marks.open.contains(c)).collect();
        let (open, is_plain) = (premise.cells & marks.open, terms.iter().all(|term| term.1 == 1));
        let is_stated = filled.is_empty() && (is_plain || self.clue(premise).is_none());
        if is_stated {
            return Some((sum, Vec::new()));
        }
        let mut remark = self.remark(CellSet::EMPTY);
        let prose = &mut remark.prose;
        let digits: Vec<Digit> = filled.iter().flat_map(|cell| marks[cell]).collect();
        match filled.len() {
            0 => say!(prose, en: "That is,", pt_br: "Ou seja,"),
            count @ ..=MOST_PLACED_NAMED => {
                say!(prose, en: "With", pt_br: "Com");
                for (at, cell) in filled.iter().enumerate() {
                    if at > 0 && at + 1 == count {
                        say!(prose, en: "and", pt_br: "e");
                    } else if at > 0 {
                        say!(prose, en: ",", pt_br: ",");
                    }
                    say!(prose, en: "{digit} in {cell}", pt_br: "{digit} em {cell}", digit = marks[cell], cell);
                }
                say!(prose, en: ",", pt_br: ",");
            }
            _ => {
                say!(prose, en: "With {digits} in place,", pt_br: "Com {digits} no lugar,", digits = &digits)
            }
        }
        if open.is_empty() {
            let share = |&(cell, weight): &(_, i32)| weight * marks.filled_total(CellSet::of(cell));
            let (left, right): (Vec<_>, Vec<_>) = terms.iter().map(share).partition(|&it| it > 0);
            if is_plain {
                say!(prose, en: "the cells make", pt_br: "as casas somam");
                add_up(prose, left);
            } else {
                say!(prose, en: "one side makes", pt_br: "um lado dá");
                add_up(prose, left.into_iter().chain([(-total).max(0)]));
                say!(prose, en: ", and the other", pt_br: ", e o outro dá");
                add_up(prose, right.iter().map(|share| -share).chain([total.max(0)]));
            }
        } else if is_plain {
            say!(prose, en: "that leaves", pt_br: "isso deixa");
            add_up(prose, [total, -marks.filled_total(filled)]);
            say!(prose, en: "for {open}", pt_br: "para {open}", open = open.role(Role::Base));
        } else {
            equate(prose, &sum);
        }
        full_stop(prose);
        Some((sum, vec![remark]))
    }

    /// Why the premise narrows `cells`.
    pub fn narrowing(&mut self, premise: &Premise, marks: &Marks, cells: CellSet) -> Vec<Remark> {
        let mut after = marks.clone();
        self.fitter.narrow(premise, &mut after);
        match (self.remainder(premise, marks), self.clue(premise)) {
            (Some((sum, mut remarks)), _) => {
                remarks.extend(self.narrow_sum(&sum, marks, &after, cells));
                remarks
            }
            (None, Some(clue)) => self.narrow_clue(clue, marks, &after, cells),
            (None, None) => Vec::new(),
        }
    }

    /// Why the premise needs `digit`, and where that can be.
    pub fn requiring(&mut self, premise: &Premise, marks: &Marks, digit: Digit) -> Vec<Remark> {
        let (sum, mut remarks) = self.remainder(premise, marks).unzip();
        let mut remark = self.remark(CellSet::EMPTY);
        let (prose, cells) = (&mut remark.prose, self.fitter.suppliers(premise));
        let is_shown = match (&sum, self.clue(premise)) {
            (Some(sum), _) => {
                if self.list_combinations(prose, sum, marks).is_none() {
                    let mut lacking = marks.clone();
                    (cells & marks.open)
                        .iter()
                        .for_each(|cell| lacking[cell] -= DigitSet::of(digit));
                    say!(prose, en: "Suppose that no {digit} is used.", pt_br: "Suponha que o {digit} não entre.", digit);
                    self.fail_sum(prose, sum, &lacking);
                }
                true
            }
            (None, Some(clue)) => match clue.statement.gist {
                Some(Gist::Run) => {
                    self.survey(prose, clue, marks);
                    true
                }
                // Its line is a house, which holds every digit.
                Some(Gist::Sandwich) => true,
                Some(Gist::Including) if clue.statement.numbers.contains(&digit.value().into()) => {
                    true
                }
                _ if self.list_pairs(prose, clue, marks, digit) => true,
                _ => {
                    list_options(prose, cells, marks);
                    false
                }
            },
            (None, None) => false,
        };
        if is_shown {
            say!(prose, en: "So there is {digit a},", pt_br: "Logo, há um {digit},", digit);
        } else {
            say!(prose, en: "Every choice of these that keeps the rule has {digit a},",
                pt_br: "Toda escolha desses dígitos que cumpre a regra tem um {digit},", digit);
        }
        say!(prose, en: "which must be in {places or}. A cell that sees every such place cannot be {digit}.",
            pt_br: "que tem de ficar {places or em}. Uma casa que vê todos esses lugares não pode ser {digit}.",
            digit, places = marks.places(cells, digit).role(Role::Base));
        remarks.get_or_insert_default().push(remark);
        remarks.unwrap_or_default()
    }

    /// Why the premise cannot hold.
    pub fn failing(&mut self, premise: &Premise, marks: &Marks) -> Vec<Remark> {
        let mut remark = self.remark(CellSet::EMPTY);
        let mut remarks = match (self.remainder(premise, marks), self.clue(premise)) {
            (Some((sum, remarks)), _) => {
                self.fail_sum(&mut remark.prose, &sum, marks);
                remarks
            }
            (None, Some(clue)) if is_pairs(clue) => {
                return self.revisions(clue, marks, clue.cells);
            }
            (None, Some(clue)) if clue.statement.gist == Some(Gist::Sandwich) => {
                self.fail_sandwich(&mut remark.prose, clue, marks);
                Vec::new()
            }
            (None, Some(clue)) if clue.statement.gist == Some(Gist::Between) => {
                let circles = clue.statement.these.iter().copied();
                let circle = circles.min_by_key(|&circle| marks[circle].len());
                let circle = circle.unwrap_or(clue.statement.these[0]);
                list_options(&mut remark.prose, CellSet::of(circle), marks);
                let mut remarks = self.narrow_circle(&clue.statement, marks, circle, marks[circle]);
                remarks.insert(0, remark);
                return remarks;
            }
            (None, Some(clue)) if clue.statement.gist == Some(Gist::Including) => {
                self.survey(&mut remark.prose, clue, marks);
                say!(remark.prose, en: "That is too few cells for {wanted}.", pt_br: "São poucas casas para {wanted}.",
                    wanted = &clue.statement.numbers);
                Vec::new()
            }
            (None, Some(clue)) if clue.statement.gist == Some(Gist::Run) => {
                say!(remark.prose, en: "But no run fits what is left:", pt_br: "Mas nenhuma sequência cabe no que resta:");
                list_options(&mut remark.prose, clue.cells, marks);
                Vec::new()
            }
            _ => {
                say!(remark.prose, en: "But what is left does not allow that:", pt_br: "Mas o que resta não permite isso:");
                list_options(&mut remark.prose, self.fitter.suppliers(premise), marks);
                Vec::new()
            }
        };
        remarks.push(remark);
        remarks
    }

    /// Writes "So r1c1 is 3 or 9; r1c2 is 4."
    pub fn sum_up(&self, prose: &mut Prose, cells: CellSet, marks: &Marks) {
        say!(prose, en: "So", pt_br: "Portanto,");
        list_options(prose, cells, marks);
    }

    /// Tells a step that rests on one premise: in its text, or if it is long, in frames too.
    pub fn present(&self, telling: &mut Telling<'_>, premise: &Premise, remarks: Vec<Remark>) {
        let deduction = telling.deduction;
        let mut ingredients = Vec::new();
        match &premise.source {
            Source::Total(total) => {
                total.units.iter().for_each(|unit| unit.light(&mut telling.drawing, Role::Cover));
                for cage in &total.cages {
                    telling.drawing.cells(Role::Alternate, cage.cells);
                }
                ingredients.extend(
                    self.ingredients(total)
                        .into_iter()
                        .filter(|_| deduction.truths.len() > MOST_TRUTHS),
                );
            }
            &Source::Clue(index) => {
                telling.drawing.cells(Role::Base, self.fitter.model.constraints()[index].cells);
            }
        }
        self.introduce(&mut telling.text, premise);
        let is_brief = remarks.len() <= MOST_REMARKS;
        for remark in remarks.iter().take(if is_brief { MOST_REMARKS } else { 1 }) {
            telling.text.append(&remark.prose);
        }
        if !is_brief {
            say!(telling.text, en: "The rest follows one cell at a time.",
                pt_br: "O resto segue uma casa de cada vez.");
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
            let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
            prose.conclude(deduction);
            drawing.candidates(Role::Eliminated, deduction.eliminate.iter().copied());
            drawing.candidates(Role::Placed, deduction.place.iter().copied());
            telling.frame(0, prose, drawing);
        }
    }
}
