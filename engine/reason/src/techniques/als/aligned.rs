//! Aligned exclusion: every way to fill two or three cells with some candidate among them would
//! repeat a digit or empty a cell that sees them all.

use super::aligned_cases::{Case, Exclusion, Fate};
use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, CellSet, DigitSet};
use crate::position::Position;
use crate::step::{Deduction, Truth};
use crate::techniques::{Findings, Flow, GO_ON};

pub(super) fn pairs(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let mut steps = Vec::new();
    each_pair(position, position.cells_with(2), findings, &mut |a, b, watchers| {
        let group = Group { position, watchers };
        let watched = position.digits_in(watchers);
        for (cell, other) in [(a, b), (b, a)] {
            // The other cell can always take a digit that no watcher has.
            if position.candidates(other).is_subset(watched) {
                let victims = (position.candidates(cell) & watched).in_cell(cell);
                let victims = victims.filter(|&victim| !group.allows(victim, &[other]));
                steps.extend(victims.filter_map(|victim| group.deduction(victim, &[other])));
            }
        }
    })?;
    findings.report_easiest_first(steps)
}

pub(super) fn triplets(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let layout = position.houses();
    let mut steps = Vec::new();
    let small = position.cells_with(2) | position.cells_with(3);
    each_pair(position, small, findings, &mut |a, b, watchers| {
        for c in seeing_two(position, watchers).iter().filter(|&c| c > b) {
            let group = Group { position, watchers: watchers & layout.peers(c) };
            group.exclude_from_triplet([a, b, c], &mut steps);
        }
    })?;
    findings.report_easiest_first(steps)
}

/// The empty cells that see at least two of `cells`.
fn seeing_two(position: &Position, cells: CellSet) -> CellSet {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for peers in cells.iter().map(|cell| position.houses().peers(cell)) {
        twice |= once & peers;
        once |= peers;
    }
    twice & position.empty_cells()
}

/// Visits each pair of cells that at least two of `small` see, with those that do.
fn each_pair(
    position: &Position,
    small: CellSet,
    findings: &mut Findings<'_>,
    visit: &mut dyn FnMut(Cell, Cell, CellSet),
) -> Flow {
    let layout = position.houses();
    for a in position.empty_cells() {
        let near = small & layout.peers(a);
        for b in seeing_two(position, near).iter().filter(|&b| b > a) {
            findings.budget.spend(4 * near.len() as u64)?;
            visit(a, b, near & layout.peers(b));
        }
    }
    GO_ON
}

/// The cells that see all of an aligned group and have few enough candidates to be emptied by it.
#[derive(Clone, Copy)]
struct Group<'a> {
    position: &'a Position,
    watchers: CellSet,
}

impl Group<'_> {
    fn exclude_from_triplet(self, [a, b, c]: [Cell; 3], steps: &mut Vec<Deduction>) {
        let watched = self.position.digits_in(self.watchers);
        for (cell, others) in [(a, [b, c]), (b, [a, c]), (c, [a, b])] {
            // The other two cells are safe with two different digits that no watcher has.
            let [one, two] = others.map(|other| self.position.candidates(other) - watched);
            let is_safe = |digit| {
                let (one, two) = (one.without(digit), two.without(digit));
                !one.is_empty() && !two.is_empty() && (one | two).single().is_none()
            };
            for victim in self.position.candidates(cell).in_cell(cell) {
                let is_no_pair = || others.iter().all(|&other| self.allows(victim, &[other]));
                if !is_safe(victim.digit) && !self.allows(victim, &others) && is_no_pair() {
                    steps.extend(self.deduction(victim, &others));
                }
            }
        }
    }

    /// Whether the `others` can be filled alongside `candidate`.
    fn allows(self, candidate: Candidate, others: &[Cell]) -> bool {
        self.can_fill(&mut [candidate; 3], 1, others)
    }

    /// The candidates of `cell` that the `chosen` ones leave.
    fn options(self, chosen: &[Candidate], cell: Cell) -> DigitSet {
        let rivals = chosen.iter().filter(|other| self.position.houses().sees(other.cell, cell));
        self.position.candidates(cell) - rivals.map(|rival| rival.digit).collect()
    }

    /// A watcher that the `chosen` candidates leave with nothing.
    fn emptied(self, chosen: &[Candidate]) -> Option<Cell> {
        let digits = chosen.iter().map(|candidate| candidate.digit).collect();
        self.watchers.iter().find(|&watcher| self.position.candidates(watcher).is_subset(digits))
    }

    fn can_fill(self, chosen: &mut [Candidate; 3], count: usize, rest: &[Cell]) -> bool {
        let Some((&cell, rest)) = rest.split_first() else { return true };
        self.options(&chosen[..count], cell).in_cell(cell).any(|option| {
            chosen[count] = option;
            self.emptied(&chosen[..=count]).is_none() && self.can_fill(chosen, count + 1, rest)
        })
    }

    /// Every way to go on from `chosen`, in the order in which they are told.
    fn list_cases(self, chosen: &[Candidate], rest: &[Cell], cases: &mut Vec<Case>) {
        let Some((&cell, rest)) = rest.split_first() else { return };
        for option in self.position.candidates(cell).in_cell(cell) {
            let is_repeat = !self.options(chosen, cell).contains(option.digit);
            let chosen = [chosen, &[option]].concat();
            let fate = if is_repeat {
                Fate::Repeats
            } else {
                self.emptied(&chosen).map_or(Fate::Open, Fate::Empties)
            };
            cases.push(Case { chosen: chosen.clone(), fate });
            if fate == Fate::Open {
                self.list_cases(&chosen, rest, cases);
            }
        }
    }

    fn deduction(self, victim: Candidate, others: &[Cell]) -> Option<Deduction> {
        let mut cases = Vec::new();
        self.list_cases(&[victim], others, &mut cases);
        let tried: CellSet = others.iter().copied().collect();
        let emptied =
            |case: &Case| if let Fate::Empties(cell) = case.fate { Some(cell) } else { None };
        let watchers: CellSet = cases.iter().filter_map(emptied).collect();
        let technique = match others.len() {
            1 => Technique::AlignedPairExclusion,
            _ => Technique::AlignedTripletExclusion,
        };
        let truths = (tried | watchers).iter().map(Truth::cell);
        let exclusion = Exclusion { victim, tried, watchers, cases };
        // With no watcher it is only a naked subset.
        (!watchers.is_empty())
            .then(|| Deduction::new(technique, truths, exclusion).eliminating([victim]))
    }
}
