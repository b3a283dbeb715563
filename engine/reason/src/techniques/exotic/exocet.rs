//! Junior exocets: whichever two digits two base cells hold, two target cells hold the same.
//!
//! ```text
//! B B . | . . . | . . .    B base, T target
//! . . . | T . . | / . .    / a cell with no base digit
//! . . . | / . . | T . .
//!     S   S       S        the cross lines
//! ```
//!
//! Outside the band, each base digit fits the cross lines in too few rows to serve them all. So one
//! cross line has it inside the band, where a digit of the base is left only the targets.

use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind, Slots};
use crate::position::Position;
use crate::step::{Deduction, Truth};
use crate::techniques::{Findings, Flow};

const BASE_DIGITS: std::ops::RangeInclusive<usize> = 3..=4;

#[derive(Clone)]
pub(super) struct Exocet {
    pub base: CellSet,
    pub digits: DigitSet,
    pub targets: [Target; 2],
    pub fish: Vec<Fish>,
    /// Digits that a target cannot hold, as the other target's box would have no place for them.
    pub misfits: Vec<(usize, Digit)>,
    /// For each target, a cell of the other's box that must repeat its digit.
    pub mirrors: [Option<Cell>; 2],
    /// The ways left to fill the two targets.
    pub fillings: Vec<[Digit; 2]>,
}

/// Where a cross line can have a base digit within the band.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub line: House,
    pub block: House,
    /// One cell, or two of which a locked digit takes one.
    pub cells: CellSet,
    pub lock: Option<(House, Digit)>,
}

/// Cross lines whose places for a digit outside the band lie in one line fewer.
#[derive(Clone)]
pub(super) struct Fish {
    pub digit: Digit,
    pub lines: Vec<House>,
    pub covers: Vec<House>,
}

/// The lines through one row or column of boxes.
#[derive(Clone, Copy)]
struct Band {
    along: HouseKind,
    across: HouseKind,
    /// Where a cross line lies in the band.
    slots: Slots,
}

pub(super) fn find(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let geometry = position.geometry();
    let mut steps = Vec::new();
    for first in position.empty_cells() {
        let block = geometry.cells_of(geometry.house_of(first, HouseKind::Box));
        for [along, across] in
            [[HouseKind::Row, HouseKind::Column], [HouseKind::Column, HouseKind::Row]]
        {
            let line = geometry.cells_of(geometry.house_of(first, along));
            for second in (line & block & position.empty_cells()).iter().filter(|&c| c > first) {
                let base = CellSet::of(first).with(second);
                if BASE_DIGITS.contains(&position.digits_in(base).len()) {
                    findings.budget.spend(4 * geometry.size() as u64)?;
                    let slots = block.iter().map(|cell| geometry.slot_of(cell, across)).collect();
                    for exocet in
                        from_base(position, base, line, block, Band { along, across, slots })
                    {
                        steps.extend(exocet.clone().deduction(position));
                        steps.extend(exocet.mirrored(position).and_then(|e| e.deduction(position)));
                    }
                }
            }
        }
    }
    findings.report_easiest_first(steps)
}

fn from_base(
    position: &Position,
    base: CellSet,
    line: CellSet,
    block: CellSet,
    band: Band,
) -> Vec<Exocet> {
    let (geometry, digits) = (position.geometry(), position.digits_in(base));
    let cross_line = |cell| geometry.house_of(cell, band.across);
    let target = |cell| Target::new(position, cross_line(cell), cell, digits, band);
    let targets: Vec<Target> = (line - block).iter().filter_map(target).collect();
    let mut found = Vec::new();
    for (at, &first) in targets.iter().enumerate() {
        for &second in targets[at + 1..].iter().filter(|second| second.block != first.block) {
            for own in ((line & block) - base).iter().map(cross_line) {
                let fish = |digit| Fish::new(position, digit, [own, first.line, second.line], band);
                let Some(fish) = digits.iter().map(fish).collect::<Option<Vec<_>>>() else {
                    continue;
                };
                // With fewer lines it is a few finned fish, which are easier to see one by one.
                if fish.iter().filter(|fish| fish.lines.len() == 3).count() >= 2 {
                    let (targets, (misfits, mirrors, fillings)) =
                        ([first, second], Default::default());
                    let mut exocet =
                        Exocet { base, digits, targets, fish, misfits, mirrors, fillings };
                    exocet.fillings = exocet.all_fillings(position);
                    found.push(exocet);
                }
            }
        }
    }
    found
}

