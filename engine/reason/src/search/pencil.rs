//! `dynamic`, `smart` and `stack`: one search over pencil marks. They differ only in when they
//! look for singles.

use super::machine::{Event, Machine};
use crate::dead_end::DeadEnd;
use crate::grid::{
    Candidate, Cell, CellSet, DigitSet, Geometry, House, HouseKind, MAX_CELLS, MAX_HOUSES,
};
use crate::position::Position;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Inference {
    Never,
    UntilFirstGuess,
    Always,
}

#[derive(Clone)]
pub(super) struct Pencil {
    geometry: Geometry,
    inference: Inference,
    marks: [DigitSet; MAX_CELLS],
    missing: [DigitSet; MAX_HOUSES],
    empty: CellSet,
    placed: Vec<Candidate>,
    /// Each change to `marks`, as the cell and what it held before.
    trail: Vec<(Cell, DigitSet)>,
    /// The explicit stack of open guesses.
    guesses: Vec<Fork>,
    /// The cell of the guess just taken back, whose other candidates come next.
    retry: Option<Cell>,
}

/// Where `placed` and `trail` stood before a guess.
#[derive(Clone, Copy)]
struct Fork {
    placed: usize,
    trail: usize,
}

impl Pencil {
    pub fn new(start: &Position, inference: Inference) -> Self {
        let geometry = start.geometry();
        let mut missing = [DigitSet::EMPTY; MAX_HOUSES];
        geometry.houses().iter().for_each(|&house| missing[house.id()] = start.missing(house));
        Self {
            geometry,
            inference,
            marks: std::array::from_fn(|cell| start.candidates(Cell::new(cell))),
            missing,
            empty: start.empty_cells(),
            placed: Vec::new(),
            trail: Vec::new(),
            guesses: Vec::new(),
            retry: None,
        }
    }

    /// The first cell with the fewest candidates.
    fn tightest_cell(&self) -> Cell {
        let key = |cell: Cell| self.marks[cell.index()].len() * MAX_CELLS + cell.index();
        Cell::new(self.empty.iter().map(key).min().unwrap_or(0) % MAX_CELLS)
    }

    /// A digit with no place in a house, or else one with a single place; boxes come first, as
    /// they do for a person scanning.
    fn scan_houses(&self) -> Option<Event> {
        let mut unique = None;
        for kind in [HouseKind::Box, HouseKind::Row, HouseKind::Column] {
            for &house in self.geometry.houses_of_kind(kind) {
                let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
                for cell in self.geometry.members(house) {
                    twice |= once & self.marks[cell.index()];
                    once |= self.marks[cell.index()];
                }
                if let Some(digit) = (self.missing[house.id()] - once).first() {
                    return Some(Event::DeadEnd(DeadEnd::House(house, digit)));
                }
                unique = unique.or_else(|| self.only_place(house, once - twice));
            }
        }
        unique
    }

    fn only_place(&self, house: House, digits: DigitSet) -> Option<Event> {
        let digit = digits.first()?;
        let mut cells = self.geometry.members(house).iter();
        let &cell = cells.find(|cell| self.marks[cell.index()].contains(digit))?;
        Some(Event::Unique(Candidate::new(cell, digit), house))
    }

    fn choose(&mut self) -> Event {
        let infers = self.inference != Inference::Never;
        let cell = self.retry.take().filter(|_| !infers).unwrap_or_else(|| self.tightest_cell());
        let marks = self.marks[cell.index()];
        let Some(lowest) = marks.first() else { return Event::DeadEnd(DeadEnd::Cell(cell)) };
        let candidate = Candidate::new(cell, lowest);
        match marks.len() {
            _ if !infers => Event::Guess(candidate),
            1 => Event::Sole(candidate),
            _ => self.scan_houses().unwrap_or(Event::Guess(candidate)),
        }
    }

    fn place(&mut self, candidate: Candidate) {
        let Candidate { cell, digit } = candidate;
        self.set_marks(cell, DigitSet::EMPTY);
        self.empty.remove(cell);
        self.placed.push(candidate);
        for house in self.geometry.houses_of(cell) {
            self.missing[house.id()].remove(digit);
        }
        for peer in self.geometry.peers(cell) & self.empty {
            if self.marks[peer.index()].contains(digit) {
                self.set_marks(peer, self.marks[peer.index()].without(digit));
            }
        }
    }

    fn set_marks(&mut self, cell: Cell, marks: DigitSet) {
        self.trail.push((cell, std::mem::replace(&mut self.marks[cell.index()], marks)));
    }
}

impl Machine for Pencil {
    fn advance(&mut self) -> Event {
        let event = self.choose();
        if let Event::Guess(_) = event {
            self.guesses.push(Fork { placed: self.placed.len(), trail: self.trail.len() });
            if self.inference == Inference::UntilFirstGuess {
                self.inference = Inference::Never;
            }
        }
        if let Event::Guess(placed) | Event::Sole(placed) | Event::Unique(placed, _) = event {
            self.place(placed);
        }
        event
    }

    fn backtrack(&mut self) -> Option<Candidate> {
        let fork = self.guesses.pop()?;
        let guess = self.placed[fork.placed];
        for (cell, marks) in self.trail.drain(fork.trail..).rev() {
            self.marks[cell.index()] = marks;
        }
        for Candidate { cell, digit } in self.placed.drain(fork.placed..) {
            self.empty.insert(cell);
            for house in self.geometry.houses_of(cell) {
                self.missing[house.id()].insert(digit);
            }
        }
        self.set_marks(guess.cell, self.marks[guess.cell.index()].without(guess.digit));
        self.retry = Some(guess.cell);
        Some(guess)
    }

    fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    fn open_guesses(&self) -> Vec<Candidate> {
        self.guesses.iter().map(|fork| self.placed[fork.placed]).collect()
    }

    fn update(&self, start: &mut Position) {
        self.placed.iter().for_each(|&placed| start.place(placed));
        for cell in self.empty {
            let ruled_out = start.candidates(cell) - self.marks[cell.index()];
            ruled_out.in_cell(cell).for_each(|candidate| start.eliminate(candidate));
        }
    }
}
