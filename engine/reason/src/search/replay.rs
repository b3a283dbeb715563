//! Seeking in a search of any length, in bounded memory.
//!
//! No step is stored. The machine is copied at evenly spaced checkpoints, and a seek runs on from
//! the nearest one. When there are too many, every other one is dropped.

use super::Search;
use super::tree::{Tree, TreeNode};
use crate::prose::Voice;
use crate::step::Step;

const MOST_CHECKPOINTS: usize = 256;
const FIRST_SPACING: u64 = 1024;
/// A seek leaves one more copy this far before its goal, so that stepping back is quick.
const LOOK_BACK: u64 = 4096;

/// A search that can be wound to any step, and tells the steps that are asked for.
#[derive(Clone)]
pub struct Replay {
    now: Moment,
    /// `checkpoints[n]` is the moment after `n * spacing` steps.
    checkpoints: Vec<Moment>,
    spacing: u64,
    recent: Moment,
    /// The latest moment ever reached.
    furthest: Moment,
}

#[derive(Clone)]
struct Moment {
    search: Search,
    tree: Tree,
}

impl Moment {
    fn taken(&self) -> u64 {
        self.search.counts().steps
    }
}

impl Replay {
    /// A replay of `search`, wound to its start.
    pub fn new(search: &Search) -> Self {
        let search = Search::new(&search.start, search.solver).unwrap_or_else(|| search.clone());
        let now = Moment { search, tree: Tree::default() };
        let (checkpoints, recent, furthest) = (vec![now.clone()], now.clone(), now.clone());
        Self { now, checkpoints, spacing: FIRST_SPACING, recent, furthest }
    }

    /// Winds towards the moment after `goal` steps, running at most `budget` steps to get there.
    /// Returns whether it arrived, or reached the end of a shorter search; if not, call it again.
    pub fn seek(&mut self, goal: u64, budget: u64) -> bool {
        self.jump_towards(goal);
        let stop = goal.min(self.now.taken().saturating_add(budget));
        let look_back = goal.saturating_sub(LOOK_BACK);
        while self.now.taken() < stop && self.now.search.outcome().is_none() {
            let taken = self.now.taken();
            let next_checkpoint = self.checkpoints.len() as u64 * self.spacing;
            let pause =
                stop.min(next_checkpoint).min(if taken < look_back { look_back } else { stop });
            let Moment { search, tree } = &mut self.now;
            search.run_observed(pause - taken, |event| tree.observe(event));
            if self.now.taken() == next_checkpoint {
                self.keep_checkpoint();
            }
            if self.now.taken() == look_back {
                self.recent.clone_from(&self.now);
            }
        }
        if self.now.taken() > self.furthest.taken() {
            self.furthest.clone_from(&self.now);
        }
        self.now.taken() == goal || self.now.search.outcome().is_some()
    }

    /// The search at the current moment.
    pub fn now(&self) -> &Search {
        &self.now.search
    }

    /// The search at the latest moment ever reached. Once it has an outcome, its count of steps
    /// is the length of the replay.
    pub fn furthest(&self) -> &Search {
        &self.furthest.search
    }

    /// The guesses made up to the current moment, with large dead branches shrunk.
    pub fn tree(&self) -> &[TreeNode] {
        &self.now.tree.nodes
    }

    /// The steps that follow the current moment.
    pub fn steps(&self, voice: Voice) -> impl Iterator<Item = Step> + use<> {
        let mut search = self.now.search.clone();
        std::iter::from_fn(move || search.next_step(voice))
    }

    /// Moves to the latest known moment that is not past `goal`.
    fn jump_towards(&mut self, goal: u64) {
        let index = (goal / self.spacing).min(self.checkpoints.len() as u64 - 1) as usize;
        let mut best = &self.checkpoints[index];
        for known in [&self.recent, &self.furthest] {
            if (best.taken()..=goal).contains(&known.taken()) {
                best = known;
            }
        }
        if !(best.taken()..=goal).contains(&self.now.taken()) {
            self.now.clone_from(best);
        }
    }

    fn keep_checkpoint(&mut self) {
        self.checkpoints.push(self.now.clone());
        if self.checkpoints.len() > MOST_CHECKPOINTS {
            self.spacing *= 2;
            self.checkpoints.retain(|moment| moment.taken() % self.spacing == 0);
        }
    }

    #[cfg(test)]
    pub(super) fn stored_nodes_and_checkpoints(&self) -> (usize, usize) {
        (self.now.tree.nodes.len(), self.checkpoints.len())
    }
}
