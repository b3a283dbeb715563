//! Counting many solutions without visiting each.
//!
//! How many ways a position can be finished depends only on its open cells. An open grid leaves
//! the same ones again and again, so their counts are remembered.

use std::ops::ControlFlow::{self, Break, Continue};

use fearless_simd::Simd;

use super::brood::{next_children, settle};
use super::layout::{Cells, DIGITS, Place, SET_WIDTH, Triads, union};
use super::rules::{occupied, rest, where_empty};
use super::trail::PATIENCE;
use super::vector::{Vector, VectorJob, Words, three};

/// How many counts are remembered: 512 kB, which stays in the cache.
const SLOTS: usize = 1 << 12;

/// The open cells and their candidates, exactly: no two remainders share one by chance.
#[derive(Clone, Copy, Default)]
struct Remainder {
    triads: Triads<Words>,
    /// In each box's set, a bit for each open cell.
    open: Words,
}

/// A count of one puzzle's solutions.
pub(super) struct Census<'a> {
    puzzle: Triads<Words>,
    allowed: &'a Cells<Words>,
    limit: u64,
    remembered: Vec<(Remainder, u64)>,
    /// Part of the hash of each, so that a miss reads little.
    hashes: Vec<u16>,
    dead_ends: u32,
    /// How many more positions may be examined.
    pub budget: u64,
    /// The solutions so far, which may pass the limit.
    pub count: u64,
    /// Whether it reached the limit or counted all, rather than ran out of budget or patience.
    pub is_finished: bool,
}

impl VectorJob for Census<'_> {
    #[inline(always)]
    fn run_on<const N: usize, V: Vector<N>>(&mut self, simd: V::S) {
        let allowed =
            three!(row => three!(column => V::join(simd, [self.allowed[row][column]; N])));
        let flow = self.visit(Triads::splat(simd, &self.puzzle), 1, &allowed);
        self.is_finished = flow.is_continue() || self.count >= self.limit;
    }
}

impl<'a> Census<'a> {
    pub fn new(puzzle: Triads<Words>, allowed: &'a Cells<Words>, limit: u64, budget: u64) -> Self {
        let remembered = vec![Default::default(); SLOTS];
        Self {
            puzzle,
            allowed,
            limit,
            remembered,
            hashes: vec![0; SLOTS],
            dead_ends: 0,
            budget,
            count: 0,
            is_finished: false,
        }
    }

    /// Counts the solutions of one lane with each of `digits` in `cell`.
    fn branch<const N: usize, V: Vector<N>>(
        &mut self,
        parents: &Triads<V>,
        lane: usize,
        cell: usize,
        mut digits: u32,
        allowed: &Cells<V>,
    ) -> ControlFlow<()> {
        allowed[0][0].token().vectorize(
            #[inline(always)]
            || {
                while digits != 0 {
                    let parent = Triads::splat(allowed[0][0].token(), &parents.lane(lane));
                    let (children, len) = next_children(&parent, cell, &mut digits);
                    self.visit(children, len, allowed)?;
                }
                Continue(())
            },
        )
    }

    #[inline(always)]
    fn visit<const N: usize, V: Vector<N>>(
        &mut self,
        children: Triads<V>,
        len: usize,
        allowed: &Cells<V>,
    ) -> ControlFlow<()> {
        let settled = settle::<N, V, false>(children, allowed);
        let survey = Survey::of(&settled.cells);
        let crowded = settled.triads.crowded().any();
        let is_open = survey.open.any();
        let hashes = survey.hash.grids().map(folded);
        for lane in 0..len {
            if self.budget == 0 || self.dead_ends > PATIENCE {
                return Break(());
            }
            self.budget -= 1;
            if settled.dead[lane] | crowded[lane] {
                self.dead_ends += 1;
                continue;
            }
            let (slot, hash) =
                (hashes[lane] as usize >> (32 - SLOTS.ilog2()), (hashes[lane] >> 4) as u16);
            let before = self.count;
            if !is_open[lane] {
                self.count = before.saturating_add(1);
            } else if self.hashes[slot] == hash && survey.is(&self.remembered[slot].0, lane) {
                self.count = before.saturating_add(self.remembered[slot].1);
            } else {
                let place = survey.first_of_fewest(&settled.cells, lane);
                let word = settled.cells[place.row][place.column].grid(lane).0[place.band];
                let digits = (word >> (SET_WIDTH * place.stack)) & DIGITS;
                let twin = twin(&settled.cells, digits, lane);
                self.branch(&settled.triads, lane, place.cell(), twin.unwrap_or(digits), allowed)?;
                if twin.is_some() {
                    self.count = self.count.saturating_add(self.count - before);
                }
                survey.write(&mut self.remembered[slot].0, lane);
                self.remembered[slot].1 = self.count - before;
                self.hashes[slot] = hash;
            }
            if self.count >= self.limit {
                return Break(());
            }
            self.dead_ends *= u32::from(self.count == before);
        }
        Continue(())
    }
}

