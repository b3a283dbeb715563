//! The search for tallies with little slack, which is their cap less the least that their cells make.
//!
//! Two sums that share a house have less together than apart, but often more than either has alone.
//! So from each seed, a walk makes the best move even if it is uphill, and every tally that it
//! passes is looked at. A move puts an addend on or takes one off.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::grid::{CellSet, Houses};
use crate::premises::{Bounder, Marks, Overlays, Picks, Scale};

const MOST_ADDENDS: usize = 28;
const MEMOS: usize = 1 << 12;
/// The work allowed for the walks.
const MOST_WORK: u64 = 500_000;
/// The moves of a walk from all the sums at once, from one, and from some houses with their clues.
const MOVES_FROM_ALL: usize = 30;
const MOVES_FROM_ONE: usize = 8;
const MOVES_FROM_HOUSES: usize = 6;
/// How many overlays are seeds, for each number of houses.
const OVERLAYS_EACH: usize = 3;
/// A move is credited with so many tenths of the slack that its addend has alone, up to a limit.
const CREDIT: i32 = 6;
const MOST_CREDITED: i32 = 40;

pub(super) struct Search<'a> {
    houses: &'a Houses,
    pub bounder: Bounder<'a>,
    /// By addend, the slack that it has alone when added, and when taken away.
    alone: Vec<[i32; 2]>,
    /// By key, the slack of each tally that was looked at.
    slacks: BTreeMap<u64, i32>,
    walked: BTreeSet<u64>,
    /// Those that may rule something out, each with its reach less its slack.
    promising: Vec<(i32, Picks)>,
}

impl<'a> Search<'a> {
    pub fn new(scale: &mut Scale<'_>, houses: &'a Houses, marks: &'a Marks) -> Self {
        let mut bounder = Bounder::new(houses, marks, MEMOS);
        let mut slack = |scale: &mut Scale<'_>| scale.cap - bounder.limit(scale).least;
        let alone = (0..scale.addends.len())
            .map(|at| [1, -1].map(|sign| scale.trying(at, sign, &mut slack)));
        let (alone, (slacks, walked, promising)) = (alone.collect(), Default::default());
        Self { houses, bounder, alone, slacks, walked, promising }
    }

    /// The tallies in which one part by itself may rule something out, and those that come near.
    /// The best of each come first.
    pub fn run(
        &mut self,
        scale: &mut Scale<'_>,
        overlays: &Overlays,
        is_equivalence: bool,
    ) -> [Vec<Picks>; 2] {
        let mut seeds = if is_equivalence { Vec::new() } else { sum_seeds(overlays) };
        seeds.extend(self.house_seeds(scale, overlays, is_equivalence));
        let most_work = self.bounder.work + scale.work + MOST_WORK;
        for (seed, moves) in seeds {
            if self.bounder.work + scale.work < most_work {
                scale.set(seed);
                self.walk(scale, moves);
            }
        }
        let (mut tight, mut near): (Vec<_>, Vec<_>) =
            self.promising.drain(..).partition(|it| it.0 > 0);
        tight.sort_by_key(|(margin, picks)| Reverse(64 * margin / (picks.len() as i32 + 2)));
        near.sort_by_key(|(margin, picks)| picks.len() as i32 - margin);
        [tight, near].map(|list| list.into_iter().map(|it| it.1).collect())
    }

    /// Fewer houses have less slack, so each number of them has its own best.
    fn house_seeds(
        &mut self,
        scale: &mut Scale<'_>,
        overlays: &Overlays,
        is_equivalence: bool,
    ) -> Vec<(Picks, usize)> {
        let mut ranked = Vec::new();
        for overlay in overlays.all.iter().filter(|overlay| !overlay.clues.is_empty()) {
            let against = overlay.houses.iter().filter(|pick| pick.1 < 0).count();
            for turn in [1, -1].into_iter().filter(|_| (against > 1) == is_equivalence) {
                scale.set(overlay.picks().map(|(at, sign)| (at, turn * sign)));
                ranked.push((
                    (overlay.houses.len(), against),
                    self.slack(scale),
                    scale.picks.clone(),
                ));
            }
        }
        ranked.sort_by_key(|&(counts, slack, _)| (counts, slack));
        let alike = ranked.chunk_by(|a, b| a.0 == b.0);
        let mut best = Vec::from_iter(alike.flat_map(|it| it.iter().take(OVERLAYS_EACH)));
        best.sort_by_key(|it| it.1);
        best.into_iter().map(|it| (it.2.clone(), MOVES_FROM_HOUSES)).collect()
    }

