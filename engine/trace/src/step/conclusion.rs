//! The sentence that closes most explanations.

use super::Deduction;
use crate::catalogue::Role;
use crate::grid::{Candidate, CellSet, DigitSet};
use crate::prose::{Arg, IntoArg, Prose, message, say};

impl Prose {
    /// A paragraph that says exactly what changes: "So r4c5 cannot be 5."
    pub fn conclude(&mut self, deduction: &Deduction) {
        if !self.is_empty() {
            self.paragraph();
        }
        let placed = deduction.place.iter().map(|&Candidate { cell, digit }| {
            message!(cell_is, cells = cell.role(Role::Placed), digits = digit)
        });
        let removed = group(&deduction.eliminate).into_iter().map(|(cells, digits)| {
            message!(cell_cannot_be, cells = cells.role(Role::Eliminated), digits)
        });
        say!(self, conclusion, facts = placed.chain(removed).collect::<Arg>());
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
