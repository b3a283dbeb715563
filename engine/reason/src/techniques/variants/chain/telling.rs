//! A chain as a step, told one line a frame.

use super::line::{Clash, Line, each_premise, length, supposed};
use super::net::Net;
use super::slice::Needs;
use crate::budget::Budget;
use crate::catalogue::{Role, Technique};
use crate::grid::{Candidate, CellSet, Digit};
use crate::position::Position;
use crate::prose::{IntoArg, Prose, say};
use crate::step::{Deduction, Reason, Telling, Truth};
use crate::techniques::chains::add_conclusion;
use crate::techniques::variants::marks::Marks;
use crate::techniques::variants::premise::{Premise, Source};
use crate::techniques::variants::unit::Unit;
use crate::techniques::variants::words::{Narrator, Remark};

struct Chain {
    lines: Vec<Line>,
    units: Vec<Unit>,
    premises: Vec<Premise>,
}

pub(super) fn deduction(net: &Net<'_>, mut lines: Vec<Line>) -> Deduction {
    let is_nested = lines.iter().any(|line| matches!(line, Line::Refuted(_)));
    let technique = if is_nested { Technique::NestedClueChain } else { Technique::ClueChain };
    let (mut truths, victim, nodes) = (Vec::new(), supposed(&lines), 2 * length(&lines));
    list_truths(net, &lines, &mut vec![false; net.premises.len()], &mut truths);
    let mut used = Vec::new();
    each_premise(&mut lines, &mut |at| used.push(*at));
    used.sort_unstable();
    used.dedup();
    each_premise(&mut lines, &mut |at| *at = used.partition_point(|other| other < at));
    let premises = used.iter().map(|&at| net.premises[at].clone()).collect();
    let chain = Chain { lines, units: net.units.clone(), premises };
    let mut deduction = Deduction::new(technique, truths, chain).eliminating([victim]);
    deduction.rating = deduction.rating.map(|lowest| lowest.with_length(nodes));
    deduction
}

/// In the order of first use. A total lists all of its own, even those that came before.
fn list_truths(net: &Net<'_>, lines: &[Line], is_listed: &mut [bool], truths: &mut Vec<Truth>) {
    for line in lines {
        let cited = match *line {
            Line::Suppose(_) => Vec::new(),
            Line::Naked(Candidate { cell, .. }) | Line::Clash(Clash::Cell(cell)) => {
                vec![Truth::cell(cell)]
            }
            Line::Hidden(unit, Candidate { digit, .. })
            | Line::Pointing(unit, digit)
            | Line::Clash(Clash::Unit(unit, digit)) => vec![net.units[unit].truth(Some(digit))],
            Line::Narrow(at, _) | Line::Required(at, _) | Line::Clash(Clash::Premise(at)) => {
                let is_new = !std::mem::replace(&mut is_listed[at], true);
                if is_new { net.premises[at].truths(net.fitter.model) } else { Vec::new() }
            }
            Line::Refuted(ref inner) => {
                list_truths(net, inner, is_listed, truths);
                continue;
            }
        };
        if cited.len() > 1 || !cited.iter().any(|truth| truths.contains(truth)) {
            truths.extend(cited);
        }
    }
}

impl Reason for Chain {
    fn again(&self, position: &Position, budget: &mut Budget) -> Option<Deduction> {
        let (model, marks) = (position.model(), Marks::of(position));
        let premises: Vec<_> = self.premises.iter().map(|it| it.on(model, &marks)).collect();
        if !premises.iter().all(|premise| premise.is_workable(model)) {
            return None;
        }
        let mut net = Net::over(position, self.units.clone(), premises);
        let lines = net.argue_again(&self.lines, &marks);
        let _ = budget.spend(net.fitter.filler.work);
        Some(deduction(&net, lines?))
    }

