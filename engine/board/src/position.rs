//! A puzzle part-way through solving.

use whydoku_words::message;

use crate::grid::{
    Candidate, Cell, CellSet, Digit, DigitSet, Geometry, Grid, GridError, House, Houses, MAX_CELLS,
    MAX_HOUSES, MAX_SIZE, Slots,
};
use crate::rules::Model;

/// Givens, the digits placed since, and the candidates that remain in the empty cells.
///
/// The candidates are kept three ways (by cell, by digit, and by house and digit), since each
/// family of techniques reads a different one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    model: Model,
    grid: Grid,
    givens: CellSet,
    empty: CellSet,
    has_clash: bool,
    candidates: [DigitSet; MAX_CELLS],
    places: [CellSet; MAX_SIZE],
    slots: [[Slots; MAX_SIZE]; MAX_HOUSES],
    missing: [DigitSet; MAX_HOUSES],
}

impl Position {
    /// The start of a puzzle: each empty cell has every digit that no given rules out.
    pub fn new(givens: &Grid) -> Self {
        Self::start(&Model::classic(givens.geometry()), givens)
    }

    fn start(model: &Model, givens: &Grid) -> Self {
        let (geometry, layout) = (givens.geometry(), model.houses());
        let filled = givens.filled();
        let mut position = Self {
            model: model.clone(),
            grid: givens.clone(),
            givens: filled,
            empty: geometry.cells() - filled,
            has_clash: false,
            candidates: [DigitSet::EMPTY; MAX_CELLS],
            places: [CellSet::EMPTY; MAX_SIZE],
            slots: [[Slots::EMPTY; MAX_SIZE]; MAX_HOUSES],
            missing: [geometry.digits(); MAX_HOUSES],
        };
        for given in givens.digits() {
            position.mark_present(given);
        }
        for cell in position.empty {
            let houses = layout.houses_of(cell);
            let [row, column, block] = houses.map(|house| position.missing(house));
            position.candidates[cell.index()] = row & column & block;
            for digit in row & column & block {
                position.places[digit.index()].insert(cell);
                for house in houses {
                    position.slots[house.id()][digit.index()]
                        .insert(layout.slot_of(cell, house.kind));
                }
            }
        }
        if layout.has_more_peers() {
            for given in givens.digits() {
                position.has_clash |= position.digits_seen(given.cell).contains(given.digit);
                position.eliminate_rivals(given);
            }
        }
        position
    }

    /// A puzzle after some moves. Moves may be wrong or clash; one that is off the board is an
    /// error, and a digit placed in a filled cell is passed over.
    pub fn after(
        givens: &Grid,
        placed: &[Candidate],
        eliminated: &[Candidate],
    ) -> Result<Self, GridError> {
        Self::under(&Model::classic(givens.geometry()), givens, placed, eliminated)
    }

    /// [`Self::after`], under the rules of `model`, whose board must be that of the givens.
    pub fn under(
        model: &Model,
        givens: &Grid,
        placed: &[Candidate],
        eliminated: &[Candidate],
    ) -> Result<Self, GridError> {
        if model.geometry() != givens.geometry() {
            return Err(GridError(message!(grid_length, cells = givens.geometry().cell_count())));
        }
        placed.iter().chain(eliminated).try_for_each(|&item| givens.geometry().check(item))?;
        let mut position = Self::start(model, givens);
        for &candidate in placed {
            if position.empty.contains(candidate.cell) {
                position.place(candidate);
            }
        }
        eliminated.iter().for_each(|&candidate| position.eliminate(candidate));
        Ok(position)
    }

    /// The board's shape.
    #[inline]
    pub fn geometry(&self) -> Geometry {
        self.grid.geometry()
    }

    /// The rules that it is played under.
    #[inline]
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// The houses under those rules, and which cells see each other.
    #[inline]
    pub fn houses(&self) -> &Houses {
        self.model.houses()
    }

    /// Givens and placed digits together.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The givens alone.
    pub fn givens(&self) -> Grid {
        let mut givens = self.grid.clone();
        self.placed().for_each(|candidate| givens.set(candidate.cell, None));
        givens
    }

    /// The digits that are not givens.
    pub fn placed(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.grid.digits().filter(|candidate| !self.givens.contains(candidate.cell))
    }

    /// The candidates that are gone although no digit on the board rules them out.
    pub fn eliminated(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.empty.iter().flat_map(|cell| {
            let [row, column, block] = self.houses().houses_of(cell).map(|h| self.missing(h));
            let mut gone = (row & column & block) - self.candidates(cell);
            if !gone.is_empty() && self.houses().has_more_peers() {
                gone -= self.digits_seen(cell);
            }
            gone.in_cell(cell)
        })
    }

    /// The digits still possible in an empty cell; none in a filled one.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// What a cell may hold: its digit, or else its candidates.
    #[inline]
    pub fn options(&self, cell: Cell) -> DigitSet {
        self.value(cell).map_or(self.candidates(cell), DigitSet::of)
    }

