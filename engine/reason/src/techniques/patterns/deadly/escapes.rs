//! What follows from the fact that some guard holds an extra digit.

use super::pattern::{Escape, Harvest, Pattern, Subset};
use crate::catalogue::Technique;
use crate::grid::{DigitSet, House, Slots};
use crate::position::Position;
use crate::techniques::GO_ON;
use crate::techniques::patterns::confine::Confinement;
use crate::techniques::patterns::shared::candidates_in;

/// The most digits in a subset of type 3. Its argument then still fits in one paragraph.
const LARGEST_SUBSET: usize = 6;

impl Pattern {
    /// Adds the uses of types 1 to 5.
    pub(super) fn harvest(&self, position: &Position, harvest: &mut Harvest) {
        let geometry = position.geometry();
        if self.guards.len() < 2 {
            let pair = self.guard_pairs().fold(DigitSet::EMPTY, |_, (_, pair)| pair);
            return harvest.add(self, Escape::Lone, candidates_in(position, self.guards, pair));
        }
        if self.extras.len() == 1 {
            let seers = geometry.common_peers(self.guards);
            harvest.add(self, Escape::OneDigit, candidates_in(position, seers, self.extras));
        }
        for house in geometry.houses_holding(self.guards) {
            self.harvest_locked(position, house, harvest);
            if self.extras.len() > 1 {
                self.harvest_naked(position, house, harvest);
                self.harvest_hidden(position, house, harvest);
            }
        }
    }

    fn harvest_locked(&self, position: &Position, house: House, harvest: &mut Harvest) {
        if self.guards.len() != 2 {
            return;
        }
        let shared = self.guard_pairs().fold(position.missing(house), |all, (_, pair)| all & pair);
        for digit in shared.iter().filter(|&digit| position.places_in(house, digit) == self.guards)
        {
            let others = self.guard_pairs().flat_map(|(cell, pair)| {
                (position.candidates(cell) & pair.without(digit)).in_cell(cell)
            });
            harvest.add(self, Escape::Locked { house, digit }, others.collect());
        }
    }

    fn harvest_naked(&self, position: &Position, house: House, harvest: &mut Harvest) {
        let geometry = position.geometry();
        let others = (geometry.cells_of(house) & position.empty_cells()) - self.guards;
        let with_extras = others.iter().map(|cell| {
            (geometry.slot_of(cell, house.kind), (position.candidates(cell) | self.extras).bits())
        });
        for size in self.extras.len()..=others.len().min(LARGEST_SUBSET) {
            let confinement = Confinement::new(with_extras.clone(), size);
            let _ = confinement.each(size - 1, &mut |slots, digits| {
                let cells = geometry.cells_in_slots(house, slots);
                let digits = DigitSet::from_bits(digits);
                // Otherwise the cells are a subset without the guards.
                if position.digits_in(cells).len() == size {
                    let seers = geometry.common_peers(cells | self.guards);
                    let victims = candidates_in(position, seers, digits);
                    harvest.add(self, Escape::Naked(Subset { house, cells, digits }), victims);
                }
                GO_ON
            });
        }
    }

    /// The guards take at most one of the pattern's two digits, and no other digit but extras.
    fn harvest_hidden(&self, position: &Position, house: House, harvest: &mut Harvest) {
        if self.technique == Technique::Bug {
            return;
        }
        let geometry = position.geometry();
        let pair = self.pairs[0].1;
        let guards: Slots = self.guards.iter().map(|c| geometry.slot_of(c, house.kind)).collect();
        let needed =
            pair.iter().fold(Slots::EMPTY, |all, d| all | position.slots(house, d)) - guards;
        let others = position.missing(house) - pair - self.extras;
        let places = others.iter().map(|d| (d.index(), (position.slots(house, d) | needed).bits()));
        // The house's other digits make a naked subset, which is preferred unless it is larger.
        let largest = (position.missing(house).len() - 1) / 2;
        for size in needed.len().max(1) + 1..=largest.min(LARGEST_SUBSET) {
            let _ =
                Confinement::new(places.clone(), size - 1).each(size - 2, &mut |more, slots| {
                    let cells = geometry.cells_in_slots(house, Slots::from_bits(slots) | needed);
                    let digits = pair | DigitSet::from_bits(more.bits());
                    if cells.len() == size - 1 {
                        let victims = candidates_in(position, cells, geometry.digits() - digits);
                        harvest.add(self, Escape::Hidden(Subset { house, cells, digits }), victims);
                    }
                    GO_ON
                });
        }
    }
}