/// What is open in each lane.
struct Survey<V> {
    triads: Triads<V>,
    open: V,
    /// As `open`, for the cells with two candidates.
    pairs: V,
    hash: V,
}

impl<V> Survey<V> {
    #[inline(always)]
    fn of<const N: usize>(cells: &Cells<V>) -> Self
    where
        V: Vector<N>,
    {
        let spare = three!(row => three!(column => rest(cells[row][column])));
        let triads = Triads::holding(&three!(row => three!(column => {
            cells[row][column].without(where_empty(spare[row][column]))
        })));
        let open = gathered(&spare);
        let pairs =
            open.without(gathered(&three!(row => three!(column => rest(spare[row][column])))));
        let (Triads { rows: [a, b, c], columns: [d, e, f] }, mix) = (triads, 0x9e37_79b1);
        let hash = (((a + (d << 1)) * mix + b + (e << 1)) * mix + c + (f << 1)) * mix;
        Self { triads, open, pairs, hash }
    }

    /// Word by word: a copy of the whole would read across stores that are still under way.
    #[inline(always)]
    fn write<const N: usize>(&self, remainder: &mut Remainder, lane: usize)
    where
        V: Vector<N>,
    {
        for i in 0..3 {
            remainder.triads.rows[i] = self.triads.rows[i].grid(lane);
            remainder.triads.columns[i] = self.triads.columns[i].grid(lane);
        }
        remainder.open = self.open.grid(lane);
    }

    #[inline(always)]
    fn is<const N: usize>(&self, remainder: &Remainder, lane: usize) -> bool
    where
        V: Vector<N>,
    {
        let simd = self.open.token();
        let (own, other) = (&self.triads, Triads::<V>::splat(simd, &remainder.triads));
        let differences =
            union(three!(i => (own.rows[i] ^ other.rows[i]) | (own.columns[i] ^ other.columns[i])));
        !(differences | (self.open ^ V::join(simd, [remainder.open; N]))).any()[lane]
    }

    /// The first cell, box by box, of those with the fewest candidates. A fixed order finishes one
    /// part of the board before the next, so that remainders repeat.
    #[inline(always)]
    fn first_of_fewest<const N: usize>(&self, cells: &Cells<V>, lane: usize) -> Place
    where
        V: Vector<N>,
    {
        let mut fewest = self.pairs.grid(lane);
        if fewest == Words::default() {
            let mut spare = three!(row => three!(column => rest(rest(cells[row][column]))));
            while fewest == Words::default() {
                spare = three!(row => three!(column => rest(spare[row][column])));
                fewest = self.open.without(gathered(&spare)).grid(lane);
            }
        }
        let [top, middle, bottom, _] = fewest.0.map(u128::from);
        let bit = (top | middle << 32 | bottom << 64).trailing_zeros() as usize;
        let (stack, slot) = (bit % 32 / SET_WIDTH, bit % 32 % SET_WIDTH);
        Place { band: bit / 32, row: slot / 3, stack, column: slot % 3 }
    }
}

/// One of `digits`, if there are two and swapping them in the open cells changes nothing.
#[inline(always)]
fn twin<const N: usize, V: Vector<N>>(cells: &Cells<V>, digits: u32, lane: usize) -> Option<u32> {
    let (low, high) = (digits.trailing_zeros(), digits.ilog2());
    let lopsided = union(three!(row => union(three!(column => {
        let cell = cells[row][column];
        ((cell >> low) ^ (cell >> high)) & occupied(rest(cell))
    }))));
    (digits == 1 << low | 1 << high && !lopsided.any()[lane]).then_some(1 << low)
}

/// In each box's set, a bit for each cell whose own set is not empty.
#[inline(always)]
fn gathered<const N: usize, V: Vector<N>>(cells: &Cells<V>) -> V {
    let [top, middle, bottom] = three!(row => {
        let [a, b, c] = three!(column => occupied(cells[row][column]));
        a | (b << 1) | (c << 2)
    });
    top | (middle << 3) | (bottom << 6)
}

#[inline(always)]
fn folded(Words([top, middle, bottom, _]): Words) -> u32 {
    (top ^ middle.rotate_left(11) ^ bottom.rotate_left(22)).wrapping_mul(0x9e37_79b1)
}
