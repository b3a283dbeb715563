//! How a total follows from its houses and cages.

use super::sums::equation;
use super::teller::{PremiseTeller, Remark, add_up};
use crate::catalogue::Role;
use crate::grid::CellSet;
use crate::premises::sum::Sum;
use crate::premises::totals::{Cage, HouseTotal, house_total};
use crate::prose::{IntoArg, Prose, message, say};

/// A frame may bring in this many truths.
const AT_ONCE: usize = 3;
const MOST_CAGES_NAMED: usize = 4;

impl PremiseTeller<'_> {
    /// Remarks that bring in the houses and cages a few at a time.
    pub fn ingredients(&self, total: &HouseTotal) -> Vec<Remark> {
        let (model, mut remarks) = (self.fitter.model, Vec::new());
        for units in total.units.chunks(AT_ONCE) {
            let (mut remark, each) = (self.remark(CellSet::EMPTY), house_total(model));
            units.iter().for_each(|unit| unit.light(&mut remark.drawing, Role::Cover));
            say!(remark.prose, units_hold_every_digit, units as Cover, each);
            remarks.push(remark);
        }
        for cages in total.cages.chunks(AT_ONCE) {
            let mut remark = self.remark(CellSet::EMPTY);
            for cage in cages {
                remark.prose.say(&model.constraints()[cage.constraint].statement.words);
                remark.drawing.cells(Role::Alternate, cage.cells);
            }
            remarks.push(remark);
        }
        remarks
    }

    /// "Row 3 totals 45. The cages there make 12 + 17 + 9 = 38. That leaves 45 − 38 = 7 for r3c9."
    pub fn derive(&self, prose: &mut Prose, total: &HouseTotal) {
        let (model, start, count) = (self.fitter.model, &self.start, total.cages.len());
        let (each, units) = (house_total(model), (&total.units).role(Role::Cover));
        let whole = each * total.units.len() as i32;
        say!(prose, units_total, units, each, whole);

        let rule_of = |cage: &Cage| model.constraints()[cage.constraint].citation.rule();
        let rule = rule_of(&total.cages[0]);
        let are_alike = total.cages.iter().all(|cage| rule_of(cage) == rule);
        let noun = if are_alike { rule.noun(count) } else { message!(clue_noun, count) };
        let named = total.cages.iter().filter(|_| count <= MOST_CAGES_NAMED);
        let corners = Vec::from_iter(named.filter_map(|cage| cage.cells.first()));
        let [placed, spilt] = [total.innies, total.outies].map(|cells| start.filled_total(cells));
        let totals = total.cages.iter().map(|cage| cage.total);
        let (cages, sum) = (noun.role(Role::Alternate), add_up(totals.clone()));
        say!(prose, cages_total, cages, corners, count, sum, spilt, placed);

        let rest = [whole, -totals.sum::<i32>(), -placed, spilt];
        let open = [total.innies, total.outies].map(|cells| cells & start.open);
        let [innies, outies] = open.map(|cells| cells.role(Role::Base));
        match open.map(CellSet::is_empty) {
            [_, true] => say!(prose, total_leaves, sum = add_up(rest), cells = innies),
            [true, _] => say!(prose, total_sticks_out, sum = add_up(rest.map(|it| -it)), outies),
            _ => {
                let (terms, made) = total.equation(model);
                let equation = equation(&Sum::new(&terms, made, start, model.houses()));
                say!(prose, total_in_and_out, innies, outies, sum = add_up(rest), equation);
            }
        }
    }
}
