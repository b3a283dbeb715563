//! Refuting by which cells hold the same digit, whichever it is. A search would have to show each
//! such fact again for every digit.

use super::linear::{Span, value};
use crate::board::AuditBoard;
use crate::grid::{Cell, CellSet, DigitSet, MAX_CELLS};
use crate::rules::Relation;

/// By cell, those that hold its digit and those that do not.
#[derive(Clone)]
pub(super) struct Twins {
    same: [CellSet; MAX_CELLS],
    apart: [CellSet; MAX_CELLS],
}

/// The two open cells of a relation, if it says that they are equal.
pub(crate) fn equal_cells(relation: &Relation, board: &AuditBoard<'_>) -> Vec<[Cell; 2]> {
    let pair = |Span { terms, ends }| {
        let (filled, open): (Vec<_>, Vec<_>) =
            terms.into_iter().partition(|it| board.filled.contains(it.0));
        let share = |(cell, weight): (Cell, i32)| Some(weight * value(board.of(cell).first()?));
        let placed = filled.into_iter().map(share).sum::<Option<i32>>()?;
        let [(a, one), (b, other)] = open[..] else { return None };
        (one == -other && ends == [placed; 2]).then_some([a, b])
    };
    Span::of(relation, board).into_iter().filter_map(pair).collect()
}

impl Twins {
    pub fn new(board: &AuditBoard<'_>, relations: &[Relation]) -> Self {
        let mut twins =
            Self { same: [CellSet::EMPTY; MAX_CELLS], apart: [CellSet::EMPTY; MAX_CELLS] };
        for cell in board.houses.cells() {
            (twins.same[cell.index()], twins.apart[cell.index()]) =
                (CellSet::of(cell), board.houses.peers(cell));
        }
        for relation in relations {
            for [a, b] in equal_cells(relation, board) {
                twins.join(a, b);
            }
            for [a, b] in relation.unequal_pairs(board.houses) {
                twins.part(twins.same[a.index()], twins.same[b.index()]);
            }
        }
        twins
    }

    fn join(&mut self, a: Cell, b: Cell) {
        let same = self.same[a.index()] | self.same[b.index()];
        same.iter().for_each(|cell| self.same[cell.index()] = same);
        self.part(same, self.apart[a.index()] | self.apart[b.index()]);
    }

    /// Each set is of whole classes of twins.
    fn part(&mut self, one: CellSet, other: CellSet) {
        one.iter().for_each(|cell| self.apart[cell.index()] |= other);
        other.iter().for_each(|cell| self.apart[cell.index()] |= one);
    }

    /// Whether one of `cells`, which all hold a digit, has none that can be in each of the `units`.
    pub fn refute(mut self, board: &AuditBoard<'_>, cells: CellSet, units: &[CellSet]) -> bool {
        let mut digits = board.digits;
        let digits_in = |digits: &[DigitSet], cells: CellSet| {
            cells.iter().fold(DigitSet::EMPTY, |all, cell| all | digits[cell.index()])
        };
        loop {
            let before = (digits, self.same, self.apart);
            for (cell, &unit) in
                board.houses.cells().iter().flat_map(|it| units.iter().map(move |unit| (it, unit)))
            {
                let (at, has_a_digit) = (cell.index(), cells.contains(cell));
                let shares = |other: &Cell| digits[other.index()].meets(digits[at]);
                let places: CellSet = (unit - self.apart[at]).iter().filter(shares).collect();
                digits[at] = self.same[at]
                    .iter()
                    .fold(digits_in(&digits, places), |all, it| all & digits[it.index()]);
                if has_a_digit && digits[at].is_empty() {
                    return true;
                }
                match places.single() {
                    Some(twin) if has_a_digit && !self.same[at].contains(twin) => {
                        self.join(cell, twin)
                    }
                    _ => {}
                }
                let rivals = places
                    .iter()
                    .fold(board.houses.cells(), |all, it| all & self.apart[it.index()]);
                if !rivals.is_subset(self.apart[at]) {
                    self.part(self.same[at], rivals);
                }
            }
            if before == (digits, self.same, self.apart) {
                return false;
            }
        }
    }
}