    /// The digits in the cells that `cell` sees.
    pub(crate) fn digits_seen(&self, cell: Cell) -> DigitSet {
        self.houses().peers(cell).iter().filter_map(|peer| self.value(peer)).collect()
    }

    /// The candidates that some cells have between them.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    /// The given or placed digit in `cell`.
    #[inline]
    pub fn value(&self, cell: Cell) -> Option<Digit> {
        self.grid.get(cell)
    }

    #[inline]
    pub fn given_cells(&self) -> CellSet {
        self.givens
    }

    #[inline]
    pub fn empty_cells(&self) -> CellSet {
        self.empty
    }

    /// Whether two cells that see each other hold one digit.
    #[inline]
    pub fn has_clash(&self) -> bool {
        self.has_clash
    }

    /// Whether the board is full and breaks no rule.
    #[inline]
    pub fn is_solved(&self) -> bool {
        self.empty.is_empty()
            && !self.has_clash
            && self.model.broken_by(&self.grid).next().is_none()
    }

    #[inline]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// The empty cells where `digit` is a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    #[inline]
    pub fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & self.houses().cells_of(house)
    }

    /// [`Self::places_in`], as places within the house.
    #[inline]
    pub fn slots(&self, house: House, digit: Digit) -> Slots {
        self.slots[house.id()][digit.index()]
    }

    /// The digits that `house` does not hold yet.
    #[inline]
    pub fn missing(&self, house: House) -> DigitSet {
        self.missing[house.id()]
    }

    /// The empty cells with exactly `count` candidates.
    pub fn cells_with(&self, count: usize) -> CellSet {
        self.empty.iter().filter(|&cell| self.candidates(cell).len() == count).collect()
    }

    /// Fills an empty cell and removes the digit's rivals.
    pub fn place(&mut self, candidate: Candidate) {
        let Candidate { cell, digit } = candidate;
        debug_assert!(self.empty.contains(cell));
        if !self.has(candidate) {
            self.has_clash |= self.digits_seen(cell).contains(digit);
        }
        self.eliminate_rivals(candidate);
        self.candidates(cell).in_cell(cell).for_each(|rival| self.eliminate(rival));
        self.grid.set(cell, Some(digit));
        self.empty.remove(cell);
        self.mark_present(candidate);
    }

    #[inline]
    fn eliminate_rivals(&mut self, Candidate { cell, digit }: Candidate) {
        let rivals = self.places(digit) & self.houses().peers(cell);
        rivals.holding(digit).for_each(|rival| self.eliminate(rival));
    }

    /// Removes a candidate, if it is still there.
    #[inline]
    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        let houses = self.model.houses();
        self.candidates[cell.index()].remove(digit);
        self.places[digit.index()].remove(cell);
        for house in houses.houses_of(cell) {
            self.slots[house.id()][digit.index()].remove(houses.slot_of(cell, house.kind));
        }
    }

    fn mark_present(&mut self, Candidate { cell, digit }: Candidate) {
        for house in self.model.houses().houses_of(cell) {
            self.has_clash |= !self.missing(house).contains(digit);
            self.missing[house.id()].remove(digit);
        }
    }
}

impl From<Grid> for Position {
    fn from(givens: Grid) -> Self {
        Self::new(&givens)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn candidate(cell: usize, digit: u8) -> Candidate {
        Candidate::new(Cell::new(cell), Digit::new(digit).unwrap())
    }

    #[test]
    fn moves_read_back_and_all_views_agree() {
        let givens: Grid = "1...............".parse().unwrap();
        let (placed, eliminated) = ([candidate(6, 1)], [candidate(15, 3)]);
        let position = Position::after(&givens, &placed, &eliminated).unwrap();
        assert_eq!(position.givens(), givens);
        assert_eq!(position.placed().collect::<Vec<_>>(), placed);
        assert_eq!(position.eliminated().collect::<Vec<_>>(), eliminated);
        let geometry = position.geometry();
        for (&house, digit) in
            geometry.houses().iter().flat_map(|h| geometry.digits().iter().map(move |d| (h, d)))
        {
            let by_cell = geometry.cells_of(house).holding(digit).filter(|&c| position.has(c));
            let places = position.places_in(house, digit);
            assert_eq!(by_cell.map(|c| c.cell).collect::<CellSet>(), places);
            assert_eq!(geometry.cells_in_slots(house, position.slots(house, digit)), places);
        }
    }

    #[test]
    fn wrong_moves_clash_and_moves_off_the_board_fail() {
        let givens: Grid = "1...............".parse().unwrap();
        assert!(Position::after(&givens, &[candidate(1, 1)], &[]).unwrap().has_clash());
        assert!(Position::after(&givens, &[], &[candidate(16, 1)]).is_err());
        assert!(Position::after(&givens, &[candidate(1, 5)], &[]).is_err());
    }
}
