//! Choosing the truth on which to split a stalled board, by trying its marks.

use super::prover::Prover;
use crate::grid::CandidateId;
use crate::implications::{Inference, Snapshot};

/// Estimates of length are in sixteenths of a line.
const LINE: u32 = 16;

/// A truth to split on.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Split {
    hoped: u32,
    /// The mark to refute first, which leaves the hardest to go on without nesting.
    pub easiest: CandidateId,
    /// The fewest lines that refuting all its marks is likely to take.
    pub least: usize,
}

/// What refuting a mark is likely to take.
#[derive(Clone, Copy)]
struct Outlook {
    hoped: u32,
    least: u32,
}

impl Prover<'_> {
    /// The `count` truths whose marks fail soonest or tell most, of those with at most so many
    /// `options`, or else with the fewest.
    pub(super) fn splits(&mut self, count: usize, options: usize) -> Vec<Split> {
        let (cover, before) = (self.board.cover, self.board.snapshot());
        let mut truths: Vec<_> = cover.truths().filter(|&t| !self.board.is_met(t)).collect();
        let fewest = truths.iter().map(|&truth| before.left(truth).len()).min().unwrap_or(0);
        truths.retain(|&truth| before.left(truth).len() <= fewest.max(options));
        let mut outlooks = vec![None; cover.mark_count()];
        let mut splits = Vec::new();
        for truth in truths {
            let (mut hoped, mut least, mut easiest) = (0, 0, (u32::MAX, CandidateId::default()));
            for mark in cover.members(truth, before.left(truth)) {
                let outlook =
                    *outlooks[mark.index()].get_or_insert_with(|| self.outlook(mark, &before));
                (hoped, least) = (hoped + outlook.hoped, least + outlook.least);
                easiest = easiest.min((outlook.hoped, mark));
            }
            splits.push(Split { hoped, easiest: easiest.1, least: (least / LINE) as usize });
        }
        splits.sort();
        // Truths that score alike mostly force each other, and so are one split.
        splits.dedup_by_key(|split| split.hoped);
        splits.truncate(count);
        splits
    }

    fn outlook(&mut self, mark: CandidateId, before: &Snapshot) -> Outlook {
        self.board.apply(Inference::Suppose(mark));
        let outlook = match self.follow(before.offs) {
            Some(clash) => {
                // A line from before the split may well be needed anyway.
                let weight = |at, _: &Inference| if at < before.trail { LINE / 2 } else { LINE };
                let hoped = self.weigh(&clash, weight);
                Outlook { hoped, least: hoped / 2 }
            }
            None => {
                // It takes another split at least, and less the more that is off by then.
                let offs = (self.board.offs().len() - before.offs) as u32;
                Outlook { hoped: 20 * LINE + 2000 * LINE / (offs + 10), least: 24 * LINE }
            }
        };
        self.board.restore(before);
        outlook
    }
}