impl Target {
    /// The target of the cross line that meets the base's own line at `crossing`.
    fn new(
        position: &Position,
        line: House,
        crossing: Cell,
        digits: DigitSet,
        band: Band,
    ) -> Option<Self> {
        let geometry = position.geometry();
        let block = geometry.house_of(crossing, HouseKind::Box);
        let objects = geometry.cells_in_slots(line, band.slots).without(crossing);
        let cells: CellSet =
            objects.iter().filter(|&c| position.candidates(c).meets(digits)).collect();
        let lock = match cells.len() {
            1 => None,
            2 => {
                let others = (position.digits_in(cells) - digits).iter();
                let mut locks = others.flat_map(|digit| [(line, digit), (block, digit)]);
                Some(locks.find(|&(house, digit)| position.places_in(house, digit) == cells)?)
            }
            _ => return None,
        };
        Some(Self { line, block, cells, lock })
    }
}

impl Fish {
    /// The fewest of the cross lines that must have `digit` inside the band.
    fn new(position: &Position, digit: Digit, lines: [House; 3], band: Band) -> Option<Self> {
        const CHOICES: [&[usize]; 6] = [&[1], &[2], &[0, 1], &[0, 2], &[1, 2], &[0, 1, 2]];
        CHOICES.iter().find_map(|choice| {
            let chosen = choice.iter().map(|&at| lines[at]);
            let outside = |all, line| all | (position.slots(line, digit) - band.slots);
            let slots = chosen.clone().fold(Slots::EMPTY, outside);
            let are_open = chosen.clone().all(|line| position.missing(line).contains(digit));
            (are_open && slots.len() + 1 == choice.len()).then(|| {
                let covers = slots.iter().map(|slot| House::new(band.along, slot)).collect();
                let mut lines: Vec<House> = chosen.collect();
                lines.sort_unstable();
                Self { digit, lines, covers }
            })
        })
    }
}

impl Exocet {
    /// Whether the cross lines of a base digit can send it to this target.
    fn leads_to(&self, position: &Position, fish: &Fish, target: &Target) -> bool {
        fish.lines.contains(&target.line) && target.cells.meets(position.places(fish.digit))
    }

    fn all_fillings(&self, position: &Position) -> Vec<[Digit; 2]> {
        let [first, second] = self.targets.map(|target| {
            let fish = self.fish.iter().filter(|fish| self.leads_to(position, fish, &target));
            fish.map(|fish| fish.digit).collect::<DigitSet>()
        });
        let pairs = first.iter().flat_map(|x| second.without(x).iter().map(move |y| [x, y]));
        let fits =
            |&[x, y]: &[Digit; 2]| self.base.iter().any(|c| self.may_hold(position, c, x, y));
        pairs.filter(fits).collect()
    }

    /// Whether a base cell can hold `own` while its neighbour holds `other`.
    fn may_hold(&self, position: &Position, cell: Cell, own: Digit, other: Digit) -> bool {
        position.candidates(cell).contains(own)
            && self.base.without(cell).meets(position.places(other))
    }

    /// The digits left to a target.
    pub fn options(&self, target: usize) -> DigitSet {
        self.fillings.iter().map(|filling| filling[target]).collect()
    }

    /// The digits that the base holds in every case.
    pub fn certain(&self) -> DigitSet {
        let is_certain =
            |digit: &Digit| self.fillings.iter().all(|filling| filling.contains(digit));
        self.digits.iter().filter(is_certain).collect()
    }

    /// Where the other target's box can have `digit`, if this target and the base both have it.
    fn reflection(&self, position: &Position, target: usize, digit: Digit) -> Option<CellSet> {
        let (own, other) = (self.targets[target], self.targets[1 - target]);
        let seen = |cells| position.geometry().common_peers(cells & position.places(digit));
        let places = position.places_in(other.block, digit) - other.cells;
        position
            .missing(other.block)
            .contains(digit)
            .then(|| places - seen(self.base) - seen(own.cells))
    }