    fn slack(&mut self, scale: &Scale<'_>) -> i32 {
        self.bounder.work += 3;
        *self.slacks.entry(scale.key).or_insert_with(|| {
            let limit = self.bounder.limit(scale);
            let slack = scale.cap - limit.least;
            if limit.may_tell(slack) {
                self.promising.push((limit.reach - slack, scale.picks.clone()));
            }
            slack
        })
    }

    fn walk(&mut self, scale: &mut Scale<'_>, moves: usize) {
        for _ in 0..moves {
            let slack = self.slack(scale);
            if !self.walked.insert(scale.key) {
                return;
            }
            let peers = |side: CellSet| {
                side.iter().fold(CellSet::EMPTY, |all, it| all | self.houses.peers(it))
            };
            let (in_sight, count) = (scale.sides.map(peers), scale.addends.len());
            scale.work += count as u64;
            let moves = (0..count).flat_map(|at| [(at, 1), (at, -1)]);
            let scored = moves.filter_map(|(at, sign)| {
                Some((self.score(scale, (at, sign), slack, in_sight)?, at, sign))
            });
            let Some((_, at, sign)) = scored.min() else { return };
            scale.add(at, sign);
        }
    }

    /// The less the better; `None` for a move that is not worth making.
    fn score(
        &mut self,
        scale: &mut Scale<'_>,
        (at, sign): (usize, i32),
        slack: i32,
        in_sight: [CellSet; 2],
    ) -> Option<i32> {
        let (held, count) = (scale.signs[at], scale.picks.len());
        let is_move = match held {
            0 => count < MOST_ADDENDS && bears_on(scale, at, sign, in_sight),
            _ => held != sign && count > 2,
        };
        let (after, key) =
            is_move.then(|| scale.trying(at, sign, |it| (self.slack(it), it.key)))?;
        let alone = self.alone[at][usize::from((held == 0) == (sign < 0))];
        // An addend that only brings its own slack along has no part in the argument.
        let is_idle = held == 0 && after - slack >= alone.min(MOST_CREDITED);
        let credit = CREDIT * (alone.min(MOST_CREDITED) - 1) * if held == 0 { 1 } else { -1 };
        (!is_idle && !self.walked.contains(&key)).then_some(10 * after - credit)
    }
}

/// All the sums at once, and then each, with the moves of a walk from there.
fn sum_seeds(Overlays { addends, .. }: &Overlays) -> Vec<(Picks, usize)> {
    let is_sum = |&at: &usize| addends[at].unit().is_none() && addends[at].twins().is_none();
    let sums = Vec::from_iter((0..addends.len()).filter(is_sum));
    let all = [1, -1].map(|sign| (sums.iter().map(|&at| (at, sign)).collect(), MOVES_FROM_ALL));
    let each = sums.iter().flat_map(|&at| [1, -1].map(|sign| (vec![(at, sign)], MOVES_FROM_ONE)));
    all.into_iter().filter(|_| (2..=MOST_ADDENDS).contains(&sums.len())).chain(each).collect()
}

/// Whether an addend would cancel enough of what is on the scale, or crowd it.
fn bears_on(scale: &Scale<'_>, at: usize, sign: i32, in_sight: [CellSet; 2]) -> bool {
    let addend = &scale.addends[at];
    let (count, mut cancelled, mut crowding) = (addend.terms.len(), 0, 0);
    for &(cell, weight) in &addend.terms {
        let side = usize::from(sign * weight < 0);
        cancelled += usize::from(scale.sides[1 - side].contains(cell));
        crowding += usize::from(in_sight[side].contains(cell));
    }
    match (addend.unit(), addend.is_equation() && addend.twins().is_none()) {
        (Some(_), _) => cancelled > 1 && 5 * cancelled >= 2 * count,
        (None, true) => cancelled > 0 || 2 * crowding > count,
        (None, false) => cancelled > 0 && addend.cap(sign).is_some(),
    }
}
