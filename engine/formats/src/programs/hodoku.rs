//! A line of HoDoKu's library.

use crate::cells::{Expected, candidate};
use crate::error::ReadCause;
use crate::puzzle::Found;

/// `:code:digits:grid:deleted:…`, with candidates as digit, row and column.
pub fn line(line: &str, expected: Expected) -> Option<Found> {
    let mut fields = line.strip_prefix(':')?.split(':');
    let code = fields.next().filter(|code| code.starts_with(|c: char| c.is_ascii_digit()))?;
    let (grid, deleted) = (fields.nth(1)?, fields.next().unwrap_or(""));
    Some(expected.decode_run(grid, None).and_then(|puzzle| {
        let geometry = puzzle.givens.geometry();
        let size = geometry.size();
        let triple = |word: &str| {
            let mut values = word.chars().map(|c| (c.to_digit(10)? as usize).checked_sub(1));
            let [digit, row, column] = [(); 3].map(|()| values.next().flatten());
            let column = column.filter(|&column| column < size && word.len() == 3)?;
            candidate(geometry, row? * size + column, digit? + 1)
        };
        let deleted =
            deleted.split_whitespace().map(|w| triple(w).ok_or_else(|| ReadCause::no_candidate(w)));
        let deleted = deleted.collect::<Result<Vec<_>, _>>()?;
        let placed = puzzle.placed.clone();
        Ok(puzzle.with_moves(&placed, &deleted).with_title(code))
    }))
}
