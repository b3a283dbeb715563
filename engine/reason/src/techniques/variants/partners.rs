//! A digit that leaves too little for the cells tied to it: a 4 on a whisper line needs a 9 on both
//! sides, which fails where those two cells see each other.

use std::cmp::Reverse;

use super::ties::Tie;
use super::{MOST_TRUTHS, citing, crowd, named};
use crate::budget::{Budget, Flow};
use crate::catalogue::{Role, Technique};
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::position::Position;
use crate::premises::{Marks, classes};
use crate::prose::{Arg, IntoArg, message, say};
use crate::step::{Deduction, Reason, Telling};
use crate::techniques::Findings;

pub(super) fn find(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let (found, work) = crowded(position, position.empty_cells(), Tie::all(position.model()));
    findings.budget.spend(work)?;
    found.into_iter().try_for_each(|step| findings.report(step))
}

/// Cells in which the same digits fail in the same way.
#[derive(Clone)]
struct Crowded {
    /// Each digit, with all that it leaves for the partners.
    leaves: Vec<(Digit, DigitSet)>,
    /// Each cell, with those of its partners that see each other.
    hubs: Vec<(Cell, CellSet)>,
    clues: Vec<usize>,
}

/// The steps on some cells by some ties, the widest first, and their work.
fn crowded(position: &Position, cells: CellSet, mut ties: Vec<Tie>) -> (Vec<Deduction>, u64) {
    let (marks, mut work) = (Marks::of(position), 20 + 8 * ties.len() as u64);
    ties.retain(|tie| tie.cells.iter().all(|&it| marks.open.contains(it)));
    let mut groups: Vec<Crowded> = Vec::new();
    for cell in cells {
        let own = Vec::from_iter(ties.iter().filter(|tie| tie.across(cell).is_some()));
        work += 4 * (own.len() * marks[cell].len()) as u64;
        for new in at_cell(position, &marks, cell, &own) {
            match groups.iter_mut().find(|old| old.has_room_for(&new)) {
                Some(old) => {
                    old.hubs.extend(new.hubs);
                    old.clues.extend(new.clues);
                }
                None => groups.push(new),
            }
        }
    }
    let mut found = Vec::from_iter(groups.into_iter().map(|it| it.deduction(position)));
    found.sort_by_key(|step| Reverse(step.eliminate.len()));
    (found, work)
}

fn at_cell(position: &Position, marks: &Marks, cell: Cell, ties: &[&Tie]) -> Vec<Crowded> {
    let partners: CellSet = ties.iter().filter_map(|tie| tie.across(cell)).collect();
    let mut found: Vec<Crowded> = Vec::new();
    for digit in if partners.len() > 1 { marks[cell] } else { DigitSet::EMPTY } {
        let mut left = marks.clone();
        for tie in ties {
            tie.across(cell).into_iter().for_each(|to| left[to] &= tie.partners(cell, digit));
        }
        // A digit with no partner at all falls to its one clue.
        let crowd = crowd::find(position.houses(), &left, partners, partners);
        let Some(crowd) = crowd.filter(|crowd| crowd.len() > 1) else { continue };
        let leaves = (digit, left.digits_in(crowd));
        if let Some(same) = found.iter_mut().find(|it| it.hubs[0].1 == crowd) {
            same.leaves.push(leaves);
            continue;
        }
        let used = ties.iter().filter(|tie| tie.cells.iter().any(|&end| crowd.contains(end)));
        let clues = Vec::from_iter(used.map(|tie| tie.clue));
        found.push(Crowded { leaves: vec![leaves], hubs: vec![(cell, crowd)], clues });
    }
    found.retain(|it| it.clues.len() <= MOST_TRUTHS);
    found
}

impl Crowded {
    fn has_room_for(&self, other: &Self) -> bool {
        let mut clues = [&self.clues[..], &other.clues].concat();
        clues.sort_unstable();
        clues.dedup();
        let are_alike =
            self.leaves == other.leaves && self.hubs[0].1.len() == other.hubs[0].1.len();
        are_alike && clues.len() <= MOST_TRUTHS
    }

    fn cells(&self) -> CellSet {
        self.hubs.iter().map(|hub| hub.0).collect()
    }

    fn deduction(self, position: &Position) -> Deduction {
        let (truths, cells) = (citing(position.model(), &self.clues), self.cells());
        let victims = Vec::from_iter(self.leaves.iter().flat_map(|it| cells.holding(it.0)));
        Deduction::new(Technique::CrowdedPartners, truths, self).eliminating(victims)
    }
}

impl Reason for Crowded {
    fn again(&self, position: &Position, budget: &mut Budget) -> Option<Deduction> {
        let cells = self.cells() & position.empty_cells();
        let ties = Tie::of_clues(position.model(), self.clues.iter().copied());
        let (found, work) = crowded(position, cells, ties);
        let _ = budget.spend(work);
        found.into_iter().next()
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let (model, cells) = (telling.position.model(), self.cells());
        let (clues, count) = (named(model, &self.clues), self.hubs[0].1.len());
        let digits: DigitSet = self.leaves.iter().map(|it| it.0).collect();
        say!(telling.summary, partners_summary, clues = &clues, digits);
        let alike = classes::<_, _, Vec<_>>(&self.leaves, |it| it.1).into_iter();
        let leaves = alike.map(|(left, all)| {
            message!(partners_left, digits = Arg::from_iter(all.iter().map(|it| it.0)), left)
        });
        let crowds = Arg::from_iter(self.hubs.iter().map(|hub| hub.1.role(Role::Alternate)));
        let leaves = Arg::from_iter(leaves);
        say!(telling.text, partners_crowded, clues, cells as Base, crowds, count, leaves);
        for &(_, crowd) in &self.hubs {
            let marks = crowd.iter().map(|cell| (cell, telling.position.candidates(cell)));
            let left: DigitSet = self.leaves.iter().flat_map(|it| it.1).collect();
            let marks = marks.flat_map(|(cell, digits)| (digits & left).in_cell(cell));
            telling.drawing.cells(Role::Alternate, crowd).candidates(Role::Alternate, marks);
            for cell in crowd {
                let later = crowd.iter().filter(|&other| other > cell).collect();
                telling.text.sights(model, CellSet::of(cell), later);
            }
        }
        telling.drawing.cells(Role::Base, cells);
        telling.conclude();
    }
}
