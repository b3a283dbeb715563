//! A trace names its solver, and so asserts that the steps follow that solver's method.

use whydoku_words::label;

use super::board::AuditBoard;
use super::checked::{Checked, require};
use super::claim::ClaimedStep;
use crate::catalogue::{Role, Technique};
use crate::grid::{Candidate, Cell};
use crate::trace::Solver;

pub(super) struct Method {
    solver: Solver,
    has_guessed: bool,
    /// The cell of the guess just taken back, whose other candidates may come next.
    retry: Option<Cell>,
}

impl Method {
    pub fn new(solver: Solver) -> Self {
        Self { solver, has_guessed: false, retry: None }
    }

    fn looks_for_singles(&self) -> bool {
        self.solver == Solver::Stack || (self.solver == Solver::Smart && !self.has_guessed)
    }

    pub fn allows(&self, technique: Technique) -> Checked {
        use Technique::{Backtrack, Clash, DeadEnd, FullHouse, Guess, HiddenSingle, NakedSingle};
        let is_allowed = match (self.solver, technique) {
            (Solver::Logic, Guess | Clash | Backtrack) => return Err(label!(flaw_logic_searches)),
            (Solver::Logic, _) | (_, Guess | DeadEnd | Backtrack) => true,
            (solver, Clash) => solver == Solver::BruteForce,
            (_, FullHouse | HiddenSingle | NakedSingle) => self.looks_for_singles(),
            _ => false,
        };
        require(is_allowed, label!(flaw_not_this_solver))
    }

    pub fn guess(
        &mut self,
        board: &AuditBoard<'_>,
        Candidate { cell, digit }: Candidate,
    ) -> Checked {
        let empty = board.empty_cells();
        if self.solver == Solver::BruteForce {
            let is_next = empty.first() == Some(cell) && board.of(cell).first() == Some(digit);
            return require(is_next, label!(flaw_not_next_digit));
        }
        if self.retry.take() != Some(cell) {
            let fewest = empty.iter().map(|cell| board.of(cell).len()).min();
            require(fewest == Some(board.of(cell).len()), label!(flaw_not_fewest))?;
        }
        let skips_a_single = self.looks_for_singles() && board.choices(empty).any(|it| it == 1);
        require(!skips_a_single, label!(flaw_skips_single))?;
        self.has_guessed = true;
        Ok(())
    }

    /// Only its drawing says which digit was refused.
    pub fn clash(&self, board: &AuditBoard<'_>, step: &ClaimedStep) -> Checked {
        let marks = step.drawing.iter().flat_map(|drawing| &drawing.candidates);
        marks.filter(|mark| mark.role == Role::Clash).try_for_each(|mark| {
            let is_next = board.empty_cells().first() == Some(mark.cell);
            require(is_next, label!(flaw_not_first_cell))?;
            require(!board.is_open(mark.candidate()), label!(flaw_digit_fits))
        })
    }

    pub fn take_back(&mut self, cell: Cell) {
        self.retry = Some(cell);
    }
}
