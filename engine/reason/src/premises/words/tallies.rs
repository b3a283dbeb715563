//! Tallies in words: what is added up, and what the cells that are left can make.

use super::sums::equation;
use super::teller::{PremiseTeller, Remark, add_up, classes};
use crate::catalogue::Role;
use crate::grid::{Candidate, Cell, CellSet, DigitSet};
use crate::premises::marks::{Marks, value};
use crate::premises::tallies::{Addend, Basis, Part, Squeeze, Tally, Toll};
use crate::premises::totals::house_total;
use crate::premises::unit::Unit;
use crate::prose::{Arg, IntoArg, Message, Prose, message, say};
use crate::rules::Constraint;
use crate::step::{MOST_TRUTHS, Telling};

/// How many truths each frame of a long step brings in.
const AT_ONCE: usize = 3;

fn role_of(sign: i32) -> Role {
    if sign > 0 { Role::Base } else { Role::Alternate }
}

fn added(digits: DigitSet) -> String {
    add_up(digits.iter().map(value))
}

impl PremiseTeller<'_> {
    /// "box 2 and the arrows at r3c5 and r7c5", of the addends that `is_wanted` by their sign.
    fn addends(&self, tally: &Tally, is_wanted: impl Fn(i32) -> bool) -> Arg {
        let model = self.fitter.model;
        let addends = Vec::from_iter(tally.0.iter().filter(|it| is_wanted(it.1)).map(|it| &it.0));
        let units = Vec::from_iter(addends.iter().filter_map(|addend| addend.unit()));
        let clues = model.named(addends.iter().filter_map(|addend| addend.clue(model)));
        message!(tally_addends, units as Cover, clues).into_arg()
    }

    /// What an addend says, unless naming it says as much.
    fn state(&self, prose: &mut Prose, (addend, sign): &(Addend, i32), is_wanted: bool) {
        let model = self.fitter.model;
        let Some(clue) = addend.clue(model) else { return };
        let is_alike = |other: &&Constraint| other.citation == clue.citation;
        if let (Basis::Bound { second, .. }, Some(cap)) = (addend.basis, addend.cap(*sign)) {
            let [a, b] = [0, 1].map(|at| addend.terms[at].0);
            let ([one, other], clue) =
                (if *sign > 0 { [a, b] } else { [b, a] }, model.named([clue]));
            match second {
                1 => say!(
                    prose,
                    tally_pair_total,
                    clue,
                    cells = [a, b],
                    is_most = *sign > 0,
                    total = cap.abs()
                ),
                _ => say!(
                    prose,
                    tally_pair_gap,
                    clue,
                    one,
                    other,
                    is_less = cap < 0,
                    gap = cap.abs()
                ),
            }
        } else if is_wanted || model.constraints().iter().filter(is_alike).count() > 1 {
            prose.say(&clue.statement.words);
        }
    }

    /// Says what is added and taken away, and how the totals come to the cap.
    fn add(&self, prose: &mut Prose, tally: &Tally) {
        let signs = [1, -1].map(|sign| tally.0.iter().any(|it| it.1 == sign));
        let [one, other] = [1, -1].map(|sign| tally.units(sign));
        let houses = house_total(self.fitter.model) * (one.len() as i32 - other.len() as i32);
        let cancels = tally.terms().len() < tally.cells().len();
        if let [only] = &tally.0[..] {
            self.state(prose, only, true);
        } else if tally.is_equivalence() && one.len() == other.len() {
            let clues = self
                .fitter
                .model
                .named(tally.0.iter().filter_map(|it| it.0.clue(self.fitter.model)));
            say!(prose, tally_equivalent, one as Cover, other, clues);
        } else if signs == [true; 2] && cancels {
            let [added, taken] = [1, -1].map(|sign| self.addends(tally, |it| it == sign));
            say!(prose, tally_opposed, added, taken);
        } else {
            say!(prose, tally_added, addends = self.addends(tally, |_| true), cancels);
        }
        let turn = if tally.cap() < 0 { -1 } else { 1 };
        let whole =
            |(addend, sign): &(Addend, i32)| addend.cap(*sign).unwrap_or(0) + sign * addend.placed;
        let placed: i32 = tally.0.iter().map(|(addend, sign)| sign * addend.placed).sum();
        let totals = classes::<_, _, Vec<_>>(
            tally.0.iter().filter(|it| it.0.unit().is_none()).map(whole),
            |it| it,
        );
        // Many equal totals are easier to check as one.
        let totals = totals.into_iter().flat_map(|(total, alike)| match alike.len() {
            count @ 3.. => vec![total * count as i32],
            _ => alike,
        });
        let numbers = [houses].into_iter().chain(totals).chain([-placed]);
        let numbers = Vec::from_iter(numbers.filter(|&it| it != 0).map(|it| turn * it));
        if numbers.len() > 1 || placed != 0 {
            say!(prose, tally_comes_to, has_placed = placed != 0, sum = add_up(numbers));
        }
    }

    /// Lights the tally and tells the step: in its text, or if it has many truths, in frames.
    fn present_tally(
        &self,
        telling: &mut Telling<'_>,
        tally: &Tally,
        gist: Message,
        remarks: Vec<Remark>,
    ) {
        let mut opening = self.remark(CellSet::EMPTY);
        for unit in [1, -1].into_iter().flat_map(|sign| tally.units(sign)) {
            unit.light(&mut opening.drawing, Role::Cover);
        }
        let mut left = CellSet::EMPTY;
        for (cell, weight) in tally.terms() {
            opening.drawing.cells(role_of(weight), [cell]);
            left.insert(cell);
        }
        let clues = tally.0.iter().filter(|it| it.0.unit().is_none());
        let cancelled = clues.fold(CellSet::EMPTY, |cells, it| cells | it.0.cells) - left;
        opening.drawing.cells(Role::Cover, cancelled);
        telling.drawing = opening.drawing.clone();
        self.add(&mut opening.prose, tally);
        if telling.deduction.truths.len() <= MOST_TRUTHS {
            let several = tally.0.iter().filter(|_| tally.0.len() > 1);
            several.for_each(|addend| self.state(&mut telling.text, addend, false));
            telling.text.append(&opening.prose);
            remarks.iter().for_each(|remark| telling.text.append(&remark.prose));
            return telling.conclude();
        }
        telling.text.append(&opening.prose);
        telling.text.say(&gist);
        telling.conclude();
        for some in tally.0.chunks(AT_ONCE) {
            let mut remark = self.remark(some.iter().flat_map(|it| it.0.cells).collect());
            let units = Vec::from_iter(some.iter().filter_map(|it| it.0.unit()));
            if !units.is_empty() {
                say!(
                    remark.prose,
                    tally_units,
                    units as Base,
                    each = house_total(self.fitter.model)
                );
            }
            some.iter().for_each(|addend| self.state(&mut remark.prose, addend, true));
            telling.frame(0, remark.prose, remark.drawing);
        }
        [opening].into_iter().chain(remarks).for_each(|it| telling.frame(0, it.prose, it.drawing));
        telling.add_conclusion();
    }

    /// Tells a step on a tally that leaves a few cells.
    pub fn tell_total(&mut self, telling: &mut Telling<'_>, tally: &Tally) {
        let (marks, deduction) = (self.start.clone(), telling.deduction);
        let (sum, mut after) = (tally.sum(self.fitter.model, &marks), marks.clone());
        self.fitter.filler.narrow_sum(&sum, &mut after);
        let cells = deduction.place.iter().chain(&deduction.eliminate).map(|it| it.cell).collect();
        let gist = message!(tally_leaves, equation = equation(&sum));
        let mut remarks = vec![self.saying(sum.cells(), gist.clone())];
        remarks.extend(self.narrow_sum(&sum, &marks, &after, cells));
        say!(
            telling.summary,
            tally_total_summary,
            addends = self.addends(tally, |_| true),
            equation = equation(&sum)
        );
        self.present_tally(telling, tally, gist, remarks);
    }

    /// Tells a step on a tally with little to spare.
    pub fn tell_squeeze(&mut self, telling: &mut Telling<'_>, tally: &Tally, squeeze: &Squeeze) {
        let (cap, is_exact, slack) = (tally.cap(), tally.is_exact(), squeeze.slack);
        let sides =
            [1, -1].map(|sign| Vec::from_iter(squeeze.parts.iter().filter(|it| it.sign == sign)));
        let is_two_sided = sides.iter().all(|parts| !parts.is_empty());
        let groups = match is_two_sided {
            true => message!(tally_two_groups, is_exact, is_less = cap < 0, gap = cap.abs()),
            false => {
                message!(tally_one_group, is_exact, is_low = sides[1].is_empty(), total = cap.abs())
            }
        };
        let (mut remarks, mut numbers) = (vec![self.note(groups)], vec![cap]);
        for parts in sides.iter().filter(|parts| !parts.is_empty()) {
            let total: i32 = parts.iter().map(|part| part.times * part.limit()).sum();
            remarks.push(self.limits(parts, is_two_sided, total));
            numbers.push(-parts[0].sign * total);
        }
        let mut spare = self.note(message!(tally_spare, slack, sum = add_up(numbers)));
        let (marks, mut is_needed) = (self.start.clone(), false);
        for part in &squeeze.parts {
            let mut lost = squeeze.losses(part, &mut self.fitter, &marks);
            lost.retain(|it| telling.deduction.eliminate.contains(it));
            let needed: DigitSet =
                lost.iter().filter(|it| !part.cells.contains(it.cell)).map(|it| it.digit).collect();
            is_needed |= !needed.is_empty();
            if slack > 0 && part.cells.len() > 1 {
                let lost_in =
                    |cell| lost.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect();
                overshoot(&mut spare.prose, part, &marks, lost_in, needed);
            }
        }
        if is_needed {
            say!(spare.prose, tally_needed);
        }
        for Toll { digit, cells, parts, cost } in &squeeze.tolls {
            let is_lost =
                |&cell: &Cell| telling.deduction.eliminate.contains(&Candidate::new(cell, *digit));
            let cells: CellSet = cells.iter().filter(is_lost).collect();
            let moved = |it: &Part| {
                message!(
                    tally_moved,
                    cells = it.cells,
                    is_low = it.sign > 0,
                    sum = added(it.digits)
                )
            };
            if !cells.is_empty() {
                say!(
                    spare.prose,
                    tally_toll,
                    digit,
                    cells,
                    parts = Arg::from_iter(parts.iter().map(moved)),
                    cost
                );
            }
        }
        remarks.push(spare);
        say!(
            telling.summary,
            tally_squeeze_summary,
            addends = self.addends(tally, |_| true),
            slack
        );
        self.present_tally(telling, tally, message!(tally_gist, slack), remarks);
    }

    /// "In the first, r1c1 and r1c2 differ, and so total at least 1 + 2 = 3; r5c5 is at least 2: 5 in all."
    fn limits(&self, parts: &[&Part], is_two_sided: bool, total: i32) -> Remark {
        let (mut remark, mut told) = (self.remark(CellSet::EMPTY), CellSet::EMPTY);
        let (model, is_low, role) = (self.fitter.model, parts[0].sign > 0, role_of(parts[0].sign));
        let limit = |part: &&Part| {
            let is_again = part.cells.meets(told);
            told |= part.cells;
            let (cells, sum) = (part.cells.role(role), added(part.digits));
            message!(tally_part, cells, is_low, sum, is_again, times = part.times)
        };
        let limits = Vec::from_iter(parts.iter().map(limit));
        let total = (parts.len() > 1 || parts[0].times > 1).then_some(total);
        say!(remark.prose, tally_limits, is_two_sided, is_low, limits, total);
        remark.drawing.cells(role, told);
        for part in
            parts.iter().filter(|it| !Unit::full(model).any(|unit| it.cells.is_subset(unit.cells)))
        {
            for cell in part.cells {
                let later = part.cells.iter().filter(|&other| other > cell).collect();
                remark.prose.sights(model, CellSet::of(cell), later);
            }
        }
        remark
    }
}

