//! Singles, a sweep of the board at a time: their order does not change a rating.

use crate::grid::{Candidate, DigitSet, House, HouseKind};
use crate::position::Position;
use crate::techniques::patterns::singles::only_place;

/// Places singles until none is left.
pub(crate) fn place_singles(position: &mut Position) {
    let kinds = [HouseKind::Box, HouseKind::Row, HouseKind::Column];
    while place_naked(position) || kinds.into_iter().any(|kind| place_hidden(position, kind)) {}
}

pub(super) fn fill_houses(position: &mut Position) -> bool {
    let mut placed = false;
    for &house in position.geometry().houses() {
        if position.missing(house).single().is_some() {
            placed |= place_in(position, house, position.missing(house));
        }
    }
    placed
}

pub(super) fn place_hidden(position: &mut Position, kind: HouseKind) -> bool {
    let mut placed = false;
    for &house in position.geometry().houses_of_kind(kind) {
        placed |= place_in(position, house, position.missing(house));
    }
    placed
}

pub(super) fn place_naked(position: &mut Position) -> bool {
    let mut placed = false;
    for cell in position.empty_cells() {
        if let Some(digit) = position.candidates(cell).single() {
            position.place(Candidate::new(cell, digit));
            placed = true;
        }
    }
    placed
}

fn place_in(position: &mut Position, house: House, digits: DigitSet) -> bool {
    let mut placed = false;
    for digit in digits {
        if let Some(single) = only_place(position, house, digit) {
            position.place(single);
            placed = true;
        }
    }
    placed
}
