//! A board under suppositions, and the singles that follow on it.

use super::inference::Inference;
use crate::grid::cover::{CELL, Cover, MAX_TRUTHS, TruthId, table};
use crate::grid::{CandidateId, Cell, DigitSet, Grid, MAX_CANDIDATES, MAX_CELLS, Slots};
use crate::position::Position;

/// Two bits above the slots, set in a truth that is met, so that it never looks short of marks.
const MET: u32 = 0b11 << 16;
/// A truth is queued at most twice: with one mark left, and with none.
const QUEUE: usize = 4 * MAX_TRUTHS;

/// A position under suppositions, with the inferences made and what each turned off.
pub(crate) struct Implications<'a> {
    pub cover: &'a Cover,
    /// Marks turned off or looked at since the caller last took this count.
    pub work: u64,
    pub(super) touched: Touched,
    start: Snapshot,
    left: Box<[u32; MAX_TRUTHS]>,
    /// By cell, the digit last placed there.
    placed: [Slots; MAX_CELLS],
    trail: Vec<Inference>,
    offs: Vec<CandidateId>,
    /// For a mark that is off, where in the trail it was first ruled out.
    causes: Box<[u16; MAX_CANDIDATES]>,
    queue: Box<[TruthId; QUEUE]>,
    head: usize,
    tail: usize,
}

/// Room to list the truths that may have become the base of a pattern.
#[derive(Default)]
pub(super) struct Touched {
    pub truths: Vec<TruthId>,
    pub is_listed: Vec<bool>,
}

/// A state to come back to. Inferences that were queued are not part of it.
#[derive(Clone)]
pub(crate) struct Snapshot {
    left: Vec<u32>,
    pub trail: usize,
    pub offs: usize,
}

impl Snapshot {
    #[inline]
    pub fn left(&self, truth: TruthId) -> Slots {
        Slots::from_bits(self.left[truth.index()] as u16)
    }
}

/// Whether there are exactly two; quicker than counting where the CPU cannot count bits.
#[inline]
pub(crate) fn is_two(slots: Slots) -> bool {
    let rest = slots.bits() & slots.bits().wrapping_sub(1);
    (rest != 0) & (rest & rest.wrapping_sub(1) == 0)
}

/// The slots of a truth that are candidates in `position`; `None` if a digit meets it already.
#[inline]
pub(crate) fn open_slots(cover: &Cover, position: &Position, truth: TruthId) -> Option<Slots> {
    if let Some((house, digit)) = cover.house(truth) {
        return position.missing(house).contains(digit).then(|| position.slots(house, digit));
    }
    let cell = truth.cell();
    position.value(cell).is_none().then(|| Slots::from_bits(position.candidates(cell).bits()))
}

impl<'a> Implications<'a> {
    pub fn new(position: &'a Position) -> Self {
        let cover = position.model().cover();
        let bits = |truth| open_slots(cover, position, truth).map_or(MET, |s| s.bits().into());
        let start = Snapshot { left: cover.truths().map(bits).collect(), trail: 0, offs: 0 };
        let mut left = table(MET);
        left[..start.left.len()].copy_from_slice(&start.left);
        Self {
            cover,
            work: cover.truth_count() as u64,
            touched: Touched::default(),
            start,
            left,
            placed: [Slots::EMPTY; MAX_CELLS],
            trail: Vec::with_capacity(64),
            offs: Vec::with_capacity(256),
            causes: table(0),
            queue: table(TruthId::default()),
            head: 0,
            tail: 0,
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let left = self.left[..self.cover.truth_count()].to_vec();
        Snapshot { left, trail: self.trail.len(), offs: self.offs.len() }
    }

    /// Takes back everything inferred since the snapshot.
    #[inline]
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.left[..snapshot.left.len()].copy_from_slice(&snapshot.left);
        self.forget(snapshot.trail, snapshot.offs);
    }

