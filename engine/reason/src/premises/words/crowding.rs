//! Why cells that share out some digits cannot do so in some way: a few of the cells have as many
//! digits between them, or a few of the digits as many places. With fewer, they cannot at all.

use super::teller::{PremiseTeller, Remark, classes};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::premises::marks::Marks;
use crate::prose::{Arg, Message, message};

#[derive(Clone, PartialEq)]
pub(super) struct Crowd {
    pub cells: CellSet,
    /// A digit that is needed twice comes twice.
    pub digits: Vec<Digit>,
    /// Whether it is the digits that have nowhere else to go.
    is_hidden: bool,
}

/// The subsets of `items`, the smallest first.
fn subsets<T: Copy>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let mut masks = Vec::from_iter(1..1_u32 << items.len());
    masks.sort_by_key(|mask| mask.count_ones());
    let members = |mask: u32| (0..items.len()).filter(move |at| mask >> at & 1 == 1);
    masks.into_iter().map(move |mask| members(mask).map(|at| items[at]).collect())
}

/// The crowds among `cells`, the smallest first, where they all differ within `allowed`, and
/// include the digits `needed`.
pub(super) fn crowds(
    cells: CellSet,
    marks: &Marks,
    allowed: Option<DigitSet>,
    needed: &[Digit],
) -> Vec<Crowd> {
    let members: Vec<Cell> = cells.iter().filter(|_| allowed.is_some()).collect();
    let naked = subsets(&members).filter_map(|some| {
        let cells: CellSet = some.into_iter().collect();
        let digits = Vec::from_iter(marks.digits_in(cells) & allowed?);
        (digits.len() <= cells.len()).then_some(Crowd { cells, digits, is_hidden: false })
    });
    let hidden = subsets(needed).filter_map(|digits| {
        let cells: CellSet = digits.iter().flat_map(|&digit| marks.places(cells, digit)).collect();
        (cells.len() <= digits.len()).then_some(Crowd { cells, digits, is_hidden: true })
    });
    let mut crowds = Vec::from_iter(naked.chain(hidden));
    crowds.sort_by_key(|crowd| crowd.cells.len().max(crowd.digits.len()));
    crowds
}

/// The smallest of them that cannot be.
pub(super) fn shortage(crowds: Vec<Crowd>) -> Option<Crowd> {
    crowds.into_iter().find(|crowd| crowd.cells.len() != crowd.digits.len())
}

/// Takes from `lost` what a few of the `crowds` rule out, and returns those.
pub(super) fn cover(crowds: Vec<Crowd>, lost: &mut Vec<Candidate>) -> Vec<Crowd> {
    let is_needed = |crowd: &Crowd| lost.extract_if(.., |it| crowd.rules_out(*it)).count() > 0;
    crowds.into_iter().filter(is_needed).collect()
}

impl Crowd {
    fn rules_out(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.cells.contains(cell) == self.is_hidden
            && self.digits.contains(&digit) != self.is_hidden
    }

    pub fn clause(&self, marks: &Marks) -> Message {
        let (cells, digits) = (self.cells, &self.digits);
        match (self.is_hidden, cells.len() == digits.len()) {
            (true, _) => message!(crowd_hidden, cells, digits),
            (false, false) => message!(crowd_short, cells, digits),
            (false, true) if cells.meets(marks.open) => message!(crowd_naked, cells, digits),
            (false, true) => message!(crowd_placed, cells, digits),
        }
    }
}

impl PremiseTeller<'_> {
    /// Why `cells`, which hold one of `sets`, lose some candidates that a set has.
    pub(super) fn crowd_out(
        &self,
        cells: CellSet,
        sets: &[DigitSet],
        name: impl Fn(DigitSet) -> Message,
        marks: &Marks,
        mut lost: Vec<Candidate>,
    ) -> Vec<Remark> {
        let any: DigitSet = sets.iter().copied().flatten().collect();
        let every = Vec::from_iter(sets.iter().fold(any, |every, &set| every & set));
        lost.retain(|gone| any.contains(gone.digit));
        if lost.is_empty() {
            return Vec::new();
        }
        let general = cover(crowds(cells, marks, Some(any), &every), &mut lost);
        let mut remarks = Vec::from_iter(self.crowded(&general, marks));
        let takes_one = |cell: &Cell| sets.iter().all(|&set| (marks[*cell] & set).len() == 1);
        for cell in cells.iter().filter(|_| sets.len() > 2).filter(takes_one) {
            let digits = marks[cell] & any;
            if lost.extract_if(.., |it| it.cell != cell && digits.contains(it.digit)).count() > 0 {
                remarks
                    .push(self.saying(CellSet::of(cell), message!(crowd_takes_one, cell, digits)));
            }
        }
        let mut special = Vec::new();
        for &set in sets {
            let mut own = Vec::from_iter(lost.iter().copied().filter(|it| set.contains(it.digit)));
            if !own.is_empty() {
                let found = cover(crowds(cells, marks, Some(set), &Vec::from_iter(set)), &mut own);
                special.extend(found.into_iter().map(|crowd| (set, crowd)));
            }
        }
        for (crowd, cases) in classes::<_, _, Vec<_>>(&special, |case| &case.1) {
            let sets = Arg::from_iter(cases.iter().map(|case| name(case.0)));
            let sentence = message!(crowd_in_sets, sets, fact = crowd.clause(marks));
            remarks.push(self.saying(crowd.cells, sentence));
        }
        remarks
    }

    /// One sentence with all of some crowds, if there are any.
    pub(super) fn crowded(&self, crowds: &[Crowd], marks: &Marks) -> Option<Remark> {
        let options = Arg::from_iter(crowds.iter().map(|crowd| crowd.clause(marks)));
        (!crowds.is_empty()).then(|| self.note(message!(options_listed, options)))
    }
}
