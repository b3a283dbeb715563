//! Taking from a draft for as long as the techniques of a level still solve it.

use std::cmp::Ordering;

use super::draft::{Change, Draft};
use super::grade::{Grade, estimate, grade, unique_position};
use super::shapes;
use crate::budget::Budget;
use crate::catalogue::{Level, Rating};
use crate::generate::kind::Variant;
use crate::generate::symmetry::Symmetry;
use crate::grid::{CellSet, Geometry};
use crate::random::Random;

/// What a look at one draft takes from the budget.
const LOOK_COST: u64 = 200_000;
/// The same in a bisection, where it pays for the changes between two looks as well.
const BISECTION_COST: u64 = 10 * LOOK_COST;
/// How often a draft that stays too easy is dug again, and how many orbits it first gets back.
const REDIGS: usize = 6;
const RETURNED: usize = 3;

pub(super) struct Setter<'a> {
    pub variant: Variant,
    pub geometry: Geometry,
    /// With none, it is at most hard.
    pub level: Option<Level>,
    pub symmetry: Symmetry,
    pub budget: Budget,
    pub random: &'a mut Random,
}

impl Setter<'_> {
    /// One try, from a new solution.
    pub fn attempt(&mut self) -> Option<Draft> {
        self.budget.spend(LOOK_COST).continue_value()?;
        let mut draft = Draft::new(self.variant, self.geometry, self.random)?;
        let level = self.level.unwrap_or(Level::Hard);
        if self.variant == Variant::Killer && level >= Level::Hard && self.level.is_some() {
            return self.bisect(draft, level);
        }
        // The simple techniques are quick to try, and take most of what can be taken.
        let (mut hardest, mut left) = (Rating::default(), self.changes(&draft));
        let mut ceiling = self.variant.ceiling(level.min(Level::Medium));
        let may_return_givens = self.variant != Variant::Killer && level > Level::Medium;
        for round in 0..if may_return_givens { 2 + REDIGS } else { 2 } {
            if round >= 2 {
                self.return_givens(&mut draft);
                left = self.changes(&draft);
            }
            for change in std::mem::take(&mut left) {
                let Some(next) = draft.after(change).filter(|next| self.has_enough_givens(next))
                else {
                    continue;
                };
                self.budget.spend(LOOK_COST).continue_value()?;
                match estimate(&next, ceiling) {
                    Grade::Ambiguous => {}
                    Grade::TooHard => left.push(change),
                    Grade::Needs(rating) => (draft, hardest) = (next, rating),
                }
                if level > Level::Hard && self.is_hard_enough(hardest) {
                    break;
                }
            }
            let is_dug = round > 0 || level <= Level::Medium;
            if is_dug && self.is_hard_enough(hardest) && self.is_tidy(&draft) {
                let is_right = matches!(grade(&draft, ceiling), Grade::Needs(rating)
                    if rating > Rating::default() && self.is_hard_enough(rating));
                return is_right.then_some(draft);
            } else if level <= Level::Medium {
                break;
            }
            ceiling = self.variant.ceiling(level);
        }
        None
    }

    /// A draft that is too easy, and can lose no more, may become harder by losing other givens.
    fn return_givens(&mut self, draft: &mut Draft) {
        let mut orbits = self.symmetry.empty_orbits(&draft.givens);
        self.random.shuffle(&mut orbits);
        for cell in orbits.into_iter().take(RETURNED).flatten() {
            draft.givens.set(cell, draft.solution.get(cell));
        }
    }

    /// A hard killer is slow to explain. So every change that keeps one solution is made, and only a
    /// few of the drafts on the way are graded, in search of one of the level.
    fn bisect(&mut self, mut draft: Draft, level: Level) -> Option<Draft> {
        let (mut drafts, mut failed) = (Vec::new(), Vec::new());
        for change in self.changes(&draft) {
            let Some((next, cage)) = joined(&draft, change, &failed) else { continue };
            if unique_position(&next).is_none() {
                failed.push(cage);
                continue;
            }
            draft = next;
            drafts.extend(self.is_tidy(&draft).then(|| draft.clone()));
        }
        let mut range = 0..drafts.len();
        while !range.is_empty() {
            self.budget.spend(BISECTION_COST).continue_value()?;
            let middle = range.start.midpoint(range.end);
            // Chains are slow, so they are tried only on the first draft that needs them.
            let order = match level {
                Level::Extreme => match estimate(&drafts[middle], Level::Expert.ceiling()) {
                    Grade::Needs(_) => Ordering::Less,
                    _ => Ordering::Greater,
                },
                _ => self.compare(&drafts[middle], level),
            };
            match order {
                Ordering::Less => range.start = middle + 1,
                Ordering::Equal => return Some(drafts.swap_remove(middle)),
                Ordering::Greater => range.end = middle,
            }
        }
        let first = drafts.get(range.start).filter(|_| level == Level::Extreme);
        if first.is_some_and(|first| self.compare(first, level).is_eq()) {
            return Some(drafts.swap_remove(range.start));
        }
        // One change leapt over the level. Another, from the same draft, may not.
        let mut draft = drafts.swap_remove(range.start.checked_sub(1)?);
        for change in self.changes(&draft) {
            let Some((next, cage)) = joined(&draft, change, &failed) else { continue };
            self.budget.spend(LOOK_COST).continue_value()?;
            match self.compare(&next, level) {
                Ordering::Less => draft = next,
                Ordering::Equal => return Some(next),
                Ordering::Greater => failed.push(cage),
            }
        }
        None
    }

    /// Whether a draft is below its level, at it or above. Only one that seems to be at it is graded.
    fn compare(&self, draft: &Draft, level: Level) -> Ordering {
        let ceiling = self.variant.ceiling(level);
        let place = |grade| match grade {
            Grade::Needs(rating) if self.is_hard_enough(rating) => Ordering::Equal,
            Grade::Needs(_) => Ordering::Less,
            Grade::Ambiguous | Grade::TooHard => Ordering::Greater,
        };
        place(estimate(draft, ceiling)).then_with(|| match level {
            // Chains finish it in any order, so it is enough that nothing simpler does.
            Level::Extreme => match grade(draft, self.variant.ceiling(Level::Expert)) {
                Grade::Needs(_) => Ordering::Less,
                _ => Ordering::Equal,
            },
            _ => place(grade(draft, ceiling)),
        })
    }

    /// Every change to try, in order.
    fn changes(&mut self, draft: &Draft) -> Vec<Change> {
        let mut rounds = Vec::new();
        if self.variant == Variant::Killer {
            // Lone cells pair off, those left join a neighbour, and then cages grow.
            let most = match self.level {
                Some(Level::Easy) => 3,
                Some(Level::Medium) | None => 4,
                Some(Level::Hard) => 5,
                _ => 6,
            };
            let most = most.min(self.geometry.size() - 1);
            for (smaller, most) in [(1, 2), (1, 3), (1, most), (2, most), (3, most)] {
                let join = |cells| Change::Join { cells, smaller, most };
                rounds.push(Vec::from_iter(shapes::edges(self.geometry).into_iter().map(join)));
            }
        } else {
            rounds
                .push(self.symmetry.orbits(self.geometry).into_iter().map(Change::Clear).collect());
        }
        if self.level != Some(Level::Easy) {
            rounds.push(draft.dots.iter().map(|&(_, cells)| Change::DropDot(cells)).collect());
        }
        rounds.iter_mut().for_each(|round| self.random.shuffle(round));
        rounds.concat()
    }

    /// Easy puzzles keep a good share of their digits, as they do in newspapers.
    fn has_enough_givens(&self, draft: &Draft) -> bool {
        let percent = match self.variant {
            _ if self.level != Some(Level::Easy) => 0,
            Variant::Killer => 0,
            Variant::Kropki => 10,
            Variant::Thermo | Variant::Arrow => 25,
            _ => 35,
        };
        draft.givens.filled().len() * 100 >= self.geometry.cell_count() * percent
    }

    fn is_hard_enough(&self, hardest: Rating) -> bool {
        let below = self.level.and_then(|level| Level::ALL.get((level as usize).checked_sub(1)?));
        below.is_none_or(|&below| hardest > self.variant.ceiling(below))
    }

    /// A cage of one cell is only a given in disguise.
    fn is_tidy(&self, draft: &Draft) -> bool {
        let lone = draft.cages.iter().copied().filter_map(CellSet::single).count();
        lone <= if self.level == Some(Level::Easy) { 5 } else { 2 }
    }
}

/// The draft after two cages are joined, and the new cage; unless that cage has failed before.
fn joined(draft: &Draft, change: Change, failed: &[CellSet]) -> Option<(Draft, CellSet)> {
    let next = draft.after(change)?;
    let (&cage, _) = std::iter::zip(&next.cages, &draft.cages).find(|(new, old)| new != old)?;
    (!failed.contains(&cage)).then_some((next, cage))
}
