//! Counting the nodes that lead to a conclusion.

use crate::grid::CandidateId;
use crate::implications::{Implications, Inference, Snapshot, TruthId};

/// A chain inside another.
pub(super) struct Nested {
    pub complexity: u32,
    /// The marks that the outer chain must have turned off.
    pub premises: Vec<CandidateId>,
}

/// Counts complexity. A node counts once in each branch, and a nested chain once in all.
pub(super) struct Counter {
    /// The nested chains that [`Inference::Refuted`] numbers.
    pub nested: Vec<Nested>,
    /// The offs that the last count met from before its base.
    pub premises: Vec<CandidateId>,
    /// The branch that last counted each off, and the inference that first ruled it out.
    off_counted: Vec<u32>,
    inference_counted: Vec<u32>,
    branch: u32,
    first_branch: u32,
    stack: Vec<CandidateId>,
}

impl Counter {
    pub fn new(board: &Implications<'_>) -> Self {
        let marks = board.cover.mark_count();
        Self {
            nested: Vec::new(),
            premises: Vec::new(),
            off_counted: vec![0; marks],
            inference_counted: vec![0; 2 * marks],
            branch: 0,
            first_branch: 0,
            stack: Vec::new(),
        }
    }

    /// The nodes up to and including the inference at this place in the trail.
    pub fn inference(&mut self, board: &Implications<'_>, at: usize) -> u32 {
        self.begin();
        self.visit(board, at) + self.drain(board, 0)
    }

    /// A contradiction has two branches: the truth's last mark is shown to be on, and to be off.
    pub fn contradiction(
        &mut self,
        board: &Implications<'_>,
        base: &Snapshot,
        truth: TruthId,
    ) -> u32 {
        self.begin();
        board.for_each_premise(&Inference::Clash(truth), |off| self.stack.push(off));
        self.stack.sort_by_cached_key(|&off| board.cause(off));
        let last = self.stack.pop();
        let on = 1 + self.drain(board, base.trail);
        self.branch += 1;
        self.stack.extend(last);
        on + self.drain(board, base.trail)
    }

    /// Chains from each mark of a truth, which are those that emptied it, read backwards.
    pub fn cases(&mut self, board: &Implications<'_>, base: &Snapshot, truth: TruthId) -> u32 {
        self.begin();
        let mut total = 0;
        board.for_each_premise(&Inference::Clash(truth), |off| {
            self.branch += 1;
            self.stack.push(off);
            total += self.drain(board, base.trail);
        });
        total
    }

    fn begin(&mut self) {
        self.branch += 1;
        self.first_branch = self.branch;
        self.premises.clear();
    }

    /// Counts the offs on the stack and all that led to them since `base` in the trail.
    fn drain(&mut self, board: &Implications<'_>, base: usize) -> u32 {
        let mut nodes = 0;
        while let Some(off) = self.stack.pop() {
            let last = std::mem::replace(&mut self.off_counted[off.index()], self.branch);
            let cause = board.cause(off);
            if cause >= base && last != self.branch {
                nodes += 1 + self.visit(board, cause);
            } else if cause < base && last < self.first_branch {
                self.premises.push(off);
            }
        }
        nodes
    }

    /// Counts one inference and stacks its premises.
    fn visit(&mut self, board: &Implications<'_>, at: usize) -> u32 {
        let last = std::mem::replace(&mut self.inference_counted[at], self.branch);
        if last == self.branch {
            return 0;
        }
        let inference = &board.trail()[at];
        if let &Inference::Refuted(_, number) = inference {
            let nested = &self.nested[number as usize];
            self.stack.extend(&nested.premises);
            return if last < self.first_branch { nested.complexity } else { 0 };
        }
        board.for_each_premise(inference, |off| self.stack.push(off));
        inference.placed().is_some().into()
    }
}
