//! Locked candidates, pairs and X-Wings under a supposition.

use super::board::{Implications, Touched, is_two};
use super::inference::{Inference, Pattern};
use crate::grid::Slots;
use crate::grid::cover::{BOX, CELL, COLUMN, ROW, TruthId};

/// By the kind of a base, the kinds of cover that can lock it.
const LOCKS: [&[usize]; 4] = [&[], &[BOX], &[BOX], &[ROW, COLUMN]];
/// By the kind of two bases, the kinds of cover that make them a pair or an X-Wing.
const PAIRS: [&[usize]; 4] = [&[ROW, COLUMN, BOX], &[CELL, COLUMN], &[CELL, ROW], &[CELL]];

impl Touched {
    /// Each truth that lost one of the offs from `since` and has few marks left, once.
    fn gather(&mut self, board: &Implications<'_>, since: usize) -> &[TruthId] {
        let (cover, mut count) = (board.cover, 0);
        self.truths.resize(cover.truth_count() + 1, TruthId::default());
        self.is_listed.resize(cover.truth_count(), false);
        // Without branches, which here could not be predicted. Most truths are met, or come again.
        for seat in board.offs()[since..].iter().flat_map(|&off| cover.seats(off)) {
            let left = board.left(seat.truth).bits();
            let has_several = left & left.wrapping_sub(1) != 0;
            let is_listed = &mut self.is_listed[seat.truth.index()];
            self.truths[count] = seat.truth;
            count += usize::from(has_several & !*is_listed);
            *is_listed |= has_several;
        }
        for at in 0..std::mem::take(&mut count) {
            let truth = self.truths[at];
            let left = board.left(truth);
            let overlaps = cover.overlaps(truth, left.bits().trailing_zeros() as usize);
            let locked = |kind: usize| left.is_subset(overlaps[kind]);
            self.is_listed[truth.index()] = false;
            self.truths[count] = truth;
            count += usize::from(is_two(left) | locked(ROW) | locked(COLUMN) | locked(BOX));
        }
        &self.truths[..count]
    }
}

impl Implications<'_> {
    /// Adds the patterns that rule something out and whose base lost one of the offs from `since`.
    pub fn find_patterns(&mut self, since: usize, found: &mut Vec<Pattern>) {
        let mut touched = std::mem::take(&mut self.touched);
        for &truth in touched.gather(self, since) {
            let kept = self.left(truth);
            let Some(first) = kept.first() else { continue };
            self.find_locked(truth, first, found);
            if is_two(kept) {
                self.find_pairs(truth, first, found);
            }
        }
        self.touched = touched;
        self.work += (self.offs().len() - since) as u64;
    }

    /// Whether a pattern would still rule something out.
    #[inline]
    pub fn is_useful(&self, pattern: &Pattern) -> bool {
        !(self.left(pattern.covers[0]) | self.left(pattern.covers[1])).is_subset(pattern.spared)
    }

    /// Follows singles, and patterns whenever those run dry, from the offs at `since` onwards.
    pub fn follow_patterns(&mut self, mut since: usize) -> Option<TruthId> {
        let mut found = Vec::new();
        loop {
            let clash = self.follow_singles();
            if clash.is_some() || since == self.offs().len() {
                return clash;
            }
            self.find_patterns(since, &mut found);
            since = self.offs().len();
            for pattern in found.drain(..) {
                if self.is_useful(&pattern) {
                    self.apply(Inference::Pattern(pattern));
                }
            }
        }
    }

    #[inline]
    fn find_locked(&self, base: TruthId, first: usize, found: &mut Vec<Pattern>) {
        let (cover, kept) = (self.cover, self.left(base));
        for &kind in LOCKS[base.kind()] {
            if kept.is_subset(cover.overlaps(base, first)[kind]) && kept.single().is_none() {
                let seat = cover.seats(cover.member(base, first))[kind];
                let spared =
                    cover.overlaps(seat.truth, seat.slot.first().unwrap_or(0))[base.kind()];
                self.keep(
                    Pattern { bases: [base; 2], kept, covers: [seat.truth; 2], spared },
                    found,
                );
            }
        }
    }

    #[inline]
    fn find_pairs(&self, base: TruthId, first: usize, found: &mut Vec<Pattern>) {
        let (cover, kept) = (self.cover, self.left(base));
        let second = kept.without(first).first().unwrap_or(first);
        let [a, b] = [first, second].map(|slot| cover.seats(cover.member(base, slot)));
        for &kind in PAIRS[base.kind()] {
            let (covers, own) = ([a[kind].truth, b[kind].truth], a[kind].slot);
            for slot in (self.left(covers[0]) & self.left(covers[1])) - own {
                let twin = cover.seats(cover.member(covers[0], slot))[base.kind()].truth;
                if self.left(twin) == kept {
                    let (bases, spared) = ([base.min(twin), base.max(twin)], own | Slots::of(slot));
                    self.keep(Pattern { bases, kept, covers, spared }, found);
                }
            }
        }
    }

    #[inline]
    fn keep(&self, pattern: Pattern, found: &mut Vec<Pattern>) {
        if self.is_useful(&pattern) && !found.contains(&pattern) {
            found.push(pattern);
        }
    }
}
