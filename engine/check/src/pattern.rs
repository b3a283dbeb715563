//! A step's truths on the board, with the questions that shapes ask of them.

use whydoku_words::Label;

use super::board::AuditBoard;
use super::claim::ClaimedStep;
use super::part::Part;
use crate::grid::{Candidate, CellSet, DigitSet, House, HouseKind};

pub(super) struct Pattern<'a> {
    pub board: &'a AuditBoard<'a>,
    pub step: &'a ClaimedStep,
    /// Each truth once.
    pub parts: Vec<&'a Part<'a>>,
    pub placed: Vec<Candidate>,
    pub removed: Vec<Candidate>,
    /// `why` and the short path tell a step on a board where other steps may have thinned its
    /// pattern out, so only the upper bounds of its shape still hold.
    may_be_thinned: bool,
    pub is_variant: bool,
}

pub(super) fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().collect();
    items.sort_unstable();
    items.dedup();
    items
}

pub(super) fn cells_of<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> CellSet {
    candidates.into_iter().map(|candidate| candidate.cell).collect()
}

pub(super) fn digits_of<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> DigitSet {
    candidates.into_iter().map(|candidate| candidate.digit).collect()
}

impl<'a> Pattern<'a> {
    pub fn new(
        board: &'a AuditBoard<'a>,
        step: &'a ClaimedStep,
        parts: &'a [Part<'a>],
        may_be_thinned: bool,
        is_variant: bool,
    ) -> Result<Self, Label> {
        step.place.iter().chain(&step.eliminate).try_for_each(|&it| board.check_open(it))?;
        let [placed, removed] = [&step.place, &step.eliminate].map(|it| distinct(it.clone()));
        let mut parts = Vec::from_iter(parts);
        parts.sort_unstable_by_key(|part| part.truth);
        parts.dedup_by_key(|part| part.truth);
        Ok(Self { board, step, parts, placed, removed, may_be_thinned, is_variant })
    }

    /// A condition that a thinned pattern may have lost.
    pub fn in_full(&self, condition: bool) -> bool {
        condition || self.may_be_thinned
    }

    pub fn options(&self) -> impl Iterator<Item = &Candidate> {
        self.parts.iter().flat_map(|part| &part.options)
    }

    /// The cells that are truths.
    pub fn cells(&self) -> CellSet {
        self.parts.iter().filter_map(|part| part.cell()).collect()
    }

    /// The houses in which truths need a digit, each once.
    pub fn houses(&self) -> Vec<House> {
        distinct(self.parts.iter().filter_map(|part| part.house()))
    }

    /// How many truths need a digit in a house of this kind.
    pub fn houses_of_kind(&self, kind: HouseKind) -> usize {
        self.parts.iter().filter(|part| part.is_in_a(kind)).count()
    }

    /// The houses of one kind in which `cells` lie.
    pub fn houses_through(&self, cells: CellSet, kind: HouseKind) -> Vec<House> {
        distinct(cells.iter().map(|cell| self.board.houses.house_of(cell, kind)))
    }

    /// How many digits the truths have between them.
    pub fn digits(&self) -> usize {
        digits_of(self.options()).len()
    }

    pub fn is_on_one_digit(&self) -> bool {
        digits_of(self.options().chain(&self.removed)).len() == 1
    }

    /// Whether no truth has more than `most` candidates.
    pub fn has_options_up_to(&self, most: usize) -> bool {
        self.parts.iter().all(|part| part.options.len() <= most)
    }

    /// Whether no truth is a single already.
    pub fn has_choices(&self) -> bool {
        self.in_full(self.parts.iter().all(|part| part.options.len() > 1))
    }

    /// Whether so many houses, leaving out `except`, can hold all the `cells`.
    pub fn fit_in(&self, count: usize, cells: CellSet, except: Option<HouseKind>) -> bool {
        let (houses, Some(first)) = (self.board.houses, cells.first()) else { return true };
        let mut own = houses.houses_of(first).into_iter().filter(|it| Some(it.kind) != except);
        count > 0 && own.any(|house| self.fit_in(count - 1, cells - houses.cells_of(house), except))
    }

    /// Into how many groups the `sets` fall, when two of their members may `join` them.
    pub fn groups(
        mut sets: Vec<&[Candidate]>,
        join: impl Fn(Candidate, Candidate) -> bool,
    ) -> usize {
        let mut groups = 0;
        while let Some(first) = sets.pop() {
            groups += 1;
            let mut reached = first.to_vec();
            while let Some(a) = reached.pop() {
                let joined = sets.extract_if(.., |set| set.iter().any(|&b| join(a, b)));
                reached.extend(joined.flatten());
            }
        }
        groups
    }

    /// Whether rivals tie every truth to the conclusions, so that none is there only to count.
    pub fn is_linked(&self) -> bool {
        self.hangs_together(|a, b| a == b || self.board.are_rivals(a, b))
    }

    /// The same for sets of cells, in which a cell need only see another.
    pub fn is_within_sight(&self) -> bool {
        self.hangs_together(|a, b| a.cell == b.cell || self.board.houses.sees(a.cell, b.cell))
    }

    fn hangs_together(&self, join: impl Fn(Candidate, Candidate) -> bool) -> bool {
        // The test takes the square of their number, and so many truths cannot pass for a few.
        const MOST_TESTED: usize = 64;
        let conclusions = [&self.placed[..], &self.removed].concat();
        let sets = self.parts.iter().map(|part| &part.options[..]).chain([&conclusions[..]]);
        self.parts.len() > MOST_TESTED || self.in_full(Self::groups(sets.collect(), join) == 1)
    }
}
