//! Which cells share a house, and which see each other.

use super::{Cell, CellSet, DigitSet, House, HouseKind, MAX_CELLS, MAX_HOUSES, MAX_SIZE, Slots};

const KINDS: [HouseKind; 3] = [HouseKind::Row, HouseKind::Column, HouseKind::Box];

/// The rows, columns and boxes of a board, as tables.
#[derive(Clone)]
pub struct Houses {
    size: usize,
    longest_crossing: usize,
    has_more_peers: bool,
    all_cells: CellSet,
    houses: Vec<House>,
    house_cells: [CellSet; MAX_HOUSES],
    members: [[Cell; MAX_SIZE]; MAX_HOUSES],
    houses_of: [[House; 3]; MAX_CELLS],
    slots_of: [[u8; 3]; MAX_CELLS],
    peers: [CellSet; MAX_CELLS],
}

impl Houses {
    /// `box_of` gives the box of each cell's index, and must put `size` cells in each.
    pub fn new(size: usize, box_of: impl Fn(usize) -> usize) -> Self {
        let houses = KINDS.iter().flat_map(|&kind| (0..size).map(move |i| House::new(kind, i)));
        let mut tables = Self {
            size,
            longest_crossing: 0,
            has_more_peers: false,
            all_cells: (0..size * size).map(Cell::new).collect(),
            houses: houses.collect(),
            house_cells: [CellSet::EMPTY; MAX_HOUSES],
            members: [[Cell::new(0); MAX_SIZE]; MAX_HOUSES],
            houses_of: [[House::new(HouseKind::Row, 0); 3]; MAX_CELLS],
            slots_of: [[0; 3]; MAX_CELLS],
            peers: [CellSet::EMPTY; MAX_CELLS],
        };
        for cell in tables.all_cells {
            let indices = [cell.index() / size, cell.index() % size, box_of(cell.index())];
            for (n, kind) in KINDS.into_iter().enumerate() {
                let house = House::new(kind, indices[n]);
                let slot = tables.house_cells[house.id()].len();
                tables.house_cells[house.id()].insert(cell);
                tables.members[house.id()][slot] = cell;
                tables.houses_of[cell.index()][n] = house;
                tables.slots_of[cell.index()][n] = slot as u8;
            }
        }
        for cell in tables.all_cells {
            let [a, b, c] = tables.houses_of(cell).map(|house| tables.cells_of(house));
            tables.peers[cell.index()] = (a | b | c).without(cell);
            tables.longest_crossing = tables.longest_crossing.max((a & c).len()).max((b & c).len());
        }
        tables
    }

    /// Makes these cells see each other.
    pub(crate) fn keep_apart(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.peers[cell.index()] |= cells.without(cell));
        self.has_more_peers |= cells.iter().any(|cell| self.peers(cell) != self.housemates(cell));
    }

    /// Whether some cells see each other and share no house.
    #[inline]
    pub fn has_more_peers(&self) -> bool {
        self.has_more_peers
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    #[inline]
    pub fn cells(&self) -> CellSet {
        self.all_cells
    }

    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::from_bits(u16::MAX >> (MAX_SIZE - self.size))
    }

    /// The most cells that a box shares with a row or a column.
    #[inline]
    pub fn longest_crossing(&self) -> usize {
        self.longest_crossing
    }

    /// The other cells that share a house with `cell`; a variant may have more peers.
    pub fn housemates(&self, cell: Cell) -> CellSet {
        let [row, column, block] = self.houses_of(cell).map(|house| self.cells_of(house));
        (row | column | block).without(cell)
    }

    /// All rows, then all columns, then all boxes.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    #[inline]
    pub fn houses_of_kind(&self, kind: HouseKind) -> &[House] {
        &self.houses[kind as usize * self.size..][..self.size]
    }

    /// The row, column and box of `cell`.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> [House; 3] {
        self.houses_of[cell.index()]
    }

    #[inline]
    pub fn house_of(&self, cell: Cell, kind: HouseKind) -> House {
        self.houses_of[cell.index()][kind as usize]
    }

    /// The houses that hold every one of `cells`.
    pub fn houses_holding(&self, cells: CellSet) -> impl Iterator<Item = House> {
        let houses = cells.first().into_iter().flat_map(move |cell| self.houses_of(cell));
        houses.filter(move |&house| cells.is_subset(self.cells_of(house)))
    }

    #[inline]
    pub fn cells_of(&self, house: House) -> CellSet {
        self.house_cells[house.id()]
    }

    /// The cells of `house`, in slot order.
    #[inline]
    pub fn members(&self, house: House) -> &[Cell] {
        &self.members[house.id()][..self.size]
    }

    /// Where `cell` lies in its house of this kind.
    #[inline]
    pub fn slot_of(&self, cell: Cell, kind: HouseKind) -> usize {
        self.slots_of[cell.index()][kind as usize].into()
    }

    #[inline]
    pub fn cells_in_slots(&self, house: House, slots: Slots) -> CellSet {
        slots.iter().map(|slot| self.members[house.id()][slot]).collect()
    }

    /// The other cells that cannot hold the digit of `cell`.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// The cells that see every one of `cells`.
    #[inline]
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.cells(), |seen, cell| seen & self.peers(cell))
    }

    /// Whether two different cells cannot hold one digit.
    #[inline]
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.peers[a.index()].contains(b)
    }
}