    fn frames(&self) -> usize {
        length(&self.lines)
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let (position, victim) = (telling.position, supposed(&self.lines));
        let narrator = Narrator::new(position, telling.prose());
        let net = Net::over(position, self.units.clone(), self.premises.clone());
        let mut teller = Teller { is_introduced: vec![false; self.premises.len()], net, narrator };
        teller.tell(telling, &self.lines, Marks::of(position), 1);
        add_conclusion(telling);

        let (cell, digit) = (victim.cell, victim.digit);
        say!(telling.summary, en: "{name} against {digit} in {cell}", pt_br: "{name} contra o {digit} em {cell}",
            name = telling.deduction.technique.label(), digit, cell);
        let text = &mut telling.text;
        say!(text, en: "Suppose {cell} is {digit}.", pt_br: "Suponha que {cell} seja {digit}.",
            cell = cell.role(Role::Supposed), digit);
        match self.lines.iter().filter(|line| matches!(line, Line::Refuted(_))).count() {
            0 => say!(text, en: "Each inference then forces the next, until",
                pt_br: "Cada inferência força a seguinte, e no fim"),
            1 => say!(text, en: "Under that, a second supposition fails, and in the end",
                pt_br: "Com isso, uma segunda suposição falha, e no fim"),
            inner => say!(text, en: "Under that, {inner} more suppositions fail, and in the end",
                pt_br: "Com isso, outras {inner} suposições falham, e no fim", inner),
        }
        if let Some(&Line::Clash(clash)) = self.lines.last() {
            let Remark { prose, drawing } = teller.run_out(clash);
            text.append(&prose);
            telling.drawing = drawing;
        }
        text.conclude(telling.deduction);
        let placed = self.lines.iter().filter_map(|line| match *line {
            Line::Naked(single) | Line::Hidden(_, single) => Some(single),
            _ => None,
        });
        telling.drawing.candidates(Role::On, placed);
    }
}

struct Teller<'a> {
    net: Net<'a>,
    narrator: Narrator<'a>,
    is_introduced: Vec<bool>,
}

