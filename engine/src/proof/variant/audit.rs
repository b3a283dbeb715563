//! A variant's trace being replayed.

use super::argument::Argument;
use super::board::Board;
use super::refute::Refuter;
use super::shape;
use crate::catalogue::Technique;
use crate::grid::{Candidate, CellSet, Grid};
use crate::proof::board::{self, OFF_BOARD};
use crate::proof::checked::{Checked, require};
use crate::proof::claim::{Claim, ClaimedStep};
use crate::proof::ending::End;
use crate::proof::telling;
use crate::rules::Model;
use crate::trace::{Solver, Stop};

pub(in crate::proof) struct Audit<'a> {
    claim: &'a Claim,
    model: &'a Model,
    board: Board,
    at_dead_end: bool,
}

impl<'a> Audit<'a> {
    /// `model` is compiled from the claim's own rules.
    pub fn start(claim: &'a Claim, model: &'a Model) -> Result<Self, &'static str> {
        require(claim.size == model.geometry().size(), "the puzzle has the wrong length")?;
        require(
            claim.solver == Solver::Logic || claim.steps.is_empty(),
            "only `logic` takes a variant",
        )?;
        let mut audit =
            Self { claim, model, board: Board::new(model.geometry()), at_dead_end: false };
        for digit in claim.puzzle.digits().chain(claim.placed.iter().copied()) {
            require(model.geometry().check(digit).is_ok(), OFF_BOARD)?;
            require(!audit.board.filled.contains(digit.cell), "a cell is filled twice")?;
            audit.board.write(model.houses(), digit);
        }
        for &gone in &claim.eliminated {
            require(model.geometry().check(gone).is_ok(), OFF_BOARD)?;
            let is_written = audit.board.filled.contains(gone.cell)
                && audit.board.of(gone.cell).contains(gone.digit);
            require(!is_written, "it removes a given or a placed digit")?;
            audit.board.remove(CellSet::of(gone.cell), gone.digit);
        }
        Ok(audit)
    }

    pub fn take(&mut self, step: &ClaimedStep) -> Checked {
        require(!self.at_dead_end, "nothing follows a dead end")?;
        let lists_hints = self.claim.stop == Some(Stop::Hints);
        self.at_dead_end = step.technique == Technique::DeadEnd.id() && !lists_hints;
        let technique = match self.at_dead_end {
            true => Technique::DeadEnd,
            false => step.technique.parse().or(Err("a variant has no such technique"))?,
        };
        shape::check(technique, step)?;
        self.prove(step)?;
        let (geometry, houses) = (self.model.geometry(), self.model.houses());
        let are_rivals = |a: Candidate, b: Candidate| match a.cell == b.cell {
            true => a.digit != b.digit,
            false => a.digit == b.digit && houses.sees(a.cell, b.cell),
        };
        telling::check(&board::Board::new(geometry.size()), &are_rivals, technique, step)?;
        if !lists_hints {
            for gone in &step.eliminate {
                self.board.remove(CellSet::of(gone.cell), gone.digit);
            }
            for &placed in &step.place {
                self.board.write(houses, placed);
            }
        }
        Ok(())
    }

    fn prove(&self, step: &ClaimedStep) -> Checked {
        let (houses, mut concluded) =
            (self.model.houses(), step.place.iter().chain(&step.eliminate));
        require(
            concluded.clone().next().is_none() == self.at_dead_end,
            "it concludes nothing, or too much",
        )?;
        require(concluded.clone().all(|&c| self.model.geometry().check(c).is_ok()), OFF_BOARD)?;
        require(concluded.all(|&c| self.board.is_open(c)), "it names a candidate that is gone")?;
        let argument = Argument::new(self.model, &self.board, &step.truths)?;
        let mut refuter = Refuter::new(houses, &argument, &self.board);
        if self.at_dead_end {
            return require(refuter.is_impossible(&self.board)?, "its truths can all be met");
        }
        for placed in &step.place {
            let mut without = self.board.clone();
            without.remove(CellSet::of(placed.cell), placed.digit);
            require(refuter.is_impossible(&without)?, "a placement is not forced")?;
        }
        for &gone in &step.eliminate {
            let mut with = self.board.clone();
            with.write(houses, gone);
            require(refuter.is_impossible(&with)?, "an elimination is not forced")?;
        }
        Ok(())
    }

    pub fn end(&self) -> End {
        let (mut grid, cells) = (Grid::empty(self.model.geometry()), self.model.geometry().cells());
        self.board.filled.iter().for_each(|cell| grid.set(cell, self.board.of(cell).first()));
        End {
            is_solved: self.model.is_solved_by(&grid),
            has_run_out: cells.iter().any(|cell| self.board.of(cell).is_empty()),
            has_shown_none: self.at_dead_end,
        }
    }
}
