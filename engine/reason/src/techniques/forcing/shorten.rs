//! Arguing the same suppositions again, in fewer lines.
//!
//! Breadth-first propagation finds a clash quickly but by a wasteful route. Here the inference
//! that rests on the least is always made first. Each round weighs the truths a little differently,
//! favouring those of the best argument so far, so that it tries routes near that one.

use std::ops::Range;

use super::prover::Prover;
use crate::grid::CandidateId;
use crate::implications::{CELL, Derivation, Inference};

/// What each truth and each source adds to the cost of an inference, in one round.
struct Weights {
    truths: Vec<u8>,
    sources: Vec<u8>,
}

impl Weights {
    fn new(prover: &Prover<'_>, best: &Derivation, round: u32) -> Self {
        let cover = prover.board.cover;
        let jitter = |index: usize| {
            let mixed = (index as u32 + 1).wrapping_mul(0x9E37_79B9 ^ round << 11);
            if round == 0 { 0 } else { (mixed.wrapping_mul(mixed >> 15 | 1) >> 29) as u8 }
        };
        let mut truths: Vec<_> = (0..cover.truth_count()).map(|at| 6 + jitter(at)).collect();
        let sources = prover.net.iter().flat_map(|net| net.sources.iter().enumerate());
        let mut sources: Vec<_> =
            sources.map(|(at, it)| 6 + it.difficulty() + jitter(at)).collect();
        for line in best.lines.iter().filter(|_| round > 0) {
            for truth in line.bases(cover).0 {
                truths[truth.index()] = 1 + jitter(truth.index()) / 2;
            }
            // An argument from another position may number its sources otherwise, which does no harm.
            if let Some(at) = line.cite().map(|cite| usize::from(cite.source))
                && let Some(weight) = sources.get_mut(at)
            {
                *weight = 3 + jitter(at) / 2;
            }
        }
        Self { truths, sources }
    }

    #[inline]
    fn of(&self, line: &Inference) -> u32 {
        match *line {
            Inference::Single(truth, _) | Inference::Clash(truth) => {
                self.truths[truth.index()].into()
            }
            // A pattern is harder to see than a single, so it has to earn its place.
            Inference::Pattern(pattern) => {
                u32::from(self.truths[pattern.bases[0].index()]) + 2 * pattern.size() as u32
            }
            _ => line.cite().map_or(0, |cite| self.sources[usize::from(cite.source)].into()),
        }
    }
}

/// How many of the shortest arguments are retold in which rounds.
pub(super) type Heats = [(usize, Range<u32>); 3];

pub(super) const QUICK: Heats = [(8, 0..1), (2, 1..3), (1, 3..6)];
pub(super) const THOROUGH: Heats = [(24, 6..8), (6, 8..14), (2, 14..30)];

