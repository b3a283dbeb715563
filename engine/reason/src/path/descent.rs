//! Making a route from the front: at each position, a move that gains much for its effort.
//!
//! A candidate is worth more the fewer rivals it has, and the nearer its removal brings a placement.

use std::sync::Arc;

use super::brisk;
use super::explore::FORESIGHT;
use super::gauge::Scored;
use super::moves::Move;
use super::pool::{Depth, Pool};
use super::route::Route;
use crate::random::Random;
use crate::techniques::Memory;

/// A known move is taken with no new search if it has so many sixteenths of the last search's best
/// rate: in a first descent, in one on a large board, and in a later one.
const PACE: u64 = 64;
const LARGE_PACE: u64 = 6;
const LATER_PACE: u64 = 8;

pub(super) struct Descent {
    pub route: Route,
    /// The first descent has no noise. Later ones misjudge each rate by up to so many sixteenths.
    noise: usize,
    foresight: u32,
    /// The effort that may still be spent, once a way to finish is known.
    room: usize,
    /// The rate of the move taken after the last search.
    pace: u32,
    memory: Memory,
}

pub(super) enum Progress {
    Going,
    /// A route that reaches the goal. The descent may go on to find another.
    Whole(Route),
    Stuck,
}

impl Descent {
    pub fn first(route: Route) -> Self {
        let memory = Memory::default();
        Self { route, noise: 0, foresight: FORESIGHT, room: usize::MAX, pace: u32::MAX, memory }
    }

    pub fn again(route: Route, random: &mut Random) -> Self {
        let (noise, foresight) = (4 << random.below(4), random.below(9) as u32);
        Self { noise, foresight, ..Self::first(route) }
    }

    pub fn advance(
        &mut self,
        pool: &mut Pool,
        best: &[Arc<Move>],
        random: &mut Random,
    ) -> Progress {
        if pool.is_goal(self.route.end()) {
            let is_new = std::mem::take(&mut self.room) > 0;
            return if is_new { Progress::Whole(self.route.clone()) } else { Progress::Stuck };
        }
        let mut options = match self.room {
            ..=1 => Vec::new(),
            _ if pool.is_brisk => brisk::options(pool, self.route.end(), best, &mut self.memory),
            _ => self.options(pool),
        };
        options.retain(|option| option.made.effort() < self.room);
        let last = options.iter().filter(|option| option.may_finish);
        if let Some(last) = last.min_by_key(|option| option.made.effort()) {
            let mut whole = self.route.clone();
            whole.push(pool, last.made.clone());
            if pool.is_goal(whole.end()) {
                self.room = last.made.effort();
                return Progress::Whole(whole);
            }
        }
        let judged = |option: &&Scored| {
            std::cmp::Reverse(u64::from(option.rate) * (16 + random.below(self.noise + 1)) as u64)
        };
        let Some(chosen) = options.iter().min_by_key(judged) else { return Progress::Stuck };
        self.room -= chosen.made.effort();
        self.route.push(pool, chosen.made.clone());
        Progress::Going
    }

    /// The moves to choose from. Searching costs far more than looking in the pool, so it goes no
    /// deeper than it must.
    fn options(&mut self, pool: &mut Pool) -> Vec<Scored> {
        let position = self.route.end();
        pool.explore(position, Depth::Basics);
        let known = pool.scored(position, self.foresight);
        let is_basic = |option: &Scored| option.made.deduction.technique.is_basic();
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
