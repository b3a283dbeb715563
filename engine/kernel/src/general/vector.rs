//! Sixteen lanes of 16 bits, and what the rules ask of them.

use fearless_simd::{i16x16, prelude::*, u16x16};

use crate::simd::any_false;

/// A vector in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(super) struct Lanes(pub [u16; 16]);

impl Lanes {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Vector<S> {
        self.0.simd_into(simd)
    }
}

/// [`Lanes`] in registers. Arithmetic is on each lane, and wraps.
pub(super) type Vector<S> = u16x16<S>;

/// The highest bit of each box's four.
pub(super) const BOX_FLAGS: u16 = 0x8888;

pub(super) trait LaneBits: Sized {
    fn store(self) -> Lanes;
    fn without(self, other: Self) -> Self;
    /// All ones in each lane that is zero.
    fn where_zero(self) -> Self;
    /// All ones in each lane that exceeds `other`'s; both must be below 2^15.
    fn where_above(self, other: Self) -> Self;
    /// Whether any bit is set.
    fn any(self) -> bool;
    /// Within each half, lanes 0-3 of the two vectors in turn; then likewise lanes 4-7.
    fn shuffled_with(self, other: Self) -> [Self; 2];
    /// The low halves of the two vectors; then their high halves.
    fn halves(self, other: Self) -> [Self; 2];
    /// Each lane less its lowest bit.
    fn but_lowest(self) -> Self;
    /// The lanes that have one bit; zero in the others.
    fn singles(self) -> Self;
    /// Each lane, or `other`'s where it is zero.
    fn or_else(self, other: Self) -> Self;
    /// A flag for each box that has a bit.
    fn box_flags(self) -> Self;
    /// All four bits of each flagged box.
    fn flagged_boxes(self) -> Self;
    /// Each box less its lowest bit.
    fn but_lowest_in_box(self) -> Self;
}

impl<S: Simd> LaneBits for Vector<S> {
    #[inline(always)]
    fn store(self) -> Lanes {
        Lanes(*self)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        self.simd_eq(0).to_vector().bitcast()
    }

    #[inline(always)]
    fn where_above(self, other: Self) -> Self {
        self.bitcast::<i16x16<S>>().simd_gt(other.bitcast::<i16x16<S>>()).to_vector().bitcast()
    }

    #[inline(always)]
    fn any(self) -> bool {
        any_false(self.simd_eq(0))
    }

    #[inline(always)]
    fn shuffled_with(self, other: Self) -> [Self; 2] {
        let ((a, b), (c, d)) = (self.split(), other.split());
        [a.zip_low(c).combine(b.zip_low(d)), a.zip_high(c).combine(b.zip_high(d))]
    }

    #[inline(always)]
    fn halves(self, other: Self) -> [Self; 2] {
        let ((a, b), (c, d)) = (self.split(), other.split());
        [a.combine(c), b.combine(d)]
    }

    #[inline(always)]
    fn but_lowest(self) -> Self {
        self & (self - 1)
    }

    #[inline(always)]
    fn singles(self) -> Self {
        self & self.but_lowest().where_zero()
    }

    #[inline(always)]
    fn or_else(self, other: Self) -> Self {
        self | (other & self.where_zero())
    }

    #[inline(always)]
    fn box_flags(self) -> Self {
        (((self & !BOX_FLAGS) + !BOX_FLAGS) | self) & BOX_FLAGS
    }

    #[inline(always)]
    fn flagged_boxes(self) -> Self {
        self | (self - (self >> 3))
    }

    #[inline(always)]
    fn but_lowest_in_box(self) -> Self {
        self & ((self | BOX_FLAGS) - 0x1111)
    }
}
