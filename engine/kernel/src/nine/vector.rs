//! The few vector operations that the kernel is written in, for one grid and for two.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};

use fearless_simd::{prelude::*, u8x16, u32x4, u32x8};

use crate::simd::{Job, any_false};

/// A word for each band of one grid, then a copy of the first to fill the vector.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(16))]
pub(super) struct Words(pub [u32; 4]);

impl Words {
    #[inline(always)]
    pub const fn of_bands([top, middle, bottom]: [u32; 3]) -> Self {
        Self([top, middle, bottom, top])
    }

    #[inline(always)]
    fn zip(self, Self(b): Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        let a = self.0;
        Self([combine(a[0], b[0]), combine(a[1], b[1]), combine(a[2], b[2]), combine(a[3], b[3])])
    }
}

impl BitAnd for Words {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for Words {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Not for Words {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self.zip(self, |a, _| !a)
    }
}

/// Sets of bits, in memory or in a register.
pub(super) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }
}

impl<T: Copy + BitAnd<Output = T> + BitOr<Output = T> + Not<Output = T>> Bits for T {}

/// The [`Words`] of `N` grids side by side. Arithmetic is on each word, and wraps.
pub(super) trait Vector<const N: usize>:
    Bits
    + ExtractToken
    + Add<Output = Self>
    + Sub<Output = Self>
    + Add<u32, Output = Self>
    + BitAnd<u32, Output = Self>
    + BitXor<Output = Self>
    + Mul<u32, Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    fn join(simd: Self::S, grids: [Words; N]) -> Self;
    fn grids(self) -> [Words; N];
    /// One of them, read in place.
    fn grid(&self, lane: usize) -> Words;
    /// The larger of each pair of words.
    fn larger(self, other: Self) -> Self;
    /// One for each word that is not zero.
    fn at_most_one(self) -> Self;
    /// Each band takes the next band's word, and the last the first's.
    fn next_band(self) -> Self;
    /// Whether each grid has any bit set.
    fn any(self) -> [bool; N];
}

/// Work that is written once for any number of lanes.
pub(super) trait VectorJob {
    fn run_on<const N: usize, V: Vector<N>>(&mut self, simd: V::S);
}

/// Gives a job as many lanes as a register holds.
pub(super) struct OnVectors<'a, J>(pub &'a mut J);

impl<J: VectorJob> Job for OnVectors<'_, J> {
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S) {
        self.0.run_on::<1, u32x4<S>>(simd);
    }

    #[inline(always)]
    #[cfg(target_arch = "x86_64")]
    fn run_wide<S: Simd>(&mut self, simd: S) {
        self.0.run_on::<2, u32x8<S>>(simd);
    }
}

/// Where each byte of [`Vector::next_band`] comes from.
const NEXT_BAND: [u8; 16] = [4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 4, 5, 6, 7];

impl<S: Simd> Vector<1> for u32x4<S> {
    #[inline(always)]
    fn join(simd: S, [words]: [Words; 1]) -> Self {
        words.0.simd_into(simd)
    }

    #[inline(always)]
    fn grids(self) -> [Words; 1] {
        [Words(*self)]
    }

    #[inline(always)]
    fn grid(&self, _: usize) -> Words {
        Words(**self)
    }

    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        self.max(other)
    }

    #[inline(always)]
    fn at_most_one(self) -> Self {
        self.min(1)
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        [self[1], self[2], self[0], self[1]].simd_into(self.simd)
    }

    #[inline(always)]
    fn any(self) -> [bool; 1] {
        [any_false(self.simd_eq(0))]
    }
}

impl<S: Simd> Vector<2> for u32x8<S> {
    #[inline(always)]
    fn join(simd: S, [low, high]: [Words; 2]) -> Self {
        u32x4::join(simd, [low]).combine(u32x4::join(simd, [high]))
    }

    #[inline(always)]
    fn grids(self) -> [Words; 2] {
        let (low, high) = self.split();
        [Words(*low), Words(*high)]
    }

    #[inline(always)]
    fn grid(&self, lane: usize) -> Words {
        Words(self.as_slice().as_chunks().0[lane % 2])
    }

    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        self.max(other)
    }

    #[inline(always)]
    fn at_most_one(self) -> Self {
        self.min(1)
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        let sources = u8x16::simd_from(self.simd, NEXT_BAND);
        self.swizzle_dyn_within_blocks(sources.combine(sources))
    }

    #[inline(always)]
    fn any(self) -> [bool; 2] {
        let zeros = self.simd_eq(0).to_bitmask();
        [zeros & 0xf != 0xf, zeros >> 4 != 0xf]
    }
}

/// `[body(0), body(1), body(2)]`, without the closure that `array::from_fn` would need.
macro_rules! three {
    ($index:ident => $body:expr) => {
        [three!($index = 0, $body), three!($index = 1, $body), three!($index = 2, $body)]
    };
    ($index:ident = $value:literal, $body:expr) => {{
        let $index: usize = $value;
        $body
    }};
}
pub(super) use three;
