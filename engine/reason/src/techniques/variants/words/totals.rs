//! How a total follows from its houses and cages.

use super::narrator::{Narrator, Remark, add_up, full_stop, state};
use super::sums::equate;
use crate::catalogue::{Phrase, Role};
use crate::grid::CellSet;
use crate::prose::{IntoArg, Prose, say};
use crate::techniques::variants::sum::Sum;
use crate::techniques::variants::totals::{HouseTotal, house_total};

/// A frame may bring in this many truths.
const AT_ONCE: usize = 3;

impl Narrator<'_> {
    /// Remarks that bring in the houses and cages a few at a time.
    pub fn ingredients(&self, total: &HouseTotal) -> Vec<Remark> {
        let (model, mut remarks) = (self.fitter.model, Vec::new());
        for units in total.units.chunks(AT_ONCE) {
            let mut remark = self.remark(CellSet::EMPTY);
            let each = house_total(model) as usize;
            units.iter().for_each(|unit| unit.light(&mut remark.drawing, Role::Cover));
            if units.len() == 1 {
                say!(remark.prose, en: "{units} holds every digit once, and so totals {each}.",
                    pt_br: "{units o} tem cada dígito uma vez, e por isso soma {each}.",
                    units = units.role(Role::Cover), each);
            } else {
                say!(remark.prose, en: "{units} hold every digit once, and so total {each} each.",
                    pt_br: "{units o} têm cada dígito uma vez, e por isso somam {each} cada.",
                    units = units.role(Role::Cover), each);
            }
            remarks.push(remark);
        }
        for cages in total.cages.chunks(AT_ONCE) {
            let mut remark = self.remark(CellSet::EMPTY);
            for cage in cages {
                state(&mut remark.prose, &model.constraints()[cage.constraint].statement);
                remark.drawing.cells(Role::Alternate, cage.cells);
            }
            remarks.push(remark);
        }
        remarks
    }

    /// "Row 3 totals 45. The cages there make 12 + 17 + 9 = 38. That leaves 45 − 38 = 7 for r3c9."
    pub fn derive(&self, prose: &mut Prose, total: &HouseTotal) {
        let (model, start) = (self.fitter.model, &self.start);
        let (count, each) = (total.units.len(), house_total(model) as usize);
        let (whole, units) = (count * each, (&total.units).role(Role::Cover));
        match count {
            1 => {
                say!(prose, en: "{units} totals {each}.", pt_br: "{units o} soma {each}.", units, each)
            }
            _ => say!(prose, en: "{units} total {count} × {each} = {whole}.",
                pt_br: "{units o} somam {count} × {each} = {whole}.", units, count, each, whole),
        }
        let rule_of = |constraint: usize| model.constraints()[constraint].citation.rule();
        let rule = rule_of(total.cages[0].constraint);
        let noun =
            rule.noun().filter(|_| total.cages.iter().all(|it| rule_of(it.constraint) == rule));
        let clues = [("the clue", "a pista"), ("the clues", "as pistas")]
            .map(|(en, pt_br)| Phrase { en, pt_br });
        let noun = noun.unwrap_or(clues)[usize::from(total.cages.len() > 1)];
        let corners: Vec<_> = total.cages.iter().filter_map(|cage| cage.cells.first()).collect();
        let (cages, corners) = (noun.role(Role::Alternate), &corners);
        match total.cages.len() {
            1 => {
                say!(prose, en: "{cages} at {corners} makes", pt_br: "{cages} {corners de} soma", cages, corners)
            }
            2..=4 => {
                say!(prose, en: "{cages} at {corners} make", pt_br: "{cages} {corners de} somam", cages, corners)
            }
            many => say!(prose, en: "{cages} there, {many} in all, make",
                pt_br: "{cages} dali, {many} ao todo, somam", cages, many),
        }
        add_up(prose, total.cages.iter().map(|cage| cage.total));
        let [placed, spilt] = [total.innies, total.outies].map(|cells| start.filled_total(cells));
        if spilt > 0 {
            say!(prose, en: ", of which {spilt} is placed outside",
                pt_br: ", dos quais {spilt} já ficaram do lado de fora", spilt = spilt as usize);
        }
        if placed > 0 {
            say!(prose, en: ", and the other digits placed there make {placed}",
                pt_br: ", e os outros dígitos já escritos ali somam {placed}", placed = placed as usize);
        }
        full_stop(prose);
        let caged: i32 = total.cages.iter().map(|cage| cage.total).sum();
        let rest = [whole as i32, -caged, -placed, spilt];
        let [innies, outies] = [total.innies, total.outies].map(|cells| cells & start.open);
        if outies.is_empty() {
            say!(prose, en: "That leaves", pt_br: "Isso deixa");
            add_up(prose, rest);
            say!(prose, en: "for {innies}.", pt_br: "para {innies}.", innies = innies.role(Role::Base));
        } else if innies.is_empty() {
            say!(prose, en: "The excess,", pt_br: "O excesso,");
            add_up(prose, rest.map(|number| -number));
            say!(prose, en: ", is what sticks out: {outies}.", pt_br: ", é o que fica de fora: {outies}.",
                outies = outies.role(Role::Base));
        } else {
            say!(prose, en: "That leaves out {innies}, and takes in {outies} from outside. As",
                pt_br: "Isso não conta {innies}, e conta {outies}, de fora. Como",
                innies = innies.role(Role::Base), outies = outies.role(Role::Base));
            add_up(prose, rest);
            say!(prose, en: ",", pt_br: ",");
            let (terms, rest) = total.equation(model);
            equate(prose, &Sum::new(&terms, rest, start, model.houses()));
            full_stop(prose);
        }
    }
}
