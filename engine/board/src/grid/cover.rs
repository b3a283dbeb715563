//! The board as an exact cover: every truth holds exactly one of its marks.
//!
//! Seen this way, a naked and a hidden single are one rule, and so are pointing and claiming, and
//! a naked pair, a hidden pair and an X-Wing.

use std::sync::OnceLock;

use super::geometry::Geometry;
use super::houses::Houses;
use super::numbering::CandidateId;
use super::sets::Slots;
use super::units::{Candidate, Cell, Digit, House, HouseKind};
use super::{MAX_CANDIDATES, MAX_CELLS, MAX_HOUSES, MAX_SIZE};

pub const MAX_TRUTHS: usize = 4 * MAX_CELLS;

/// The kinds of truth, which also index a mark's four seats.
pub const CELL: usize = 0;
pub const ROW: usize = 1;
pub const COLUMN: usize = 2;
pub const BOX: usize = 3;

/// A truth, numbered `4 * cell` or `4 * (house * size + digit) + kind`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TruthId(u16);

impl TruthId {
    #[inline]
    pub fn of_cell(cell: Cell) -> Self {
        Self(4 * cell.index() as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % MAX_TRUTHS
    }

    #[inline]
    pub fn kind(self) -> usize {
        usize::from(self.0) % 4
    }

    /// The cell of a truth that is a cell's.
    #[inline]
    pub fn cell(self) -> Cell {
        Cell::new(self.index() / 4)
    }
}

/// Where a mark sits in one of its truths.
#[derive(Clone, Copy, Default)]
pub struct Seat {
    pub truth: TruthId,
    pub slot: Slots,
}

/// Which marks lie in which truths, and which others are rivals.
pub struct Cover {
    geometry: Geometry,
    seats: Box<[[Seat; 4]; MAX_CANDIDATES]>,
    members: Box<[[CandidateId; MAX_SIZE]; MAX_TRUTHS]>,
    /// By truth, the id of its house; for a cell's, one that no house has.
    house_ids: Box<[u8; MAX_TRUTHS]>,
    /// By that id, a slot and a kind of truth: the slots that lie with it in one house of that kind.
    overlaps: Box<[[[Slots; 4]; MAX_SIZE]; HOUSE_IDS]>,
    /// By mark, its rivals that share no truth with it. Empty where all peers share a house.
    distant_rivals: Vec<Vec<CandidateId>>,
}

/// A power of two, which spares bounds checks.
const HOUSE_IDS: usize = (MAX_HOUSES + 1).next_power_of_two();

/// A table on the heap, since a wasm stack is small.
pub fn table<T: Copy, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}

impl Cover {
    /// That of the usual houses.
    pub(crate) fn usual(geometry: Geometry) -> &'static Self {
        static COVERS: [OnceLock<Cover>; MAX_SIZE + 1] = [const { OnceLock::new() }; _];
        COVERS[geometry.size()].get_or_init(|| Self::new(geometry, geometry.classic_houses()))
    }

    pub(crate) fn new(geometry: Geometry, houses: &Houses) -> Self {
        let mut cover = Self {
            geometry,
            seats: table(Default::default()),
            members: table(Default::default()),
            house_ids: table(MAX_HOUSES as u8),
            overlaps: table(Default::default()),
            distant_rivals: Vec::new(),
        };
        let distant = |cell| houses.peers(cell) - houses.housemates(cell);
        for candidate in houses.cells().iter().flat_map(|cell| houses.digits().in_cell(cell)) {
            cover.seat(candidate, houses);
            if houses.has_more_peers() {
                let rivals = distant(candidate.cell).holding(candidate.digit);
                cover.distant_rivals.push(rivals.map(|rival| geometry.id_of(rival)).collect());
            }
        }
        for &house in houses.houses() {
            for (slot, &cell) in houses.members(house).iter().enumerate() {
                for (kind, other) in (ROW..).zip(houses.houses_of(cell)).filter(|it| it.1 != house)
                {
                    let shared = houses.cells_of(house) & houses.cells_of(other);
                    cover.overlaps[house.id()][slot][kind] =
                        shared.iter().map(|cell| houses.slot_of(cell, house.kind)).collect();
                }
            }
        }
        cover
    }

    fn seat(&mut self, candidate: Candidate, houses: &Houses) {
        let (Candidate { cell, digit }, mark) = (candidate, self.mark(candidate));
        let [row, column, block] = houses.houses_of(cell).map(|house| {
            let number = usize::from(house.index) * houses.size() + digit.index();
            (number, houses.slot_of(cell, house.kind), house.id())
        });
        let places = [(cell.index(), digit.index(), MAX_HOUSES), row, column, block];
        for (kind, (number, slot, house_id)) in places.into_iter().enumerate() {
            let truth = TruthId((4 * number + kind) as u16);
            self.seats[mark.index()][kind] = Seat { truth, slot: Slots::of(slot) };
            self.members[truth.index()][slot] = mark;
            self.house_ids[truth.index()] = house_id as u8;
        }
    }

    #[inline]
    pub fn mark(&self, candidate: Candidate) -> CandidateId {
        self.geometry.id_of(candidate)
    }

    #[inline]
    pub fn candidate(&self, mark: CandidateId) -> Candidate {
        self.geometry.candidate(mark)
    }

    #[inline]
    pub fn mark_count(&self) -> usize {
        self.geometry.candidate_count()
    }

    #[inline]
    pub fn truth_count(&self) -> usize {
        4 * self.geometry.cell_count()
    }

    #[inline]
    pub fn truths(&self) -> impl Iterator<Item = TruthId> + use<> {
        (0..self.truth_count() as u16).map(TruthId)
    }

    /// The house and digit of a truth, unless it is a cell's.
    #[inline]
    pub fn house(&self, truth: TruthId) -> Option<(House, Digit)> {
        let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box];
        let kind = kinds[truth.kind().checked_sub(ROW)?];
        let (number, size) = (truth.index() / 4, self.geometry.size());
        Some((House::new(kind, number / size), Digit::from_index(number % size)))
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

    /// The rivals of a mark that share no truth with it: those in a cage with it, say.
    #[inline]
    pub fn distant_rivals(&self, mark: CandidateId) -> &[CandidateId] {
        self.distant_rivals.get(mark.index()).map_or(&[], Vec::as_slice)
    }

    /// Whether some cells see each other in no house.
    pub fn has_distant_rivals(&self) -> bool {
        !self.distant_rivals.is_empty()
    }

    /// Whether two different marks cannot both hold.
    #[inline]
    pub fn are_rivals(&self, a: CandidateId, b: CandidateId) -> bool {
        a != b && self.seats(a).iter().zip(self.seats(b)).any(|(a, b)| a.truth == b.truth)
            || self.distant_rivals(a).contains(&b)
    }

    /// By kind of truth, the slots of a house that lie with `slot` in another house of that kind.
    #[inline]
    pub fn overlaps(&self, truth: TruthId, slot: usize) -> &[Slots; 4] {
        &self.overlaps[usize::from(self.house_ids[truth.index()]) % HOUSE_IDS][slot % MAX_SIZE]
    }
}
