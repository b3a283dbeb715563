//! The sentence that closes most explanations.

use super::Deduction;
use crate::catalogue::Role;
use crate::grid::{Candidate, CellSet, DigitSet};
use crate::prose::{IntoTerm, Prose, say};

impl Prose {
    /// A paragraph that says exactly what changes: "So r4c5 cannot be 5."
    pub fn conclude(&mut self, deduction: &Deduction) {
        if !self.is_empty() {
            self.paragraph();
        }
        say!(self, en: "So", pt_br: "Portanto,");
        let groups = group(&deduction.eliminate);
        let mut clauses_left = deduction.place.len() + groups.len();
        for &Candidate { cell, digit } in &deduction.place {
            say!(self, en: "{cell} is {digit}", pt_br: "{cell} é {digit}",
                cell = cell.role(Role::Placed), digit);
            self.end_clause(&mut clauses_left);
        }
        for (cells, digits) in groups {
            let is_one_cell = cells.len() == 1;
            let cells = cells.role(Role::Eliminated);
            if is_one_cell {
                say!(self, en: "{cells} cannot be {digits or}",
                    pt_br: "{cells} não pode ser {digits nor}", cells, digits);
            } else {
                say!(self, en: "{cells} cannot be {digits or}",
                    pt_br: "{cells} não podem ser {digits nor}", cells, digits);
            }
            self.end_clause(&mut clauses_left);
        }
    }

    fn end_clause(&mut self, clauses_left: &mut usize) {
        *clauses_left -= 1;
        match clauses_left {
            0 => say!(self, en: ".", pt_br: "."),
            1 => say!(self, en: ", and", pt_br: ", e"),
            _ => say!(self, en: ";", pt_br: ";"),
        }
    }
}

/// Groups candidates by the digits that each cell loses, or by digit where that is shorter.
fn group(candidates: &[Candidate]) -> Vec<(CellSet, DigitSet)> {
    let cells: CellSet = candidates.iter().map(|candidate| candidate.cell).collect();
    let digits: DigitSet = candidates.iter().map(|candidate| candidate.digit).collect();
    let mut by_cell: Vec<(CellSet, DigitSet)> = Vec::new();
    for cell in cells {
        let lost = candidates.iter().filter(|c| c.cell == cell).map(|c| c.digit).collect();
        match by_cell.iter_mut().find(|(_, digits)| *digits == lost) {
            Some((cells, _)) => cells.insert(cell),
            None => by_cell.push((CellSet::of(cell), lost)),
        }
    }
    if by_cell.len() <= digits.len() {
        return by_cell;
    }
    let losing = |digit| candidates.iter().filter(|c| c.digit == digit).map(|c| c.cell).collect();
    digits.iter().map(|digit| (losing(digit), DigitSet::of(digit))).collect()
}
