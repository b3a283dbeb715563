//! Showing that an argument's truths cannot all be met on a board.
//!
//! What each truth forces is followed first, which settles most steps. Then come the arguments that
//! no search over digits would find in time: twins, and truths added up. Then each candidate is
//! tried alone, which settles the nested chains, and only then are cases split.

use std::collections::HashMap;

use whydoku_words::{Label, label};

use super::argument::Assertions;
use super::linear::Span;
use super::paths::Paths;
use super::support::Reading;
use super::twins::Twins;
use super::weighing::Weighing;
use crate::board::AuditBoard;
use crate::grid::{Candidate, CellSet, Digit, DigitSet, Houses};

const TOO_HARD: Label = label!(flaw_too_large);
/// The work allowed for a step: some seconds.
const WORK: u64 = 400_000_000;
/// Each removal is weighed by itself, and one tally of a whole board may remove two hundred.
const WEIGHING_WORK: u64 = 3 * WORK;
const MOST_MEMOS: usize = 200_000;

pub(crate) struct RelationRefuter<'a> {
    houses: &'a Houses,
    argument: &'a Assertions,
    readings: Vec<Reading<'a>>,
    paths: Paths,
    /// What a reading made of its cells' digits, both packed, and the digits that it needs.
    memos: HashMap<(usize, u128), Option<(u128, DigitSet)>>,
    /// The digits of the cells of the latest reading.
    kept: Vec<DigitSet>,
    /// How often each cell has had a part in a failure.
    blame: Vec<u32>,
    /// The board of the step, and what is made of it when first needed.
    start: AuditBoard<'a>,
    twins: Option<Box<Twins>>,
    weighing: Option<Option<Weighing>>,
}

impl<'a> RelationRefuter<'a> {
    /// For questions about `board`, or about boards with fewer digits.
    pub fn new(argument: &'a Assertions, board: &AuditBoard<'a>) -> Self {
        let houses = board.houses;
        let readings = argument.relations.iter().map(|r| Reading::new(r, board)).collect();
        let (paths, memos, kept) = Default::default();
        Self {
            houses,
            argument,
            readings,
            paths,
            memos,
            kept,
            blame: vec![1; houses.cells().len()],
            start: board.clone(),
            twins: None,
            weighing: None,
        }
    }

    pub fn is_impossible(&mut self, board: &AuditBoard<'a>) -> Result<bool, Label> {
        let mut board = board.clone();
        if !self.settle(&mut board, self.houses.cells())
            || self.fails_by_twins(&board)
            || self.fails_by_weight(&board)
        {
            return Ok(true);
        }
        self.split(board)
    }

    fn fails_by_twins(&mut self, board: &AuditBoard<'a>) -> bool {
        let Assertions { cells, relations, units, .. } = self.argument;
        if units.is_empty() || self.is_spent() {
            return false;
        }
        self.paths.work += (64 * self.houses.cells().len() * units.len()) as u64;
        let twins = self.twins.get_or_insert_with(|| Box::new(Twins::new(&self.start, relations)));
        twins.clone().refute(board, *cells | board.filled, units)
    }

    fn fails_by_weight(&mut self, board: &AuditBoard<'a>) -> bool {
        if self.weighing.is_none() {
            let (start, Assertions { cells, digits, relations, .. }) =
                (self.start.clone(), self.argument);
            let spans = Vec::from_iter(relations.iter().flat_map(|it| Span::of(it, &start)));
            let mut needs = Vec::from_iter(digits.iter().copied());
            for index in 0..self.readings.len() {
                let (scope, needed) = (self.readings[index].scope, self.fit(index, &start));
                needs.extend(needed.into_iter().flatten().map(|digit| (scope, digit)));
            }
            self.weighing = Some(Weighing::new(&start, *cells, &spans, &needs));
        }
        self.weighing.iter_mut().flatten().any(|weighing| weighing.refutes(board, WEIGHING_WORK))
    }

    fn is_spent(&self) -> bool {
        self.paths.work > WORK
    }

    /// Whether every case of a settled board fails.
    fn split(&mut self, mut board: AuditBoard<'a>) -> Result<bool, Label> {
        loop {
            if !self.probe(&mut board)? {
                return Ok(true);
            }
            if self.is_spent() {
                return Err(TOO_HARD);
            }
            let Some(choice) = self.choose(&board) else { return Ok(false) };
            if let Some(case) = self.supposing(&board, choice)?
                && !self.split(case)?
            {
                return Ok(false);
            }
            if !self.deny(&mut board, choice) {
                return Ok(true);
            }
        }
    }

