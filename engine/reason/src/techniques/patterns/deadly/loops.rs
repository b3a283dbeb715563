//! Deadly patterns of any number of cells that all have the same two digits.

use super::pattern::{Harvest, Pattern};
use crate::catalogue::Technique;
use crate::grid::{Cell, CellSet, DigitSet, House, HouseKind, MAX_SIZE};
use crate::position::Position;
use crate::techniques::{Budget, Findings, Flow, GO_ON};

/// Loops of six cells or more.
pub(crate) fn find(position: &Position, findings: &mut Findings<'_>) -> Flow {
    find_from(6, position, findings)
}

/// Loops and rectangles alike, as the rating scale has them: types 1 to 5, no candidate missing.
pub(crate) fn find_with_rectangles(position: &Position, findings: &mut Findings<'_>) -> Flow {
    find_from(4, position, findings)
}

fn find_from(shortest: usize, position: &Position, findings: &mut Findings<'_>) -> Flow {
    let mut harvest = Harvest::default();
    let bivalue = position.cells_with(2);
    let mut passed = CellSet::EMPTY;
    for start in bivalue {
        let pair = position.candidates(start);
        // Each loop once: from its first cell that is no guard.
        let pool = pair.iter().fold(position.empty_cells(), |all, d| all & position.places(d));
        let (pool, budget) = (pool - passed, &mut *findings.budget);
        let mut search = LoopWalk { position, pair, pool, shortest, budget, harvest: &mut harvest };
        search.add(Loop::default(), start, 0)?;
        passed.insert(start);
    }
    harvest.report(findings)
}

/// Cells in two colours, one for each digit.
#[derive(Clone, Copy, Default)]
struct Loop {
    cells: CellSet,
    /// By colour, a bit for each house that has a cell of it.
    houses: [u64; 2],
    guards: CellSet,
    extras: DigitSet,
}

struct LoopWalk<'a> {
    position: &'a Position,
    pair: DigitSet,
    pool: CellSet,
    shortest: usize,
    budget: &'a mut Budget,
    harvest: &'a mut Harvest,
}

impl LoopWalk<'_> {
    /// Adds `cell`, then each possible partner in a house that has only one colour so far.
    fn add(&mut self, mut grown: Loop, cell: Cell, colour: usize) -> Flow {
        self.budget.spend(1)?;
        let geometry = self.position.geometry();
        let houses = geometry.houses_of(cell).iter().fold(0, |bits, house| bits | 1 << house.id());
        if grown.houses[colour] & houses != 0 {
            return GO_ON;
        }
        grown.houses[colour] |= houses;
        grown.cells.insert(cell);
        let extras = self.position.candidates(cell) - self.pair;
        if !extras.is_empty() {
            grown.guards.insert(cell);
            grown.extras |= extras;
            if !self.is_usable(&grown) {
                return GO_ON;
            }
        }
        let open = grown.houses[0] ^ grown.houses[1];
        if open == 0 {
            self.close(grown.cells);
            return GO_ON;
        }
        let id = open.trailing_zeros() as usize;
        let kind = [HouseKind::Row, HouseKind::Column, HouseKind::Box][id / MAX_SIZE];
        let partners = geometry.cells_of(House::new(kind, id % MAX_SIZE)) & self.pool;
        let lacking = (grown.houses[0] >> id & 1) as usize;
        (partners - grown.cells).iter().try_for_each(|partner| self.add(grown, partner, lacking))
    }

    /// Whether any use of an escape could still apply to these guards.
    fn is_usable(&self, grown: &Loop) -> bool {
        let geometry = self.position.geometry();
        let are_seen =
            |digit| geometry.common_peers(grown.guards).meets(self.position.places(digit));
        grown.guards.single().is_some()
            || grown.guards.pair().is_some_and(|(first, second)| geometry.sees(first, second))
            || grown.extras.single().is_some_and(are_seen)
    }

    fn close(&mut self, cells: CellSet) {
        let (technique, tenths) = match cells.len() {
            length if length < self.shortest => return,
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let pairs = cells.iter().map(|cell| (cell, self.pair)).collect();
        Pattern::new(self.position, technique, tenths, pairs).harvest(self.position, self.harvest);
    }
}
