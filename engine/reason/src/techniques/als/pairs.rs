//! Two sets that cannot both hold some digit: ALS-XZ, and the wings, where one set is a cell.

use crate::catalogue::{Rating, Technique};
use crate::grid::{CellSet, Digit, DigitSet};
use crate::links::{Als, Set, StrongLink};
use crate::position::Position;
use crate::step::Deduction;
use crate::techniques::chains::Chain;
use crate::techniques::{Findings, Flow};

/// A cell with two candidates, and a set of `size` other cells that has both.
pub(super) fn wings(
    technique: Technique,
    size: usize,
    position: &Position,
    findings: &mut Findings<'_>,
) -> Flow {
    let survey = findings.survey(position)?;
    let of_size =
        |size| survey.sets.iter().map(|set| set.als).filter(move |set| set.size() == size);
    let sets: Vec<Als> = of_size(size).collect();
    let mut steps = Vec::new();
    for cell in of_size(1) {
        findings.budget.spend(sets.len() as u64 / 4 + 1)?;
        let peers = position.houses().common_peers(cell.cells);
        let seen = |digit| peers & position.places(digit);
        for &set in &sets {
            if cell.digits.is_subset(set.digits) && !cell.cells.meets(set.cells) {
                each_pairing(position, cell, seen, set, &mut |x, z| {
                    let step = deduction(technique, position, [cell, set], x, z);
                    steps.push(rate_wing(step, position, set.cells));
                });
            }
        }
    }
    findings.report_easiest_first(steps)
}

/// The two smaller wings are rated by how many candidates their largest cell has.
fn rate_wing(step: Deduction, position: &Position, cells: CellSet) -> Deduction {
    let largest = cells.iter().map(|cell| position.candidates(cell).len()).max();
    let tenths = match (step.technique, largest) {
        (Technique::WxyzWing, Some(3)) => 56,
        (Technique::VwxyzWing, Some(2 | 4)) => 63,
        (Technique::VwxyzWing, Some(3)) => 64,
        _ => return step,
    };
    step.rated(Rating::from_tenths(tenths))
}

pub(super) fn als_xz(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let survey = findings.survey(position)?;
    // Whatever two sets remove, a chain of at most three links removes too.
    let (_, targets) = survey.chains(position, findings.budget)?;
    let victims: Vec<_> = targets.iter().filter(|t| t.length <= 3).map(|t| t.victim).collect();
    let nodes = survey.nodes(position);
    let has_victim = |set: &Set| victims.iter().any(|c| nodes.seen(set, c.digit).contains(c.cell));
    let useful: Vec<bool> = survey.sets.iter().map(has_victim).collect();
    let (mut steps, mut most_cells) = (Vec::new(), usize::MAX);
    for (i, first) in survey.sets.iter().enumerate().filter(|&(i, _)| useful[i]) {
        findings.budget.spend(survey.sets.len() as u64 / 2)?;
        for (_, second) in survey.sets.iter().enumerate().filter(|&(j, _)| j > i || !useful[j]) {
            let cells = first.als.size() + second.als.size();
            if cells <= most_cells {
                let (sets, seen) = ([first.als, second.als], |digit| nodes.seen(first, digit));
                each_pairing(position, sets[0], seen, sets[1], &mut |x, z| {
                    steps.push(deduction(Technique::AlsXz, position, sets, x, z));
                    most_cells = if findings.wants_one() { cells } else { most_cells };
                });
            }
        }
    }
    findings.report_easiest_first(steps)
}

/// Visits each digit `x` that the sets cannot both hold, with each `z` that this removes somewhere.
/// Where they have two digits like `x`, the second comes as `z`.
fn each_pairing(
    position: &Position,
    first: Als,
    seen_by_first: impl Fn(Digit) -> CellSet,
    second: Als,
    visit: &mut dyn FnMut(Digit, Digit),
) {
    let common = first.digits & second.digits;
    let is_restricted =
        |&d: &Digit| (second.cells & position.places(d)).is_subset(seen_by_first(d));
    let has_victims = |&d: &Digit| seen_by_first(d).meets(second.node(position, d).seen);
    let restricted: DigitSet = common.iter().filter(is_restricted).collect();
    let Some(x) = restricted.first() else { return };
    let Some(z) = restricted.without(x).first() else {
        return common.without(x).iter().filter(has_victims).for_each(|z| visit(x, z));
    };
    let locks_some_digit = [first, second].into_iter().any(|set| {
        let others = set.digits.without(x).without(z);
        others.iter().any(|digit| !set.node(position, digit).seen.is_empty())
    });
    if has_victims(&z) || locks_some_digit {
        visit(x, z);
    } else if has_victims(&x) {
        visit(z, x);
    }
}

fn deduction(
    technique: Technique,
    position: &Position,
    sets: [Als; 2],
    x: Digit,
    z: Digit,
) -> Deduction {
    let first = StrongLink::within(sets[0], position, z, x);
    let second = StrongLink::within(sets[1], position, x, z);
    Chain::deduction(technique, position, vec![first, second])
}
