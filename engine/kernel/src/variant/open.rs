//! The boards that a search has still to try, which between them hold each solution once.

use super::board::Propagator;
use super::choice::Guess;
use super::options::LANES;

/// The conflicts in a row that are first taken for a stall.
const FIRST_PATIENCE: u64 = 64;

pub(super) struct OpenBoards {
    /// The guesses still to try, and for each the settled board that it applies to.
    guesses: Vec<Guess>,
    boards: Vec<[u16; LANES]>,
    conflicts: u64,
    patience: u64,
}

impl OpenBoards {
    pub fn new() -> Self {
        Self { guesses: Vec::new(), boards: Vec::new(), conflicts: 0, patience: FIRST_PATIENCE }
    }

    /// Leaves a guess on a settled board for later.
    #[inline(always)]
    pub fn push(&mut self, board: &mut Propagator, guess: Guess) {
        board.save(&mut self.boards);
        self.guesses.push(guess);
    }

    /// Goes back to the latest guess that is still to try.
    #[inline(always)]
    pub fn pop(&mut self, board: &mut Propagator) -> Option<Guess> {
        let guess = self.guesses.pop()?;
        let start = self.boards.len() - board.saved_len();
        board.restore(&self.boards[start..]);
        self.boards.truncate(start);
        Some(guess)
    }

    /// A stall is most often an early guess that left nothing to find. So the oldest open board
    /// goes next: unlike a restart, that loses no work.
    #[inline(always)]
    pub fn note_conflict(&mut self) {
        self.conflicts += 1;
        if self.conflicts >= self.patience && !self.guesses.is_empty() {
            let stride = self.boards.len() / self.guesses.len();
            self.guesses.rotate_left(1);
            self.boards.rotate_left(stride);
            (self.conflicts, self.patience) = (0, self.patience + self.patience / 2);
        }
    }

    #[inline(always)]
    pub fn note_solution(&mut self) {
        self.conflicts = 0;
    }
}
