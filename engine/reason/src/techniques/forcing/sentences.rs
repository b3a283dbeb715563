//! What each kind of line says and draws.

use super::narrator::{Narrator, light_truth};
use crate::grid::{Candidate, CandidateId, CellSet, DigitSet, House};
use crate::implications::{CELL, Inference, Pattern, TruthId};
use crate::prose::{IntoArg, Prose, say};
use crate::step::{Drawing, LinkKind, Role};

impl Narrator<'_> {
    /// Names what an earlier line established.
    pub(super) fn name(&self, prose: &mut Prose, line: &Inference) {
        match *line {
            Inference::Suppose(mark) | Inference::Single(_, mark) => {
                let Candidate { cell, digit } = self.cover.candidate(mark);
                let role =
                    if matches!(line, Inference::Suppose(_)) { Role::Supposed } else { Role::On };
                say!(prose, en: "{digit} in {cell}", pt_br: "{digit} em {cell}", digit, cell = cell.role(role));
            }
            Inference::Deny(mark) | Inference::Refuted(mark, _) => {
                let Candidate { cell, digit } = self.cover.candidate(mark);
                say!(prose, en: "no {digit} in {cell}", pt_br: "{cell} sem o {digit}", digit, cell = cell.role(Role::Off));
            }
            Inference::Pattern(pattern) => {
                let kept = self.sources(line);
                let (cells, digits) = (cells_of(&kept).role(Role::Base), digits_of(&kept));
                if pattern.size() == 1 {
                    say!(prose, en: "{digits} in {cells or}", pt_br: "{digits} {cells or em}", digits, cells);
                } else if digits.len() == 2 {
                    say!(prose, en: "the pair in {cells}", pt_br: "o par {cells em}", cells);
                } else {
                    say!(prose, en: "the X-Wing on {digits}", pt_br: "o X-Wing do {digits}", digits);
                }
            }
            Inference::Clash(_) => {}
        }
    }

    pub(super) fn suppose(&mut self, prose: &mut Prose, drawing: &mut Drawing, mark: CandidateId) {
        let supposed = self.cover.candidate(mark);
        let (cell, digit) = (supposed.cell.role(Role::Supposed), supposed.digit);
        if self.suppositions.is_empty() {
            say!(prose, en: "Suppose {cell} is {digit}.", pt_br: "Suponha que {cell} seja {digit}.", cell, digit);
        } else {
            say!(prose, en: "Suppose also that {cell} is {digit}.",
                pt_br: "Suponha também que {cell} seja {digit}.", cell, digit);
        }
        drawing.candidates(Role::Supposed, [supposed]);
        self.suppositions.push(self.standing.len());
    }

    pub(super) fn refuted(&mut self, prose: &mut Prose, drawing: &mut Drawing, mark: CandidateId) {
        self.standing.truncate(self.suppositions.pop().unwrap_or(0));
        let off = self.cover.candidate(mark);
        say!(prose, en: "So that supposition fails: here {cell} is not {digit}.",
            pt_br: "Logo, essa suposição falha: aqui {cell} não é {digit}.",
            cell = off.cell.role(Role::Off), digit = off.digit);
        drawing.candidates(Role::Off, [off]);
    }

    pub(super) fn single(
        &self,
        prose: &mut Prose,
        drawing: &mut Drawing,
        truth: TruthId,
        mark: CandidateId,
        offs: &[Candidate],
    ) {
        let on = self.cover.candidate(mark);
        match self.cover.house(truth) {
            Some((house, digit)) => say!(prose,
                en: "the {digit} of {house} is not in {others or}, and must be in {cell}.",
                pt_br: "o {digit} {house de} não está {others nor em}, logo está em {cell}.",
                digit, house = house.role(Role::Base),
                others = cells_of(offs).role(Role::Off), cell = on.cell.role(Role::On)),
            None => say!(prose, en: "{cell} is not {others or}, and must be {digit}.",
                pt_br: "{cell} não é {others nor}, logo é {digit}.",
                cell = on.cell, others = digits_of(offs).role(Role::Off), digit = on.digit.role(Role::On)),
        }
        drawing.houses(Role::Base, self.cover.house(truth).map(|(house, _)| house));
        drawing.arrow(LinkKind::Strong, offs, &[on]).candidates(Role::On, [on]);
    }

    pub(super) fn pattern(&self, prose: &mut Prose, drawing: &mut Drawing, pattern: &Pattern) {
        let kept = self.sources(&Inference::Pattern(*pattern));
        let (cells, digits) = (cells_of(&kept).role(Role::Base), digits_of(&kept));
        let houses = |truths: [TruthId; 2]| -> Vec<House> {
            let mut houses: Vec<_> =
                truths.iter().filter_map(|&t| Some(self.cover.house(t)?.0)).collect();
            houses.dedup();
            houses
        };
        let (bases, covers) = (&houses(pattern.bases), &houses(pattern.covers));
        if pattern.size() == 1 {
            say!(prose, en: "the {digits} of {bases} is in {cells or}, so no other cell of {covers} is {digits}.",
                pt_br: "o {digits} {bases de} está {cells or em}, logo nenhuma outra casa {covers de} é {digits}.",
                digits, bases, cells, covers);
        } else if pattern.bases[0].kind() == CELL {
            let covers =
                &self.position.geometry().houses_holding(cells_of(&kept)).collect::<Vec<_>>();
            say!(prose, en: "{cells} can only be {digits}: a pair, so no other cell of {covers or} is {digits or}.",
                pt_br: "{cells} só podem ser {digits}: um par, logo nenhuma outra casa {covers or de} é {digits nor}.",
                cells, digits, covers);
        } else if pattern.covers[0].kind() == CELL {
            say!(prose, en: "the {digits} of {bases} fit only in {cells}: a pair, so those cells hold nothing else.",
                pt_br: "{digits o} {bases de} só cabem {cells em}: um par, logo essas casas não têm outro dígito.",
                digits, bases, cells);
        } else {
            say!(prose, en: "the {digits s} of {bases} fit only in {covers}: an X-Wing, which uses up the {digits} of {covers}.",
                pt_br: "o {digits} {bases de} só cabe {covers or em}: um X-Wing, que esgota o {digits} {covers de}.",
                digits, bases, covers);
        }
        drawing.houses(Role::Base, bases.iter().copied()).candidates(Role::Base, kept);
    }

    pub(super) fn clash(
        &self,
        prose: &mut Prose,
        drawing: &mut Drawing,
        truth: TruthId,
        offs: &[Candidate],
    ) {
        match self.cover.house(truth) {
            Some((house, digit)) => say!(prose,
                en: "{house} has no place for {digit a}: the {digit} cannot go in {cells or}.",
                pt_br: "{house o} fica sem lugar para {digit o}: o {digit} não cabe {cells nor em}.",
                house = house.role(Role::Clash), digit, cells = cells_of(offs).role(Role::Off)),
            None => say!(prose, en: "{cell} has no digit left, having lost {digits}.",
                pt_br: "{cell} fica sem nenhum dígito, pois perdeu {digits o}.",
                cell = self.cover.cell(truth).role(Role::Clash), digits = digits_of(offs).role(Role::Off)),
        }
        light_truth(drawing, self.cover, truth, Role::Clash);
    }
}

pub(super) fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}

pub(super) fn digits_of(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}
