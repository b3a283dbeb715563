//! Depth-first search of many puzzles at once.
//!
//! Whether a sweep ends a position cannot be predicted, so no branch asks. One loop sweeps every
//! position, the next guesses in all that stalled, and a third takes back all that failed. Puzzles
//! never affect each other, so each takes the path that it would take alone.

use std::ops::{ControlFlow, Range};

use super::bytes::{Bytes, TEXT};
use super::choice::{Choice, choose};
use super::layout::Triads;
use super::rules::{candidates, starved, sweep};
use super::trail::{PATIENCE, Single, Trail};
use super::vector::{Vector, VectorJob, Words, three};

/// The vectors of puzzles under way: as many as a word has bits.
const GROUPS: usize = 32;
/// A puzzle's slot is its lane times [`GROUPS`], plus its group.
const SLOTS: usize = 2 * GROUPS;

/// What became of one puzzle.
#[derive(Clone, Default)]
pub(super) struct Tally {
    pub first: Triads<Words>,
    pub count: u64,
    pub is_abandoned: bool,
}

impl Tally {
    #[inline(always)]
    pub fn record(&mut self, solution: &Triads<Words>, limit: u64) -> ControlFlow<()> {
        if self.count == 0 {
            self.first = *solution;
        }
        self.count += 1;
        if self.count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

/// Counts the solutions of each line of text, up to `limit`, into its tally.
pub(super) struct Batch<'a> {
    pub lines: &'a [Bytes],
    pub tallies: &'a mut [Tally],
    pub limit: u64,
    /// Memory that one batch leaves to the next.
    pub trails: &'a mut Vec<Trail>,
}

impl VectorJob for Batch<'_> {
    #[inline(always)]
    fn run_on<const N: usize, V: Vector<N>>(&mut self, simd: V::S) {
        self.trails.resize_with(SLOTS, Trail::default);
        let blank = [[Words::default(); N]; 3];
        let mut pool = Pool::<N, V> {
            simd,
            lines: self.lines,
            tallies: self.tallies,
            limit: self.limit,
            waiting: 0..self.lines.len(),
            busy: 0,
            indices: [0; SLOTS],
            positions: [Triads { rows: blank, columns: blank }; GROUPS],
            trails: self.trails.first_chunk_mut().expect("there is one for each slot"),
        };
        for slot in 0..N * GROUPS {
            pool.start(slot);
        }
        while pool.busy != 0 {
            let groups = pool.pack();
            let (dead, stalled) = pool.sweep_all(groups);
            let mut dead = dead | pool.guess_in(stalled);
            while dead != 0 {
                pool.leave_dead_end(take_lowest(&mut dead));
            }
        }
    }
}

#[inline(always)]
fn take_lowest(slots: &mut u64) -> usize {
    let slot = slots.trailing_zeros() as usize % SLOTS;
    *slots &= *slots - 1;
    slot
}

/// A set of slots is a `u64`.
struct Pool<'a, const N: usize, V: Vector<N>> {
    simd: V::S,
    lines: &'a [Bytes],
    tallies: &'a mut [Tally],
    limit: u64,
    waiting: Range<usize>,
    busy: u64,
    /// For each slot, the index of its puzzle, where its search is, and what it has left to try.
    indices: [usize; SLOTS],
    positions: [Triads<[Words; N]>; GROUPS],
    trails: &'a mut [Trail; SLOTS],
}

