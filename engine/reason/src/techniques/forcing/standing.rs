//! Reading an argument forwards: which of its lines still stand, and what each rests on.

use crate::grid::{Candidate, CellSet, DigitSet};
use crate::implications::{Cover, Inference, open_slots};
use crate::position::Position;

pub(super) struct Standing<'a> {
    pub position: &'a Position,
    pub cover: &'a Cover,
    /// All the lines read so far.
    pub lines: Vec<Inference>,
    /// Which of them are under suppositions that are still open.
    open: Vec<usize>,
    /// Where in `open` each of those suppositions is.
    suppositions: Vec<usize>,
}

impl<'a> Standing<'a> {
    pub fn new(position: &'a Position) -> Self {
        let (lines, open, suppositions) = Default::default();
        Self { position, cover: position.model().cover(), lines, open, suppositions }
    }

    pub fn read(&mut self, line: Inference) {
        match line {
            Inference::Suppose(_) | Inference::Among(..) => self.suppositions.push(self.open.len()),
            Inference::Refuted(..) => self.open.truncate(self.suppositions.pop().unwrap_or(0)),
            _ => {}
        }
        self.open.push(self.lines.len());
        self.lines.push(line);
    }

    /// How many suppositions are open.
    pub fn depth(&self) -> u8 {
        self.suppositions.len() as u8
    }

    pub fn iter(&self) -> impl Iterator<Item = &Inference> {
        self.open.iter().map(|&at| &self.lines[at])
    }

    /// The candidates that are supposed, or follow.
    pub fn ons(&self) -> impl Iterator<Item = Candidate> {
        self.iter().filter_map(Inference::placed).map(|on| self.cover.candidate(on))
    }

    /// The latest line that rules a candidate out.
    pub fn cause(&self, off: Candidate) -> Option<usize> {
        let mark = self.cover.mark(off);
        self.open.iter().copied().rfind(|&at| self.lines[at].rules_out(self.cover, mark))
    }

    /// The candidates of a line's truths that must be off.
    pub fn premises(&self, line: &Inference) -> Vec<Candidate> {
        let (cover, (truths, kept)) = (self.cover, line.bases(self.cover));
        let open = |truth| open_slots(cover, self.position, truth).unwrap_or_default();
        let marks = truths.iter().flat_map(|&truth| cover.members(truth, open(truth) - kept));
        marks.map(|mark| cover.candidate(mark)).collect()
    }

    /// The candidates that a line leaves standing, from which its arrows start.
    pub fn kept(&self, line: &Inference) -> Vec<Candidate> {
        let (cover, (truths, kept)) = (self.cover, line.bases(self.cover));
        let marks = truths.iter().flat_map(|&truth| cover.members(truth, kept));
        let placed = line.placed().filter(|_| truths.is_empty());
        marks.chain(placed).map(|mark| cover.candidate(mark)).collect()
    }
}

pub(super) fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}

pub(super) fn digits_of(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}