    /// Takes back every supposition.
    #[inline]
    pub fn reset(&mut self) {
        self.left[..self.start.left.len()].copy_from_slice(&self.start.left);
        self.forget(0, 0);
    }

    #[inline]
    fn forget(&mut self, trail: usize, offs: usize) {
        self.work += (self.offs.len() - offs) as u64 / 2 + 2;
        self.trail.truncate(trail);
        self.offs.truncate(offs);
        (self.head, self.tail) = (0, 0);
    }

    /// The slots of a truth whose marks are neither on nor off.
    #[inline]
    pub fn left(&self, truth: TruthId) -> Slots {
        Slots::from_bits(self.left[truth.index()] as u16)
    }

    #[inline]
    pub fn is_met(&self, truth: TruthId) -> bool {
        self.left[truth.index()] >= MET
    }

    #[inline]
    pub fn is_open(&self, mark: CandidateId) -> bool {
        let seat = self.cover.seats(mark)[CELL];
        self.left(seat.truth).meets(seat.slot)
    }

    /// The digits left to a cell that was empty at the start, or the one placed there since.
    #[inline]
    pub fn options(&self, cell: Cell) -> DigitSet {
        let left = self.left[4 * cell.index()];
        DigitSet::from_bits(if left < MET { left as u16 } else { self.placed[cell.index()].bits() })
    }

    /// The marks that are neither on nor off.
    pub fn open_marks(&self) -> Vec<CandidateId> {
        let cells = self.cover.truths().step_by(4);
        cells.flat_map(|cell| self.cover.members(cell, self.left(cell))).collect()
    }

    /// By mark, what it is worth to be rid of it: the more, the fewer rivals it has.
    pub fn worths(&self) -> Vec<u16> {
        /// The worth of one of a truth's two marks. One of `n + 1` is worth an `n`th of it.
        const WHOLE: u32 = 120;
        let mut worths = vec![0; self.cover.mark_count()];
        for mark in self.open_marks() {
            let others = |truth| (self.left(truth).len() as u32).max(2) - 1;
            let seats = self.cover.seats(mark).iter();
            worths[mark.index()] = seats.map(|seat| WHOLE / others(seat.truth)).sum::<u32>() as u16;
        }
        worths
    }

    /// The open marks that none of these solutions has.
    pub fn false_marks(&self, solutions: &[Grid]) -> Vec<CandidateId> {
        let mut marks = self.open_marks();
        marks.retain(|&mark| {
            let candidate = self.cover.candidate(mark);
            solutions.iter().all(|solution| solution.get(candidate.cell) != Some(candidate.digit))
        });
        marks
    }

    #[inline]
    pub fn trail(&self) -> &[Inference] {
        &self.trail
    }

    /// The marks turned off, in order.
    #[inline]
    pub fn offs(&self) -> &[CandidateId] {
        &self.offs
    }

    /// Where in the trail a mark that is off was first ruled out.
    #[inline]
    pub fn cause(&self, off: CandidateId) -> usize {
        self.causes[off.index()].into()
    }

    /// Visits the marks of an inference's own truths that must be off for it to hold.
    #[inline]
    pub fn for_each_premise(&self, inference: &Inference, mut visit: impl FnMut(CandidateId)) {
        let (truths, kept) = inference.bases(self.cover);
        for &truth in truths {
            self.cover.members(truth, self.start.left(truth) - kept).for_each(&mut visit);
        }
    }

    /// Adds an inference to the trail and turns off what it rules out.
    #[inline]
    pub fn apply(&mut self, inference: Inference) {
        match inference {
            Inference::Suppose(mark) | Inference::Single(_, mark) | Inference::Placed(_, mark) => {
                self.turn_on(mark)
            }
            Inference::Among(first, digits) => {
                let cell = self.cover.seats(first)[CELL].truth;
                self.turn_off_all(cell, self.left(cell) - digits)
            }
            Inference::Deny(mark) | Inference::Refuted(mark, _) => self.turn_off(mark),
            Inference::Pattern(pattern) => {
                for &truth in &pattern.covers[..pattern.size()] {
                    self.turn_off_all(truth, self.left(truth) - pattern.spared);
                }
            }
            Inference::Struck(_, cell, lost) => self.turn_off_all(cell, self.left(cell) & lost),
            Inference::Clash(_) | Inference::Broken(_) => {}
        }
        self.trail.push(inference);
    }

