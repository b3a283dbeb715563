//! Singles, pointing and subsets through the no-repeat groups that are not houses.

use crate::budget::{Budget, Flow, GO_ON};
use crate::catalogue::{Role, Technique};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Slots};
use crate::position::Position;
use crate::premises::{Marks, Name, Unit};
use crate::prose::say;
use crate::step::{Deduction, Reason, Telling, Truth};
use crate::techniques::Findings;
use crate::techniques::patterns::Confinement;

const LARGEST_SUBSET: usize = 4;

/// The digits that a unit lacks, each with its places there.
fn places(position: &Position, unit: Unit) -> impl Iterator<Item = (Digit, CellSet)> {
    let held: DigitSet = unit.cells.iter().filter_map(|cell| position.value(cell)).collect();
    (position.geometry().digits() - held).iter().map(move |d| (d, position.places(d) & unit.cells))
}

pub(super) fn find_singles(position: &Position, findings: &mut Findings<'_>) -> Flow {
    for unit in Unit::full_groups(position.model()) {
        for (digit, places) in places(position, unit).filter(|(_, places)| places.len() == 1) {
            findings.report(Confined { unit, digit }.deduction(position, places))?;
        }
    }
    GO_ON
}

pub(super) fn find_pointing(position: &Position, findings: &mut Findings<'_>) -> Flow {
    for unit in Unit::full(position.model()) {
        for (digit, places) in places(position, unit).filter(|(_, places)| places.len() > 1) {
            let victims = position.houses().common_peers(places) & position.places(digit);
            let is_in_a_house = matches!(unit.name, Name::House(_))
                && position.houses().houses_holding(places | victims).next().is_some();
            if !victims.is_empty() && !is_in_a_house {
                findings.report(Confined { unit, digit }.deduction(position, places))?;
            }
        }
    }
    GO_ON
}

/// A digit with few places in a unit.
#[derive(Clone, Copy)]
struct Confined {
    unit: Unit,
    digit: Digit,
}

impl Confined {
    fn deduction(self, position: &Position, places: CellSet) -> Deduction {
        let (digit, truths) = (self.digit, [self.unit.truth(Some(self.digit))]);
        if let Some(cell) = places.single() {
            let single = Deduction::new(Technique::GroupSingle, truths, self);
            return single.placing(Candidate::new(cell, digit));
        }
        let victims = position.houses().common_peers(places) & position.places(digit);
        Deduction::new(Technique::GroupPointing, truths, self).eliminating(victims.holding(digit))
    }
}

impl Reason for Confined {
    fn again(&self, position: &Position, _: &mut Budget) -> Option<Deduction> {
        let places = position.places(self.digit) & self.unit.cells;
        (!places.is_empty()).then(|| self.deduction(position, places))
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let (Self { unit, digit }, position) = (*self, telling.position);
        let places = position.places(digit) & unit.cells;
        let others = (position.empty_cells() & unit.cells) - places;
        let holders =
            position.grid().digits().filter(|held| held.digit == digit).map(|held| held.cell);
        let blockers: CellSet =
            holders.filter(|&c| position.houses().peers(c).meets(others)).collect();
        unit.light(&mut telling.drawing, Role::Base);
        telling.drawing.cells(Role::Cover, blockers).candidates(Role::Base, places.holding(digit));
        say!(telling.summary, group_digit_summary, digit, unit);
        say!(telling.text, group_digit_places, unit as Base, digit, places as Base);
        if telling.deduction.place.is_empty() {
            say!(telling.text, sees_all_those_places, digit);
            let victims = telling.deduction.victim_cells();
            telling.text.sights(position.model(), victims, places);
        }
        telling.text.conclude(telling.deduction);
    }
}

pub(super) fn find_subsets(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let (model, marks) = (position.model(), Marks::of(position));
    for size in 2..=LARGEST_SUBSET {
        for unit in Unit::groups(model).chain(Unit::houses(model)) {
            let open: Vec<Cell> = (unit.cells & marks.open).iter().collect();
            let cells_in = |slots: Slots| slots.iter().map(|slot| open[slot]).collect::<CellSet>();
            let choices = open.iter().map(|&cell| marks[cell].bits()).enumerate();
            Confinement::new(choices, size).each(size, &mut |slots, digits| {
                let (cells, digits) = (cells_in(slots), DigitSet::from_bits(digits));
                let subset = Subset { unit, cells, digits, is_hidden: false };
                subset.report(position, findings)
            })?;
            if matches!(unit.name, Name::House(_)) || unit.cells.len() < model.geometry().size() {
                continue;
            }
            let slots =
                |at: CellSet| (0..open.len()).filter(|&s| at.contains(open[s])).collect::<Slots>();
            let choices =
                places(position, unit).map(|(digit, at)| (digit.index(), slots(at).bits()));
            Confinement::new(choices, size).each(size, &mut |digits, slots| {
                let (cells, digits) =
                    (cells_in(Slots::from_bits(slots)), DigitSet::from_bits(digits.bits()));
                Subset { unit, cells, digits, is_hidden: true }.report(position, findings)
            })?;
        }
    }
    GO_ON
}

/// As many cells as digits in one unit, which belong to each other.
#[derive(Clone, Copy)]
struct Subset {
    unit: Unit,
    cells: CellSet,
    digits: DigitSet,
    is_hidden: bool,
}

impl Subset {
    fn report(self, position: &Position, findings: &mut Findings<'_>) -> Flow {
        let Self { unit, cells, digits, is_hidden } = self;
        let houses = position.houses();
        let (truths, victims): (Vec<_>, Vec<_>) = if is_hidden {
            let victims = cells.iter().flat_map(|c| (position.candidates(c) - digits).in_cell(c));
            (digits.iter().map(|digit| unit.truth(Some(digit))).collect(), victims.collect())
        } else {
            let seeing = |digit| {
                let places = position.places(digit);
                ((houses.common_peers(places & cells) & places) - cells).holding(digit)
            };
            (cells.iter().map(Truth::cell).collect(), digits.iter().flat_map(seeing).collect())
        };
        let reach = victims.iter().fold(cells, |reach, victim| reach.with(victim.cell));
        let is_in_a_house = !is_hidden && houses.houses_holding(reach).next().is_some();
        if victims.is_empty() || is_in_a_house || cells.len() != digits.len() {
            return GO_ON;
        }
        findings.report(Deduction::new(Technique::GroupSubset, truths, self).eliminating(victims))
    }
}

impl Reason for Subset {
    fn tell(&self, telling: &mut Telling<'_>) {
        let (Self { unit, cells, digits, is_hidden }, position) = (*self, telling.position);
        unit.light(&mut telling.drawing, Role::Cover);
        let members =
            cells.iter().flat_map(|cell| (position.candidates(cell) & digits).in_cell(cell));
        telling.drawing.cells(Role::Base, cells).candidates(Role::Base, members);
        say!(telling.summary, group_subset_summary, digits, unit);
        if is_hidden {
            say!(telling.text, group_hidden_subset, unit as Cover, cells as Base, digits as Base);
        } else {
            say!(telling.text, group_naked_subset, unit as Cover, cells as Base, digits as Base);
        }
        telling.text.conclude(telling.deduction);
    }
}
