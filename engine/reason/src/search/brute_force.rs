//! `brute-force`: each digit in turn in the first empty cell.

use super::machine::{Event, Machine};
use super::packed::PackedBoard;
use crate::dead_end::DeadEnd;
use crate::grid::{Candidate, Cell, Digit, DigitSet};
use crate::position::Position;

#[derive(Clone)]
pub(super) struct BruteForce<const HOUSES: usize, const LIMBS: usize> {
    board: PackedBoard<HOUSES, LIMBS>,
    /// The cells that were empty at the start, each with the candidates that it had then.
    cells: Vec<(Cell, DigitSet)>,
    /// The explicit stack: the digit guessed in each of `cells` so far.
    guesses: Vec<Digit>,
    /// How many digits have been tried in the first empty cell.
    tried: usize,
    size: usize,
}

impl<const HOUSES: usize, const LIMBS: usize> BruteForce<HOUSES, LIMBS> {
    pub fn new(start: &Position) -> Self {
        let mut board = PackedBoard::new(start.geometry());
        start.grid().digits().for_each(|digit| board.toggle(digit));
        let cells = start.empty_cells().iter().map(|cell| (cell, start.candidates(cell))).collect();
        Self { board, cells, guesses: Vec::new(), tried: 0, size: start.geometry().size() }
    }
}

impl<const HOUSES: usize, const LIMBS: usize> Machine for BruteForce<HOUSES, LIMBS> {
    #[inline]
    fn advance(&mut self) -> Event {
        let (cell, allowed) = self.cells[self.guesses.len()];
        if self.tried == self.size {
            return Event::DeadEnd(DeadEnd::Cell(cell));
        }
        let candidate = Candidate::new(cell, Digit::from_index(self.tried));
        if self.board.sees(candidate) || !allowed.contains(candidate.digit) {
            self.tried += 1;
            return Event::Clash(candidate);
        }
        self.board.toggle(candidate);
        self.guesses.push(candidate.digit);
        self.tried = 0;
        Event::Guess(candidate)
    }

    #[inline]
    fn backtrack(&mut self) -> Option<Candidate> {
        let digit = self.guesses.pop()?;
        let guess = Candidate::new(self.cells[self.guesses.len()].0, digit);
        self.board.toggle(guess);
        self.tried = digit.index() + 1;
        Some(guess)
    }

    #[inline]
    fn is_full(&self) -> bool {
        self.guesses.len() == self.cells.len()
    }

    fn open_guesses(&self) -> Vec<Candidate> {
        let guesses = self.cells.iter().zip(&self.guesses);
        guesses.map(|(&(cell, _), &digit)| Candidate::new(cell, digit)).collect()
    }

    fn update(&self, start: &mut Position) {
        self.open_guesses().into_iter().for_each(|guess| start.place(guess));
        if let Some(&(cell, _)) = self.cells.get(self.guesses.len()) {
            let tried = (0..self.tried).map(Digit::from_index);
            tried.for_each(|digit| start.eliminate(Candidate::new(cell, digit)));
        }
    }
}
