//! A trace being replayed on the checker's board.

use whydoku_words::{Label, label};

use super::board::AuditBoard;
use super::checked::{Checked, require};
use super::claim::{Claim, ClaimedStep};
use super::clauses::ClauseRefuter;
use super::ending::End;
use super::part::Part;
use super::pattern::Pattern;
use super::relations::{Assertions, RelationRefuter};
use super::teaching::Method;
use super::{shape, telling};
use crate::catalogue::Technique::{self, Backtrack, Clash, DeadEnd, Guess};
use crate::grid::{Candidate, Grid};
use crate::kernel::{DEFAULT_SOLVE_BUDGET, solutions_within};
use crate::rules::Model;
use crate::step::LinkKind;
use crate::trace::{Path, Stop, Trace};

/// Far more than any step has. Each is looked for among all the clues.
const MOST_TRUTHS: usize = 10_000;

pub(super) struct Audit<'a> {
    claim: &'a Claim,
    model: &'a Model,
    board: AuditBoard<'a>,
    method: Method,
    /// Each open guess, with the board before it.
    guesses: Vec<(AuditBoard<'a>, Candidate)>,
    at_dead_end: bool,
    is_unique: Option<bool>,
}

impl<'a> Audit<'a> {
    /// `model` is compiled from the claim's own rules.
    pub fn start(claim: &'a Claim, model: &'a Model) -> Result<Self, Label> {
        match claim.version {
            Trace::VERSION => {
                require(claim.rules.is_empty(), label!(flaw_version_1_rules))?;
                require(model.is_classic(), label!(flaw_version_1_size))
            }
            Trace::VARIANT_VERSION => require(!model.is_classic(), label!(flaw_version_2_classic)),
            _ => Err(label!(flaw_version)),
        }?;
        require(claim.size == model.geometry().size(), label!(flaw_length))?;
        let is_taken = claim.solver.takes(model) || claim.steps.is_empty();
        require(is_taken, label!(flaw_solver_of_variant))?;
        let (mut board, mut written) = (AuditBoard::new(model.houses()), Vec::new());
        for digit in claim.puzzle.digits().chain(claim.placed.iter().copied()) {
            board.check_exists(digit)?;
            require(!board.filled.contains(digit.cell), label!(flaw_filled_twice))?;
            board.write(digit);
            written.push(digit);
        }
        for &gone in &claim.eliminated {
            board.check_exists(gone)?;
            require(!written.contains(&gone), label!(flaw_removes_digit))?;
            board.eliminate(gone);
        }
        let (method, guesses) = (Method::new(claim.solver), Vec::new());
        Ok(Self { claim, model, board, method, guesses, at_dead_end: false, is_unique: None })
    }

    pub fn end(&self) -> End {
        let (board, mut grid) = (&self.board, Grid::empty(self.model.geometry()));
        board.filled.iter().for_each(|cell| grid.set(cell, board.of(cell).first()));
        End {
            is_solved: self.model.is_solved_by(&grid),
            has_run_out: board.choices(board.houses.cells()).any(|count| count == 0),
            has_shown_none: self.at_dead_end && self.guesses.is_empty(),
        }
    }

    pub fn take(&mut self, step: &ClaimedStep) -> Checked {
        let event =
            [Guess, Clash, DeadEnd, Backtrack].into_iter().find(|e| e.id() == step.technique);
        let technique = event.or_else(|| step.technique.parse().ok());
        let technique = technique.ok_or(label!(flaw_technique))?;
        let is_of_its_kind = !technique.is_for_variants() || !self.model.is_classic();
        require(is_of_its_kind, label!(flaw_technique_of_variant))?;
        let is_in_turn = (technique == Backtrack) == self.at_dead_end;
        require(is_in_turn, label!(flaw_out_of_turn))?;
        require(event.is_none() || !self.lists_hints(), label!(flaw_hint))?;
        require(event.is_none() || step.rating.is_none(), label!(flaw_event_rated))?;
        let cites_nothing = matches!(technique, Guess | Clash | Backtrack);
        require(!cites_nothing || step.truths.is_empty(), label!(flaw_idle_truths))?;
        self.method.allows(technique)?;
        self.at_dead_end = technique == DeadEnd;
        match technique {
            Guess => self.guess(step),
            Clash => changes_nothing(step).and_then(|()| self.method.clash(&self.board, step)),
            DeadEnd => changes_nothing(step).and_then(|()| self.prove(technique, step)),
            Backtrack => self.backtrack(step),
            _ => self.deduce(technique, step),
        }?;
        telling::check(&self.board, technique, step)
    }

    /// Whether the steps are alternatives, none of which changes the board.
    fn lists_hints(&self) -> bool {
        self.claim.stop == Some(Stop::Hints) || self.claim.hints
    }

