//! Limits on what is searched for. Puzzles beyond them may exist, but the search ends far from one.

use whydoku_words::message;

use super::options::{GenerateError, GenerateOptions};
use super::symmetry::Symmetry;
use crate::catalogue::Rating;

/// A puzzle with fewer empty cells is all but always easy.
const FEWEST_EMPTY: usize = 10;

/// Refuses ranges that lie wholly out of reach.
pub(super) fn check(options: &GenerateOptions, is_above_easy: bool) -> Result<(), GenerateError> {
    let size = options.size;
    // The fewest givens, the most in a minimal puzzle with no symmetry, and the highest rating to
    // start a range at: each at or a little beyond the furthest that the search was seen to get.
    let (fewest_givens, most_givens, tenths) = match size {
        4 => (4, 6, 15),
        6 => (8, 15, 85),
        9 => (18, 32, 95),
        12 => (38, 57, 105),
        _ => (76, 106, 105),
    };
    let [least, most] = options.givens.unwrap_or([0, usize::MAX]);
    let is_minimal = options.minimal && options.symmetry == Symmetry::None;
    let (fullest, highest) = (size * size - FEWEST_EMPTY, Rating::from_tenths(tenths));
    let limit = if most < fewest_givens {
        message!(generate_beyond_few, size, givens = fewest_givens)
    } else if is_minimal && least > most_givens {
        message!(generate_beyond_minimal, size, givens = most_givens)
    } else if is_above_easy && least > fullest {
        message!(generate_beyond_full, size, fullest)
    } else if options.rating.is_some_and(|[lowest, _]| lowest > highest) {
        message!(generate_beyond_rating, size, highest)
    } else {
        return Ok(());
    };
    Err(GenerateError::OutOfReach(limit))
}
