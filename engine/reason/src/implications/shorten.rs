//! Arguing the same suppositions again, in fewer lines.
//!
//! Breadth-first propagation finds a clash quickly but by a wasteful route. Here the inference
//! that rests on the least is always made first. Each round weighs the truths a little differently,
//! favouring those of the best argument so far, so that it tries routes near that one.

use std::ops::Range;

use super::argument::{Argument, Prover};
use super::cover::TruthId;
use super::inference::Inference;
use crate::grid::CandidateId;

/// What each truth adds to the cost of an inference, in one round.
struct Weights(Vec<u8>);

impl Weights {
    fn new(prover: &Prover, best: &Argument, round: u32) -> Self {
        let cover = prover.board.cover;
        let jitter = |truth: TruthId| {
            let mixed = (truth.index() as u32 + 1).wrapping_mul(0x9E37_79B9 ^ round << 11);
            if round == 0 { 0 } else { (mixed.wrapping_mul(mixed >> 15 | 1) >> 29) as u8 }
        };
        let mut weights: Vec<_> = cover.truths().map(|truth| 6 + jitter(truth)).collect();
        if round > 0 {
            for &truth in best.lines.iter().flat_map(|line| line.bases(cover).0) {
                weights[truth.index()] = 1 + jitter(truth) / 2;
            }
        }
        Self(weights)
    }

    #[inline]
    fn of(&self, line: &Inference) -> u32 {
        match *line {
            Inference::Single(truth, _) | Inference::Clash(truth) => self.0[truth.index()].into(),
            // A pattern is harder to see than a single, so it has to earn its place.
            Inference::Pattern(pattern) => {
                u32::from(self.0[pattern.bases[0].index()]) + 2 * pattern.size() as u32
            }
            _ => 0,
        }
    }
}

/// How many of the shortest arguments are retold in which rounds.
pub(crate) type Heats = [(usize, Range<u32>); 3];

pub(crate) const QUICK: Heats = [(8, 0..1), (2, 1..3), (1, 3..6)];
pub(crate) const THOROUGH: Heats = [(24, 6..8), (6, 8..14), (2, 14..30)];

/// Keeps the shortest argument against each mark, shortest first.
pub(crate) fn rank(found: &mut Vec<Argument>) {
    let mut order: Vec<_> =
        found.iter().map(|argument| argument.lines.len()).zip(0_usize..).collect();
    order.sort();
    let mut ranked: Vec<Argument> = Vec::with_capacity(found.len());
    for (_, at) in order {
        let argument = std::mem::take(&mut found[at]);
        if ranked.iter().all(|shorter| shorter.supposed() != argument.supposed()) {
            ranked.push(argument);
        }
    }
    *found = ranked;
}

impl Prover {
    /// Shortens the arguments that may come first, and ranks them all.
    pub fn shorten(&mut self, found: &mut Vec<Argument>, heats: Heats) {
        for (entrants, rounds) in heats {
            rank(found);
            for best in found.iter_mut().take(entrants) {
                for round in rounds.clone() {
                    let retold = self.argue_again(best, round);
                    if let Some(retold) = retold.filter(|a| a.lines.len() <= best.lines.len()) {
                        *best = retold;
                    }
                }
            }
        }
        rank(found);
    }

    /// An argument by the same suppositions as one from this position or an earlier one.
    pub fn argue_again(&mut self, argument: &Argument, round: u32) -> Option<Argument> {
        if !self.board.is_open(argument.supposed()) {
            return None;
        }
        let retold = self.retell(&argument.lines, &Weights::new(self, argument, round));
        self.board.reset();
        retold.map(Argument::standalone)
    }

    /// Argues from the supposition that opens `lines`, by way of the same inner suppositions.
    fn retell(&mut self, lines: &[Inference], weights: &Weights) -> Option<Argument> {
        let base = self.board.trail().len();
        let (&supposition, mut rest) = lines.split_first()?;
        let mut since = self.board.offs().len();
        self.board.apply(supposition);
        loop {
            if let Some(truth) = self.follow_cheapest(since, weights) {
                return Some(self.clash(truth, base));
            }
            since = self.board.offs().len();
            let (mark, inner) = take_inner(&mut rest)?;
            if self.board.is_open(mark) {
                let before = self.board.snapshot();
                let argument = self.retell(inner, weights)?;
                self.board.restore(&before);
                if argument.lines.first() != Some(&Inference::Suppose(mark)) {
                    return Some(self.lead_up_to(argument, base));
                }
                self.refute(mark, argument);
            }
        }
    }

    fn follow_cheapest(&mut self, mut since: usize, weights: &Weights) -> Option<TruthId> {
        let (mut pending, mut patterns) = (Vec::with_capacity(32), Vec::new());
        loop {
            self.board.find_patterns(since, &mut patterns);
            since = self.board.offs().len();
            while let Some(line) =
                self.board.next_forced().or_else(|| patterns.pop().map(Inference::Pattern))
            {
                let cost = weights.of(&line) + self.weigh(&line, |_, line| weights.of(line));
                pending.push((cost, line));
                self.board.work += 4;
            }
            pending.retain(|(_, line)| match line {
                Inference::Single(_, mark) => self.board.is_open(*mark),
                Inference::Pattern(pattern) => self.board.is_useful(pattern),
                _ => true,
            });
            let cheapest = (0..pending.len()).min_by_key(|&at| pending[at].0)?;
            match pending.swap_remove(cheapest).1 {
                Inference::Clash(truth) => return Some(truth),
                line => self.board.apply(line),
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
