//! Forcing chains: a candidate is supposed, and followed until a cell or house runs out.

mod aimed;
mod cases;
mod guardians;
mod narrator;
mod nested;
mod net;
mod refutation;
mod sentences;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub(crate) use aimed::Refuter;
pub(super) use guardians::{Sequel, sequels};

use super::{Finder, Findings, Flow};
use crate::catalogue::Technique;
use crate::grid::CandidateId;
use crate::implications::{
    Argument, Implications, Inference, Prover, QUICK, THOROUGH, TruthId, rank,
};
use crate::position::Position;

pub(super) const FINDERS: &[(Technique, Finder)] = &[
    (Technique::Nishio, nishio),
    (Technique::CellForcingChain, |position, findings| {
        cases::find(Technique::CellForcingChain, position, findings)
    }),
    (Technique::HouseForcingChain, |position, findings| {
        cases::find(Technique::HouseForcingChain, position, findings)
    }),
    (Technique::DynamicForcingChain, dynamic),
    (Technique::NestedForcingChain, nested),
];

fn nishio(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let mut prover = Prover::new(position);
    let found = unnested(&mut prover, Implications::follow_digit, findings)?;
    report(Technique::Nishio, &prover, found, findings)
}

fn dynamic(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let mut prover = Prover::new(position);
    let mut found = unnested(&mut prover, |board, _| board.follow_patterns(0), findings)?;
    prover.shorten(&mut found, QUICK);
    if findings.memory.is_record(&found) {
        prover.shorten(&mut found, THOROUGH);
    }
    if findings.memory.may_nest && findings.memory.is_record(&found) {
        nested::search(&mut prover, position, &mut found, findings)?;
    }
    let nests = |best: &Argument| best.lines.iter().any(|l| matches!(l, Inference::Refuted(..)));
    if found.first().is_some_and(nests) {
        return report(Technique::NestedForcingChain, &prover, found, findings);
    }
    report(Technique::DynamicForcingChain, &prover, found, findings)
}

fn nested(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let (mut prover, mut found) = (Prover::new(position), Vec::new());
    nested::search(&mut prover, position, &mut found, findings)?;
    report(Technique::NestedForcingChain, &prover, found, findings)
}

/// The arguments against the marks that fail with no second supposition, shortest first.
fn unnested(
    prover: &mut Prover,
    follow: fn(&mut Implications, CandidateId) -> Option<TruthId>,
    findings: &mut Findings<'_>,
) -> ControlFlow<(), Vec<Argument>> {
    let mut found = Vec::new();
    for mark in prover.board.false_marks(findings.solutions) {
        prover.board.apply(Inference::Suppose(mark));
        if let Some(truth) = follow(&mut prover.board, mark) {
            found.push(prover.clash(truth, 0));
        }
        prover.board.reset();
    }
    findings.budget.spend(std::mem::take(&mut prover.board.work))?;
    rank(&mut found);
    ControlFlow::Continue(found)
}

fn report(
    technique: Technique,
    prover: &Prover,
    found: Vec<Argument>,
    findings: &mut Findings<'_>,
) -> Flow {
    // What is found is worth reporting even if the budget ends here.
    let _ = findings.budget.spend(prover.board.work);
    let memory = &mut findings.memory;
    memory.longest = memory.longest.max(found.first().map_or(0, |best| best.lines.len()));
    found.into_iter().try_for_each(|argument| {
        findings.report(refutation::deduction(technique, &prover.board, argument.lines))
    })
}
