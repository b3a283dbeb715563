//! The links of puzz.link: `?sudoku/COLUMNS/ROWS/BODY`.

use super::variant;
use crate::cells::{Entry, Expected};
use crate::error::ReadCause;
use crate::puzzle::Found;
use crate::structured::Link;
use crate::text;

pub fn link(link: &Link, _: Expected) -> Option<Found> {
    let (_, query) = link.decoded.split_once('?')?;
    let mut parts = query.split('/');
    parts.next().filter(|kind| matches!(*kind, "sudoku" | "sudoku_edit"))?;
    let (columns, rows) = (text::number(parts.next()?)?, text::number(parts.next()?)?);
    let body = parts.next().unwrap_or_default();
    Some(if columns == rows { read(rows, body) } else { Err(ReadCause::damaged("puzz.link")) })
}

/// A hexadecimal figure is a given, `-` and two figures a larger one, and `g` to `z` are blanks.
fn read(size: usize, body: &str) -> Found {
    let geometry = variant::board(size)?;
    let (mut values, mut letters) = (Vec::new(), body.chars().take(1 << 10));
    while let Some(letter) = letters.next() {
        let mut figure = || letters.next()?.to_digit(16);
        let value = match letter {
            '-' => figure().zip(figure()).map(|(high, low)| high * 16 + low),
            _ => letter.to_digit(16),
        };
        match (value, letter.to_digit(36)) {
            (Some(value), _) => values.push(value as usize),
            (_, Some(rank)) => values.resize(values.len() + rank as usize - 15, 0),
            _ => return Err(Entry::One(letter).fault(values.len().min(size * size - 1), geometry)),
        }
    }
    // The last blanks may be left out, or run past the end.
    if values.iter().skip(size * size).all(|&value| value == 0) {
        values.resize(size * size, 0);
    }
    variant::givens(geometry, &values)?.ruled(Default::default())
}