impl Teller<'_> {
    fn tell(&mut self, telling: &mut Telling<'_>, lines: &[Line], mut marks: Marks, depth: u8) {
        let base = marks.clone();
        for (at, line) in lines.iter().enumerate() {
            let before = marks.clone();
            let changed = self.net.apply(line, &mut marks).unwrap_or_default();
            let mut needs = Needs::NONE;
            lines[at + 1..].iter().for_each(|later| self.net.note_needs(later, &mut needs));
            let lost: Vec<_> = before.lost(&marks, changed).filter(|&c| needs.has(c)).collect();
            let mut remark = self.narrator.remark(CellSet::EMPTY);
            remark.drawing.candidates(Role::Off, lost.iter().copied());
            match *line {
                Line::Refuted(ref inner) => self.tell(telling, inner, before.clone(), depth + 1),
                Line::Narrow(at, _) | Line::Required(at, _) | Line::Clash(Clash::Premise(at)) => {
                    self.bring_in(telling, at, depth, &mut remark.prose);
                }
                _ => {}
            }
            let struck = lost.iter().map(|lost| lost.cell).collect();
            self.word(&mut remark, line, [&base, &before, &marks], struck, depth);
            let add =
                if matches!(line, Line::Suppose(_)) { Telling::suppose } else { Telling::frame };
            add(telling, depth, remark.prose, remark.drawing);
        }
    }

    /// States a premise. The first time, a total is worked out in frames of its own.
    fn bring_in(&mut self, telling: &mut Telling<'_>, at: usize, depth: u8, prose: &mut Prose) {
        let premise = &self.net.premises[at];
        if let (Source::Total(total), false) = (&premise.source, self.is_introduced[at]) {
            let mut derived = self.narrator.remark(premise.cells);
            self.narrator.introduce(&mut derived.prose, premise);
            let is_long = total.units.len() + total.cages.len() > 5;
            // Their houses and cages would stay lit, and hide the chain.
            for ingredient in self.narrator.ingredients(total).into_iter().filter(|_| is_long) {
                telling.frame(depth, ingredient.prose, Default::default());
            }
            telling.frame(depth, derived.prose, derived.drawing);
        }
        self.is_introduced[at] = true;
        self.narrator.recall(prose, premise);
    }

    /// `base` is the board before the supposition, and `struck` the cells whose loss matters later.
    fn word(
        &mut self,
        remark: &mut Remark,
        line: &Line,
        [base, before, after]: [&Marks; 3],
        struck: CellSet,
        depth: u8,
    ) {
        let Remark { prose, drawing } = remark;
        let start = &self.narrator.start;
        let append = |prose: &mut Prose, remarks: Vec<Remark>| {
            remarks.iter().for_each(|r| prose.append(&r.prose))
        };
        match *line {
            Line::Suppose(single) => {
                let (cell, digit) = (single.cell.role(Role::Supposed), single.digit);
                match depth {
                    1 => {
                        say!(prose, en: "Suppose {cell} is {digit}.", pt_br: "Suponha que {cell} seja {digit}.", cell, digit)
                    }
                    _ => say!(prose, en: "Suppose also that {cell} is {digit}.",
                        pt_br: "Suponha também que {cell} seja {digit}.", cell, digit),
                }
                rule_out(prose, digit, struck.without(single.cell));
                drawing.candidates(Role::Supposed, [single]);
            }
            Line::Naked(single @ Candidate { cell, digit }) => {
                let others = start[cell].without(digit);
                if others.is_empty() || base[cell].len() == 1 {
                    say!(prose, en: "{cell} is {digit}.", pt_br: "{cell} é {digit}.", cell = cell.role(Role::On), digit);
                } else {
                    say!(prose, en: "Then {cell} is not {others or}, so it is {digit}.",
                        pt_br: "Então {cell} não é {others nor}, logo é {digit}.",
                        cell, others = others.role(Role::Off), digit = digit.role(Role::On));
                }
                rule_out(prose, digit, struck.without(cell));
                drawing.candidates(Role::On, [single]);
            }
            Line::Hidden(unit, Candidate { digit, .. }) | Line::Pointing(unit, digit) => {
                let unit = self.net.units[unit];
                let places = before.places(unit.cells, digit);
                let role = if matches!(line, Line::Hidden(..)) { Role::On } else { Role::Base };
                say!(prose, en: "Then the {digit} of {unit} can only be in {places or}.",
                    pt_br: "Então o {digit} {unit de} só pode ficar {places or em}.",
                    digit, unit = unit.role(Role::Base), places = places.role(role));
                rule_out(prose, digit, struck - places);
                drawing.candidates(role, places.holding(digit));
            }
            Line::Narrow(at, cells) => {
                let premise = &self.net.premises[at];
                let cells = cells.iter().filter(|&cell| before[cell] != after[cell]).collect();
                append(prose, self.narrator.narrowing(premise, before, cells));
                if cells != CellSet::EMPTY {
                    self.narrator.sum_up(prose, cells, after);
                }
                drawing.cells(Role::Base, premise.cells);
            }
            Line::Required(at, digit) => {
                let premise = &self.net.premises[at];
                append(prose, self.narrator.requiring(premise, before, digit));
                rule_out(prose, digit, struck);
                drawing.candidates(Role::Base, before.places(premise.cells, digit).holding(digit));
            }
            Line::Refuted(ref inner) => {
                let Candidate { cell, digit } = supposed(inner);
                say!(prose, en: "So that supposition fails: here {cell} is not {digit}.",
                    pt_br: "Logo, essa suposição falha: aqui {cell} não é {digit}.", cell = cell.role(Role::Off), digit);
            }
            Line::Clash(Clash::Premise(at)) => {
                let premise = &self.net.premises[at];
                append(prose, self.narrator.failing(premise, before));
                drawing.cells(Role::Clash, premise.cells);
            }
            Line::Clash(clash) => {
                let ran_out = self.run_out(clash);
                say!(prose, en: "But now", pt_br: "Mas agora");
                prose.append(&ran_out.prose);
                *drawing = ran_out.drawing;
            }
        }
    }

    /// The end of a sentence that says what has run out.
    fn run_out(&self, clash: Clash) -> Remark {
        let mut remark = self.narrator.remark(CellSet::EMPTY);
        let Remark { prose, drawing } = &mut remark;
        prose.continue_sentence();
        match clash {
            Clash::Cell(cell) => {
                say!(prose, en: "{cell} has no digit left.", pt_br: "{cell} fica sem nenhum dígito.",
                    cell = cell.role(Role::Clash));
                drawing.cells(Role::Clash, [cell]);
            }
            Clash::Unit(unit, digit) => {
                let unit = self.net.units[unit];
                say!(prose, en: "{unit} has no place for {digit a}.", pt_br: "{unit o} fica sem lugar para {digit o}.",
                    unit = unit.role(Role::Clash), digit);
                unit.light(drawing, Role::Clash);
            }
            Clash::Premise(at) => {
                let Premise { cells, sum, .. } = &self.net.premises[at];
                drawing.cells(Role::Clash, *cells);
                let cells = cells.role(Role::Clash);
                match sum {
                    Some(_) => say!(prose, en: "the sum on {cells} cannot be made.",
                        pt_br: "a soma {cells de} não pode ser obtida.", cells),
                    None => say!(prose, en: "no digits fit the clue on {cells}.",
                        pt_br: "nenhum dígito serve à pista {cells de}.", cells),
                }
            }
        }
        remark
    }
}

fn rule_out(prose: &mut Prose, digit: Digit, cells: CellSet) {
    if !cells.is_empty() {
        say!(prose, en: "That takes the {digit} from {cells}.", pt_br: "Isso tira o {digit} {cells de}.",
            digit, cells = cells.role(Role::Off));
    }
}