    /// The same exocet with what the targets' boxes add, at a truth for each digit that they use.
    fn mirrored(mut self, position: &Position) -> Option<Self> {
        for target in 0..2 {
            for digit in self.options(target) {
                if self.reflection(position, target, digit).is_some_and(CellSet::is_empty) {
                    self.misfits.push((target, digit));
                    self.fillings.retain(|filling| filling[target] != digit);
                }
            }
        }
        self.mirrors = [0, 1].map(|target| {
            let options = self.options(target);
            let add = |all, digit| Some(all | self.reflection(position, target, digit)?);
            let mirror = options.iter().try_fold(CellSet::EMPTY, add)?.single();
            mirror.filter(|&cell| position.candidates(cell) != options)
        });
        (!self.misfits.is_empty() || self.mirrors != [None; 2]).then_some(self)
    }

    /// What the targets lose.
    pub fn target_victims(&self, position: &Position) -> Vec<Candidate> {
        let mut victims = Vec::new();
        for (at, target) in self.targets.iter().enumerate() {
            let kept = self.options(at) | target.lock.iter().map(|&(_, digit)| digit).collect();
            let lost = |cell| (position.candidates(cell) - kept).in_cell(cell);
            victims.extend(target.cells.iter().flat_map(lost));
        }
        victims
    }

    /// What the base loses, as the targets cannot repeat it.
    pub fn base_victims(&self, position: &Position) -> Vec<Candidate> {
        let fits = |&Candidate { cell, digit }: &Candidate| {
            let mut orders = self.fillings.iter().flat_map(|&[x, y]| [[x, y], [y, x]]);
            orders.any(|[own, other]| own == digit && self.may_hold(position, cell, own, other))
        };
        let all = self.base.iter().flat_map(|cell| position.candidates(cell).in_cell(cell));
        all.filter(|candidate| !fits(candidate)).collect()
    }

    /// The cells that lose a digit which the base is sure to hold: those that see the base, those
    /// that see its targets, and the rest of the lines that the cross lines then use up.
    pub fn certain_victims(&self, position: &Position, fish: &Fish) -> CellSet {
        let (geometry, places) = (position.geometry(), position.places(fish.digit));
        let all_of = |houses: &[House]| {
            houses.iter().fold(CellSet::EMPTY, |all, &house| all | geometry.cells_of(house))
        };
        let holders = (0..2).filter(|&target| self.options(target).contains(fish.digit));
        let targets = holders.fold(CellSet::EMPTY, |all, target| all | self.targets[target].cells);
        let seen =
            geometry.common_peers(self.base & places) | geometry.common_peers(targets & places);
        places & (seen | (all_of(&fish.covers) - all_of(&fish.lines)))
    }

    fn deduction(self, position: &Position) -> Option<Deduction> {
        // With no filling the position has no solution, which a shorter argument will show.
        self.fillings.first()?;
        let mut truths: Vec<Truth> = self.base.iter().map(Truth::cell).collect();
        let mut victims = [self.target_victims(position), self.base_victims(position)].concat();
        for fish in &self.fish {
            truths.extend(fish.lines.iter().map(|&line| Truth::house(line, fish.digit)));
            if self.certain().contains(fish.digit) {
                victims.extend(self.certain_victims(position, fish).holding(fish.digit));
            }
        }
        let mut cited: Vec<(House, Digit)> = self.targets.iter().filter_map(|t| t.lock).collect();
        cited.extend(self.misfits.iter().map(|&(at, digit)| (self.targets[1 - at].block, digit)));
        for (at, mirror) in self.mirrors.into_iter().enumerate() {
            if let Some(cell) = mirror {
                cited.extend(
                    self.options(at).iter().map(|digit| (self.targets[1 - at].block, digit)),
                );
                victims.extend((position.candidates(cell) - self.options(at)).in_cell(cell));
            }
        }
        truths.extend(cited.into_iter().map(|(house, digit)| Truth::house(house, digit)));
        Some(Deduction::new(Technique::Exocet, truths, self).eliminating(victims))
    }
}
