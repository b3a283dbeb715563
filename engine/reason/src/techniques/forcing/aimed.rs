//! Forcing chains against candidates of the caller's choice.

use std::ops::Range;

use super::prover::Prover;
use crate::grid::CandidateId;
use crate::implications::{Derivation, Inference};
use crate::techniques::Findings;

impl Prover<'_> {
    /// The marks worth arguing against: those that no known solution has, and that are aimed at.
    pub(super) fn suspects(&self, findings: &Findings<'_>) -> Vec<CandidateId> {
        let (mut marks, aims) = (self.board.false_marks(findings.solutions), &findings.memory.aims);
        marks.retain(|&mark| aims.is_empty() || aims.contains(&self.board.cover.candidate(mark)));
        marks
    }

    /// An argument that makes no second supposition.
    pub fn unnested(&mut self, mark: CandidateId) -> Option<Derivation> {
        self.refutation_of(Inference::Suppose(mark))
    }

    /// The same against any supposition.
    pub(super) fn refutation_of(&mut self, supposition: Inference) -> Option<Derivation> {
        self.board.apply(supposition);
        let argument = self.follow(0).map(|clash| self.clash(clash, 0));
        self.board.reset();
        argument
    }

    /// An argument that follows only the digit of `mark`.
    pub(super) fn nishio(&mut self, mark: CandidateId) -> Option<Derivation> {
        self.board.apply(Inference::Suppose(mark));
        let argument = self.board.follow_digit(mark).map(|it| self.clash(Inference::Clash(it), 0));
        self.board.reset();
        argument
    }

    /// An argument from another position, made again by the same suppositions.
    pub fn again(&mut self, argument: &Derivation) -> Option<Derivation> {
        self.argue_again(argument, 1)
    }

    /// Tries other routes, and keeps the one that rests on the fewest truths.
    pub fn lighten(&mut self, best: &mut Derivation, rounds: Range<u32>) {
        for round in rounds {
            let retold = self.argue_again(best, round);
            let size = |argument: &Derivation| (self.effort(argument), argument.lines.len());
            if let Some(retold) = retold.filter(|retold| size(retold) <= size(best)) {
                *best = retold;
            }
        }
    }

    /// How many truths an argument rests on.
    pub fn effort(&self, argument: &Derivation) -> usize {
        self.truths(&argument.lines).len()
    }
}
