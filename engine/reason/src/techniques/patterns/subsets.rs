//! Naked and hidden subsets: as many cells as digits, which belong to each other.

use super::confine::Confinement;
use super::shared::{SCAN_ORDER, candidates_in};
use crate::catalogue::Technique;
use crate::grid::{Candidate, CellSet, DigitSet, House, Slots};
use crate::position::Position;
use crate::prose::say;
use crate::step::{Deduction, Eureka, Reason, Role, Telling, Truth};
use crate::techniques::{Findings, Flow, GO_ON};

const NAKED: [Technique; 3] = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad];
const HIDDEN: [Technique; 3] =
    [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad];

/// Cells that hold only these digits.
#[derive(Clone, Copy)]
struct Naked {
    cells: CellSet,
    digits: DigitSet,
}

/// Digits that fit only in these slots of a house.
#[derive(Clone, Copy)]
pub(crate) struct Hidden {
    pub house: House,
    pub slots: Slots,
    pub digits: DigitSet,
}

pub(super) fn find_naked(size: usize, position: &Position, findings: &mut Findings<'_>) -> Flow {
    let layout = position.houses();
    for house in roomy_houses(size, position) {
        let cells = layout.members(house).iter().map(|&cell| position.candidates(cell).bits());
        let confinement = Confinement::new(cells.enumerate().filter(has_choice), size);
        confinement.each(size, &mut |slots, digits| {
            let digits = DigitSet::from_bits(digits);
            let naked = Naked { cells: layout.cells_in_slots(house, slots), digits };
            let victims = naked.victims(position);
            if victims.is_empty() {
                return GO_ON;
            }
            let truths = naked.cells.iter().map(Truth::cell);
            findings.report(Deduction::new(NAKED[size - 2], truths, naked).eliminating(victims))
        })?;
    }
    GO_ON
}

pub(super) fn find_hidden(size: usize, position: &Position, findings: &mut Findings<'_>) -> Flow {
    each_hidden(size, position, &mut |hidden| {
        let Hidden { house, slots, digits } = hidden;
        let cells = position.houses().cells_in_slots(house, slots);
        let victims = candidates_in(position, cells, position.missing(house) - digits);
        if victims.is_empty() {
            return GO_ON;
        }
        let truths = digits.iter().map(|digit| Truth::house(house, digit));
        findings.report(Deduction::new(HIDDEN[size - 2], truths, hidden).eliminating(victims))
    })
}

/// Visits the hidden subsets of this size, whether or not they remove anything.
pub(crate) fn each_hidden(
    size: usize,
    position: &Position,
    visit: &mut dyn FnMut(Hidden) -> Flow,
) -> Flow {
    for house in roomy_houses(size, position) {
        let digits = position.missing(house).iter();
        let places = digits.map(|digit| (digit.index(), position.slots(house, digit).bits()));
        let confinement = Confinement::new(places.filter(has_choice), size);
        confinement.each(size, &mut |digits, slots| {
            let (slots, digits) = (Slots::from_bits(slots), DigitSet::from_bits(digits.bits()));
            visit(Hidden { house, slots, digits })
        })?;
    }
    GO_ON
}

/// Whether a numbered set has two members or more. With fewer it is solved, or a single.
fn has_choice(&(_, set): &(usize, u16)) -> bool {
    set & set.wrapping_sub(1) != 0
}

/// The houses with more than `size` empty cells.
fn roomy_houses(size: usize, position: &Position) -> impl Iterator<Item = House> {
    let houses = SCAN_ORDER.into_iter().flat_map(|kind| position.houses().houses_of_kind(kind));
    houses.copied().filter(move |&house| position.missing(house).len() > size)
}

impl Naked {
    fn victims(self, position: &Position) -> Vec<Candidate> {
        let layout = position.houses();
        let shared = layout.houses_holding(self.cells).map(|house| layout.cells_of(house));
        let others = shared.fold(CellSet::EMPTY, |all, cells| all | cells) - self.cells;
        candidates_in(position, others, self.digits)
    }
}

impl Reason for Naked {
    fn tell(&self, telling: &mut Telling<'_>) {
        let Self { cells, digits } = *self;
        let (position, deduction) = (telling.position, telling.deduction);
        let layout = position.houses();
        let victims = deduction.victim_cells();
        let mut houses: Vec<House> = layout.houses_holding(cells).collect();
        houses.retain(|&house| victims.meets(layout.cells_of(house)));
        say!(telling.summary, subset_summary, name = telling.name(), digits, houses = &houses);
        say!(telling.text, naked_subset, houses as Cover = &houses, cells as Base, digits as Base);
        telling.text.conclude(deduction);
        telling.drawing.houses(Role::Cover, houses).cells(Role::Base, cells);
        telling.drawing.candidates(Role::Base, candidates_in(position, cells, digits));
    }
}

impl Reason for Hidden {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        eureka.set(self.digits, eureka.position.houses().cells_in_slots(self.house, self.slots))
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let Self { house, slots, digits } = *self;
        let cells = telling.position.houses().cells_in_slots(house, slots);
        say!(telling.summary, subset_summary, name = telling.name(), digits, houses = house);
        say!(telling.text, hidden_subset, house as Base, cells as Base, digits as Base);
        telling.text.conclude(telling.deduction);
        telling.drawing.houses(Role::Base, [house]).cells(Role::Base, cells);
        telling.drawing.candidates(Role::Base, candidates_in(telling.position, cells, digits));
    }
}
