//! Why a sum rules a digit out: its combinations, or the least and most of its other cells.

use super::narrator::{Narrator, Remark, add_up, full_stop, or, spell};
use crate::catalogue::Role;
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::prose::{Arg, IntoArg, Prose, say};
use crate::techniques::variants::marks::{Marks, value};
use crate::techniques::variants::sum::{ANY_SUM, Sum};

/// More combinations than this are not listed.
const MOST_LISTED: usize = 6;

type Terms = Vec<(Cell, i32)>;

/// Writes "r1c1 + 2 × r1c2 + 5"; the constant only if it is above 0 or stands alone.
fn side(prose: &mut Prose, terms: &[(Cell, i32)], constant: i32) {
    for (at, &(cell, weight)) in terms.iter().enumerate() {
        if at > 0 {
            say!(prose, en: "+", pt_br: "+");
        }
        if weight.abs() > 1 {
            say!(prose, en: "{n} ×", pt_br: "{n} ×", n = weight.unsigned_abs() as usize);
        }
        say!(prose, en: "{cell}", pt_br: "{cell}", cell = cell.role(Role::Base));
    }
    match terms {
        [] => spell(prose, [constant]),
        _ if constant > 0 => say!(prose, en: "+ {n}", pt_br: "+ {n}", n = constant as usize),
        _ => {}
    }
}

fn sides(sum: &Sum) -> (Terms, Terms) {
    sum.terms().into_iter().partition(|&(_, weight)| weight > 0)
}

/// Writes "r1c1 + r1c2 = r2c3 + 5".
pub(super) fn equate(prose: &mut Prose, sum: &Sum) {
    let (left, right) = sides(sum);
    side(prose, &left, if right.is_empty() { 0 } else { -sum.total });
    say!(prose, en: "=", pt_br: "=");
    side(prose, &right, sum.total);
}

/// The least or the most of some terms, with the digits that make it.
#[derive(Clone, PartialEq)]
struct Bound {
    parts: Vec<i32>,
    total: i32,
}

