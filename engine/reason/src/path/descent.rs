//! Making a plan from the front: at each position, a move that gains much for its effort.

use super::explore::FORESIGHT;
use super::gauge::Scored;
use super::plan::Plan;
use super::pool::{Depth, Pool};
use crate::random::Random;

/// A known move is taken with no new search if it has so many sixteenths of the last search's best
/// rate: in a first descent, in one on a large board, and in a later one.
const PACE: u64 = 64;
const LARGE_PACE: u64 = 6;
const LATER_PACE: u64 = 8;

pub(super) struct Descent {
    pub plan: Plan,
    /// The first descent has no noise. Later ones misjudge each rate by up to so many sixteenths.
    noise: usize,
    foresight: u32,
    /// The effort that may still be spent, once a way to finish is known.
    room: usize,
    /// The rate of the move taken after the last search.
    pace: u32,
}

pub(super) enum Progress {
    Going,
    /// A plan that reaches the goal. The descent may go on to find another.
    Whole(Plan),
    Stuck,
}

impl Descent {
    pub fn first(plan: Plan) -> Self {
        Self { plan, noise: 0, foresight: FORESIGHT, room: usize::MAX, pace: u32::MAX }
    }

    pub fn again(plan: Plan, random: &mut Random) -> Self {
        let (noise, foresight) = (4 << random.below(4), random.below(9) as u32);
        Self { noise, foresight, ..Self::first(plan) }
    }

    pub fn advance(&mut self, pool: &mut Pool, random: &mut Random) -> Progress {
        if pool.is_goal(self.plan.end()) {
            let is_new = std::mem::take(&mut self.room) > 0;
            return if is_new { Progress::Whole(self.plan.clone()) } else { Progress::Stuck };
        }
        let mut options = if self.room > 1 { self.options(pool) } else { Vec::new() };
        options.retain(|option| pool.moves[option.id].effort() < self.room);
        let last = options.iter().filter(|option| option.may_finish);
        if let Some(last) = last.min_by_key(|option| pool.moves[option.id].effort()) {
            let mut whole = self.plan.clone();
            whole.push(pool, last.id);
            if pool.is_goal(whole.end()) {
                self.room = pool.moves[last.id].effort();
                return Progress::Whole(whole);
            }
        }
        let judged = |option: &&Scored| {
            std::cmp::Reverse(u64::from(option.rate) * (16 + random.below(self.noise + 1)) as u64)
        };
        let Some(chosen) = options.iter().min_by_key(judged) else { return Progress::Stuck };
        self.room -= pool.moves[chosen.id].effort();
        self.plan.push(pool, chosen.id);
        Progress::Going
    }

    /// The moves to choose from. Searching costs far more than looking in the pool, so it goes no
    /// deeper than it must.
    fn options(&mut self, pool: &mut Pool) -> Vec<Scored> {
        let position = self.plan.end();
        pool.explore(position, Depth::Basics);
        let known = pool.scored(position, self.foresight);
        let is_basic = |option: &Scored| pool.moves[option.id].deduction.technique.is_basic();
        let is_large = position.geometry().size() > 9;
        let share = match (self.noise, is_large) {
            (0, false) => PACE,
            (0, true) => LARGE_PACE,
            _ => LATER_PACE,
        };
        let keeps_pace = |best: &Scored| u64::from(best.rate) * 16 >= u64::from(self.pace) * share;
        if known.iter().any(is_basic) || known.first().is_some_and(keeps_pace) {
            return known;
        }
        for depth in [Depth::Forcing, Depth::Everything] {
            pool.explore(position, depth);
            let options = pool.scored(position, self.foresight);
            if let Some(best) = options.first() {
                self.pace = best.rate;
                return options;
            }
        }
        Vec::new()
    }
}
