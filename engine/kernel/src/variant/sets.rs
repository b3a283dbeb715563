//! Cells that hold one of some sets of digits, each digit once: a cage's combinations.
//!
//! Each set has a lane, in which the cells are narrowed as a small house would be.

use fearless_simd::{prelude::*, u16x16};

use crate::simd::any_false;

use super::options::{LANES, Options};
use crate::grid::MAX_SIZE;

/// Sets of digits, padded with empty ones.
pub(super) struct Sets(Vec<[u16; LANES]>);

impl FromIterator<u16> for Sets {
    fn from_iter<I: IntoIterator<Item = u16>>(sets: I) -> Self {
        let mut sets = Vec::from_iter(sets);
        sets.resize(sets.len().next_multiple_of(LANES), 0);
        Self(sets.as_chunks().0.to_vec())
    }
}

impl Sets {
    pub fn vectors(&self) -> usize {
        self.0.len()
    }

    /// Narrows the cells, and returns the digits that the open ones must hold; or nothing if no
    /// set fits.
    #[inline(always)]
    pub fn narrow<S: Simd>(&self, simd: S, cells: &[u8], options: &mut Options) -> Option<u16> {
        if let [sets] = self.0[..] {
            let fit = Fit::of(sets.simd_into(simd), cells, options);
            if !fit.is_possible() {
                return None;
            }
            let mut open = 0;
            for &cell in cells {
                let digits = union(fit.digits(options[cell]));
                options[cell] = digits;
                open |= if digits & digits.wrapping_sub(1) == 0 { 0 } else { digits };
            }
            return Some(open & !union(fit.spare()));
        }
        let (mut kept, mut spare) = ([0; MAX_SIZE], 0);
        for &sets in &self.0 {
            let fit = Fit::of(sets.simd_into(simd), cells, options);
            if fit.is_possible() {
                for (kept, &cell) in kept.iter_mut().zip(cells) {
                    *kept |= union(fit.digits(options[cell]));
                }
                spare |= union(fit.spare());
            }
        }
        cells.iter().zip(kept).for_each(|(&cell, kept)| options[cell] = kept);
        (kept[0] != 0).then_some(!spare)
    }
}

/// How each of a vector of sets fits the cells.
struct Fit<S: Simd> {
    /// Empty where it cannot.
    sets: u16x16<S>,
    /// The digits that are some cell's only one in the set.
    naked: u16x16<S>,
    /// The digits that only one cell has.
    hidden: u16x16<S>,
}

impl<S: Simd> Fit<S> {
    #[inline(always)]
    fn of(sets: u16x16<S>, cells: &[u8], options: &Options) -> Self {
        let none = u16x16::splat(sets.simd, 0);
        let (mut once, mut twice, mut naked, mut faults) = (0, 0, none, none);
        for &cell in cells {
            let own = sets & options[cell];
            let single = (own & (own - 1)).simd_eq(0).select(own, none);
            faults |= (naked & single) | own.simd_eq(0).select(!none, none);
            naked |= single;
            twice |= once & options[cell];
            once |= options[cell];
        }
        let sets = (faults | (sets & !once)).simd_eq(0).select(sets, none);
        Self { sets, naked, hidden: sets & !twice }
    }

    #[inline(always)]
    fn is_possible(&self) -> bool {
        any_false(self.sets.simd_eq(0))
    }

    /// What a cell with these options may hold, by set.
    #[inline(always)]
    fn digits(&self, options: u16) -> u16x16<S> {
        let (own, hidden) = (self.sets & options, self.hidden & options);
        let shared = (own & (own - 1)).simd_eq(0).select(own, own & !self.naked);
        hidden.simd_eq(0).select(shared, hidden)
    }

    /// The digits that each set that fits does without.
    #[inline(always)]
    fn spare(&self) -> u16x16<S> {
        self.sets.simd_eq(0).select(self.sets, !self.sets)
    }
}

#[inline(always)]
fn union<S: Simd>(sets: u16x16<S>) -> u16 {
    let (low, high) = sets.split();
    let [low, high] = *(low | high).bitcast::<fearless_simd::u64x2<S>>();
    let half = (low | high) as u32 | ((low | high) >> 32) as u32;
    (half | half >> 16) as u16
}
