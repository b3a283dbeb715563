//! Cells that all see each other, and have too few digits between them.

use crate::grid::{CellSet, DigitSet, Houses};
use crate::premises::Marks;

const LARGEST: usize = 4;

/// The smallest crowd `among` some cells that takes in one of `seeds`.
pub(super) fn find(
    houses: &Houses,
    marks: &Marks,
    seeds: CellSet,
    among: CellSet,
) -> Option<CellSet> {
    let fewest = seeds.iter().map(|cell| marks[cell].len()).min()?;
    (fewest + 1..=LARGEST).find_map(|size| {
        let mut among: CellSet = among.iter().filter(|&cell| marks[cell].len() < size).collect();
        (seeds & among).iter().find_map(|seed| {
            among.remove(seed);
            let crowd = (CellSet::of(seed), marks[seed]);
            grow(houses, marks, size, crowd, among & houses.peers(seed))
        })
    })
}

fn grow(
    houses: &Houses,
    marks: &Marks,
    size: usize,
    (cells, digits): (CellSet, DigitSet),
    mut among: CellSet,
) -> Option<CellSet> {
    if cells.len() == size {
        return Some(cells);
    }
    among.iter().find_map(|next| {
        among.remove(next);
        let digits = Some(digits | marks[next]).filter(|digits| digits.len() < size)?;
        grow(houses, marks, size, (cells.with(next), digits), among & houses.peers(next))
    })
}
