//! A position from and to a byte a cell, row by row. The byte of a digit is `ZERO` more than it.

use super::layout::{Cells, DIGITS, FULL, Place, SET_WIDTH, Triads};
use super::vector::{Words, three};

pub(super) type Bytes = [u8; 81];

/// The `ZERO` of a grid's values, and of text.
pub(super) const VALUES: u8 = 0;
pub(super) const TEXT: u8 = b'0';

/// Each character's bit in the set of each stack; nothing for one that is not a digit.
static BITS: [[u32; 256 + TEXT as usize]; 3] = {
    let mut bits = [[0; _]; 3];
    let mut bit = 0;
    while bit < 27 {
        bits[bit / 9][b'1' as usize + bit % 9] = 1 << (SET_WIDTH * (bit / 9) + bit % 9);
        bit += 1;
    }
    bits
};

impl Triads<Words> {
    /// The givens, each shut out of the other triads of its box. The rules do the rest, and find
    /// any clash. A byte that is no digit is an empty cell.
    #[inline]
    pub fn of_givens<const ZERO: u8>(bytes: &Bytes) -> Self {
        let givens: Cells<Words> = three!(row => three!(column => Words::of_bands(three!(band => {
            let [left, middle, right] = three!(stack => {
                let byte = bytes[Place { band, row, stack, column }.cell()];
                BITS[stack][usize::from(byte) + usize::from(TEXT - ZERO)]
            });
            left | middle | right
        }))));
        let full = [Words::of_bands([FULL; 3]); 3];
        Self { rows: full, columns: full }.yielding_to(&Self::holding(&givens))
    }

    /// The digits of a solved position.
    pub fn digits<const ZERO: u8>(&self) -> Bytes {
        // Each triad is written as a word, whose last byte the next overwrites.
        let mut bytes = [0; 82];
        let triads = self.rows.map(|row| {
            let cells = three!(column => row & self.columns[column]);
            three!(stack => triad_bytes(&cells, stack, ZERO))
        });
        for (line, start) in (0..81).step_by(9).enumerate() {
            for (stack, words) in triads[line % 3].iter().enumerate() {
                bytes[start + 3 * stack..][..4].copy_from_slice(&words[line / 3].to_le_bytes());
            }
        }
        *bytes.first_chunk().expect("there is a byte to spare")
    }
}

/// For each band, the bytes of the three cells in one stack. A set of one is a power of two, whose
/// exponent a conversion to floating point finds in all bands at once.
#[inline(always)]
fn triad_bytes(cells: &[Words; 3], stack: usize, zero: u8) -> [u32; 4] {
    let shift = (SET_WIDTH * stack) as u32;
    let excess = (126 + shift - u32::from(zero)) * 0x01_0101;
    std::array::from_fn(|band| {
        let [a, b, c] = three!(column => {
            ((cells[column].0[band] & DIGITS << shift) as i32 as f32).to_bits()
        });
        (a >> 23 | b >> 15 | c >> 7) - excess
    })
}
