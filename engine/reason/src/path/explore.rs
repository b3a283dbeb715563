//! Looking for the key moves of a position.

use std::cmp::Reverse;

use super::gauge::{Gain, Gauge};
use super::moves::Move;
use super::pool::{Depth, Pool};
use crate::budget::Budget;
use crate::catalogue::Rating;
use crate::catalogue::Technique::{self, *};
use crate::grid::{CandidateId, Geometry};
use crate::implications::Derivation;
use crate::position::Position;
use crate::techniques::Findings;
use crate::techniques::forcing::Prover;

const MOST_OF_A_TECHNIQUE: usize = 64;
/// The work allowed to one finder, or to one nested argument, on a 9x9.
const WORK_A_SEARCH: u64 = 200_000;
/// From here on, forcing chains may be long enough to stand for the patterns of sets and colors.
const FORCING_IS_FREE: Rating = Rating::from_tenths(93);
/// The share of a placement that counts towards choosing the candidates to argue against.
pub(super) const FORESIGHT: u32 = 6;
const LONGEST_CHAIN: usize = 12;
/// How many unnested and nested arguments of a position are shortened before the best is chosen.
const SHORTENED: usize = 12;
const NESTED_SHORTENED: usize = 6;
/// The work after which no more candidates of a position get a nested argument, on a 9x9.
const NESTING_WORK: u64 = 150_000;

/// An argument, and what removing its candidate gains.
struct Lead {
    argument: Derivation,
    gain: Gain,
    rate: u32,
}

/// How many times more work a board takes than a 9x9.
pub(super) fn scale(geometry: Geometry) -> u64 {
    (geometry.candidate_count() as u64).div_ceil(729)
}

impl Pool {
    /// Adds the moves of `position`, unless it has been searched so far already.
    pub fn explore(&mut self, position: &Position, depth: Depth) {
        let key = position.geometry().cells().iter().map(|c| position.candidates(c)).collect();
        let known = self.explored.entry(key).or_insert((Depth::Basics, Rating::default()));
        let done = (known.1 == self.ceiling).then_some(known.0);
        *known = (done.map_or(depth, |done| done.max(depth)), self.ceiling);
        self.scan(1);
        if done >= Some(depth) {
            return;
        }
        let is_due =
            |technique| self.depth_of(technique).is_some_and(|d| Some(d) > done && d <= depth);
        let due: Vec<_> = self.techniques.iter().copied().filter(|&t| is_due(t)).collect();
        self.find(position, &due);
        let may_nest = self.allows(NestedForcingChain);
        if depth == Depth::Everything && may_nest && position.geometry().size() > 9 {
            // With too many candidates to try, the easiest to refute must come before the gainful.
            self.find(position, &[NestedForcingChain]);
        } else if depth >= Depth::Forcing && self.allows(DynamicForcingChain) {
            self.argue(position, depth == Depth::Everything);
        }
    }

    /// Adds forcing chains against the victims of a move, not much longer than it is.
    pub fn argue_for(&mut self, unfit: &Move, position: &Position) {
        if !self.allows(DynamicForcingChain) {
            return;
        }
        let (mut prover, geometry) = (Prover::new(position), position.geometry());
        let (bound, may_nest) = (8 + 2 * unfit.effort(), self.allows(NestedForcingChain));
        let victims: Vec<_> = unfit.victims_in(position).take(4).collect();
        for mark in victims.into_iter().map(|victim| geometry.id_of(victim)) {
            let mut argument = prover.unnested(mark);
            if argument.is_none() && may_nest {
                argument = prover.nested(mark, bound, 2, WORK_A_SEARCH * scale(geometry));
            }
            if let Some(mut argument) = argument {
                prover.lighten(&mut argument, 0..6);
                self.add_argument(position, &prover, argument);
            }
        }
        self.work += prover.take_work();
    }

    /// The depth at which a technique's finder runs, if it does.
    fn depth_of(&self, technique: Technique) -> Option<Depth> {
        let is_costly = matches!(technique, AlignedPairExclusion | AlignedTripletExclusion)
            || matches!(technique, AlsXyWing | AlsChain | DeathBlossom | TuvwxyzWing);
        let is_forcing = matches!(technique, Nishio | CellForcingChain | HouseForcingChain)
            || matches!(technique, WxyzWing | VwxyzWing | UvwxyzWing | AlsXz | SueDeCoq)
            || matches!(technique, SimpleColoring | MultiColoring);
        match technique {
            _ if technique.is_single() || !self.allows(technique) => None,
            DynamicForcingChain | NestedForcingChain => None,
            _ if technique.is_basic() => Some(Depth::Basics),
            _ if is_costly && self.allows(DynamicForcingChain) => Some(Depth::Everything),
            _ if is_forcing && self.ceiling >= FORCING_IS_FREE => Some(Depth::Everything),
            _ => Some(Depth::Patterns),
        }
    }

    /// Adds what the finders of some techniques report.
    pub fn find(&mut self, position: &Position, techniques: &[Technique]) {
        let (solutions, mut budget) = (self.solutions.clone(), Budget(0));
        let mut findings = Findings::new(MOST_OF_A_TECHNIQUE, &mut budget).knowing(&solutions);
        findings.circular = Some(0);
        for &technique in techniques {
            let searches = if technique == NestedForcingChain { 4 } else { 1 };
            let work = searches * WORK_A_SEARCH * scale(position.geometry());
            *findings.budget = Budget(work);
            findings.longest_chain = Some(self.longest_chain(technique));
            let found = findings.find([technique], position);
            self.work += work - findings.budget.0;
            self.scan(if technique.is_basic() { 2 } else { 8 });
            for deduction in found {
                self.add(position, deduction, None);
            }
        }
    }

