//! The symbols that people write digits with.

use serde::{Deserialize, Serialize};

use super::Digit;

/// How digits are written. The choice matters on boards above 9x9, and for puzzles in letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Alphabet {
    /// `1` to `9`, then `A` to `G`: the line form.
    #[default]
    #[serde(rename = "1-G")]
    Standard,
    /// `0` to `9`, then `A` to `F`.
    #[serde(rename = "0-F")]
    Hexadecimal,
    /// `A` to `P`.
    #[serde(rename = "A-P")]
    Letters,
    /// The numbers 1 to 16.
    #[serde(rename = "1-16")]
    Numbers,
}

impl Alphabet {
    /// How `digit` is written.
    pub fn symbol(self, digit: Digit) -> &'static str {
        self.symbols()[digit.index()]
    }

    /// How each digit is written.
    #[doc(hidden)]
    #[rustfmt::skip]
    pub fn symbols(self) -> &'static [&'static str; 16] {
        match self {
            Self::Standard => &["1", "2", "3", "4", "5", "6", "7", "8", "9", "A", "B", "C", "D", "E", "F", "G"],
            Self::Hexadecimal => &["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "A", "B", "C", "D", "E", "F"],
            Self::Letters => &["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P"],
            Self::Numbers => &["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"],
        }
    }
}