/// Shows how far past its limit a part would go with the digits that it loses, or without those
/// that it needs.
fn overshoot(
    prose: &mut Prose,
    part: &Part,
    marks: &Marks,
    lost_in: impl Fn(Cell) -> DigitSet,
    needed: DigitSet,
) {
    let nearest = |cases: &mut dyn Iterator<Item = Marks>| {
        cases.filter_map(|marks| part.on(&marks)).min_by_key(Part::share).map(|it| added(it.digits))
    };
    let changed = |change: &dyn Fn(&mut Marks)| {
        let mut marks = marks.clone();
        change(&mut marks);
        marks
    };
    let is_low = part.sign > 0;
    // Cells are told together if they keep nothing that the others lose.
    let (losing, all_lost) = (
        part.cells.iter().filter(|&it| !lost_in(it).is_empty()),
        part.cells.iter().flat_map(&lost_in).collect::<DigitSet>(),
    );
    for (_, cells) in classes::<_, _, CellSet>(losing, |it| (marks[it] - lost_in(it)) & all_lost) {
        let lost: DigitSet = cells.iter().flat_map(&lost_in).collect();
        let tried = cells.iter().flat_map(|cell| lost_in(cell).in_cell(cell));
        if let Some(sum) =
            nearest(&mut tried.map(|it| changed(&|marks| marks[it.cell] = DigitSet::of(it.digit))))
        {
            say!(prose, tally_with, lost, cells, is_low, sum);
        }
    }
    if let Some(sum) =
        nearest(&mut needed.iter().map(|it| changed(&|marks| marks.strike(part.cells, it))))
    {
        say!(prose, tally_without, needed, cells = part.cells, is_low, sum);
    }
}