    #[inline]
    fn turn_on(&mut self, mark: CandidateId) {
        let seats = self.cover.seats(mark);
        for seat in seats {
            let left = &mut self.left[seat.truth.index()];
            *left = (*left | MET) & !u32::from(seat.slot.bits());
        }
        for seat in seats {
            self.turn_off_all(seat.truth, self.left(seat.truth));
        }
        self.placed[seats[CELL].truth.cell().index()] = seats[CELL].slot;
        for &rival in self.cover.distant_rivals(mark) {
            if self.is_open(rival) {
                self.turn_off(rival);
            }
        }
    }

    #[inline]
    fn turn_off_all(&mut self, truth: TruthId, slots: Slots) {
        self.cover.members(truth, slots).for_each(|mark| self.turn_off(mark));
    }

    #[inline]
    fn turn_off(&mut self, mark: CandidateId) {
        self.causes[mark.index()] = self.trail.len() as u16;
        self.offs.push(mark);
        let mut tail = self.tail;
        for seat in self.cover.seats(mark) {
            let left = self.left[seat.truth.index()] & !u32::from(seat.slot.bits());
            self.left[seat.truth.index()] = left;
            // Written always and kept sometimes, since a branch here cannot be predicted.
            self.queue[tail % QUEUE] = seat.truth;
            tail += usize::from(left & left.wrapping_sub(1) == 0);
        }
        self.tail = tail;
    }

    /// The next single or clash that has come up, oldest first.
    #[inline]
    pub fn next_forced(&mut self) -> Option<Inference> {
        while self.head < self.tail {
            let truth = self.queue[self.head % QUEUE];
            self.head += 1;
            if let Some(inference) = self.forced(truth) {
                return Some(inference);
            }
        }
        None
    }

    /// What follows from a truth that has at most one mark left, unless it is met.
    #[inline]
    pub fn forced(&self, truth: TruthId) -> Option<Inference> {
        (!self.is_met(truth)).then(|| match self.left(truth).first() {
            Some(slot) => Inference::Single(truth, self.cover.member(truth, slot)),
            None => Inference::Clash(truth),
        })
    }

    /// Makes the singles that are `allowed`, breadth first, and returns the truth that runs out.
    #[inline]
    pub fn follow(&mut self, allowed: impl Fn(Inference) -> bool) -> Option<TruthId> {
        while let Some(inference) = self.next_forced() {
            match inference {
                _ if !allowed(inference) => {}
                Inference::Clash(truth) => return Some(truth),
                _ => self.apply(inference),
            }
        }
        None
    }

    pub fn follow_singles(&mut self) -> Option<TruthId> {
        self.follow(|_| true)
    }

    /// Follows only the truths that had two marks at `base`, until one that `may_clash` runs out.
    pub fn follow_links(
        &mut self,
        base: &Snapshot,
        may_clash: &dyn Fn(TruthId) -> bool,
    ) -> Option<TruthId> {
        self.follow(|inference| match inference {
            Inference::Single(truth, _) => is_two(base.left(truth)),
            Inference::Clash(truth) => may_clash(truth),
            _ => false,
        })
    }

    /// Follows only the places of the digit of `mark`.
    pub fn follow_digit(&mut self, mark: CandidateId) -> Option<TruthId> {
        let cover = self.cover;
        let digit = cover.seats(mark)[CELL].slot;
        self.follow(|inference| {
            let (Inference::Single(truth, _) | Inference::Clash(truth)) = inference else {
                return false;
            };
            truth.kind() != CELL && cover.seats(cover.member(truth, 0))[CELL].slot == digit
        })
    }
}