    /// Removes each candidate that fails by itself, and returns whether the board still stands.
    fn probe(&mut self, board: &mut AuditBoard<'a>) -> Result<bool, Label> {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            let in_cells = self.argument.cells.iter().flat_map(|cell| board.of(cell).in_cell(cell));
            let in_units = self
                .argument
                .digits
                .iter()
                .flat_map(|&(cells, d)| (cells - self.argument.cells).holding(d));
            let mut candidates: Vec<_> = in_cells.chain(in_units).collect();
            candidates.sort_by_key(|candidate| board.of(candidate.cell).len());
            self.paths.work += candidates.len() as u64;
            // What follows from a candidate that stands is left for the next round.
            let mut untried = board.clone();
            for candidate in candidates {
                if !board.is_open(candidate) || !untried.is_open(candidate) {
                    continue;
                }
                if let Some(case) = self.supposing(board, candidate)? {
                    for cell in case.filled - board.filled {
                        untried.digits[cell.index()] -= case.of(cell);
                    }
                } else if self.deny(board, candidate) {
                    has_changed = true;
                } else {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn supposing(
        &mut self,
        board: &AuditBoard<'a>,
        candidate: Candidate,
    ) -> Result<Option<AuditBoard<'a>>, Label> {
        if self.is_spent() {
            return Err(TOO_HARD);
        }
        let mut case = board.clone();
        let changed = case.write(candidate);
        Ok(self.settle(&mut case, changed).then_some(case))
    }

    fn deny(&mut self, board: &mut AuditBoard<'a>, Candidate { cell, digit }: Candidate) -> bool {
        let changed = board.remove(CellSet::of(cell), digit);
        self.settle(board, changed)
    }

    /// A candidate of the unmet truth that has the fewest for the blame that it has had.
    fn choose(&self, board: &AuditBoard<'a>) -> Option<Candidate> {
        let cells = (self.argument.cells - board.filled).iter();
        let cells = cells
            .filter_map(|cell| Some((board.of(cell).len(), board.of(cell).in_cell(cell).next()?)));
        let digits = self.argument.digits.iter().filter_map(|&(cells, digit)| {
            let places =
                Some(board.places(cells, digit)).filter(|places| !places.meets(board.filled))?;
            Some((places.len(), places.holding(digit).max_by_key(|c| self.blame[c.cell.index()])?))
        });
        let promise = |&(count, c): &(usize, Candidate)| {
            16 * u64::from(self.blame[c.cell.index()]) / count as u64
        };
        cells.chain(digits).max_by_key(promise).map(|(_, candidate)| candidate)
    }

    /// Follows a change in some cells as far as it goes, and returns whether the board still stands.
    fn settle(&mut self, board: &mut AuditBoard<'a>, changed: CellSet) -> bool {
        let Err(culprits) = self.follow(board, changed) else { return true };
        for cell in culprits {
            self.blame[cell.index()] = self.blame[cell.index()].saturating_add(1);
        }
        false
    }

    /// Fails with the cells of the truth that cannot be met. With no work left, it stops early.
    fn follow(&mut self, board: &mut AuditBoard<'a>, mut changed: CellSet) -> Result<(), CellSet> {
        while !changed.is_empty() && !self.is_spent() {
            let seen = std::mem::take(&mut changed);
            self.paths.work +=
                (16 + 4 * seen.len() + self.argument.digits.len() + self.readings.len()) as u64;
            for cell in seen & self.argument.cells {
                let digit = board.of(cell).first().ok_or(CellSet::of(cell))?;
                if board.of(cell).len() == 1 && !board.filled.contains(cell) {
                    changed |= board.write(Candidate::new(cell, digit));
                }
            }
            for &(cells, digit) in
                self.argument.digits.iter().filter(|(cells, _)| cells.meets(seen))
            {
                self.paths.work += 8;
                changed |= self.need(board, cells, digit)?;
            }
            for index in 0..self.readings.len() {
                let cells = self.readings[index].scope;
                if (cells.meets(seen) || cells.is_empty()) && !self.is_spent() {
                    let needed = self.fit(index, board).ok_or(cells)?;
                    for (&cell, &kept) in self.readings[index].cells.iter().zip(&self.kept) {
                        if std::mem::replace(&mut board.digits[cell.index()], kept) != kept {
                            changed.insert(cell);
                        }
                    }
                    for digit in needed {
                        changed |= self.need(board, cells, digit)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// One of `cells` holds `digit`. Returns the cells that this changes.
    fn need(
        &self,
        board: &mut AuditBoard<'a>,
        cells: CellSet,
        digit: Digit,
    ) -> Result<CellSet, CellSet> {
        let places = board.places(cells, digit);
        Ok(match places.single() {
            _ if places.is_empty() => return Err(cells),
            _ if places.meets(board.filled) => CellSet::EMPTY,
            Some(cell) => board.write(Candidate::new(cell, digit)),
            None => board.remove(self.houses.common_peers(places), digit),
        })
    }

    /// Narrows one reading's digits into `kept`, and returns those that it needs.
    fn fit(&mut self, index: usize, board: &AuditBoard<'a>) -> Option<DigitSet> {
        let (reading, width) = (&self.readings[index], self.houses.size());
        self.kept.clear();
        self.kept.extend(reading.cells.iter().map(|&cell| board.of(cell)));
        self.paths.work += 16 + self.kept.len() as u64;
        if self.kept.len() * width > u128::BITS as usize {
            return reading.narrow(&mut self.paths, &mut self.kept);
        }
        let pack = |digits: &[DigitSet]| {
            digits.iter().rev().fold(0, |key, digits| key << width | u128::from(digits.bits()))
        };
        if self.memos.len() == MOST_MEMOS {
            self.memos.clear();
        }
        let (mut packed, needed) =
            (*self.memos.entry((index, pack(&self.kept))).or_insert_with(|| {
                let needed = reading.narrow(&mut self.paths, &mut self.kept)?;
                Some((pack(&self.kept), needed))
            }))?;
        for kept in &mut self.kept {
            *kept = DigitSet::from_bits(packed as u16) & self.houses.digits();
            packed >>= width;
        }
        Some(needed)
    }
}
