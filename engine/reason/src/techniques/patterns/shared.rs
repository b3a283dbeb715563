//! What the finders of patterns have in common.

use crate::grid::{Candidate, CellSet, DigitSet, HouseKind};
use crate::position::Position;
use crate::prose::Phrase;

/// The order in which people scan.
pub(super) const SCAN_ORDER: [HouseKind; 3] = [HouseKind::Box, HouseKind::Row, HouseKind::Column];

/// The candidates of `cells` that are among `digits`.
pub(super) fn candidates_in(
    position: &Position,
    cells: CellSet,
    digits: DigitSet,
) -> Vec<Candidate> {
    let mut found = Vec::new();
    for digit in digits {
        found.extend((position.places(digit) & cells).holding(digit));
    }
    found
}

/// A count from two to six, spelt out so that it is not taken for a digit. Portuguese is masculine.
pub(super) fn in_words(count: usize) -> Phrase {
    const WORDS: [(&str, &str); 5] = [
        ("two", "dois"),
        ("three", "três"),
        ("four", "quatro"),
        ("five", "cinco"),
        ("six", "seis"),
    ];
    let (en, pt_br) = WORDS[count - 2];
    Phrase { en, pt_br }
}