    fn guess(&mut self, step: &ClaimedStep) -> Checked {
        let (&[guess], []) = (&step.place[..], &step.eliminate[..]) else {
            return Err(label!(flaw_guess));
        };
        self.board.check_open(guess)?;
        self.method.guess(&self.board, guess)?;
        self.guesses.push((self.board.clone(), guess));
        self.board.write(guess);
        Ok(())
    }

    fn backtrack(&mut self, step: &ClaimedStep) -> Checked {
        let (board, guess) = self.guesses.pop().ok_or(label!(flaw_no_guess))?;
        let names_only_the_guess = step.eliminate.iter().all(|&gone| gone == guess);
        require(step.place.is_empty() && names_only_the_guess, label!(flaw_backtrack))?;
        self.method.take_back(guess.cell);
        self.board = board;
        self.board.eliminate(guess);
        Ok(())
    }

    fn deduce(&mut self, technique: Technique, step: &ClaimedStep) -> Checked {
        require(!step.place.is_empty() || !step.eliminate.is_empty(), label!(flaw_no_conclusion))?;
        self.prove(technique, step)?;
        if self.lists_hints() {
            return Ok(());
        }
        step.eliminate.iter().for_each(|&gone| self.board.eliminate(gone));
        let board = &mut self.board;
        step.place.iter().try_for_each(|&it| board.check_open(it).map(|()| _ = board.write(it)))
    }

    fn prove(&mut self, technique: Technique, step: &ClaimedStep) -> Checked {
        shape::check_length(step)?;
        require(step.truths.len() <= MOST_TRUTHS, label!(flaw_too_large))?;
        let parts = step.truths.iter().map(|truth| Part::new(self.model, &self.board, truth));
        let parts: Vec<_> = parts.collect::<Result<_, _>>()?;
        parts.iter().filter(|part| part.is_deadly()).try_for_each(|it| self.allow_deadly(it))?;
        let is_retold = self.claim.why.is_some() || self.claim.path == Some(Path::Short);
        let pattern = Pattern::new(&self.board, step, &parts, is_retold, !self.model.is_classic())?;
        if parts.iter().all(Part::is_choice) {
            let mut refuter = ClauseRefuter::new(&parts);
            check_forced(&pattern, |board| refuter.is_impossible(board))?;
        } else {
            let argument = Assertions::new(&self.board, &parts);
            let mut refuter = RelationRefuter::new(&argument, &self.board);
            check_forced(&pattern, |board| refuter.is_impossible(board))?;
        }
        shape::check(technique, &pattern)
    }

    fn allow_deadly(&mut self, pattern: &Part<'_>) -> Checked {
        let puzzle = &self.claim.puzzle;
        let is_unique = *self.is_unique.get_or_insert_with(|| {
            solutions_within(puzzle, 2, DEFAULT_SOLVE_BUDGET).is_ok_and(|found| found.len() == 1)
        });
        require(is_unique, label!(flaw_deadly_not_unique))?;
        require(!pattern.cells.meets(puzzle.filled()), label!(flaw_deadly_given))
    }
}

/// The truths must be impossible to meet on each board that denies something that the step asserts.
fn check_forced<'a>(
    Pattern { board, step, placed, removed, .. }: &Pattern<'a>,
    mut is_impossible: impl FnMut(&AuditBoard<'a>) -> Result<bool, Label>,
) -> Checked {
    let without = |candidates: &[Candidate]| {
        let mut less = AuditBoard::clone(board);
        candidates.iter().for_each(|&gone| less.eliminate(gone));
        less
    };
    if placed.is_empty() && removed.is_empty() {
        require(is_impossible(board)?, label!(flaw_dead_end))?;
    }
    for &placed in placed {
        require(is_impossible(&without(&[placed]))?, label!(flaw_placement))?;
    }
    for &gone in removed {
        let mut with = AuditBoard::clone(board);
        with.write(gone);
        require(is_impossible(&with)?, label!(flaw_elimination))?;
    }
    // A frame's links hold only under its suppositions; the step's own hold outright.
    let links = step.drawing.iter().flat_map(|drawing| &drawing.links);
    for link in links.filter(|link| link.kind == LinkKind::Strong) {
        let ends = [&link.from[..], &link.to].concat();
        ends.iter().try_for_each(|&end| board.check_exists(end))?;
        let holds = is_impossible(&without(&ends))?;
        require(holds, label!(flaw_strong_link))?;
    }
    Ok(())
}

fn changes_nothing(step: &ClaimedStep) -> Checked {
    require(step.place.is_empty() && step.eliminate.is_empty(), label!(flaw_changes_board))
}
