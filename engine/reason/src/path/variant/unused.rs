//! A first, cheap cut of the simplest path: the steps that no later one leans on go.

use crate::grid::{Candidate, CellSet, MAX_SIZE};
use crate::position::Position;
use crate::step::Deduction;

/// Each step that is kept finds its own cells just as it did, so its words stay true. The `open`
/// cells lose all that they did.
pub(super) fn drop_unused(
    start: &Position,
    taken: Vec<Deduction>,
    open: CellSet,
) -> Vec<Deduction> {
    let (model, houses) = (start.model(), start.houses());
    // By digit, the cells that a later step looks at, unless a placed digit clears them first.
    let mut watched = [open; MAX_SIZE];
    let mut kept = Vec::new();
    for step in taken.into_iter().rev() {
        let is_watched = |gone: &Candidate| watched[gone.digit.index()].contains(gone.cell);
        if step.place.is_empty() && !step.eliminate.iter().any(is_watched) {
            continue;
        }
        for &Candidate { cell, digit } in &step.place {
            watched.iter_mut().for_each(|cells| cells.remove(cell));
            watched[digit.index()] -= houses.peers(cell);
        }
        for (cells, only) in step.truths.iter().map(|truth| truth.scope(model)) {
            let digits =
                houses.digits().iter().filter(|&digit| only.is_none_or(|only| only == digit));
            digits.for_each(|digit| watched[digit.index()] |= cells);
        }
        kept.push(step);
    }
    kept.reverse();
    kept
}
