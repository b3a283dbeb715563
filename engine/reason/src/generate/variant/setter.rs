//! The search for a draft of a level.
//!
//! Grading is dear, and proving one solution cheap. So a *dig* makes every change that keeps one
//! solution, and only a few of the drafts on its way are graded, by bisection. If even the last is too
//! easy, the hardest draft so far gets a little back and is dug again.

use super::aim::{Aim, Fit, Nearness};
use super::draft::{Change, Draft};
use super::shapes;
use crate::budget::Budget;
use crate::catalogue::Level;
use crate::generate::kind::Variant;
use crate::generate::symmetry::Symmetry;
use crate::kernel::count_within;
use crate::random::Random;

/// What a proof takes from the budget, with the making of its draft.
const PROOF_COST: u64 = 100_000;
/// How many digs a solution gets; on a small board, other lines do more than other givens.
const DIGS: usize = 16;
const TERSE_DIGS: usize = 2;
/// How many groups of givens, dots or cages a draft gets back between two digs.
const RETURNED: usize = 3;

pub(super) struct Setter<'a> {
    pub aim: Aim,
    pub budget: &'a mut Budget,
    pub random: &'a mut Random,
}

impl Setter<'_> {
    /// One try, from a new solution.
    pub fn attempt(&mut self) -> Option<Draft> {
        self.budget.spend(self.aim.scaled(PROOF_COST)).continue_value()?;
        let Aim { variant, geometry, symmetry, level } = self.aim;
        // A small board with long lines solves itself.
        let is_terse = geometry.size() < 9 && level == Level::Extreme && variant != Variant::Killer;
        let full = Draft::new(variant, geometry, symmetry, is_terse, self.random)?;
        let (mut best, mut start): ((Draft, Option<Nearness>), _) =
            ((full.clone(), None), full.clone());
        for _ in 0..if is_terse { TERSE_DIGS } else { DIGS } {
            let changes = self.dig(&start)?;
            match self.bisect(start, changes)? {
                (draft, Fit::Hit) => return Some(draft),
                (draft, Fit::Below(nearness)) if Some(nearness) >= best.1 => {
                    best = (draft, Some(nearness));
                }
                _ => {}
            }
            start = best.0.with_some_back(&full, RETURNED, self.random);
        }
        None
    }

    /// The changes that keep one solution, when made in turn.
    fn dig(&mut self, start: &Draft) -> Option<Vec<Change>> {
        let (mut draft, mut kept, mut failed) = (start.clone(), Vec::new(), Vec::new());
        let (fewest_givens, most_proof) = (self.aim.fewest_givens(), self.aim.most_proof());
        for change in self.changes(start) {
            let Some(next) = draft.after(change) else { continue };
            let new_cage = next.cages.iter().copied().filter(|it| !draft.cages.contains(it)).min();
            if next.givens.filled().len() < fewest_givens
                || new_cage.is_some_and(|cage| failed.contains(&cage))
            {
                continue;
            }
            self.budget.spend(self.aim.scaled(PROOF_COST)).continue_value()?;
            if next.position().is_some_and(|it| count_within(&it, 2, most_proof) == Ok(1)) {
                draft = next;
                kept.push(change);
            } else {
                failed.extend(new_cage);
            }
        }
        Some(kept)
    }

    /// A draft of the level on the way of `changes`, or else the last one below it. A change that
    /// leaps over the level is left out.
    fn bisect(&mut self, start: Draft, mut changes: Vec<Change>) -> Option<(Draft, Fit)> {
        let mut last = (start, Fit::Above);
        while !changes.is_empty() {
            let mut drafts: Vec<Draft> = Vec::new();
            changes.retain(|&change| {
                drafts.last().unwrap_or(&last.0).after(change).map(|it| drafts.push(it)).is_some()
            });
            // Most of the difficulty comes with the last few changes, so the search starts there.
            let (mut range, mut stride) = (0..drafts.len(), 1);
            while !range.is_empty() {
                self.budget.spend(0).continue_value()?;
                let at = range.start.midpoint(range.end).max(range.end.saturating_sub(stride));
                match self.aim.fit(&drafts[at], self.budget) {
                    Fit::Hit => return Some((drafts.swap_remove(at), Fit::Hit)),
                    Fit::Above => (range.end, stride) = (at, 2 * stride),
                    below => (range.start, last) = (at + 1, (drafts[at].clone(), below)),
                }
            }
            changes.drain(..changes.len().min(range.start + 1));
        }
        Some(last)
    }

    /// Every change to try, in order.
    fn changes(&mut self, draft: &Draft) -> Vec<Change> {
        let (Aim { variant, geometry, symmetry, level }, mut rounds) = (&self.aim, Vec::new());
        if *variant == Variant::Killer {
            // Lone cells pair off, those left join a neighbour, and then cages grow.
            let most = [3, 4, 5, 6, 6][*level as usize].min(geometry.size() - 1);
            // Under every symmetry at once, the diagonals can hardly be caged without squares.
            let most = if *symmetry == Symmetry::Full { most.max(4) } else { most };
            for (smaller, both) in [(1, 2), (1, 3), (1, most), (2, most), (3, most)] {
                let join = |cells| Change::Join { cells, smaller, both, most };
                rounds.push(Vec::from_iter(shapes::edges(*geometry).into_iter().map(join)));
            }
        } else {
            rounds.push(symmetry.orbits(*geometry).into_iter().map(Change::Clear).collect());
        }
        if *level != Level::Easy {
            rounds.push(draft.dots.iter().map(|&(_, cells)| Change::DropDot(cells)).collect());
        }
        rounds.iter_mut().for_each(|round| self.random.shuffle(round));
        rounds.concat()
    }
}
