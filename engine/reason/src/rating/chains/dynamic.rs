//! The rungs from Nishio up.

use super::complexity::{Counter, Nested};
use super::lowest::Lowest;
use crate::catalogue::{Rating, Technique};
use crate::grid::{CandidateId, Grid};
use crate::implications::{CELL, Implications, Inference, Snapshot, TruthId, is_two};
use crate::position::Position;
use crate::techniques::{Budget, Flow, GO_ON};

const NISHIO: u8 = 75;
const MULTIPLE: u8 = 80;

/// What a dynamic chain may use when singles run dry; each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Inside {
    Nothing,
    Patterns,
    SimpleChains,
    MultipleChains,
    DynamicChains,
}

impl Inside {
    const ALL: [Self; 5] = [
        Self::Nothing,
        Self::Patterns,
        Self::SimpleChains,
        Self::MultipleChains,
        Self::DynamicChains,
    ];

    fn base(self) -> u8 {
        85 + 5 * self as u8
    }

    fn technique(self) -> Technique {
        if self > Self::Patterns {
            Technique::NestedForcingChain
        } else {
            Technique::DynamicForcingChain
        }
    }
}

/// A mark that follows to be on or off, and the complexity of showing it.
#[derive(Clone, Copy)]
struct Consequence {
    mark: CandidateId,
    is_on: bool,
    complexity: u32,
}

pub(super) struct ChainRater<'a> {
    pub lowest: Lowest,
    board: Implications<'a>,
    start: Snapshot,
    counter: Counter,
    /// Each open mark, as the supposition about it that is wrong.
    wrong: Vec<Inference>,
}

impl<'a> ChainRater<'a> {
    pub fn new(position: &'a Position, solution: &Grid, reached: Rating) -> Self {
        let board = Implications::new(position);
        let wrong = board.open_marks().into_iter().map(|mark| {
            let candidate = board.cover.candidate(mark);
            let is_true = solution.get(candidate.cell) == Some(candidate.digit);
            if is_true { Inference::Deny(mark) } else { Inference::Suppose(mark) }
        });
        let (wrong, counter, start) = (wrong.collect(), Counter::new(&board), board.snapshot());
        Self { lowest: Lowest::new(reached), board, start, counter, wrong }
    }

    /// Climbs until a rung has a chain.
    pub fn run(&mut self, budget: &mut Budget) -> Flow {
        self.nishio();
        if self.lowest.is_empty() {
            self.multiple();
        }
        for inside in Inside::ALL {
            if self.lowest.is_empty() {
                self.dynamic(inside, budget)?;
            }
        }
        budget.spend(self.board.work)
    }

    /// Records that a supposition is wrong. A mark that must hold clears the rest of its cell.
    fn refute(&mut self, supposition: Inference, technique: Technique, base: u8, complexity: u32) {
        match supposition {
            Inference::Suppose(mark) => self.lowest.add(technique, base, complexity, mark),
            Inference::Deny(mark) => {
                let (cover, seat) = (self.board.cover, self.board.cover.seats(mark)[CELL]);
                for other in cover.members(seat.truth, self.start.left(seat.truth) - seat.slot) {
                    self.lowest.add(technique, base, complexity, other);
                }
            }
            _ => {}
        }
    }

    fn nishio(&mut self) {
        for supposition in self.wrong.clone() {
            let (Inference::Suppose(mark) | Inference::Deny(mark)) = supposition else { continue };
            self.board.apply(supposition);
            if let Some(truth) = self.board.follow_digit(mark) {
                let complexity = self.counter.contradiction(&self.board, &self.start, truth);
                self.refute(supposition, Technique::Nishio, NISHIO, complexity);
            }
            self.board.restore(&self.start);
        }
    }

    fn multiple(&mut self) {
        let (cover, start) = (self.board.cover, self.start.clone());
        // Sukaku Explainer is seen to pass over a house whose first place is a bivalue cell.
        let counts = |truth| {
            let first = cover.members(truth, start.left(truth)).next();
            first.is_some_and(|mark| !is_two(start.left(cover.seats(mark)[CELL].truth)))
        };
        for supposition in self.wrong.clone() {
            self.board.apply(supposition);
            while let Some(truth) = self.board.follow_links(&start, &counts) {
                let technique = match truth.kind() {
                    CELL => Technique::CellForcingChain,
                    _ => Technique::HouseForcingChain,
                };
                let complexity = self.counter.cases(&self.board, &self.start, truth);
                self.refute(supposition, technique, MULTIPLE, complexity);
            }
            self.board.restore(&self.start);
        }
    }

