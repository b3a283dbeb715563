//! Nested forcing chains: where a supposition stalls, suppose more.
//!
//! A stalled board is split on one truth. Its easiest mark is refuted by an inner argument, and the
//! outer argument goes on without it. Any wrong candidate can be refuted this way; the work is in
//! finding one whose argument is short.
//!
//! The hardest mark of a split comes last, where it needs no supposition. Runners-up stay valid, so
//! they are kept for the next step, and bound its search.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::prover::Prover;
use super::shorten::{QUICK, THOROUGH};
use crate::grid::{CandidateId, CellSet, MAX_SIZE};
use crate::implications::{Derivation, Inference, Snapshot};
use crate::kernel::{set_up_work, solutions_for};
use crate::position::Position;
use crate::rules::{Model, Rules};
use crate::techniques::{Budget, Findings, Flow, GO_ON, Memory};

/// How hard one pass over the marks looks.
#[derive(Clone, Copy)]
struct Effort {
    /// The most marks to argue against.
    entrants: usize,
    /// The most marks in a truth to split on.
    options: usize,
    /// The splits to try; each inner split tries half as many.
    width: usize,
    /// The work after which no more marks are taken up.
    work: u64,
}

/// Which mark has the shortest argument is hard to foresee, so nearly all get a cheap try.
const BROAD: Effort = Effort { entrants: 256, options: 2, width: 1, work: 1_500_000 };
const WIDE: Effort = Effort { entrants: 4, options: 2, width: 4, work: 400_000 };
/// Only for a step that would be the longest of its solution.
const RECORD: [Effort; 2] = [
    Effort { entrants: 64, options: 3, width: 2, work: 2_500_000 },
    Effort { entrants: 6, options: 3, width: 6, work: 1_000_000 },
];
/// Through clues, one argument can use up a whole pass, and few cells are down to two digits.
const LAST_RESORT: Effort = Effort { options: 4, work: u64::MAX, ..BROAD };
/// The first limit on an argument's lines. It doubles until one is found.
const FIRST_BOUND: usize = 64;
/// The last limit. No one reads a longer step, and its frames would take tens of megabytes.
const LAST_BOUND: usize = 4096;
/// The fewest lines worth hoping for from a board that has stalled.
const LEAST: usize = 14;
const SPARES: usize = 24;

/// Adds the shortest arguments that it can find to `found`, and ranks them.
pub(super) fn search(
    prover: &mut Prover<'_>,
    found: &mut Vec<Derivation>,
    findings: &mut Findings<'_>,
) -> Flow {
    found.extend(findings.memory.spares.iter().filter_map(|spare| prover.argue_again(spare, 1)));
    prover.rank(found);
    if found.is_empty() || !findings.memory.is_costly || findings.memory.is_record(found) {
        let mut marks = promising(prover, findings);
        findings.budget.spend(prover.take_work())?;
        // A search against a mark that cannot be refuted would only use the budget up.
        if let Some(bare) = without_clues(prover) {
            marks = surely_wrong(prover, &bare, &marks, findings.budget)?;
        } else if findings.solutions.len() > 1 {
            marks = surely_wrong(prover, prover.position, &marks, findings.budget)?;
        }
        Nester::new(prover, findings.budget).run(&marks, found, &mut findings.memory)?;
    }
    findings.memory.spares = found.iter().take(SPARES).cloned().collect();
    GO_ON
}

impl Prover<'_> {
    /// An argument of fewer lines than `bound`, from trying `width` splits within some `work`.
    pub fn nested(
        &mut self,
        mark: CandidateId,
        bound: usize,
        width: usize,
        work: u64,
    ) -> Option<Derivation> {
        let (earlier, mut budget) = (self.take_work(), Budget(work));
        let argument = Nester::new(self, &mut budget).argue(mark, bound, width);
        self.board.work += earlier + work - budget.0;
        argument.map(Derivation::standalone)
    }
}

