//! What the finders of patterns have in common.

use crate::grid::{Candidate, CellSet, DigitSet, HouseKind};
use crate::position::Position;

/// The order in which people scan.
pub(super) const SCAN_ORDER: [HouseKind; 3] = [HouseKind::Box, HouseKind::Row, HouseKind::Column];

/// The candidates of `cells` that are among `digits`.
pub(super) fn candidates_in(
    position: &Position,
    cells: CellSet,
    digits: DigitSet,
) -> Vec<Candidate> {
    let mut found = Vec::new();
    for digit in digits {
        found.extend((position.places(digit) & cells).holding(digit));
    }
    found
}
