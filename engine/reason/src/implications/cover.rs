//! The board as an exact cover: every truth holds exactly one of its marks.
//!
//! Seen this way, a naked and a hidden single are one rule, and so are pointing and claiming, and
//! a naked pair, a hidden pair and an X-Wing.

use std::sync::OnceLock;

use crate::grid::{
    Candidate, CandidateId, Cell, Digit, Geometry, House, HouseKind, MAX_CANDIDATES, MAX_CELLS,
    MAX_SIZE, Slots,
};
use crate::position::Position;
use crate::step::Truth;

pub(crate) const MAX_TRUTHS: usize = 4 * MAX_CELLS;

/// The kinds of truth, which also index a mark's four seats.
pub(crate) const CELL: usize = 0;
pub(crate) const ROW: usize = 1;
pub(crate) const COLUMN: usize = 2;
pub(crate) const BOX: usize = 3;

/// A truth, numbered `4 * cell` or `4 * (house * size + digit) + kind`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TruthId(u16);

impl TruthId {
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % MAX_TRUTHS
    }

    #[inline]
    pub fn kind(self) -> usize {
        usize::from(self.0) % 4
    }
}

/// Where a mark sits in one of its truths.
#[derive(Clone, Copy, Default)]
pub(crate) struct Seat {
    pub truth: TruthId,
    pub slot: Slots,
}

/// Which marks lie in which truths, on a board of one size.
pub(crate) struct Cover {
    geometry: Geometry,
    seats: Box<[[Seat; 4]; MAX_CANDIDATES]>,
    members: Box<[[CandidateId; MAX_SIZE]; MAX_TRUTHS]>,
    /// By two kinds of house and a slot of the first: the slots that the same second house holds.
    overlaps: [[[Slots; MAX_SIZE]; 4]; 4],
}

/// A table on the heap, since a wasm stack is small.
pub(crate) fn table<T: Copy, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}

impl Cover {
    pub fn of(geometry: Geometry) -> &'static Self {
        static COVERS: [OnceLock<Cover>; 5] = [const { OnceLock::new() }; 5];
        let shape = Geometry::SIZES.iter().take_while(|&&size| size < geometry.size()).count();
        COVERS[shape].get_or_init(|| Self::new(geometry))
    }

    fn new(geometry: Geometry) -> Self {
        let mut cover = Self {
            geometry,
            seats: table(Default::default()),
            members: table(Default::default()),
            overlaps: Default::default(),
        };
        for cell in geometry.cells() {
            geometry.digits().in_cell(cell).for_each(|candidate| cover.seat(candidate));
        }
        for (kind, other) in [(ROW, BOX), (COLUMN, BOX), (BOX, ROW), (BOX, COLUMN)] {
            let marks = &cover.members[kind][..geometry.size()];
            let crossing = |slot: usize| cover.seats[marks[slot].index()][other].truth;
            for slot in 0..marks.len() {
                let shared = (0..marks.len()).filter(|&s| crossing(s) == crossing(slot)).collect();
                cover.overlaps[kind][other][slot] = shared;
            }
        }
        cover
    }

    fn seat(&mut self, candidate: Candidate) {
        let (Candidate { cell, digit }, geometry) = (candidate, self.geometry);
        let [row, column, block] = geometry.houses_of(cell).map(|house| {
            let number = usize::from(house.index) * geometry.size() + digit.index();
            (number, geometry.slot_of(cell, house.kind))
        });
        let mark = self.mark(candidate);
        let places = [(cell.index(), digit.index()), row, column, block];
        for (kind, (number, slot)) in places.into_iter().enumerate() {
            let truth = TruthId((4 * number + kind) as u16);
            self.seats[mark.index()][kind] = Seat { truth, slot: Slots::of(slot) };
            self.members[truth.index()][slot] = mark;
        }
    }

    pub fn mark(&self, candidate: Candidate) -> CandidateId {
        self.geometry.id_of(candidate)
    }

    pub fn candidate(&self, mark: CandidateId) -> Candidate {
        self.geometry.candidate(mark)
    }

    pub fn mark_count(&self) -> usize {
        self.geometry.candidate_count()
    }

    pub fn truth_count(&self) -> usize {
        4 * self.geometry.cell_count()
    }

    pub fn truths(&self) -> impl Iterator<Item = TruthId> + use<> {
        (0..self.truth_count() as u16).map(TruthId)
    }

    /// The house and digit of a truth, unless it is a cell's.
    pub fn house(&self, truth: TruthId) -> Option<(House, Digit)> {
        let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box];
        let kind = kinds[truth.kind().checked_sub(ROW)?];
        let (number, size) = (truth.index() / 4, self.geometry.size());
        Some((House::new(kind, number / size), Digit::from_index(number % size)))
    }

    /// The cell of a truth that is a cell's.
    pub fn cell(&self, truth: TruthId) -> Cell {
        Cell::new(truth.index() / 4)
    }

    pub fn truth(&self, truth: TruthId) -> Truth {
        match self.house(truth) {
            Some((house, digit)) => Truth::house(house, digit),
            None => Truth::cell(self.cell(truth)),
        }
    }

    /// The slots of a truth that are candidates in `position`; `None` if a digit meets it already.
    pub fn open_slots(&self, position: &Position, truth: TruthId) -> Option<Slots> {
        if let Some((house, digit)) = self.house(truth) {
            return position.missing(house).contains(digit).then(|| position.slots(house, digit));
        }
        let cell = self.cell(truth);
        position.value(cell).is_none().then(|| Slots::from_bits(position.candidates(cell).bits()))
    }

    #[inline]
    pub fn seats(&self, mark: CandidateId) -> &[Seat; 4] {
        &self.seats[mark.index()]
    }

    #[inline]
    pub fn member(&self, truth: TruthId, slot: usize) -> CandidateId {
        self.members[truth.index()][slot % MAX_SIZE]
    }

    #[inline]
    pub fn members(
        &self,
        truth: TruthId,
        slots: Slots,
    ) -> impl Iterator<Item = CandidateId> + Clone {
        slots.iter().map(move |slot| self.member(truth, slot))
    }

    /// Whether two different marks share a truth, so that they cannot both hold.
    #[inline]
    pub fn are_rivals(&self, a: CandidateId, b: CandidateId) -> bool {
        a != b && self.seats(a).iter().zip(self.seats(b)).any(|(a, b)| a.truth == b.truth)
    }

    /// The slots of a house that lie, with `slot`, in one house of the `other` kind.
    #[inline]
    pub fn overlap(&self, kind: usize, other: usize, slot: usize) -> Slots {
        self.overlaps[kind % 4][other % 4][slot % MAX_SIZE]
    }
}
