//! Forcing chains: a candidate is supposed, and followed until something cannot hold.
//!
//! One [`Prover`] finds, cuts and shortens them all. The chains through clues differ only in that
//! it has a [`Net`] to follow as well.

mod aimed;
mod cases;
mod eureka;
mod guardians;
mod narrator;
mod nested;
mod progress;
mod prover;
mod refutation;
mod shorten;
mod splits;
mod standing;
#[cfg(test)]
mod tests;
mod trials;

use std::ops::ControlFlow;

pub(super) use guardians::{Sequel, sequels};
pub(crate) use prover::Prover;
use shorten::{QUICK, THOROUGH};
pub(crate) use trials::{is_refutation, joined, lessened, without_idle_cases};

use super::{Finder, Findings, Flow, GO_ON};
use crate::catalogue::Technique::{self, *};
use crate::grid::CandidateId;
use crate::implications::{Derivation, Inference};
use crate::position::Position;
use crate::premises::Net;

/// After a search through clues that took more work than this, its runners-up are tried first.
const COSTLY: u64 = 1_500_000;
const RUNNERS_UP: usize = 12;

pub(super) const FINDERS: &[(Technique, Finder)] = &[
    (Nishio, nishio),
    (CellForcingChain, |position, findings| cases::find(CellForcingChain, position, findings)),
    (HouseForcingChain, |position, findings| cases::find(HouseForcingChain, position, findings)),
    (DynamicForcingChain, dynamic),
    (ClueChain, through_clues),
    (NestedForcingChain, |at, findings| nest(NestedForcingChain, Prover::new(at), findings)),
    (NestedClueChain, |at, findings| nest(NestedClueChain, with_net(at, findings), findings)),
];

fn with_net<'a>(position: &'a Position, findings: &mut Findings<'_>) -> Prover<'a> {
    Prover::with(position, Some(Net::new(position, &findings.totals(position))))
}

fn nishio(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let mut prover = Prover::new(position);
    let marks = prover.suspects(findings);
    let mut found = marks.into_iter().filter_map(|mark| prover.nishio(mark)).collect();
    findings.budget.spend(prover.take_work())?;
    prover.rank(&mut found);
    if findings.seeks_progress() {
        return progress::report(Nishio, prover, found, findings);
    }
    report(Nishio, prover, found, findings)
}

fn dynamic(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let mut prover = Prover::new(position);
    let marks = prover.suspects(findings);
    let found = refute_each(&mut prover, &marks, findings)?;
    refine(DynamicForcingChain, prover, found, findings)
}

fn through_clues(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let mut prover = with_net(position, findings);
    let (mut marks, before) = (std::mem::take(&mut findings.memory.refuted), findings.budget.0);
    marks.retain(|&mark| prover.board.is_open(mark));
    let mut found = refute_each(&mut prover, &marks, findings)?;
    let is_full = found.is_empty();
    if is_full {
        marks = prover.suspects(findings);
        found = refute_each(&mut prover, &marks, findings)?;
    }
    // What makes progress changes with each step, so its runners-up serve only once.
    let (is_costly, is_once) = (before - findings.budget.0 > COSTLY, findings.seeks_progress());
    if findings.wants_one() && if is_full { is_costly } else { !is_once } {
        let count = if is_once { found.len() } else { RUNNERS_UP };
        findings.memory.refuted = found.iter().take(count).map(Derivation::supposed).collect();
    }
    refine(ClueChain, prover, found, findings)
}

fn nest(technique: Technique, mut prover: Prover<'_>, findings: &mut Findings<'_>) -> Flow {
    let mut found = Vec::new();
    nested::search(&mut prover, &mut found, findings)?;
    if findings.seeks_progress() {
        return progress::report(technique, prover, found, findings);
    }
    report(technique, prover, found, findings)
}

/// The arguments against those of the marks that fail with no second supposition, the best first.
fn refute_each(
    prover: &mut Prover<'_>,
    marks: &[CandidateId],
    findings: &mut Findings<'_>,
) -> ControlFlow<(), Vec<Derivation>> {
    let (mut found, mut stands) = (Vec::new(), vec![false; prover.board.cover.mark_count()]);
    for &mark in marks {
        if stands[mark.index()] {
            continue;
        }
        prover.board.apply(Inference::Suppose(mark));
        if let Some(clash) = prover.follow(0) {
            found.push(prover.clash(clash, 0));
        } else {
            // What follows from a mark that does not fail cannot fail either.
            let placed = prover.board.trail().iter().filter_map(Inference::placed);
            placed.for_each(|on| stands[on.index()] = true);
        }
        prover.board.reset();
        findings.budget.spend(prover.take_work())?;
    }
    prover.rank(&mut found);
    ControlFlow::Continue(found)
}

/// Shortens the best arguments. One that would be the longest so far may give way to a nested one.
fn refine(
    technique: Technique,
    mut prover: Prover<'_>,
    mut found: Vec<Derivation>,
    findings: &mut Findings<'_>,
) -> Flow {
    if findings.seeks_progress() {
        return progress::report(technique, prover, found, findings);
    }
    prover.shorten(&mut found, QUICK);
    if findings.memory.is_record(&found) {
        prover.shorten(&mut found, THOROUGH);
    }
    let nested = if technique == ClueChain { NestedClueChain } else { NestedForcingChain };
    if findings.memory.allowed.contains(&nested) && findings.memory.is_record(&found) {
        nested::search(&mut prover, &mut found, findings)?;
    }
    report(technique, prover, found, findings)
}

fn report(
    sought: Technique,
    mut prover: Prover<'_>,
    found: Vec<Derivation>,
    findings: &mut Findings<'_>,
) -> Flow {
    // What is found is worth reporting even if the budget ends here.
    let _ = findings.budget.spend(prover.take_work());
    let memory = &mut findings.memory;
    memory.longest = memory.longest.max(found.first().map_or(0, |best| best.lines.len()));
    for argument in found {
        let technique = refutation::name(sought, &argument, &findings.memory.allowed);
        if technique == sought || findings.memory.allowed.contains(&technique) {
            findings.report(prover.step(technique, argument, Vec::new()))?;
        }
    }
    GO_ON
}