impl<const N: usize, V: Vector<N>> Pool<'_, N, V> {
    #[inline(always)]
    fn position(&self, slot: usize) -> Triads<Words> {
        let (Triads { rows, columns }, lane) = (&self.positions[slot % GROUPS], slot / GROUPS % N);
        Triads { rows: three!(i => rows[i][lane]), columns: three!(i => columns[i][lane]) }
    }

    #[inline(always)]
    fn move_to(&mut self, slot: usize, position: Triads<Words>) {
        let (group, lane) = (&mut self.positions[slot % GROUPS], slot / GROUPS % N);
        for i in 0..3 {
            (group.rows[i][lane], group.columns[i][lane]) = (position.rows[i], position.columns[i]);
        }
    }

    /// Gives a slot the next puzzle, or leaves it idle.
    #[inline(always)]
    fn start(&mut self, slot: usize) {
        self.busy &= !(1 << slot);
        let Some(index) = self.waiting.next() else { return };
        self.busy |= 1 << slot;
        self.indices[slot] = index;
        self.trails[slot].clear();
        let puzzle = Single::splat(self.simd, &Triads::of_givens::<TEXT>(&self.lines[index]));
        self.move_to(slot, puzzle.locked().lane(0));
    }

    /// Moves the puzzles into as few groups as hold them, and returns how many that is.
    #[inline(always)]
    fn pack(&mut self) -> usize {
        let groups = (self.busy.count_ones() as usize).div_ceil(N);
        let kept = (0..N).fold(0, |kept, lane| kept | ((1 << groups) - 1) << (lane * GROUPS));
        let (mut outside, mut free) = (self.busy & !kept, kept & !self.busy);
        while outside != 0 {
            let (from, to) = (take_lowest(&mut outside), take_lowest(&mut free));
            self.move_to(to, self.position(from));
            self.indices[to] = self.indices[from];
            self.trails.swap(from, to);
            self.busy ^= 1 << from | 1 << to;
        }
        groups
    }

    /// Sweeps each position once. Returns the slots at a dead end, and those that did not change.
    #[inline(always)]
    fn sweep_all(&mut self, groups: usize) -> (u64, u64) {
        let [mut dead, mut changed] = [V::join(self.simd, [Words::default(); N]); 2];
        for group in self.positions[..groups].iter_mut().rev() {
            let before = Triads {
                rows: three!(i => V::join(self.simd, group.rows[i])),
                columns: three!(i => V::join(self.simd, group.columns[i])),
            };
            let cells = candidates(&before);
            let after = sweep(&cells);
            group.rows = three!(i => after.rows[i].grids());
            group.columns = three!(i => after.columns[i].grids());
            dead = dead + dead + (starved(&cells) | after.homeless()).at_most_one();
            changed = changed + changed + (before.weight() - after.weight()).at_most_one();
        }
        let (dead, changed) = (slots_of(dead.grids()), slots_of(changed.grids()));
        (self.busy & dead, self.busy & !dead & !changed)
    }

    /// Guesses in each of these slots, or takes its solution. Returns those that can do neither.
    #[inline(always)]
    fn guess_in(&mut self, mut stalled: u64) -> u64 {
        let mut dead = 0;
        while stalled != 0 {
            let (mut slots, mut is_wanted) = ([0; N], [false; N]);
            for lane in 0..N {
                is_wanted[lane] = stalled != 0;
                slots[lane] = stalled.trailing_zeros() as usize % SLOTS;
                stalled &= stalled.wrapping_sub(1);
            }
            let positions = std::array::from_fn(|lane| self.position(slots[lane]));
            let triads = Triads::<V>::join(self.simd, &positions);
            let choices = choose(&triads, &candidates(&triads), is_wanted);
            for (lane, slot) in slots.into_iter().enumerate() {
                match choices[lane] {
                    Choice::Guess { cell, digits } => {
                        let position = Single::splat(self.simd, &self.position(slot));
                        let next = self.trails[slot].guess(&position, cell, digits);
                        self.move_to(slot, next.lane(0));
                    }
                    Choice::DeadEnd => dead |= u64::from(is_wanted[lane]) << slot,
                    Choice::Solved => self.take_solution(slot),
                }
            }
        }
        dead
    }

    #[inline(always)]
    fn take_solution(&mut self, slot: usize) {
        let solution = self.position(slot);
        self.trails[slot].dead_ends = 0;
        match self.tallies[self.indices[slot]].record(&solution, self.limit) {
            ControlFlow::Continue(()) => self.go_back(slot),
            ControlFlow::Break(()) => self.start(slot),
        }
    }

    #[inline(always)]
    fn leave_dead_end(&mut self, slot: usize) {
        if self.trails[slot].dead_ends == PATIENCE {
            self.tallies[self.indices[slot]].is_abandoned = true;
            self.trails[slot].clear();
        }
        self.trails[slot].dead_ends += 1;
        self.go_back(slot);
    }

    #[inline(always)]
    fn go_back(&mut self, slot: usize) {
        match self.trails[slot].back(self.simd) {
            Some(next) => self.move_to(slot, next.lane(0)),
            None => self.start(slot),
        }
    }
}

/// The slots that have their group's bit in some band of their lane.
#[inline(always)]
fn slots_of<const N: usize>(lanes: [Words; N]) -> u64 {
    (0..N).fold(0, |slots, lane| {
        let [top, middle, bottom, _] = lanes[lane].0;
        slots | u64::from(top | middle | bottom) << (lane * GROUPS)
    })
}