    /// The most strong links in a chain that may be rated within the ceiling.
    fn longest_chain(&self, technique: Technique) -> usize {
        let lowest = technique.rating().unwrap_or_default();
        let fits = |links: &usize| lowest.with_length(2 * links) <= self.ceiling;
        (2..=LONGEST_CHAIN).take_while(fits).last().unwrap_or(2)
    }

    /// The most lines that a nested argument may have, at some three nodes a line.
    fn longest_argument(&self) -> usize {
        let lowest = NestedForcingChain.rating().unwrap_or_default();
        (1..400).take_while(|lines| lowest.with_length(3 * lines) <= self.ceiling).count()
    }

    /// Adds the forcing chains that gain the most for their length.
    fn argue(&mut self, position: &Position, is_thorough: bool) {
        let (geometry, solutions) = (position.geometry(), self.solutions.clone());
        let mut gauge = Gauge::new(position, &solutions[0], FORESIGHT);
        let mut prover = Prover::new(position);
        let (mut leads, mut stalled) = (Vec::new(), Vec::new());
        for cell in position.empty_cells() {
            for victim in position.candidates(cell).in_cell(cell) {
                if solutions.iter().all(|solution| solution.get(cell) != Some(victim.digit)) {
                    let (mark, gain) = (geometry.id_of(victim), gauge.gain([victim].into_iter()));
                    match prover.unnested(mark) {
                        Some(argument) => leads.push(Lead::new(&prover, argument, gain)),
                        None => stalled.push((mark, gain)),
                    }
                }
            }
        }
        let kept = if is_thorough { leads.len() } else { SHORTENED };
        shorten(&mut prover, &mut leads, kept, 0..1);
        if self.allows(NestedForcingChain) {
            let known = self.scored(position, FORESIGHT).first().map_or(0, |best| best.rate);
            let best = if is_thorough { 0 } else { leads.first().map_or(0, |l| l.rate).max(known) };
            let mut nested = self.nest(position, &mut prover, stalled, best, is_thorough);
            shorten(
                &mut prover,
                &mut nested,
                if is_thorough { 32 } else { NESTED_SHORTENED },
                0..2,
            );
            leads.append(&mut nested);
        }
        shorten(&mut prover, &mut leads, 3, 2..5);
        for Lead { mut argument, .. } in leads.into_iter().take(2 * kept.max(16)) {
            if is_thorough && prover.deduction(&argument).rating > Some(self.ceiling) {
                prover.lighten(&mut argument, 2..5);
            }
            self.add_argument(position, &prover, argument);
        }
        self.work += gauge.take_work() + prover.take_work();
    }

    /// Nested arguments, each given up once it is too long to come near the `best` rate.
    fn nest(
        &mut self,
        position: &Position,
        prover: &mut Prover<'_>,
        mut marks: Vec<(CandidateId, Gain)>,
        mut best: u32,
        is_thorough: bool,
    ) -> Vec<Lead> {
        let (geometry, longest) = (position.geometry(), self.longest_argument());
        marks.sort_by_key(|(_, gain)| Reverse(gain.rate(longest / 2)));
        let stop = self.work + NESTING_WORK * scale(geometry) * if is_thorough { 8 } else { 1 };
        let mut leads = Vec::new();
        for (mark, gain) in marks {
            // Shortening and shared truths gain up to a third.
            let worthwhile = (16 * gain.further / best.max(1)) as usize * 3 / 2;
            let bound = worthwhile.min(longest * 5 / 4);
            let mut earlier = self.removing(geometry.candidate(mark)).iter().rev();
            let earlier = earlier.find_map(|old| old.argument.as_ref());
            let again =
                earlier.filter(|old| old.lines.len() < 2 * bound).and_then(|old| prover.again(old));
            let bound = again.as_ref().map_or(bound, |again| bound.min(again.lines.len()));
            let width = if is_thorough { 2 } else { 1 };
            let work = WORK_A_SEARCH * scale(geometry);
            let fresh = (bound > 16).then(|| prover.nested(mark, bound, width, work)).flatten();
            if let Some(argument) = fresh.or(again) {
                let is_allowed = argument.lines.len() <= longest;
                let lead = Lead::new(prover, argument, gain);
                best = if is_allowed && !is_thorough { best.max(lead.rate) } else { best };
                leads.push(lead);
            }
            self.work += prover.take_work();
            if self.work > stop {
                break;
            }
        }
        leads
    }
}

impl Lead {
    fn new(prover: &Prover<'_>, argument: Derivation, gain: Gain) -> Self {
        Self { rate: gain.rate(prover.effort(&argument)), argument, gain }
    }
}

/// Shortens the most gainful few, and leaves them all in order.
fn shorten(prover: &mut Prover<'_>, leads: &mut [Lead], few: usize, rounds: std::ops::Range<u32>) {
    leads.sort_by_key(|lead| Reverse(lead.rate));
    for lead in leads.iter_mut().take(few) {
        prover.lighten(&mut lead.argument, rounds.clone());
        lead.rate = lead.gain.rate(prover.effort(&lead.argument));
    }
    leads.sort_by_key(|lead| Reverse(lead.rate));
}