impl Narrator<'_> {
    /// The sets of digits that make a sum whose cells all see each other, if they are few.
    fn combinations(&mut self, sum: &Sum, marks: &Marks) -> Option<Vec<DigitSet>> {
        let fillings = self.fitter.filler.fillings(sum.as_cage()?, marks, sum.total..=sum.total);
        let mut sets: Vec<_> = fillings.iter().map(|filling| filling.digits).collect();
        sets.sort_by_key(|set| std::cmp::Reverse(set.bits().reverse_bits()));
        (1..=MOST_LISTED).contains(&sets.len()).then_some(sets)
    }

    /// "With the candidates left, that can only be 3 + 9 or 4 + 8." Returns the digits in them.
    pub(super) fn list_combinations(
        &mut self,
        prose: &mut Prose,
        sum: &Sum,
        marks: &Marks,
    ) -> Option<DigitSet> {
        let sets = self.combinations(sum, marks)?;
        let is_fresh = |&cell: &Cell| marks[cell] == self.fitter.model.geometry().digits();
        if sum.as_cage()?.iter().all(is_fresh) {
            say!(prose, en: "With no digit repeated,", pt_br: "Sem repetir dígitos,");
        } else {
            say!(prose, en: "With the candidates left,", pt_br: "Com os candidatos que restam,");
        }
        say!(prose, en: "that can only be", pt_br: "isso só pode ser");
        for (at, set) in sets.iter().enumerate() {
            or(prose, at, sets.len());
            spell(prose, set.iter().map(value));
        }
        full_stop(prose);
        Some(sets.into_iter().fold(DigitSet::EMPTY, |all, set| all | set))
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
        let mut untold: Vec<_> =
            sum.terms().into_iter().filter(|&(cell, _)| cells.contains(cell)).collect();
        untold.retain(|&(cell, _)| !lost(cell).is_empty());
        while let Some(&(cell, weight)) = untold.first() {
            let clique = sum.cliques.iter().find(|clique| clique.cells.contains(&cell));
            let is_alike = |&mut (other, _): &mut (Cell, i32)| {
                (marks[other], lost(other)) == (marks[cell], lost(cell))
                    && clique.is_some_and(|clique| clique.cells.contains(&other))
            };
            let alike: CellSet = untold.extract_if(.., is_alike).map(|(cell, _)| cell).collect();
            let mut remark = self.remark(alike);
            self.narrow_cell(&mut remark.prose, sum, marks, (cell, weight), lost(cell));
            if alike.len() > 1 {
                say!(remark.prose, en: "The same goes for {others}.", pt_br: "O mesmo vale para {others}.",
                    others = alike.without(cell));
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
            for (terms, bound, is_most) in
                [(&across, far, is_ceiling), (&beside, near, !is_ceiling)]
            {
                if !terms.is_empty() {
                    at_most(prose, terms, is_most, bound.parts.iter().copied());
                    say!(prose, en: ",", pt_br: ",");
                    if is_most == is_ceiling && !beside.is_empty() {
                        say!(prose, en: "and", pt_br: "e");
                    }
                }
            }
            say!(prose, en: "so", pt_br: "logo");
            at_most(prose, &[term], is_ceiling, [far.total, constant, -near.total]);
            full_stop(prose);
        }
        // With cells on both sides, a digit may fail by what it takes from the cells that it sees.
        for digit in if across.is_empty() { DigitSet::EMPTY } else { lost } {
            let mut supposed = marks.clone();
            supposed[term.0] = DigitSet::of(digit);
            if self.gap(sum, &supposed).is_some() {
                say!(prose, en: "Try {digit} in {cell}.", pt_br: "Tente o {digit} em {cell}.", digit, cell = term.0);
                self.fail_sum(prose, sum, &supposed);
                lost.remove(digit);
            }
        }
        if lost.is_empty() {
            return;
        }
        let (cell, others) = (term.0, beside.iter().map(|&(cell, _)| cell).collect::<CellSet>());
        let is_plain =
            across.is_empty() && !others.is_empty() && beside.iter().all(|term| term.1 == 1);
        let rests = lost.iter().map(|digit| (constant - share(digit)).max(0) as usize);
        let is_offered = |rest| marks.digits_in(others).iter().any(|d| value(d) as usize == rest);
        let is_lacking = is_plain && !rests.clone().any(is_offered);
        if beside.is_empty() && across.is_empty() {
            say!(prose, en: "No other digit makes that.", pt_br: "Nenhum outro dígito dá esse valor.");
        } else if let Some(other) = others.single().filter(|_| is_lacking) {
            say!(prose, en: "{lost a or} in {cell} would leave {rests or} for {other}, which can only be {left or}.",
                pt_br: "Um {lost or} em {cell} deixaria {rests or} para {other}, que só pode ser {left or}.",
                lost, cell, rests = Arg::from_iter(rests), other, left = marks[other]);
        } else if let (Some(other), Some(digit), true) = (others.single(), lost.single(), is_plain)
        {
            say!(prose, en: "{digit a} in {cell} would leave {rests} for {other}, and the two may not repeat a digit.",
                pt_br: "Um {digit} em {cell} deixaria {rests} para {other}, e as duas não podem repetir um dígito.",
                digit, cell, rests = Arg::from_iter(rests), other);
        } else if is_plain {
            say!(prose,
                en: "{lost a or} in {cell} would leave {rests or} for {others}, which the candidates there cannot supply.",
                pt_br: "Um {lost or} em {cell} deixaria {rests or} para {others}, o que os candidatos dali não fornecem.",
                lost, cell, rests = Arg::from_iter(rests), others);
        } else {
            for digit in lost {
                let mut supposed = marks.clone();
                supposed[cell] = DigitSet::of(digit);
                supposed.open.remove(cell);
                say!(prose, en: "{digit a} in {cell} would need", pt_br: "Um {digit} em {cell} exigiria", digit, cell);
                equate(
                    prose,
                    &Sum::new(&sum.terms(), sum.total, &supposed, self.fitter.model.houses()),
                );
                full_stop(prose);
            }
            say!(prose, en: "The candidates cannot make that:", pt_br: "Os candidatos não permitem isso:");
            let others = sum.terms().into_iter().map(|(cell, _)| cell).collect::<CellSet>();
            list_options(prose, others.without(cell), marks);
        }
    }

    /// If the two sides cannot meet: whether the left falls short, and how near each comes.
    fn gap(&mut self, sum: &Sum, marks: &Marks) -> Option<(bool, Bound, Bound)> {
        let (left, right) = sides(sum);
        let ([low, high], [least, most]) =
            (self.bounds(&left, marks)?, self.bounds(&right, marks)?);
        match sum.total {
            total if low.total > most.total + total => Some((false, low, most)),
            total if high.total < least.total + total => Some((true, high, least)),
            _ => None,
        }
    }

    /// Why a sum cannot be made at all.
    pub(super) fn fail_sum(&mut self, prose: &mut Prose, sum: &Sum, marks: &Marks) {
        let ((left, right), gap) = (sides(sum), self.gap(sum, marks));
        if left.is_empty() {
            say!(prose, en: "That is off by {n}.", pt_br: "Isso erra por {n}.",
                n = sum.total.unsigned_abs() as usize);
        } else if let Some((is_short, near, far)) = gap {
            say!(prose, en: "But", pt_br: "Mas");
            at_most(prose, &left, is_short, near.parts);
            if !right.is_empty() {
                say!(prose, en: ", and", pt_br: ", e");
                at_most(prose, &right, !is_short, far.parts);
            }
            full_stop(prose);
        } else {
            say!(prose, en: "But that cannot be made from what is left:", pt_br: "Mas isso não se forma com o que resta:");
            list_options(prose, sum.terms().iter().map(|&(cell, _)| cell).collect(), marks);
        }
    }
}

/// Writes "r1c1 + r1c2 is at most 8 + 9 = 17", or "at least".
fn at_most(
    prose: &mut Prose,
    terms: &[(Cell, i32)],
    is_most: bool,
    parts: impl IntoIterator<Item = i32>,
) {
    side(prose, terms, 0);
    match is_most {
        true => say!(prose, en: "is at most", pt_br: "é no máximo"),
        false => say!(prose, en: "is at least", pt_br: "é no mínimo"),
    }
    add_up(prose, parts);
}

/// Ends a sentence with "r1c1 and r1c2 are 3 or 9; r1c3 is 4."
pub(super) fn list_options(prose: &mut Prose, mut cells: CellSet, marks: &Marks) {
    while let Some(first) = cells.first() {
        let alike: CellSet = cells.iter().filter(|&cell| marks[cell] == marks[first]).collect();
        let digits = marks[first];
        match alike.len() {
            _ if digits.is_empty() => {
                say!(prose, en: "nothing fits in {alike}", pt_br: "nada cabe {alike em}", alike)
            }
            1 => {
                say!(prose, en: "{alike} is {digits or}", pt_br: "{alike} é {digits or}", alike, digits)
            }
            _ => {
                say!(prose, en: "{alike} are each {digits or}", pt_br: "{alike} são {digits or}", alike, digits)
            }
        }
        cells -= alike;
        if !cells.is_empty() {
            say!(prose, en: ";", pt_br: ";");
        }
    }
    full_stop(prose);
}
