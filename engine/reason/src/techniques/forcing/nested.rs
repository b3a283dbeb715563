//! Nested forcing chains: where a supposition stalls, suppose more.
//!
//! A stalled board is split on one truth. Its easiest mark is refuted by an inner argument, and the
//! outer argument goes on without it. Any wrong candidate can be refuted this way; the work is in
//! finding one whose argument is short.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use crate::grid::{CandidateId, Grid};
use crate::implications::{
    Argument, Implications, Inference, Prover, QUICK, Snapshot, THOROUGH, rank,
};
use crate::position::Position;
use crate::techniques::vouched::Vouched;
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
/// The first limit on an argument's lines. It doubles until one is found.
const FIRST_BOUND: usize = 64;
/// The last limit. No one reads a longer step, and its frames would take tens of megabytes.
const LAST_BOUND: usize = 4096;
/// The fewest lines worth hoping for from a board that has stalled.
const LEAST: usize = 14;
const SPARES: usize = 24;

/// Adds the shortest arguments that it can find to `found`, and ranks them.
pub(super) fn search(
    prover: &mut Prover,
    position: &Position,
    found: &mut Vec<Argument>,
    findings: &mut Findings<'_>,
) -> Flow {
    let memory = &mut findings.memory;
    found.extend(memory.spares.iter().filter_map(|spare| prover.argue_again(spare, 1)));
    rank(found);
    if found.is_empty() || !memory.is_costly || memory.is_record(found) {
        let mut marks = promising(&mut prover.board, findings.solutions);
        findings.budget.spend(std::mem::take(&mut prover.board.work))?;
        if findings.solutions.len() > 1 {
            marks = surely_wrong(&prover.board, &marks, position, findings.budget)?;
        }
        let mut search =
            Nester { prover, budget: findings.budget, options: 2, enough: 0, floor: 0 };
        search.run(&marks, found, memory)?;
    }
    memory.spares = found.iter().take(SPARES).cloned().collect();
    GO_ON
}

/// An argument against one mark of fewer lines than `bound`, from trying `width` splits.
pub(super) fn against(
    prover: &mut Prover,
    mark: CandidateId,
    bound: usize,
    width: usize,
    budget: &mut Budget,
) -> Option<Argument> {
    let mut nester = Nester { prover, budget, options: 2, enough: 0, floor: 0 };
    nester.argue(mark, bound, width).map(Argument::standalone)
}

/// The marks that no known solution has, those from which the most follows first.
fn promising(board: &mut Implications, solutions: &[Grid]) -> Vec<CandidateId> {
    let mut marks = board.false_marks(solutions);
    marks.sort_by_cached_key(|&mark| {
        board.apply(Inference::Suppose(mark));
        let reach = board.follow_patterns(0).map_or(board.offs().len(), |_| usize::MAX);
        board.reset();
        Reverse(reach)
    });
    marks
}

/// The first of the marks that no solution at all has, in a position with several.
fn surely_wrong(
    board: &Implications,
    marks: &[CandidateId],
    position: &Position,
    budget: &mut Budget,
) -> ControlFlow<(), Vec<CandidateId>> {
    let (mut wrong, mut vouched) = (Vec::new(), Vouched::default());
    for &mark in marks {
        let candidate = board.cover.candidate(mark);
        if wrong.len() < BROAD.entrants && !vouched.has(candidate) {
            budget.spend(board.cover.mark_count() as u64)?;
            match vouched.ask(position, candidate, u64::MAX, budget)? {
                Some(true) => {}
                Some(false) => wrong.push(mark),
                None => budget.spend(u64::MAX)?,
            }
        }
    }
    ControlFlow::Continue(wrong)
}

struct Nester<'a> {
    prover: &'a mut Prover,
    budget: &'a mut Budget,
    options: usize,
    /// An argument this short is worth keeping, however short the best is.
    enough: usize,
    /// The budget at which the argument in hand is given up.
    floor: u64,
}

impl Nester<'_> {
    fn run(
        &mut self,
        marks: &[CandidateId],
        found: &mut Vec<Argument>,
        memory: &mut Memory,
    ) -> Flow {
        // With too many marks to try, a search settles for less and gathers for later steps too.
        memory.is_costly = marks.len() > BROAD.entrants;
        self.enough = if memory.is_costly { memory.longest } else { 0 };
        let mut bound = (memory.longest * 5 / 4).clamp(FIRST_BOUND, LAST_BOUND);
        loop {
            self.pass(marks, found, bound, BROAD);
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
        found: &mut Vec<Argument>,
        mut bound: usize,
        effort: Effort,
    ) {
        let enough = self.enough;
        let near = |argument: &Argument| enough.max(argument.lines.len() * 5 / 4);
        bound = found.first().map_or(bound, near).min(LAST_BOUND);
        self.options = effort.options;
        let stop = self.budget.0.saturating_sub(effort.work);
        // Only the search for a first argument may run on without limit.
        self.floor = if found.is_empty() { 0 } else { stop.saturating_sub(effort.work) };
        for &mark in marks.iter().take(effort.entrants) {
            if let Some(argument) = self.argue(mark, bound, effort.width).map(Argument::standalone)
            {
                bound = bound.min(near(&argument));
                found.push(argument);
            }
            if self.budget.0 <= stop {
                break;
            }
        }
        rank(found);
    }

    /// Another pass, which starts with the marks that have done best.
    fn improve(&mut self, marks: &[CandidateId], found: &mut Vec<Argument>, effort: Effort) {
        let best: Vec<_> = found.iter().map(Argument::supposed).collect();
        let others = marks.iter().filter(|mark| !best.contains(mark));
        self.pass(&best.iter().chain(others).copied().collect::<Vec<_>>(), found, 0, effort);
    }

    /// An argument against `mark` of fewer lines than `bound`, trying `width` splits at first.
    fn argue(&mut self, mark: CandidateId, bound: usize, width: usize) -> Option<Argument> {
        let before = self.prover.board.snapshot();
        self.prover.board.apply(Inference::Suppose(mark));
        self.finish(&before, bound, width).filter(|argument| argument.lines.len() < bound)
    }

    /// Takes the one inference made since `before` on to a clash, and restores the board.
    fn finish(&mut self, before: &Snapshot, bound: usize, width: usize) -> Option<Argument> {
        let argument = match self.prover.board.follow_patterns(before.offs) {
            Some(truth) => Some(self.prover.clash(truth, before.trail)),
            None => self.split(bound, width).map(|end| self.prover.lead_up_to(end, before.trail)),
        };
        self.prover.board.restore(before);
        argument
    }

    /// The shortest way found from a stalled board to a clash.
    fn split(&mut self, mut bound: usize, width: usize) -> Option<Argument> {
        self.budget.spend(std::mem::take(&mut self.prover.board.work)).continue_value()?;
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

    fn split_on(&mut self, mark: CandidateId, bound: usize, width: usize) -> Option<Argument> {
        let inner = self.argue(mark, bound, width)?;
        if inner.lines[0] != Inference::Suppose(mark) {
            return Some(inner);
        }
        let (before, spent) = (self.prover.board.snapshot(), inner.lines.len() + 1);
        self.prover.refute(mark, inner);
        self.finish(&before, bound - spent, width)
    }
}
