//! A plain, slow solver for any rules: it tries each digit of the cell that has the fewest.

use crate::grid::{Candidate, DigitSet, Grid};
use crate::position::Position;

/// Counts solutions up to `limit`, and returns the first `keep` of them.
pub(super) fn search(position: &Position, limit: u64, keep: usize) -> (u64, Vec<Grid>) {
    let (mut count, mut kept) = (0, Vec::new());
    let mut open = if position.has_clash() { Vec::new() } else { vec![position.clone()] };
    while let Some(mut position) = open.pop().filter(|_| count < limit) {
        if !prune(&mut position) {
            continue;
        }
        let cells = position.empty_cells().iter();
        let Some(cell) = cells.min_by_key(|&cell| position.candidates(cell).len()) else {
            count += 1;
            kept.extend((kept.len() < keep).then(|| position.grid().clone()));
            continue;
        };
        for candidate in position.candidates(cell).in_cell(cell) {
            let mut next = position.clone();
            next.place(candidate);
            open.push(next);
        }
    }
    (count, kept)
}

/// Removes the candidates that a relation refuses outright. False if one cannot hold at all.
fn prune(position: &mut Position) -> bool {
    let model = position.model().clone();
    for relation in model.constraints().iter().flat_map(|constraint| &constraint.relations) {
        if !relation.may_hold(|cell| position.options(cell)) {
            return false;
        }
        for cell in relation.cells() {
            for digit in position.candidates(cell) {
                let supposing =
                    |c| if c == cell { DigitSet::of(digit) } else { position.options(c) };
                if !relation.may_hold(supposing) {
                    position.eliminate(Candidate::new(cell, digit));
                }
            }
        }
    }
    true
}
