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
        let at = digit.index();
        match self {
            Self::Hexadecimal => &"0123456789ABCDEF"[at..=at],
            Self::Letters => &"ABCDEFGHIJKLMNOP"[at..=at],
            Self::Numbers if at >= 9 => ["10", "11", "12", "13", "14", "15", "16"][at - 9],
            Self::Standard | Self::Numbers => &"123456789ABCDEFG"[at..=at],
        }
    }
}