/// The suspects, those from which the most follows first. A nested chain through clues has to nest,
/// so those that fail at once are not for it.
fn promising(prover: &mut Prover<'_>, findings: &Findings<'_>) -> Vec<CandidateId> {
    let mut reaches = Vec::new();
    for mark in prover.suspects(findings) {
        prover.board.apply(Inference::Suppose(mark));
        match prover.follow(0) {
            None => reaches.push((Reverse(prover.board.offs().len()), mark)),
            Some(_) if prover.net.is_none() => reaches.push((Reverse(usize::MAX), mark)),
            Some(_) => {}
        }
        prover.board.reset();
    }
    reaches.sort();
    reaches.into_iter().map(|(_, mark)| mark).collect()
}

/// The position's digits and candidates under its houses alone, if it has clues that the prover
/// does not follow.
fn without_clues(Prover { position, net, .. }: &Prover<'_>) -> Option<Position> {
    let model = position.model();
    if net.is_some() || model.constraints().iter().all(|clue| clue.relations.is_empty()) {
        return None;
    }
    let mut rules = Rules::default();
    model.rules().regions().inspect(|regions| rules.set_regions(regions.to_vec()));
    let lost = |cell| (position.houses().digits() - position.candidates(cell)).in_cell(cell);
    let gone: Vec<_> = position.empty_cells().iter().flat_map(lost).collect();
    Position::under(&Model::new(model.geometry(), rules).ok()?, position.grid(), &[], &gone).ok()
}

/// The first of the marks that no solution at all has, in a position that may have several.
fn surely_wrong(
    Prover { board, .. }: &Prover<'_>,
    position: &Position,
    marks: &[CandidateId],
    budget: &mut Budget,
) -> ControlFlow<(), Vec<CandidateId>> {
    // By digit, the cells that hold it in some solution found so far.
    let (mut vouched, mut wrong) = ([CellSet::EMPTY; MAX_SIZE], Vec::new());
    for &mark in marks {
        let candidate = board.cover.candidate(mark);
        if wrong.len() == BROAD.entrants
            || vouched[candidate.digit.index()].contains(candidate.cell)
        {
            continue;
        }
        budget.spend(board.cover.mark_count() as u64)?;
        let mut supposed = Position::clone(position);
        supposed.place(candidate);
        // A unit of the fast solver's work is worth about two of ours.
        let found = solutions_for(&supposed, 1, budget.0 / 2);
        let work = 2 * (found.nodes + set_up_work(position.model()));
        budget.spend(if found.is_finished { work } else { u64::MAX })?;
        match found.solutions.first() {
            Some(grid) => grid.digits().for_each(|it| vouched[it.digit.index()].insert(it.cell)),
            None => wrong.push(mark),
        }
    }
    ControlFlow::Continue(wrong)
}

struct Nester<'a, 'p> {
    prover: &'a mut Prover<'p>,
    budget: &'a mut Budget,
    options: usize,
    /// An argument this short is worth keeping, however short the best is.
    enough: usize,
    /// The budget at which the argument in hand is given up.
    floor: u64,
}

impl<'a, 'p> Nester<'a, 'p> {
    fn new(prover: &'a mut Prover<'p>, budget: &'a mut Budget) -> Self {
        Self { prover, budget, options: 2, enough: 0, floor: 0 }
    }

    fn run(
        &mut self,
        marks: &[CandidateId],
        found: &mut Vec<Derivation>,
        memory: &mut Memory,
    ) -> Flow {
        // With too many marks to try, or clues to follow, a search settles for less and gathers
        // for later steps too.
        memory.is_costly = marks.len() > BROAD.entrants || self.prover.net.is_some();
        self.enough = if memory.is_costly { memory.longest } else { 0 };
        let mut bound = (memory.longest * 5 / 4).clamp(FIRST_BOUND, LAST_BOUND);
        loop {
            self.pass(marks, found, bound, BROAD);
            if found.is_empty() && bound == LAST_BOUND && self.prover.net.is_some() {
                self.pass(marks, found, bound, LAST_RESORT);
            }
            if !found.is_empty() || marks.is_empty() {
                break;
            }
            self.budget.spend(if bound < LAST_BOUND { 1 } else { u64::MAX })?;
            bound = LAST_BOUND.min(2 * bound);
        }
        if memory.is_costly {
            self.prover.shorten(found, QUICK);
            return GO_ON;
        }
        self.improve(marks, found, WIDE);
        self.prover.shorten(found, QUICK);
        for effort in RECORD {
            if memory.is_record(found) {
                self.improve(marks, found, effort);
                self.prover.shorten(found, THOROUGH);
            }
        }
        GO_ON
    }

