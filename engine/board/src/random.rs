//! Random choices that are the same on every platform.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::grid::{Digit, DigitSet};

/// A stream of random choices. Every seed's puzzle depends on exactly how they are drawn.
#[derive(Clone)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The stream numbered `index` of `seed`; streams are independent.
    pub fn new(seed: u64, index: u64) -> Self {
        let mut stream = ChaCha8Rng::seed_from_u64(seed);
        stream.set_stream(index);
        Self(stream)
    }

    /// A number below 2⁵², which JavaScript holds exactly, drawn from the text alone.
    pub fn of_text(text: &str) -> u64 {
        text.bytes().fold(0, |number, byte| Self::new(number, byte.into()).0.next_u64()) >> 12
    }

    /// A number from 0 up to, but not including, a small `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// One of `digits`, if there are any.
    pub fn digit(&mut self, digits: DigitSet) -> Option<Digit> {
        digits.single().or_else(|| digits.iter().nth(self.below(digits.len())))
    }
}
