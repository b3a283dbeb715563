//! Forcing chains against a candidate of the caller's choice.

use std::ops::Range;

use super::{nested, refutation};
use crate::budget::Budget;
use crate::catalogue::Technique;
use crate::grid::{Candidate, CandidateId};
use crate::implications::{Argument, Inference, Prover};
use crate::position::Position;
use crate::step::Deduction;

/// Argues against the candidates of one position.
pub(crate) struct Refuter {
    prover: Prover,
    work: u64,
}

impl Refuter {
    pub fn new(position: &Position) -> Self {
        Self { prover: Prover::new(position), work: 0 }
    }

    /// The work done since this was last asked.
    pub fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work) + std::mem::take(&mut self.prover.board.work)
    }

    /// An argument that makes no second supposition.
    pub fn unnested(&mut self, mark: CandidateId) -> Option<Argument> {
        self.prover.board.apply(Inference::Suppose(mark));
        let argument =
            self.prover.board.follow_patterns(0).map(|truth| self.prover.clash(truth, 0));
        self.prover.board.reset();
        argument
    }

    /// An argument of fewer lines than `bound`, from trying `width` splits within some `work`.
    pub fn nested(
        &mut self,
        mark: CandidateId,
        bound: usize,
        width: usize,
        work: u64,
    ) -> Option<Argument> {
        self.work += std::mem::take(&mut self.prover.board.work);
        let mut budget = Budget(work);
        let argument = nested::against(&mut self.prover, mark, bound, width, &mut budget);
        self.work += work - budget.0;
        argument
    }

    /// An argument from another position, made again by the same suppositions.
    pub fn again(&mut self, argument: &Argument) -> Option<Argument> {
        self.prover.argue_again(argument, 1)
    }

    /// Tries other routes, and keeps the one that rests on the fewest truths.
    pub fn shorten(&mut self, best: &mut Argument, rounds: Range<u32>) {
        for round in rounds {
            let retold = self.prover.argue_again(best, round);
            let size = |argument: &Argument| (self.effort(argument), argument.lines.len());
            if let Some(retold) = retold.filter(|retold| size(retold) <= size(best)) {
                *best = retold;
            }
        }
    }

    /// How many truths an argument rests on.
    pub fn effort(&self, argument: &Argument) -> usize {
        let bases = argument.lines.iter().flat_map(|line| line.bases(self.prover.board.cover).0);
        let mut truths: Vec<_> = bases.collect();
        truths.sort();
        truths.dedup();
        truths.len()
    }

    /// The step that removes every candidate which would start this argument.
    pub fn deduction(&self, argument: &Argument) -> Deduction {
        let nests = argument.lines.iter().any(|line| matches!(line, Inference::Refuted(..)));
        let technique =
            if nests { Technique::NestedForcingChain } else { Technique::DynamicForcingChain };
        let (board, spark) = (&self.prover.board, self.spark(argument));
        let starts_it = |&mark: &CandidateId| {
            !spark.is_empty() && spark.iter().all(|&off| board.cover.are_rivals(mark, off))
        };
        let candidate = |mark| board.cover.candidate(mark);
        let twins: Vec<Candidate> =
            board.open_marks().into_iter().filter(starts_it).map(candidate).collect();
        let spark = spark.into_iter().map(candidate).collect();
        refutation::sparked(technique, board, argument.lines.clone(), spark).eliminating(twins)
    }

    /// The marks that an argument needs off, and that only its first supposition rules out.
    fn spark(&self, argument: &Argument) -> Vec<CandidateId> {
        let board = &self.prover.board;
        let (mut spark, mut standing) = (Vec::new(), Vec::<&Inference>::new());
        for line in &argument.lines[1..] {
            board.for_each_premise(line, |off| {
                if !standing.iter().any(|earlier| earlier.rules_out(board.cover, off)) {
                    spark.push(off);
                }
            });
            if let Inference::Refuted(mark, _) = *line {
                let opened = standing.iter().rposition(|&&line| line == Inference::Suppose(mark));
                standing.truncate(opened.unwrap_or(0));
            }
            standing.push(line);
        }
        spark.sort();
        spark.dedup();
        spark
    }
}