    /// Contradictions, and whatever follows alike from both sides of a mark or all of a truth.
    fn dynamic(&mut self, inside: Inside, budget: &mut Budget) -> Flow {
        let cover = self.board.cover;
        let mut if_on = vec![Vec::new(); cover.mark_count()];
        let mut tally = vec![(0, 0); 2 * cover.mark_count()];
        for mark in self.board.open_marks() {
            if_on[mark.index()] = self.consequences(Inference::Suppose(mark), inside);
            if inside <= Inside::Patterns {
                let if_off = self.consequences(Inference::Deny(mark), inside);
                self.agree(&[&if_on[mark.index()], &if_off], &mut tally, inside);
            }
            budget.spend(std::mem::take(&mut self.board.work))?;
        }
        for truth in cover.truths() {
            let marks = cover.members(truth, self.start.left(truth));
            let branches: Vec<&[_]> = marks.map(|mark| &if_on[mark.index()][..]).collect();
            self.agree(&branches, &mut tally, inside);
        }
        GO_ON
    }

    /// Records what all the branches have in common. `tally` is all zeros before and after.
    fn agree(&mut self, branches: &[&[Consequence]], tally: &mut [(usize, u32)], inside: Inside) {
        let place = |found: &Consequence| 2 * found.mark.index() + usize::from(found.is_on);
        for (earlier, branch) in branches.iter().enumerate() {
            for found in *branch {
                let (count, complexity) = &mut tally[place(found)];
                if *count == earlier {
                    (*count, *complexity) = (earlier + 1, *complexity + found.complexity);
                }
            }
        }
        for found in branches.first().copied().unwrap_or_default() {
            let (count, complexity) = std::mem::take(&mut tally[place(found)]);
            if count == branches.len() {
                let opposite = if found.is_on { Inference::Deny } else { Inference::Suppose };
                self.refute(opposite(found.mark), inside.technique(), inside.base(), complexity);
            }
        }
    }

    /// All that follows from a supposition, up to a contradiction, which is recorded.
    fn consequences(&mut self, supposition: Inference, inside: Inside) -> Vec<Consequence> {
        self.counter.nested.clear();
        self.board.apply(supposition);
        if let Some(truth) = self.follow(inside) {
            let complexity = self.counter.contradiction(&self.board, &self.start, truth);
            self.refute(supposition, inside.technique(), inside.base(), complexity);
        }
        let board = &self.board;
        let counts: Vec<_> =
            (0..board.trail().len()).map(|at| self.counter.inference(board, at)).collect();
        let ons = board.trail().iter().zip(&counts).filter_map(|(inference, &complexity)| {
            Some(Consequence { mark: inference.placed()?, is_on: true, complexity })
        });
        let offs = board.offs().iter().map(|&mark| Consequence {
            mark,
            is_on: false,
            complexity: counts[board.cause(mark)] + 1,
        });
        let found: Vec<_> = ons.chain(offs).collect();
        self.board.work += found.len() as u64;
        self.board.restore(&self.start);
        found
    }

    fn follow(&mut self, inside: Inside) -> Option<TruthId> {
        if inside == Inside::Nothing {
            return self.board.follow_singles();
        }
        let mut since = 0;
        loop {
            if let Some(truth) = self.board.follow_patterns(since) {
                return Some(truth);
            }
            since = self.board.offs().len();
            let mut kinds =
                Inside::ALL.into_iter().filter(|&kind| kind > Inside::Patterns && kind <= inside);
            kinds.find(|&kind| self.nest(kind))?;
        }
    }

    /// Turns off every mark that a chain of this kind refutes, and says whether there was one.
    fn nest(&mut self, kind: Inside) -> bool {
        let base = self.board.snapshot();
        let mut refuted = Vec::new();
        for mark in self.board.open_marks() {
            self.board.apply(Inference::Suppose(mark));
            let clash = match kind {
                Inside::SimpleChains => {
                    self.board.follow_links(&base, &|truth| is_two(base.left(truth)))
                }
                Inside::MultipleChains => self.board.follow_links(&base, &|_| true),
                _ => self.board.follow_singles(),
            };
            if let Some(truth) = clash {
                let complexity = match kind {
                    Inside::DynamicChains => self.counter.contradiction(&self.board, &base, truth),
                    _ => self.counter.cases(&self.board, &base, truth),
                };
                refuted.push((complexity, mark, self.counter.nested.len() as u32));
                let premises = self.counter.premises.clone();
                self.counter.nested.push(Nested { complexity, premises });
            }
            self.board.restore(&base);
        }
        refuted.sort();
        for &(_, mark, number) in &refuted {
            self.board.apply(Inference::Refuted(mark, number));
        }
        !refuted.is_empty()
    }
}
