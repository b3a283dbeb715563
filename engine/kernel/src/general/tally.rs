//! Counting to three in every bit of a vector at once.

use fearless_simd::prelude::*;

use super::vector::{LaneBits, Vector};

/// Which bits were set at least once, twice and three times.
#[derive(Clone, Copy)]
pub(super) struct Tally<S: Simd> {
    pub once: Vector<S>,
    pub twice: Vector<S>,
    pub thrice: Vector<S>,
}

impl<S: Simd> Tally<S> {
    #[inline(always)]
    pub fn of(bits: Vector<S>) -> Self {
        let none = Vector::splat(bits.simd, 0);
        Self { once: bits, twice: none, thrice: none }
    }

    /// Counts down four vectors, lane by lane.
    #[inline(always)]
    pub fn of_four([a, b, c, d]: [Vector<S>; 4]) -> Self {
        Self::of(a).plus(Self::of(b)).plus(Self::of(c).plus(Self::of(d)))
    }

    /// Counts across the lanes of sixteen vectors: lane `n` of the result is the count in `rows[n]`.
    #[inline(always)]
    pub fn across(rows: &[Vector<S>; 16]) -> Self {
        let (low, high) = (Self::across_halves(rows, 0), Self::across_halves(rows, 8));
        Self::sum(
            low.once.halves(high.once),
            low.twice.halves(high.twice),
            low.thrice.halves(high.thrice),
        )
    }

    /// [`Self::across`] for eight rows, in each half of the vectors apart.
    #[inline(always)]
    fn across_halves(rows: &[Vector<S>; 16], first: usize) -> Self {
        Self::fold_four(rows, first).fold(Self::fold_four(rows, first + 1))
    }

    #[inline(always)]
    fn fold_four(rows: &[Vector<S>; 16], first: usize) -> Self {
        let near = Self::of(rows[first]).fold(Self::of(rows[first + 4]));
        near.fold(Self::of(rows[first + 2]).fold(Self::of(rows[first + 6])))
    }

    /// Halves the lanes that each of two tallies takes, and packs both into one.
    #[inline(always)]
    fn fold(self, other: Self) -> Self {
        Self::sum(
            self.once.shuffled_with(other.once),
            self.twice.shuffled_with(other.twice),
            self.thrice.shuffled_with(other.thrice),
        )
    }

    #[inline(always)]
    fn sum(once: [Vector<S>; 2], twice: [Vector<S>; 2], thrice: [Vector<S>; 2]) -> Self {
        let first = Self { once: once[0], twice: twice[0], thrice: thrice[0] };
        first.plus(Self { once: once[1], twice: twice[1], thrice: thrice[1] })
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self {
            once: self.once | other.once,
            twice: self.twice | other.twice | (self.once & other.once),
            thrice: self.thrice
                | other.thrice
                | (self.twice & other.once)
                | (self.once & other.twice),
        }
    }
}