    /// Argues against each mark, giving up on arguments that are well over the shortest so far,
    /// since shortening gains only so much.
    fn pass(
        &mut self,
        marks: &[CandidateId],
        found: &mut Vec<Derivation>,
        mut bound: usize,
        effort: Effort,
    ) {
        let enough = self.enough;
        let near = |argument: &Derivation| enough.max(argument.lines.len() * 5 / 4);
        bound = found.first().map_or(bound, near).min(LAST_BOUND);
        self.options = effort.options;
        let stop = self.budget.0.saturating_sub(effort.work);
        // Only the search for a first argument may run on without limit.
        self.floor = if found.is_empty() { 0 } else { stop.saturating_sub(effort.work) };
        for &mark in marks.iter().take(effort.entrants) {
            if let Some(argument) = self.argue(mark, bound, effort.width) {
                let argument = argument.standalone();
                bound = bound.min(near(&argument));
                found.push(argument);
            }
            if self.budget.0 <= stop {
                break;
            }
        }
        self.prover.rank(found);
    }

    /// Another pass, which starts with the marks that have done best.
    fn improve(&mut self, marks: &[CandidateId], found: &mut Vec<Derivation>, effort: Effort) {
        let best: Vec<_> = found.iter().map(Derivation::supposed).collect();
        let others = marks.iter().filter(|mark| !best.contains(mark));
        self.pass(&best.iter().chain(others).copied().collect::<Vec<_>>(), found, 0, effort);
    }

    /// An argument against `mark` of fewer lines than `bound`, trying `width` splits at first.
    fn argue(&mut self, mark: CandidateId, bound: usize, width: usize) -> Option<Derivation> {
        let before = self.prover.board.snapshot();
        self.prover.board.apply(Inference::Suppose(mark));
        self.finish(&before, bound, width).filter(|argument| argument.lines.len() < bound)
    }

    /// Takes the one inference made since `before` on to a clash, and restores the board.
    fn finish(&mut self, before: &Snapshot, bound: usize, width: usize) -> Option<Derivation> {
        let argument = match self.prover.follow(before.offs) {
            Some(clash) => Some(self.prover.clash(clash, before.trail)),
            None => self.split(bound, width).map(|end| self.prover.lead_up_to(end, before.trail)),
        };
        self.prover.board.restore(before);
        argument
    }

    /// The shortest way found from a stalled board to a clash.
    fn split(&mut self, mut bound: usize, width: usize) -> Option<Derivation> {
        self.budget.spend(self.prover.take_work()).continue_value()?;
        if bound < LEAST || self.budget.0 < self.floor {
            return None;
        }
        let (mut best, mut shortest) = (None, usize::MAX);
        for split in self.prover.splits(width, self.options) {
            if split.least < bound
                && let Some(argument) = self.split_on(split.easiest, bound, width.div_ceil(2))
                && let length = self.prover.full_length(&argument)
                && length < shortest
            {
                (best, shortest, bound) = (Some(argument), length, bound.min(length));
            }
        }
        best
    }

    fn split_on(&mut self, mark: CandidateId, bound: usize, width: usize) -> Option<Derivation> {
        let inner = self.argue(mark, bound, width)?;
        if inner.lines[0] != Inference::Suppose(mark) {
            return Some(inner);
        }
        let (before, spent) = (self.prover.board.snapshot(), inner.lines.len() + 1);
        self.prover.refute(mark, inner);
        self.finish(&before, bound - spent, width)
    }
}