impl Prover<'_> {
    /// Keeps the shortest argument against each mark, shortest first.
    pub(super) fn rank(&self, found: &mut Vec<Derivation>) {
        // Clues leave cells crowded, so a step that brings one nearer to being filled is worth more lines.
        let crowd = |mark| self.board.left(self.board.cover.seats(mark)[CELL].truth).len();
        let weight = if self.net.is_some() { 2 } else { 0 };
        found.sort_by_cached_key(|it| it.lines.len() + weight * crowd(it.supposed()));
        let mut is_taken = vec![false; self.board.cover.mark_count()];
        found.retain(|it| !std::mem::replace(&mut is_taken[it.supposed().index()], true));
    }

    /// Shortens the arguments that may come first, and ranks them all.
    pub(super) fn shorten(&mut self, found: &mut Vec<Derivation>, heats: Heats) {
        // Retelling through clues costs several times as much.
        let parts = if self.net.is_some() { 4 } else { 1 };
        for (entrants, rounds) in heats {
            self.rank(found);
            for best in found.iter_mut().take(entrants.div_ceil(parts)) {
                self.shorten_in(best, rounds.clone());
            }
        }
        self.rank(found);
    }

    /// Retells an argument in some rounds, and keeps the shortest telling.
    pub(super) fn shorten_in(&mut self, best: &mut Derivation, rounds: Range<u32>) {
        for round in rounds {
            let retold = self.argue_again(best, round);
            if let Some(retold) = retold.filter(|a| a.lines.len() <= best.lines.len()) {
                *best = retold;
            }
        }
    }

    /// An argument by the same suppositions as one from this position or an earlier one.
    pub(super) fn argue_again(&mut self, argument: &Derivation, round: u32) -> Option<Derivation> {
        let supposition = match argument.lines[0] {
            Inference::Among(first, digits) => {
                let cell = self.board.cover.seats(first)[CELL].truth;
                let digits = digits & self.board.left(cell);
                let first = self.board.cover.member(cell, digits.first()?);
                if digits.len() > 1 {
                    Inference::Among(first, digits)
                } else {
                    Inference::Suppose(first)
                }
            }
            line => Some(line).filter(|_| self.board.is_open(argument.supposed()))?,
        };
        let weights = Weights::new(self, argument, round);
        let retold = self.retell(supposition, &argument.lines[1..], &weights);
        self.board.reset();
        retold.map(Derivation::standalone)
    }

    /// Argues from a supposition, by way of the inner suppositions among the `rest` of some lines.
    fn retell(
        &mut self,
        supposition: Inference,
        mut rest: &[Inference],
        weights: &Weights,
    ) -> Option<Derivation> {
        let base = self.board.trail().len();
        let mut since = self.board.offs().len();
        self.board.apply(supposition);
        loop {
            if let Some(clash) = self.follow_cheapest(since, weights) {
                return Some(self.clash(clash, base));
            }
            since = self.board.offs().len();
            let (mark, inner) = take_inner(&mut rest)?;
            if self.board.is_open(mark) {
                let before = self.board.snapshot();
                let argument = self.retell(inner[0], &inner[1..], weights)?;
                self.board.restore(&before);
                if argument.lines.first() != Some(&Inference::Suppose(mark)) {
                    return Some(self.lead_up_to(argument, base));
                }
                self.refute(mark, argument);
            }
        }
    }

    fn follow_cheapest(&mut self, mut since: usize, weights: &Weights) -> Option<Inference> {
        let (mut pending, mut patterns) = (Vec::<(u32, Inference)>::with_capacity(32), Vec::new());
        self.net.iter_mut().for_each(|net| net.rest());
        loop {
            self.board.find_patterns(since, &mut patterns);
            self.net.iter_mut().for_each(|net| net.stir(&self.board, since));
            since = self.board.offs().len();
            while let Some(line) = (self.board.next_forced())
                .or_else(|| patterns.pop().map(Inference::Pattern))
                .or_else(|| self.net.as_mut()?.next(&self.board))
            {
                // A source is looked at afresh when its turn comes, so it need wait only once.
                let look = |line: &Inference| line.cite().map(|cite| (cite.source, cite.digit));
                if look(&line).is_none() || pending.iter().all(|it| look(&it.1) != look(&line)) {
                    let cost = weights.of(&line) + self.weigh(&line, |_, line| weights.of(line));
                    pending.push((cost, line));
                    self.board.work += 4;
                }
            }
            pending.retain(|(_, line)| match line {
                Inference::Single(_, mark) => self.board.is_open(*mark),
                Inference::Pattern(pattern) => self.board.is_useful(pattern),
                _ => true,
            });
            let cheapest = (0..pending.len()).min_by_key(|&at| pending[at].0)?;
            let line = pending.swap_remove(cheapest).1;
            if let Some((cite, net)) = line.cite().zip(self.net.as_mut()) {
                if let broken @ Some(_) = net.carry_out(&mut self.board, cite) {
                    return broken;
                }
            } else if let Inference::Clash(_) = line {
                return Some(line);
            } else {
                self.board.apply(line);
            }
        }
    }
}

/// Moves past the next inner argument, and returns what it supposes and its lines.
fn take_inner<'a>(lines: &mut &'a [Inference]) -> Option<(CandidateId, &'a [Inference])> {
    let start = lines.iter().position(|line| matches!(line, Inference::Suppose(_)))?;
    let mark = lines[start].placed()?;
    let ends = |line: &Inference| matches!(*line, Inference::Refuted(m, _) if m == mark);
    let (inner, rest) = lines[start..].split_at(lines[start..].iter().position(ends)?);
    *lines = rest;
    Some((mark, inner))
}
