//! Boards whose rows are as long as a whole puzzle, or vary in length. No part of one is a puzzle.

use std::collections::BTreeSet;

use crate::formats::cells::is_blank;
use crate::formats::error::{ReadCause, ReadError};
use crate::formats::text;

/// A Samurai has six rows of two grids, and then rows that cross three.
const TWO_GRIDS: usize = 18;
const THREE_GRIDS: usize = 21;
const SAMURAI_WIDTHS: &[usize] = &[9, TWO_GRIDS, THREE_GRIDS];
/// The sides of large boards with square boxes, from the first whose row could be a whole puzzle.
const SIDES: &[usize] = &[36, 49, 64, 81, 100, 121, 144];

#[derive(Default)]
pub struct LargeBoard {
    /// The first line and the number of the latest rows of two grids.
    pairs: (u64, usize),
    /// The widths that the rows of a refused board may have, and how many are still to come.
    widths: &'static [usize],
    rows_left: usize,
}

impl LargeBoard {
    /// The error for a board that this line shows to be too large.
    pub fn begin(&mut self, number: u64, line: &str) -> Option<ReadError> {
        if self.rows_left > 0 || is_gap(line) {
            return None;
        }
        let (first, pairs) = std::mem::take(&mut self.pairs);
        let cells = Some(line).filter(|line| line.len() >= TWO_GRIDS).and_then(cells_of)?;
        if cells.len() == TWO_GRIDS {
            self.pairs = (if pairs == 0 { number } else { first }, pairs + 1);
        } else if cells.len() == THREE_GRIDS && pairs == 6 {
            (self.widths, self.rows_left) = (SAMURAI_WIDTHS, THREE_GRIDS - pairs - 1);
            return Some(ReadCause::Overlapping.at(first));
        }
        let widths = SIDES.chunks(1).find(|side| side[0] == cells.len() && is_one_row(&cells))?;
        (self.widths, self.rows_left) = (widths, cells.len() - 1);
        Some(ReadCause::unsupported(cells.len()).at(number))
    }

    /// Whether the line is more of a board that was refused.
    pub fn go_on(&mut self, line: &str) -> bool {
        if self.rows_left == 0 || is_gap(line) {
            return self.rows_left > 0;
        }
        let is_row = cells_of(line).is_some_and(|cells| self.widths.contains(&cells.len()));
        self.rows_left = if is_row { self.rows_left - 1 } else { 0 };
        is_row
    }
}

/// Whether the line is empty, or only draws a border.
fn is_gap(line: &str) -> bool {
    line.chars().all(|mark| " \t|+=".contains(mark))
        || line.contains("---") && !line.contains(char::is_alphanumeric)
}

/// The cells of a line that has nothing else, whether they stand apart or run together.
fn cells_of(line: &str) -> Option<Vec<&str>> {
    let is_symbol = |symbol: char| symbol.is_ascii_alphanumeric() || is_blank(symbol);
    if !line.chars().all(|symbol| is_symbol(symbol) || "\t,;|[]".contains(symbol)) {
        return None;
    }
    let words = text::words(line, " \t,;|[]");
    if words.len() > THREE_GRIDS && words.iter().all(|word| word.len() <= 3) {
        return Some(words);
    }
    let is_packed =
        words.len() == 1 || !line.contains(|c: char| c.is_ascii_alphabetic() && !is_blank(c));
    let cells = words.iter().flat_map(|word| (0..word.len()).map(|at| &word[at..=at]));
    is_packed.then(|| cells.collect())
}

/// Whether cells have no repeat, and more digits than a whole puzzle of so many cells has.
fn is_one_row(cells: &[&str]) -> bool {
    let is_empty = |cell: &&&str| cell.chars().all(|symbol| symbol == '0' || is_blank(symbol));
    let mut digits = BTreeSet::new();
    let has_no_repeat = cells.iter().filter(|cell| !is_empty(cell)).all(|cell| digits.insert(cell));
    // A header that counts the columns has no blank.
    has_no_repeat && (cells.len().isqrt() + 4..cells.len()).contains(&digits.len())
}
